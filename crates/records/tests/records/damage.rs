//! Damaged text is reported with its place, keeps its good moves, and stops no other game.

use std::io::{self, Read};

use chuhe_records::{Cause, Format, Notation, Reader};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{assert_problem, entries, move_text, outcome, random, written};

const NEXT: &str = "\n[Red \"next\"]\n1. c3c4 {fine} *";

#[test]
fn a_bad_move_ends_the_main_line() {
    for (moves, message) in [
        ("2. e2e7 i9h9", "`e2e7`: e2e7 is illegal"),
        ("2. h0j2 i9h9", "`h0j2`: not a move"),
        ("h0g i9h9", "`h0g`: not a move"),
        ("2. 马二近三 车９平８", "`马二近三`: not a move"),
        ("马二进 车９平８", "`马二进`: not a move"),
        ("2. -- i9h9", "`--`: e0e0 is illegal: you cannot pass"),
        ("2. xyz i9h9", "`xyz`: not a move"),
        ("2. 马三进四", "`马三进四`: no piece"),
    ] {
        let message = format!("error: game 1, ply 3, line 2: {message}");
        assert_problem(format!("1. h2e2 h9g7\n{moves}{NEXT}"), &["h2e2 h9g7", "c3c4"], &message);
    }
}

#[test]
fn a_bad_first_move_does_not_make_black_start() {
    for text in
        ["1. 炮二评五 马８进７", "炮二评五\n马８进７", "1. h2j2 h9g7", "h2j2 h9g7", "1. C2=0 h8+7"]
    {
        assert_problem(text, &[""], "error: game 1, ply 1, line 1");
    }
    assert_problem(
        "红先走炮二平五\n马８进７",
        &["h9g7"],
        "warning: game 1, line 1: `红先走炮二平五` is not a move",
    );
}

#[test]
fn a_missing_move_does_not_shift_the_rest_to_the_other_side() {
    assert_problem(
        "1. 炮二平五 马８进７\n2. 车９进１\n3. 马八进七 马２进３",
        &["h2e2 h9g7"],
        "error: game 1, ply 3, line 2",
    );
}

#[test]
fn a_bad_variation_costs_only_itself() {
    let text = "1. h2e2 (1. c3c4 a0a5 2. b0c2 (2. g3g4)) (1. g0e2) h9g7";
    assert_problem(text, &["h2e2 h9g7"], "warning: game 1, ply 2 in a variation, line 1: `a0a5`");
    assert_eq!(
        move_text(entries(text)[0].record.as_ref().unwrap()),
        "1. h2e2 (1. c3c4) (1. g0e2) 1... h9g7 *"
    );
}

#[test]
fn a_variation_does_not_take_the_place_of_a_bad_move() {
    let entry = entries("1. h2e2 h9h5 (h9g7 h0g2)").remove(0);
    assert_eq!(move_text(&entry.record.unwrap()), "1. h2e2 (1. h2e2 h9g7 2. h0g2) *");
}

#[test]
fn what_is_never_closed_does_not_swallow_the_next_game() {
    assert_problem(
        format!("h2e2 {{oops h9g7{NEXT}"),
        &["h2e2", "c3c4"],
        "error: game 1, ply 1, line 1: a comment is never closed",
    );
    assert_problem(
        format!("h2e2 (b2e2 h9g7{NEXT}"),
        &["h2e2", "c3c4"],
        "error: game 1, ply 1, line 1: a `(` is never closed",
    );
    assert_problem(
        format!("[Site \"oops\nh2e2{NEXT}"),
        &["h2e2", "c3c4"],
        "warning: game 1, line 1: the tag Site is not closed",
    );
    assert_problem("h2e2 ) h9g7", &["h2e2 h9g7"], "warning: game 1, ply 1, line 1: skipped `)`");
}

#[test]
fn prose_among_the_moves_becomes_a_comment_and_is_reported() {
    let text = "1. 炮二平五\n如改走马八进七，则卒３进１。\n马８进７";
    assert_problem(text, &["h2e2 h9g7"], "warning: game 1, ply 1, line 2: `如改走");
    assert!(
        move_text(entries(text)[0].record.as_ref().unwrap())
            .contains("{如改走马八进七，则卒３进１。}")
    );
}

#[test]
fn a_bad_start_gives_no_game() {
    let start = "error: game 1, ply 0, line 1: bad start: ";
    assert_problem(
        format!("9/9/9/9/9/9/9/9/9/4K4 w e0e1{NEXT}"),
        &["c3c4"],
        &format!("{start}impossible position: Black's general"),
    );
    assert_problem(
        format!("3k5/9/9/9/9/9/9/9/4K4 w e0e1{NEXT}"),
        &["c3c4"],
        &format!("{start}the FEN's board needs 10 rows"),
    );
}

#[test]
fn results_that_differ_are_reported() {
    assert_problem(
        "[Result \"1-0\"] h2e2 0-1",
        &["h2e2"],
        "warning: game 1, line 1: the moves end in 0-1",
    );
}

#[test]
fn other_files_are_named_for_what_they_are() {
    for text in
        ["", " \n", "Just some words.", "<html><p>Nothing</p></html>", "\0\x01\x02\x03 c4 \x04\x05"]
    {
        assert_problem(text, &[], "error: no game found");
    }
    assert_problem(b"PK\x03\x04 h2e2", &[], "error: this is a ZIP archive");
}

#[test]
fn lines_are_counted_through_a_long_file() {
    let text = "[Red \"a\"]\r\n1. h2e2 *\r\n\r\n".repeat(20_000) + "1. h2e3";
    let (games, problems) = outcome(text);
    assert_eq!(games.len(), 20_001);
    assert!(
        problems.len() == 1 && problems[0].contains("game 20001, ply 1, line 60001"),
        "{problems:?}"
    );
}

#[test]
fn a_failing_disk_is_reported_after_the_games_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("bad sector"))
        }
    }
    let text = NEXT.repeat(500);
    let entries: Vec<_> = Reader::new(text.as_bytes().chain(Broken)).collect();
    assert_eq!(entries.len(), 501);
    assert_eq!(entries[500].problems[0].cause, Cause::Io("bad sector".into()));
}

proptest! {
    #![proptest_config(random::config(500))]

    #[test]
    fn a_mangled_file_gives_games_or_reasons(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let record = random::record(rng);
        let is_xiangqi = record.rule_set().variant() == chuhe_rules::Variant::Xiangqi;
        let format = if is_xiangqi { *rng.choice(Format::ALL).unwrap() } else { Format::Pgn };
        let mut bytes = written(&record, format, *rng.choice(Notation::ALL).unwrap()).0;
        for _ in 0..rng.u8(1..6) {
            let (at, other) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
            match rng.u8(..4) {
                0 => bytes.truncate(at + 1),
                1 => bytes.swap(at, other),
                2 => bytes[at] = rng.u8(..),
                _ => bytes.extend_from_within(at..),
            }
        }
        for entry in entries(bytes) {
            prop_assert!(entry.record.is_some() || !entry.problems.is_empty());
            if let Some(record) = entry.record {
                prop_assert_eq!(record.to_game().moves().len(), record.main_moves().count());
            }
        }
    }
}
