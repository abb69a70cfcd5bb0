//! Seeded positions and records for the property tests.

use chuhe_records::{Nag, NodeId, Record};
use chuhe_rules::{
    AnyPosition, Board, Piece, Point, Position, Role, RuleSet, Setup, Side, Variant,
};
use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};

pub fn config(cases: u32) -> Config {
    // A smaller seed is no simpler a case.
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn rule_set(rng: &mut Rng) -> RuleSet {
    let mut rules = RuleSet::new(*rng.choice(Variant::ALL).unwrap());
    for switch in rules.switches() {
        if rng.u8(..4) == 0 {
            rules.set(switch.name, rng.choice(switch.choices).unwrap()).unwrap();
        }
    }
    rules
}

/// A position some way into a random game.
pub fn played_position(rng: &mut Rng) -> AnyPosition {
    let mut position = rule_set(rng).start();
    for _ in 0..rng.u8(..150) {
        let Some(&mv) = rng.choice(position.legal_moves().iter()) else { break };
        position.make(mv);
    }
    position
}

/// Like pieces packed on few files, which games seldom reach and notations find hard.
pub fn crowded_position(rng: &mut Rng) -> AnyPosition {
    let rules = RuleSet::new(*rng.choice(Variant::ALL).unwrap());
    let kings = rules.parse_fen("3k5/9/9/9/9/9/9/9/9/5K3 w").unwrap().setup().board;
    let mut setup = Setup::new(Board::clone(&kings), Side::Red);
    let (files, spread) = ([rng.usize(..9), rng.usize(..9)], rng.usize(1..4));
    for _ in 0..120 {
        let role = if rng.bool() { Role::Soldier } else { *rng.choice(&Role::IN_HAND).unwrap() };
        let file = (files[rng.usize(..2)] + rng.usize(..spread)) % 9;
        let point = Point::at(file, rng.usize(..10)).unwrap();
        let mut fuller = setup.clone();
        if fuller.board.put(point, Piece::new(Side::Red, role)).is_none()
            && rules.position(&fuller).is_ok()
        {
            setup = fuller;
        }
    }
    rules.position(&if rng.bool() { setup.with_sides_swapped() } else { setup }).unwrap()
}

/// Text made of what formats use for their own syntax.
fn awkward_text(rng: &mut Rng) -> String {
    let parts = [
        "好棋",
        "進",
        "é",
        "🙂",
        "x y",
        " ",
        "\n",
        "\n\n",
        "{",
        "}",
        "｝",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        ";",
        "|",
        "*",
        "1-0",
        "2. h0g2",
        "炮二平五",
        "[Event \"a\"]",
        "[DhtmlXQ_red]",
        "[/DhtmlXQ]",
        "START{",
        "\"]",
        "\u{3000}",
        "%",
    ];
    let text: String = (0..rng.u8(1..6)).map(|_| *rng.choice(&parts).unwrap()).collect();
    format!("a{text}").trim_start_matches(|_| rng.u8(..3) == 0).trim().to_owned()
}

pub fn record(rng: &mut Rng) -> Record {
    let start = if rng.bool() { played_position(rng) } else { rule_set(rng).start() };
    let mut record = Record::new(start);
    for name in
        ["Event", "Red", "Black", "Date", "Title", "RedElo", "Private", "My Tag", "FEN", "comment1"]
    {
        if rng.u8(..3) == 0 {
            record.tags_mut().set(name, awkward_text(rng));
        }
    }
    record.tags_mut().set("Result", *rng.choice(&["1-0", "0-1", "1/2-1/2", "*"]).unwrap());
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.u8(..40) {
        let parent =
            nodes[if rng.u8(..4) == 0 { rng.usize(..nodes.len()) } else { nodes.len() - 1 }];
        if let Some(&mv) = rng.choice(record.position(parent).legal_moves().iter()) {
            nodes.push(record.add_move(parent, mv).unwrap());
        }
    }
    for node in nodes {
        let notes = record.notes_mut(node);
        match rng.u8(..16) {
            0 | 1 => notes.comment = awkward_text(rng),
            2 => notes.lead_in = awkward_text(rng),
            3 => notes.add_nag(Nag(rng.u8(..))),
            _ => {}
        }
    }
    record
}
