//! Warnings before a move that ends the game by repetition.

use chuhe_rules::referee::{Game, Warning};

use crate::support::xiangqi;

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
