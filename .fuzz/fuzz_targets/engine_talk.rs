//! What another engine prints: its options, and its lines during a search.
#![no_main]

use std::time::Duration;

use chuhe_engine::protocol::Ranks;
use chuhe_rules::{Position, RuleSet, Variant};
use chuhe_uci::{Declared, Findings};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for option in text.lines().filter_map(Declared::read) {
        assert!(!option.name.contains(char::is_control) && !option.admits("1\nquit"));
    }
    for start in Variant::ALL.iter().map(|&variant| RuleSet::new(variant).start()) {
        for ranks in [Ranks::FromZero, Ranks::FromOne] {
            let mut findings = Findings::new(&start, ranks, 3);
            text.lines().for_each(|line| _ = findings.hear(line, Duration::ZERO));
            for line in findings.report(None).lines {
                let mut position = start.clone();
                line.moves.iter().for_each(|&mv| _ = position.play(mv).unwrap());
            }
        }
    }
});
