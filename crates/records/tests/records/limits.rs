//! Input at and past the stated limits.

use std::io::{self, Read};

use chuhe_records::{Cause, Format, Notation, Reader, limits};

use crate::binary::old_library;
use crate::{assert_problem, assert_round_trip, clean, entries};

const NEXT: &str = "\n[Red \"next\"] c3c4";
const SHUFFLE: [&str; 4] = ["h0g2", "h9g7", "g2h0", "g7h9"];

/// Each variation leaves the one before at its second move.
fn nested(depth: usize) -> String {
    let variation = |ply: usize| format!("{0} ({0} ", SHUFFLE[ply % 4]);
    (0..depth).map(variation).collect::<String>() + &")".repeat(depth)
}

#[test]
fn the_deepest_nesting_needs_no_stack() {
    let check = || {
        let record = clean(nested(limits::NESTING));
        assert_eq!(record.move_count(), 2 * limits::NESTING);
        for &format in Format::ALL {
            assert_round_trip(&record, format, Notation::Iccs);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn deeper_nesting_is_refused_and_the_next_game_read() {
    let (_, problems) = crate::outcome(nested(limits::NESTING + 1) + NEXT);
    assert!(
        problems.len() == 1 && problems[0].ends_with("over the limit of 10000 nested variations")
    );
    assert_eq!(entries(nested(limits::NESTING + 1) + NEXT)[1].problems, []);
}

#[test]
fn tags_and_warnings_are_counted() {
    let tags: String = (0..=limits::TAGS).map(|number| format!("[T{number} \"\"]\n")).collect();
    assert_problem(tags + "h2e2", &["h2e2"], "error: game 1: over the limit of 256 tags");
    let entry = entries(format!("h2e2 {}", "(a0a5) ".repeat(limits::WARNINGS + 7))).remove(0);
    assert_eq!(entry.problems.len(), limits::WARNINGS + 1);
    assert_eq!(entry.problems[limits::WARNINGS].cause, Cause::MoreWarnings(7));
}

#[test]
fn an_endless_game_is_refused() {
    let entries: Vec<_> = Reader::new(b"XQ\x0A".chain(io::repeat(0))).collect();
    assert!(matches!(
        entries[0].problems[0].cause,
        Cause::OverLimit { most: limits::GAME_BYTES, .. }
    ));
}

#[test]
fn sizes_that_a_library_claims_are_checked_before_anything_is_read() {
    let mut bomb = old_library(0, &[]);
    bomb[16..20].fill(0xFF);
    assert_problem(bomb, &[], "error: game 1: over the limit of 536870912 inflated bytes");
    assert_problem(
        old_library(1, &[0xFF; 4]),
        &[],
        "error: game 1: over the limit of 67108864 bytes",
    );
    let index = [&b"CCBridgeLibrary\0"[..], &[0xFF; 48]].concat();
    assert_problem(index, &[], "error: game 1: over the limit of 1048576 library entries");
}

#[test]
fn endless_ambiguity_ends_in_a_warning() {
    let text = "3k5/9/9/9/9/4C4/9/9/4C4/5K3 w ".to_owned() + &"C5+1 K4+1 C5-1 K4-1 ".repeat(200);
    let entry = entries(text).remove(0);
    assert_eq!(entry.record.unwrap().move_count(), 800);
    assert!(matches!(entry.problems[0].cause, Cause::GuessedMove { .. }));
}

#[test]
fn a_game_that_is_too_large_hides_none_after_it() {
    // One that ends within what is read to find that out, and one that runs on.
    for excess in [1000, 1 << 20] {
        let filler = io::repeat(b'x').take((limits::GAME_BYTES + excess) as u64);
        let file = b"[DhtmlXQ][DhtmlXQ_comment0]".chain(filler);
        let file = file.chain(&b"[/DhtmlXQ_comment0][/DhtmlXQ]\n[Red \"next\"]\nc3c5"[..]);
        let entries: Vec<_> = Reader::new(file).collect();
        let problems: Vec<_> = entries.iter().map(|entry| entry.problems[0].to_string()).collect();
        assert_eq!(problems.len(), 2);
        assert!(problems[0].starts_with("game 1, line 1: over the limit of 67108864 bytes"));
        assert!(problems[1].starts_with("game 2, ply 1, line 3: `c3c5`"), "{problems:?}");
    }
}
