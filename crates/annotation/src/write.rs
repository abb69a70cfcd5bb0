//! Writing a review into a record.

use chuhe_engine::review::{Review, Standing, Verdict};
use chuhe_records::{Language, Nag, Notation, Notes, Record, Walker};
use chuhe_rules::{IllegalMove, Move, Side};

use crate::comment::{Mark, VERSION};
use crate::erase::erase;
use crate::{ACCURACY_TAGS, sentence, sign_of};

/// As much of a [`Review`] as a record keeps.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// How the game stood before the first move.
    pub start: Standing,
    /// One for each move of the reviewed line.
    pub moves: Vec<Finding>,
    /// Red's and Black's, from 0 to 100.
    pub accuracy: [Option<f64>; 2],
}

/// What a review found out about one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The move.
    pub played: Move,
    /// How the game stands after it.
    pub standing: Standing,
    /// What is wrong with it, if anything.
    pub verdict: Option<Verdict>,
    /// What to play instead, and how the game goes on.
    pub better: Vec<Move>,
}

impl From<&Review> for Findings {
    fn from(review: &Review) -> Self {
        let moves = review.moves.iter().map(|reviewed| Finding {
            played: reviewed.played,
            standing: reviewed.after,
            verdict: reviewed.verdict,
            better: reviewed.better.clone(),
        });
        let accuracy = Side::ALL.map(|side| review.accuracy(side));
        Self { start: review.start, moves: moves.collect(), accuracy }
    }
}

impl Findings {
    /// Writes the findings into `record`, in place of any earlier review. The annotator's own
    /// comments, signs and variations stay.
    ///
    /// # Errors
    /// If one of the moves is illegal. The record is then unchanged.
    pub fn write(
        &self,
        record: &mut Record,
        notation: Notation,
        language: Language,
    ) -> Result<(), IllegalMove> {
        let mut reviewed = record.clone();
        let mut walker = reviewed.walker();
        let line: Result<Vec<_>, _> =
            self.moves.iter().map(|finding| walker.play(finding.played)).collect();
        erase(&mut reviewed, &line?);

        let mut walker = reviewed.walker();
        let start = [evaluation(self.start), Some(Mark::Version(VERSION).to_string())];
        prepend(walker.notes_mut(), start);
        for finding in &self.moves {
            finding.write(&mut walker, notation, language)?;
        }
        for (name, accuracy) in ACCURACY_TAGS.into_iter().zip(self.accuracy) {
            if let Some(accuracy) = accuracy {
                reviewed.tags_mut().set(name, format!("{accuracy:.0}"));
            }
        }
        *record = reviewed;
        Ok(())
    }
}

impl Finding {
    /// Takes the walker from the position before the move to the one after it.
    fn write(
        &self,
        walker: &mut Walker,
        notation: Notation,
        language: Language,
    ) -> Result<(), IllegalMove> {
        let fault = self.verdict.zip(self.better.first().filter(|&&mv| mv != self.played));
        let mut said = None;
        if let Some((verdict, &better)) = fault {
            let before = walker.node();
            add_better_line(walker, &self.better)?;
            walker.go_to(before);
            said = Some(sentence::write(verdict, better, walker.position(), notation, language));
        }
        walker.play(self.played)?;
        let notes = walker.notes_mut();
        let mark = fault.and_then(|(verdict, _)| sign(notes, verdict));
        let end = said.as_ref().map(|_| Mark::End.to_string());
        let evaluation = evaluation(self.standing).or(end);
        prepend(notes, [evaluation, mark.map(|mark| mark.to_string()), said]);
        Ok(())
    }
}

fn add_better_line(walker: &mut Walker, line: &[Move]) -> Result<(), IllegalMove> {
    let mut added = 0;
    for &mv in line.iter().take(u8::MAX.into()) {
        added += u8::from(walker.find(mv).is_none());
        walker.play(mv)?;
    }
    if added > 0 {
        prepend(walker.notes_mut(), [Some(Mark::Line(added).to_string())]);
    }
    Ok(())
}

/// An annotator's own judgement of the move stands, and is marked if it looks like the review's.
fn sign(notes: &mut Notes, verdict: Verdict) -> Option<Mark> {
    let sign = sign_of(verdict)?;
    if notes.nags.iter().any(|nag| (Nag::GOOD..=Nag::DUBIOUS).contains(nag)) {
        return notes.nags.contains(&sign).then_some(Mark::OwnSign);
    }
    notes.nags.push(sign);
    None
}

fn evaluation(standing: Standing) -> Option<String> {
    matches!(standing, Standing::Estimate(_)).then(|| format!("[%eval {standing}]"))
}

/// Gives the findings the comment's first line.
fn prepend(notes: &mut Notes, findings: impl IntoIterator<Item = Option<String>>) {
    let line = Vec::from_iter(findings.into_iter().flatten()).join(" ");
    let own = std::mem::replace(&mut notes.comment, line);
    notes.add_comment(&own);
}
