//! Writing PGN for a [`Program`]: the main line, with one comment after each move.

use std::fmt::Write;

use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Setup, Side};

use super::pgn::{Page, plain_tags, write_tag};
use super::{Loss, Losses, Program};
use crate::notation::write_fairy;
use crate::read::fairy_name;
use crate::tags::result_text;
use crate::{NodeId, Record};

pub(super) fn write(record: &Record, program: Program, losses: &mut Losses) -> String {
    let tags = write_tags(record, program, losses);
    let mut page = Page::after(tags, losses);
    if record.move_count() > record.main_line().count() {
        page.losses.add(Loss::Variations);
    }
    write_comment(&mut page, record, NodeId::ROOT, program);
    let mut position = record.start().clone();
    for (index, (node, mv)) in record.main_line().zip(record.main_moves()).enumerate() {
        let mut word = String::new();
        if position.turn() == Side::Red || index == 0 {
            let dots = if position.turn() == Side::Red { "." } else { "..." };
            let _ = write!(word, "{}{dots} ", position.move_number());
        }
        write_move(&mut word, &position, mv, program);
        page.word(&word);
        write_comment(&mut page, record, node, program);
        position.make(mv);
    }
    page.word(result_text(record.result()));
    page.finish()
}

fn write_move(text: &mut String, position: &AnyPosition, mv: Move, program: Program) {
    match (program, mv.from()) {
        (Program::XqWizard, Some(from)) => {
            text.push_str(&format!("{from}-{}", mv.to()).to_ascii_uppercase())
        }
        _ => write_fairy(text, position, mv),
    }
}

fn write_comment(page: &mut Page, record: &Record, node: NodeId, program: Program) {
    let mut comment = page.losses.plain_comment(record.notes(node));
    if program == Program::XqWizard {
        let harmless = for_vschess(&comment);
        if harmless != comment {
            page.losses.add(Loss::CommentSigns);
        }
        comment = harmless;
    }
    page.comment(&comment);
}

/// Even in a comment, vschess drops what is in brackets, stops at a result and starts from a FEN.
fn for_vschess(comment: &str) -> String {
    let has_fen = comment.split_whitespace().any(|word| word.matches('/').count() >= 9);
    let text = widen(comment, if has_fen { "()[]/" } else { "()[]" });
    ["1-0", "0-1", "1/2-1/2"]
        .iter()
        .fold(text, |text, result| text.replace(result, &widen(result, "-")))
}

/// Puts the full-width forms in place of `signs`.
fn widen(text: &str, signs: &str) -> String {
    let wide =
        |c: char| char::from_u32(c as u32 + 0xFEE0).filter(|_| signs.contains(c)).unwrap_or(c);
    text.chars().map(wide).collect()
}

fn write_tags(record: &Record, program: Program, losses: &mut Losses) -> String {
    let (mut text, rules) = (String::new(), record.rule_set());
    if program == Program::XqWizard {
        write_tag(&mut text, "Game", "Chinese Chess");
    }
    for (name, value) in plain_tags(record, losses) {
        // Neither program knows of escapes.
        let plain = widen(value, "\"\\[]{}");
        if plain != value {
            losses.add(Loss::TagValue(name.to_owned()));
        }
        let name = match (program, name) {
            (Program::Pychess, "Red") => "White",
            (Program::Pychess, "RedElo") => "WhiteElo",
            (Program::Pychess, "RedTeam") => "WhiteTeam",
            _ => name,
        };
        write_tag(&mut text, name, &plain);
    }
    let name = fairy_name(rules).filter(|_| program == Program::Pychess);
    if name.is_none() && rules != RuleSet::new(rules.variant()) {
        losses.add(Loss::RuleSwitches);
    }
    if program == Program::Pychess {
        let name = name.unwrap_or(rules.variant().name());
        write_tag(&mut text, "Variant", &(name[..1].to_ascii_uppercase() + &name[1..]));
    }
    if record.start().setup() != Setup::default() || !rules.variant().has_river() {
        write_tag(&mut text, "SetUp", "1");
        write_tag(&mut text, "FEN", &record.start().fen());
    }
    if program == Program::XqWizard {
        write_tag(&mut text, "Format", "ICCS");
    }
    text
}
