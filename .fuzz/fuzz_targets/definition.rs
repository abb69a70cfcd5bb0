//! A game's file, then after a line `---` a FEN, and then a move on each line.
#![no_main]

use chuhe_rules::defined::Definition;
use chuhe_rules::{Position, RuleSet};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (file, play) = text.split_once("\n---\n").unwrap_or(("", text));
    // Only so many definitions are kept, so a faulty file leaves the rest to a shipped game.
    let shipped = || Definition::shipped(Definition::shipped_names().nth(file.len() % 12)?);
    let checked = Definition::check(file).ok().and_then(|()| Definition::parse(file).ok());
    let rules = RuleSet::Defined(checked.or_else(shipped).unwrap());
    let fen = play.lines().next().unwrap_or_default();
    let mut position = rules.parse_fen(fen).unwrap_or_else(|_| rules.start());
    for line in play.lines() {
        let legal = position.legal_moves();
        let read = position.read_move(line).ok();
        assert!(read.is_none_or(|mv| position.is_legal(mv) == legal.contains(&mv)));
        let any = legal.get(line.len() % legal.len().max(1)).copied();
        let Some(mv) = read.filter(|mv| legal.contains(mv)).or(any) else { break };
        assert_eq!(position.read_move(&position.write_move(mv)), Ok(mv));
        position.play(mv).unwrap();
    }
});
