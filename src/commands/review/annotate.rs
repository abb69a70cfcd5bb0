//! A review as comments, signs, variations and tags, beside whatever the record had already.

use chuhe_engine::review::{MoveReview, Review, Standing, Verdict};
use chuhe_records::{Nag, NodeId, Notation, Notes, Record};
use chuhe_rules::{IllegalMove, Side};

const EVALUATION: &str = "[%eval ";
const SENTENCE_END: &str = " was best.";

pub fn annotate(
    record: &mut Record,
    review: &Review,
    notation: Notation,
) -> Result<(), IllegalMove> {
    let game = record.to_game();
    let nodes: Vec<NodeId> = record.main_line().collect();
    comment(record.notes_mut(NodeId::ROOT), review.start, None);
    for ((&node, before), reviewed) in nodes.iter().zip(game.positions()).zip(&review.moves) {
        let sentence = reviewed.verdict.zip(reviewed.better.first()).map(|(verdict, &better)| {
            format!("{}. {}{SENTENCE_END}", title(verdict), notation.write(before, better))
        });
        comment(record.notes_mut(node), reviewed.after, sentence);
        sign(record.notes_mut(node), reviewed);
        let parent = record.parent(node).unwrap_or(NodeId::ROOT);
        record.add_line(parent, reviewed.better.iter().copied())?;
    }
    for (side, tag) in [(Side::Red, "RedAccuracy"), (Side::Black, "BlackAccuracy")] {
        if let Some(accuracy) = review.accuracy(side) {
            record.tags_mut().set(tag, format!("{accuracy:.0}"));
        }
    }
    Ok(())
}

fn title(verdict: Verdict) -> String {
    let (initial, rest) = verdict.name().split_at(1);
    initial.to_uppercase() + rest
}

/// An annotator's own judgement of the move stands.
fn sign(notes: &mut Notes, reviewed: &MoveReview) {
    let is_judged = notes.nags.iter().any(|nag| (Nag::GOOD..=Nag::DUBIOUS).contains(nag));
    let nag = reviewed.verdict.and_then(|verdict| Nag::from_glyph(verdict.glyph()));
    notes.nags.extend(nag.filter(|_| !is_judged));
}

/// Puts the findings on the comment's first line, in place of those of an earlier review.
fn comment(notes: &mut Notes, standing: Standing, sentence: Option<String>) {
    let own = without_findings(&notes.comment);
    let is_estimate = matches!(standing, Standing::Estimate(_));
    let evaluation = is_estimate.then(|| format!("{EVALUATION}{standing}]"));
    notes.comment = Vec::from_iter(evaluation.into_iter().chain(sentence)).join(" ");
    if !own.is_empty() {
        notes.add_comment(&own);
    }
}

fn without_findings(comment: &str) -> String {
    let around_evaluation = comment
        .split_once(EVALUATION)
        .and_then(|(before, rest)| Some([before, rest.split_once(']')?.1].concat()));
    let text = around_evaluation.as_deref().unwrap_or(comment).trim();
    let after_sentence = Verdict::ALL.iter().find_map(|&verdict| {
        let (mv, rest) =
            text.strip_prefix(&format!("{}. ", title(verdict)))?.split_once(SENTENCE_END)?;
        (!mv.contains(char::is_whitespace)).then_some(rest)
    });
    after_sentence.unwrap_or(text).trim().to_owned()
}
