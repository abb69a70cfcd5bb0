//! Warnings before a move that ends the game by repetition, or loses it on points.

use chuhe_rules::referee::{Game, Reason, Warning};
use chuhe_rules::{Move, Variant};

use crate::support::{game, xiangqi};

fn summary(warnings: Vec<Warning>) -> Vec<String> {
    let line = |warning: Warning| {
        let reply = warning.reply.map_or(String::new(), |reply| format!(" {reply}"));
        format!("{}{reply} {}", warning.mv, warning.outcome.result())
    };
    warnings.into_iter().map(line).collect()
}

fn both_lists(game: &Game) -> [Vec<String>; 2] {
    [summary(game.warnings()), summary(game.reply_warnings())]
}

#[test]
fn the_check_that_would_lose_is_named() {
    let game = xiangqi("R2k5/9/9/9/9/9/9/9/9/5K3 b", "d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9");
    assert_eq!(summary(game.warnings()), ["a8a9 0-1"]);
}

#[test]
fn so_is_the_check_that_lets_the_opponent_complete_the_repetition() {
    let mut game = xiangqi("3k5/R8/9/9/9/9/9/9/9/5K3 w", "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8");
    assert_eq!(both_lists(&game), [vec![], vec!["a9a8 d8d9 0-1"]]);
    game.play("a9a8".parse().unwrap()).unwrap();
    assert!(game.warnings().is_empty(), "Black's repetition wins, so it needs no warning");
}

#[test]
fn a_drawing_move_is_named_only_when_it_draws_at_once() {
    let mut game = xiangqi("3k5/9/9/9/9/9/9/9/R8/5K3 w", "a1a2 d9d8 a2a1 d8d9 a1a2 d9d8 a2a1");
    assert_eq!(both_lists(&game), [vec!["d8d9 1/2-1/2"], vec![]]);
    while game.undo().is_some() {
        assert!(both_lists(&game).iter().all(Vec::is_empty));
    }
}

#[test]
fn the_side_behind_on_points_is_warned_of_a_pass_and_a_bikjang() {
    let warned = |switches, moves| {
        let fen = "3k5/r8/9/9/9/9/9/9/9/4K4 w";
        let mut lines = summary(game(Variant::Janggi, switches, fen, moves).points_warnings());
        lines.sort();
        lines
    };
    assert_eq!(warned("", ""), ["e0d0 d9d9 0-1", "e0e0 d9d9 0-1"]);
    assert_eq!(warned("bikjang=off", ""), ["e0e0 d9d9 0-1"]);
    assert_eq!(warned("", "e0f0 d9d9"), ["f0f0 0-1"]);
    assert!(warned("", "e0f0").is_empty(), "Han is ahead");
    assert!(warned("scoring=traditional", "").is_empty(), "nothing is counted");
}

#[test]
fn points_warnings_name_exactly_the_moves_that_lose_a_count_when_played_out() {
    let counts = [Reason::Bikjang, Reason::TwoPasses, Reason::Material];
    let after = |game: &Game, mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        next
    };
    let mut random = fastrand::Rng::with_seed(1);
    let mut reasons = Vec::new();
    let janggi = "rnba1abnr/4k4/1c5c1/p1p3p1p/9/9/P1P3P1P/1C5C1/3K5/RNBA1ABNR w - - 92 60";
    let xiangqi = "3k5/r8/9/9/9/9/9/9/1C7/4K4 w - - 112 60";
    let starts =
        [(Variant::Janggi, "", janggi), (Variant::Xiangqi, "limit-result=material", xiangqi)];
    for (variant, switches, fen) in starts.repeat(4) {
        let mut game = game(variant, switches, fen, "");
        for _ in 0..12 {
            let Some(chosen) = random.choice(game.legal_moves().to_vec()) else { break };
            let is_lost = |end: &Game| {
                let lost = end.outcome().filter(|outcome| outcome.loser() == Some(game.turn()));
                lost.is_some_and(|outcome| counts.contains(&outcome.reason()))
            };
            let mut losing: Vec<Move> = game.legal_moves().to_vec();
            losing.retain(|&mv| {
                let next = after(&game, mv);
                is_lost(&next) || next.legal_moves().iter().any(|&mv| is_lost(&after(&next, mv)))
            });
            let warnings = game.points_warnings();
            assert_eq!(Vec::from_iter(warnings.iter().map(|warning| warning.mv)), losing);
            reasons.extend(warnings.iter().map(|warning| warning.outcome.reason()));
            game.play(chosen).unwrap();
        }
    }
    assert!(counts.iter().all(|reason| reasons.contains(reason)));
}
