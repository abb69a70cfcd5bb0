//! How a game of janggi ends.

use chuhe_rules::referee::{Game, Reason, points};
use chuhe_rules::{Position, Side};

use super::janggi;
use crate::support::{ending, result, twice};

const DRAW: &str = "1/2-1/2";
const TRADITIONAL: &str = "scoring=traditional";
/// Cho has a chariot against a bare general.
const AHEAD: &str = "3k5/R8/9/9/9/9/9/9/9/4K4 w";

fn words(game: &Game) -> String {
    game.explanation().unwrap().to_string()
}

#[test]
fn each_piece_has_its_value_and_han_its_bonus() {
    for (letter, value) in [('R', 13.0), ('C', 7.0), ('N', 5.0), ('B', 3.0), ('A', 3.0)] {
        let fen = format!("3k5/9/9/9/9/8p/9/9/9/4K{letter}3 w");
        assert_eq!(points(janggi("", &fen, "").position()), Some([value, 2.0 + 1.5]));
    }
}

#[test]
fn an_accepted_bikjang_goes_to_points() {
    assert_eq!(result(&janggi("", AHEAD, "e0d0")), "*");
    assert_eq!(result(&janggi("", AHEAD, "e0d0 d9e9")), "*");
    assert_eq!(
        words(&janggi("", AHEAD, "e0d0 d9d9")),
        "Cho wins on points after bikjang. The generals face each other, and Han has accepted \
         that by passing. Cho has 13 points and Han 1.5."
    );
    let drawn = janggi(TRADITIONAL, AHEAD, "e0d0 d9d9");
    assert_eq!(ending(&drawn), Some((DRAW, Reason::Bikjang)));
    assert_eq!(drawn.explanation().unwrap().points, None);
    assert!(drawn.position().legal_moves().is_empty());
}

#[test]
fn a_mate_that_also_gives_bikjang_is_none() {
    let mate = janggi("", "1R2k4/R8/9/9/9/9/9/9/9/3K5 b", "");
    assert_eq!(ending(&mate), Some(("1-0", Reason::Checkmate)));

    let facing = "1R2k4/R8/9/9/9/9/9/9/9/4K4 b";
    assert_eq!(janggi("", facing, "").legal_moves().len(), 1);
    let accepted = janggi(TRADITIONAL, facing, "e9e9");
    assert_eq!(ending(&accepted), Some((DRAW, Reason::Bikjang)));
    let reread = janggi(TRADITIONAL, &accepted.position().fen(), "");
    assert_eq!(reread.outcome(), accepted.outcome());
}

#[test]
fn only_two_passes_in_a_row_end_the_game() {
    assert_eq!(result(&janggi("", AHEAD, "e0e0 d9e9 e0d0 e9e9")), "*");
    let mut game = janggi("", AHEAD, "e0e0 d9d9");
    assert_eq!(words(&game), "Cho wins on points after two passes. Cho has 13 points and Han 1.5.");
    game.undo();
    assert_eq!((result(&game), game.legal_moves().len()), ("*", 2));
    assert_eq!(ending(&janggi(TRADITIONAL, AHEAD, "e0e0 d9d9")), Some((DRAW, Reason::TwoPasses)));
}

#[test]
fn a_repetition_goes_to_points_unless_one_side_checks_throughout() {
    let idle = twice("a8a7 d9d9 a7a8 d9d9");
    let game = janggi("", AHEAD, &idle);
    assert_eq!(ending(&game), Some(("1-0", Reason::RepetitionPoints)));
    assert!(words(&game).ends_with("the points decide. Cho has 13 points and Han 1.5."));
    assert_eq!(ending(&janggi(TRADITIONAL, AHEAD, &idle)), Some((DRAW, Reason::Repetition)));

    for switches in ["", TRADITIONAL] {
        let game = janggi(switches, AHEAD, &twice("a8a9 d9d8 a9a8 d8d9"));
        assert!(words(&game).starts_with("Han wins: Cho checked perpetually."));
    }
}

#[test]
fn there_is_no_chase_rule() {
    let game = janggi("", "3k5/9/9/9/9/9/p8/9/1R7/5K3 w", &twice("b1a1 a3b3 a1b1 b3a3"));
    assert_eq!(ending(&game), Some(("1-0", Reason::RepetitionPoints)));
}

#[test]
fn the_side_behind_on_points_is_warned_of_a_repetition() {
    let game = janggi("", AHEAD, "a8a7 d9d9 a7a8 d9d9 a8a7 d9d9 a7a8");
    let warned: Vec<_> = game.warnings().iter().map(|warning| warning.mv.to_string()).collect();
    assert_eq!(warned, ["d9d9"]);
}

#[test]
fn a_hundred_plies_without_a_capture_go_to_points_and_a_pass_is_none() {
    let fen = format!("{AHEAD} - - 98 70");
    assert_eq!(result(&janggi("", &fen, "e0e0")), "*");
    assert_eq!(ending(&janggi("", &fen, "e0e0 d9e9")), Some(("1-0", Reason::Material)));
    assert_eq!(ending(&janggi(TRADITIONAL, &fen, "e0e0 d9e9")), Some((DRAW, Reason::MoveLimit)));
}

#[test]
fn a_bare_general_plays_on_and_wins_on_time_where_points_count() {
    for (switches, expected) in [("", "0-1"), (TRADITIONAL, DRAW)] {
        let mut game = janggi(switches, AHEAD, "");
        assert_eq!(game.time_out(Side::Red).unwrap().result().as_str(), expected);
        assert_eq!(result(&janggi(switches, "3k5/9/9/9/9/9/9/9/9/5K3 w", "")), "*");
    }
}
