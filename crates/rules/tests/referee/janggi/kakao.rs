//! Kakao's rule against moving to and fro, and the switch `limit`.

use chuhe_rules::Variant;
use chuhe_rules::referee::{Game, Reason};

use crate::support::{cycle, ending, game, mv};

const CHARIOTS: &str = "8r/4k4/9/9/9/p8/9/9/3KA4/R8 w";
const FOUR_MOVES: &str = "a0a1 e8e9 a1a0 e9e8 a0a1 e8e9 a1a0 e9e8";

fn kakao(moves: &str) -> Game {
    game(Variant::Janggi, "bikjang=off,repetition=kakao", CHARIOTS, moves)
}

#[test]
fn the_fifth_move_between_two_points_loses_and_is_warned_of() {
    let mut game = kakao(FOUR_MOVES);
    let warnings: Vec<_> = game.warnings().iter().map(|w| (w.mv, w.outcome.reason())).collect();
    assert_eq!(warnings, [(mv("a0a1"), Reason::ToAndFro)]);
    game.play(mv("a0a1")).unwrap();
    assert_eq!(
        game.explanation().unwrap().to_string(),
        "Han wins: Cho moved a piece to and fro too often. Five times running, the chariot on a1 \
         has moved between there and a0."
    );
}

#[test]
fn the_first_move_may_come_from_anywhere_unless_it_captures() {
    let series = |first| format!("{first} e8e9 a3b3 e9e8 b3a3 e8e9 a3b3 e9e8 b3a3");
    assert_eq!(ending(&kakao(&series("a0a3"))), Some(("0-1", Reason::ToAndFro)));
    assert_eq!(ending(&kakao(&series("a0a3").replace('3', "4"))), None);
}

#[test]
fn only_a_pass_just_before_the_fifth_move_leaves_the_series_unbroken() {
    let late = format!("{FOUR_MOVES} d1d1 e8f8 a0a1");
    assert_eq!(ending(&kakao(&late)), Some(("0-1", Reason::ToAndFro)));
    assert_eq!(ending(&kakao("a0a1 e8e9 a1a0 e9e8 d1d1 e8f8 a0a1 f8f9 a1a0 f9e9 a0a1")), None);
}

#[test]
fn answering_a_check_breaks_the_series() {
    let moves = "a0b0 i9d9 b0d0 e8e9 d0b0 e9e8 b0d0 e8e9 d0b0";
    let play = |fen| ending(&game(Variant::Janggi, "repetition=kakao", fen, moves));
    assert_eq!(play("8r/4k4/9/9/9/9/9/9/5K3/R8 w"), Some(("0-1", Reason::ToAndFro)));
    let moves = "a2b2 i9d9 b2d2 d9c9 d2b2 c9d9 b2d2 d9c9 d2b2";
    let checked = game(Variant::Janggi, "repetition=kakao", "8r/4k4/9/9/9/9/9/R8/3K5/9 w", moves);
    assert_eq!(ending(&checked), None);
}

#[test]
fn generals_and_advisors_repeat_until_the_fourth_occurrence() {
    let game = kakao(&["e1e0 e8e9 e0e1 e9e8"; 3].join(" "));
    assert_eq!(ending(&game), Some(("0-1", Reason::RepetitionPoints)));
    assert_eq!((cycle(&game).times, cycle(&game).occurrences), (4, [0, 8, 12]));
}

#[test]
fn the_limit_is_a_switch() {
    let after = |switches, plies| {
        let fen = format!("{CHARIOTS} - - {plies} 150");
        ending(&game(Variant::Janggi, switches, &fen, "a0a1"))
    };
    assert_eq!(after("", 99), Some(("0-1", Reason::Material)));
    assert_eq!((after("limit=100", 198), after("limit=off", 500)), (None, None));
    assert_eq!(after("limit=100", 199), Some(("0-1", Reason::Material)));
}
