//! Clocks and losses on time.

use std::time::Duration;

use chuhe_rules::referee::{Clock, Clocks, Game, PlayError, Reason, TimeControl};
use chuhe_rules::{RuleSet, Side, Variant};
use serde_json::json;

use crate::support::{ending, game, mv};

const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn timed(control: TimeControl) -> Game {
    let mut game = Game::new(RuleSet::new(Variant::Xiangqi));
    game.set_clocks(Clocks::new(control));
    game
}

fn reading(game: &Game, side: Side) -> (u64, u32) {
    let clock = game.clocks().unwrap()[side];
    (clock.main_time().as_secs(), clock.periods())
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    let mut game = timed(TimeControl::new(seconds(60)).with_increment(seconds(3)));
    game.play_timed(mv("h2e2"), seconds(10)).unwrap();
    game.play_timed(mv("h9g7"), seconds(1)).unwrap();
    assert_eq!([reading(&game, Side::Red), reading(&game, Side::Black)], [(53, 0), (62, 0)]);
}

#[test]
fn a_late_move_is_not_played_and_the_increment_does_not_save_it() {
    let mut game = timed(TimeControl::new(seconds(60)).with_increment(seconds(30)));
    assert!(matches!(game.play_timed(mv("h2e2"), seconds(61)), Err(PlayError::OutOfTime(_))));
    assert_eq!(ending(&game), Some(("0-1", Reason::Timeout)));
    assert_eq!((game.moves().len(), reading(&game, Side::Red)), (0, (0, 0)));
    assert_eq!(game.explanation().unwrap().to_string(), "Black wins on time. Red's flag fell.");
}

#[test]
fn an_illegal_move_leaves_the_clocks_alone() {
    let mut game = timed(TimeControl::new(seconds(60)));
    assert!(matches!(game.play_timed(mv("a0a5"), seconds(9)), Err(PlayError::Illegal(_))));
    assert_eq!(reading(&game, Side::Red), (60, 0));
}

#[test]
fn a_byoyomi_period_is_lost_only_by_overrunning_it() {
    let mut clock = Clock::new(TimeControl::new(seconds(20)).with_byoyomi(seconds(10), 3));
    for (spent, main_time, periods) in [(15, 5, 3), (14, 0, 3), (9, 0, 3), (25, 0, 1), (9, 0, 1)] {
        clock = clock.after_move(seconds(spent)).unwrap();
        assert_eq!((clock.main_time(), clock.periods()), (seconds(main_time), periods));
    }
    assert_eq!(clock.allowance(), seconds(10));
    assert_eq!(clock.after_move(seconds(10)), None);
}

#[test]
fn odd_time_controls_are_harmless() {
    let only_increment = Clock::new(TimeControl::new(Duration::ZERO).with_increment(seconds(5)));
    assert_eq!(only_increment.allowance(), seconds(5));
    let empty_periods = Clock::new(TimeControl::new(seconds(5)).with_byoyomi(Duration::ZERO, 3));
    assert_eq!((empty_periods.allowance(), empty_periods.periods()), (seconds(5), 0));
    let endless = TimeControl::new(Duration::MAX)
        .with_increment(Duration::MAX)
        .with_byoyomi(Duration::MAX, u32::MAX);
    assert_eq!(Clock::new(endless).after_move(seconds(1)).unwrap().allowance(), Duration::MAX);
}

#[test]
fn taking_back_restores_the_clocks_and_forgets_a_fallen_flag() {
    let mut game = timed(TimeControl::new(seconds(60)).with_byoyomi(seconds(10), 2));
    game.play_timed(mv("h2e2"), seconds(5)).unwrap();
    let after_one_move = game.clocks();
    game.play_timed(mv("h9g7"), seconds(75)).unwrap();
    assert!(game.check_time(seconds(75)).is_some());
    assert_eq!(game.undo(), Some(mv("h9g7")));
    assert_eq!((game.clocks(), game.outcome()), (after_one_move, None));
}

#[test]
fn clocks_survive_being_stored() {
    let control = TimeControl::new(seconds(60)).with_byoyomi(seconds(10), 2);
    let mut game = timed(control);
    game.play_timed(mv("h2e2"), Duration::from_millis(71_500)).unwrap();
    let stored = serde_json::to_value(game.clocks().unwrap()).unwrap();
    assert_eq!(
        stored["red"],
        json!({
            "control": {"main_ms": 60_000, "increment_ms": 0, "byoyomi_ms": 10_000, "periods": 2},
            "main_ms": 0,
            "periods": 1,
        })
    );
    assert_eq!(serde_json::from_value(stored).ok(), game.clocks());
    assert_eq!(Clock::restore(control, Duration::ZERO, 1), game.clocks().unwrap().red);
}

#[test]
fn a_fallen_flag_draws_against_a_side_that_cannot_attack() {
    let (draw, loss) = (("1/2-1/2", Reason::TimeoutDraw), ("0-1", Reason::Timeout));
    for (variant, switches, fen, expected) in [
        (Variant::Xiangqi, "", "2bk5/4a4/9/9/9/9/9/R8/9/4K4 w", draw),
        (Variant::Xiangqi, "", "3k5/9/9/8p/9/9/9/R8/9/4K4 w", loss),
        (Variant::Asakura, "", "3k5/9/9/9/9/9/9/R8/9/4K4[] w", loss),
        (Variant::Asakura, "general=palace", "3k5/9/9/9/9/9/9/R8/9/4K4[] w", draw),
        (Variant::Asakura, "general=palace", "3k5/9/9/9/9/9/9/R8/9/4K4[a] w", loss),
    ] {
        let mut game = game(variant, switches, fen, "");
        assert_eq!(game.check_time(Duration::MAX), None, "an untimed game has no flag");
        game.time_out(Side::Red).unwrap();
        assert_eq!(ending(&game), Some(expected), "{fen}");
    }
}
