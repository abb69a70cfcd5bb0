//! The draws that are proved unasked.

use chuhe_tables::Tables;

use crate::{TABLES, game};

fn is_draw(fen: &str) -> bool {
    assert!(Tables::covers(game(fen).position()));
    TABLES.is_draw(&game(fen), 2, || true)
}

#[test]
fn linked_guards_hold_a_chariot_whatever_guards_its_side_has() {
    assert!(is_draw("2bak4/4a4/4b4/9/9/R8/9/9/9/4K4 w"));
    assert!(is_draw("2bak4/4a4/4b4/9/9/R8/9/4B4/4A4/2BAK4 w"));
    assert!(is_draw("2bak4/4a4/4b4/9/9/r8/9/4B4/4A4/2BAK4 b"));
}

#[test]
fn guards_that_are_not_linked_or_not_whole_are_no_fortress() {
    assert!(!is_draw("2bak4/4a4/b8/9/9/2R6/9/4B4/4A4/2BAK4 w"));
    assert!(!is_draw("3ak4/4a4/4b4/9/9/R8/9/4B4/4A4/2BAK4 w"));
}

#[test]
fn last_rank_soldiers_with_a_cannon_and_elephants_only_draw() {
    assert!(is_draw("PP7/4k4/9/9/9/9/9/C3B4/9/2BK5 w"));
    assert!(!is_draw("P8/4k4/9/9/9/9/9/C8/4A4/3K5 w"));
}

#[test]
fn full_boards_are_not_looked_into() {
    let start = game("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
    assert!(
        !Tables::covers(start.position()) && !TABLES.is_draw(&start, 1, || panic!("it has begun"))
    );
}
