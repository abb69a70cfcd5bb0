//! A model of someone who learnt the moves today.

use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Piece, Position, Side};

/// Looks no further than its own move. It sees a mate in one and what it can take, and whether the
/// moved piece can be taken at once, but never that another piece is threatened.
pub fn choose(game: &Game, rng: &mut fastrand::Rng) -> Move {
    let worth = |piece: Piece| [9, 2, 2, 4, 9, 4, 1][piece.role().index()];
    let us = game.turn();
    let mut appeal = |mv: Move| {
        let mut after = game.position().clone();
        let gain = after.make(mv).captured().map_or(0, worth);
        if after.legal_moves().is_empty() {
            return i32::MAX;
        }
        let is_attacked = !after.attackers(mv.to(), !us).is_empty();
        let risk = after.board().piece_at(mv.to()).filter(|_| is_attacked).map_or(0, worth);
        let advances =
            mv.from().is_some_and(|from| (mv.to().rank() > from.rank()) == (us == Side::Red));
        100 * (gain - risk) + 10 * i32::from(advances) + rng.i32(0..50)
    };
    game.legal_moves().iter().map(|&mv| (appeal(mv), mv)).max().unwrap().1
}
