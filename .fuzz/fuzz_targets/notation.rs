//! A FEN on the first line and a move on each of the others, in every game.
#![no_main]

use chuhe_records::Notation;
use chuhe_rules::defined::Definition;
use chuhe_rules::{Position, RuleSet, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let shipped = Definition::shipped_names().filter_map(Definition::shipped).map(RuleSet::Defined);
    for rules in Variant::ALL.iter().copied().map(RuleSet::new).chain(shipped) {
        let fen = text.lines().next().unwrap_or_default();
        let mut position = rules.parse_fen(fen).unwrap_or_else(|_| rules.start());
        for line in text.lines() {
            let Ok(mv) = Notation::read(&position, line) else { continue };
            for notation in Notation::ALL {
                assert_eq!(Notation::read(&position, &notation.write(&position, mv)), Ok(mv));
            }
            position.play(mv).unwrap();
        }
    }
});
