//! The engine plays by the referee, and keeps what depends on the history out of its table.

use chuhe_engine::{Engine, Limits, Score};
use chuhe_rules::Variant::{Asakura, Janggi, Xiangqi};
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Variant};

use crate::{game, mv, search, to_depth};

const CHECKS: &str = "3k5/R8/9/9/9/9/9/9/9/5K3 w";
const CHASE: &str = "3k5/9/9/c8/9/1R7/9/9/9/5K3 w";

#[test]
fn wins_by_completing_the_opponents_perpetual() {
    for (fen, moves, key) in [
        (CHECKS, "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8", "d8d9"),
        (CHASE, "b4a4 a6b6 a4b4 b6a6 b4a4 a6b6 a4b4", "b6a6"),
    ] {
        let report = to_depth(&game(Xiangqi, fen, moves), 6);
        assert_eq!((report.best_move(), report.score()), (Some(mv(key)), Some(Score::Mate(1))));
    }
}

#[test]
fn never_walks_into_a_perpetual_loss_whatever_the_table_holds() {
    for (fen, moves, losing) in [
        (CHECKS, "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8", "a9a8"),
        (CHASE, "b4a4 a6b6 a4b4 b6a6 b4a4 a6b6", "a4b4"),
    ] {
        let game = game(Xiangqi, fen, moves);
        let mut engine = Engine::new();
        let fresh = Game::from_position(game.position().clone());
        search(&mut engine, &fresh, Limits::default().depth(12));
        for depth in 1..8 {
            let limits = Limits::default().depth(depth);
            assert_ne!(search(&mut engine, &game, limits.clone()).best_move(), Some(mv(losing)));
            let forced = search(&mut engine, &game, limits.only([mv(losing)]));
            assert_eq!(forced.score(), Some(Score::Mate(-1)), "depth {depth}");
        }
    }
}

fn game_under(variant: Variant, switches: &str, fen: &str, moves: &str) -> Game {
    let start = RuleSet::parse(variant, switches).unwrap().parse_fen(fen).unwrap();
    let mut game = Game::from_position(start);
    moves.split(' ').for_each(|text| game.play(mv(text)).unwrap());
    game
}

#[test]
fn never_walks_into_a_loss_by_the_chinese_or_kakao_rules() {
    let check_and_chase = "a1d1 d9e9 d1a1 e9d9 a1d1 d9e9";
    let nine = "b4a4 a6b6 a4b4 b6c6 b4c4 c6g6 c4g4 g6h6 g4h4 h6i6 h4i4 i6a6 i4a4 a6c6 a4c4 c6i6";
    let to_and_fro = "a0a1 e8e9 a1a0 e9f9 a0a1 f9f8 a1a0 f8f7";
    for (variant, switches, fen, moves, losing) in [
        (Xiangqi, "repetition=cxa", "3k5/9/9/9/c8/9/9/9/R8/5K3 w", check_and_chase, "d1a1"),
        (Xiangqi, "repetition=cxa", CHASE, nine, "c4i4"),
        (Janggi, "repetition=kakao", "8r/4k4/9/9/9/9/9/9/3KA4/R8 w", to_and_fro, "a0a1"),
    ] {
        let game = game_under(variant, switches, fen, moves);
        let mut engine = Engine::new();
        search(
            &mut engine,
            &Game::from_position(game.position().clone()),
            Limits::default().depth(9),
        );
        for depth in 1..7 {
            let limits = Limits::default().depth(depth);
            assert_ne!(search(&mut engine, &game, limits.clone()).best_move(), Some(mv(losing)));
            let forced = search(&mut engine, &game, limits.only([mv(losing)])).score();
            assert!(matches!(forced, Some(Score::Mate(-1..=0))), "{losing}, {depth}: {forced:?}");
        }
    }
}

#[test]
fn a_ruling_does_not_outlive_its_history() {
    let ruled = game(Xiangqi, CHECKS, "a8a9 d9d8 a9a8 d8d9 a8a9");
    let mut engine = Engine::new();
    search(&mut engine, &ruled, Limits::default().depth(10).lines(9));
    for position in ruled.positions() {
        let fresh = Game::from_position(position.clone());
        let score = search(&mut engine, &fresh, Limits::default().depth(10)).score().unwrap();
        let red_wins = (score.expected_result() > 0.5) == (position.turn() == ruled.start().turn());
        assert!(red_wins, "{score} in {}", position.fen());
    }
}

#[test]
fn the_losing_side_takes_a_draw_by_repetition() {
    let fen = "r2k5/r8/9/9/9/9/9/9/4A4/5K2C b";
    let game = game(Xiangqi, fen, "a9b9 i0i1 b9a9 i1i0 a9b9 i0i1 b9a9");
    let report = to_depth(&game, 6);
    assert_eq!(
        (report.best_move(), report.score()),
        (Some(mv("i1i0")), Some(Score::Centipawns(0)))
    );
}

#[test]
fn perpetual_check_loses_in_asakura_too() {
    let moves = "b1a1 a9b9 a1b1 b9a9 b1a1 a9b9 a1b1";
    let report = to_depth(&game(Asakura, "k8/9/9/9/9/9/9/9/1R7/4K4[] w", moves), 4);
    assert_eq!((report.best_move(), report.score()), (Some(mv("b9a9")), Some(Score::Mate(1))));
}

#[test]
fn sees_the_no_capture_limit_but_lets_a_mate_on_its_last_ply_stand() {
    let mut engine = Engine::new();
    let mut score = |fen: &str| {
        search(&mut engine, &game(Xiangqi, fen, ""), Limits::default().depth(8)).score().unwrap()
    };
    assert_eq!(score("4k4/9/9/9/9/9/9/9/R8/1R1K5 w - - 0 90"), Score::Mate(2));
    assert_eq!(score("4k4/9/9/9/9/9/9/9/R8/1R1K5 w - - 118 90"), Score::Centipawns(0));
    assert_eq!(score("4k4/9/9/9/9/9/9/9/R8/1R1K5 w - - 117 90"), Score::Mate(2));
}
