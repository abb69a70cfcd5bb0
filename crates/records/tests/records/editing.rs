//! Changing a record.

use chuhe_records::{NodeId, Record};
use chuhe_rules::Move;
use chuhe_rules::referee::GameResult;

use crate::{clean, move_text};

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

#[test]
fn lines_share_their_start_and_can_be_promoted_and_removed() {
    let mut record = clean("h2e2 h9g7");
    let end = record.add_line(NodeId::ROOT, moves("h2e2 h7e7 h0g2")).unwrap();
    assert_eq!(record.moves_to(end), moves("h2e2 h7e7 h0g2"));
    let variation = record.parent(end).unwrap();
    record.promote(variation);
    assert_eq!(move_text(&record), "1. h2e2 h7e7 (1... h9g7) 2. h0g2 *");
    record.remove(variation);
    assert_eq!(record, clean("h2e2 h9g7"));
}

#[test]
fn a_line_with_an_illegal_move_adds_nothing() {
    let mut record = clean("h2e2");
    assert!(record.add_line(NodeId::ROOT, moves("c3c4 c4c5")).is_err());
    assert_eq!(record.move_count(), 1);
}

#[test]
fn a_refereed_game_brings_its_result() {
    let record =
        Record::from(&clean("3k5/9/9/9/9/9/9/9/R8/4K4 w a1a2 d9d8 a2a7 d8d9 a7a8").to_game());
    assert_eq!(record.result(), Some(GameResult::RedWins));
}

#[test]
fn another_tree_is_added_node_by_node() {
    let (mut record, other) = (clean("h2e2 h9g7 h0g2"), clean("h2e2 h7e7 (h9g7 c3c4) h0g2"));
    let twins = record.add_tree(&other);
    assert_eq!(move_text(&record), "1. h2e2 h9g7 (1... h7e7 2. h0g2) 2. h0g2 (2. c3c4) *");
    assert_eq!(twins.len(), other.move_count() + 1);
    assert!(twins.iter().all(|&(theirs, ours)| other.moves_to(theirs) == record.moves_to(ours)));
}
