//! DhtmlXQ and JSON.

use chuhe_rules::{Position, Side};

use crate::{assert_problem, clean, entries, main_line, move_text, outcome};

fn ubb(fields: &[(&str, &str)]) -> String {
    let field =
        |(name, value): &(&str, &str)| format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]\n");
    format!("[DhtmlXQ]{}[/DhtmlXQ]", fields.iter().map(field).collect::<String>())
}

#[test]
fn lines_and_comments_find_their_places_in_any_order() {
    let record = clean(ubb(&[
        ("comment2_3", "deep"),
        ("move_1_3_2", "8988"),
        ("comment0", "one||two"),
        ("move_0_2_1", "72427967"),
        ("movelist", "77477062"),
        ("movelist", ""),
        ("move_0_1_3", "2625"),
        ("comment1", "first"),
        ("result", "L"),
    ]));
    let expected =
        "{one two} 1. h2e2 {first} (1. c3c4) 1... h9g7 (1... h7e7 2. h0g2 (2. i0i1 {deep})) 0-1";
    assert_eq!(move_text(&record), expected);
}

#[test]
fn a_value_ends_at_any_mark_and_a_page_may_surround_it() {
    let game = "[DhtmlXQiFrame][DhtmlXQ_place]a [b][/DhtmlXQ_time][DhtmlXQ_red]c[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][/DhtmlXQiFrame]";
    let record = clean(format!("<html>{}<div>{game}</div>", "<p>c4</p>\n".repeat(50_000)));
    assert_eq!((record.tags().get("Site"), record.tags().get("Red")), (Some("a [b]"), Some("c")));
    assert_eq!(outcome(format!("{game}<hr>{game}")), (vec!["h2e2".to_owned(); 2], vec![]));
}

#[test]
fn games_without_marks_around_them_part_where_a_field_changes() {
    let game = |red, moves| {
        ubb(&[("red", red), ("movelist", moves)]).replace("[DhtmlXQ]", "").replace("[/DhtmlXQ]", "")
    };
    let records: Vec<_> = entries(game("a", "7747") + &game("b", "1747"))
        .into_iter()
        .flat_map(|entry| entry.record)
        .collect();
    assert_eq!(records, [clean("[Red \"a\"] h2e2"), clean("[Red \"b\"] b2e2")]);
}

#[test]
fn the_position_is_in_binit_or_fen() {
    let binit = format!("{}49{}30{}", "99".repeat(4), "99".repeat(15), "99".repeat(11));
    for field in [("binit", &*binit), ("fen", "3k5/9/9/9/9/9/9/9/9/4K4 w")] {
        let record = clean(ubb(&[field, ("movelist", "3031")]));
        assert_eq!((record.start().turn(), &*main_line(&record)), (Side::Black, "d9d8"));
    }
    assert_problem(
        ubb(&[("binit", "0919")]),
        &[],
        "error: game 1, ply 0, line 1: bad start: binit is not 64 digits",
    );
}

#[test]
fn damaged_markup_is_reported() {
    assert_problem(
        ubb(&[("movelist", "7747-400")]),
        &["h2e2"],
        "error: game 1, ply 2, line 1: `-400`: not a move",
    );
    assert_problem(
        ubb(&[("movelist", "7747"), ("move_0_5_1", "2625")]),
        &["h2e2"],
        "warning: game 1, ply 5 in a variation, line 2",
    );
    assert_problem(
        "[DhtmlXQ][DhtmlXQ_movelist]7747",
        &["h2e2"],
        "error: game 1, line 1: the file ends",
    );
}

#[test]
fn json_may_be_an_array_and_needs_only_moves() {
    let text =
        "[\n  {\n \"moves\": [\"h2e2\"]\n  },\n {\"moves\": [\"炮八平五\"], \"extra\": 1}\n]";
    assert_eq!(outcome(text), (vec!["h2e2".to_owned(), "b2e2".to_owned()], vec![]));
}

#[test]
fn damaged_json_is_reported() {
    let next = "\n{\"moves\":[\"c3c4\"]}";
    assert_problem(
        format!("{{\"moves\":[{next}"),
        &["c3c4"],
        "error: game 1, line 1: not a game in JSON",
    );
    assert_problem(
        format!("{{\"version\":2,\"moves\":[]}}{next}"),
        &["c3c4"],
        "error: game 1: JSON of version 2",
    );
    assert_problem(
        r#"{"moves":["c3c4"],"tree":[{"parent":0,"move":"h2e2"}]}"#,
        &["h2e2"],
        "warning: game 1: `moves` is not",
    );
}
