//! Rulings that depend on which pieces are left.

use crate::{Board, GeneralMoves, Point, Position, Role, RuleSet, Side, Variant};

const ATTACKERS: [Role; 4] = [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier];

/// Whether no sequence of legal moves can win the game for either side.
///
/// In xiangqi that is so when neither side has a chariot, horse, cannon or soldier, and when a
/// general and one cannon face a general with at most one advisor, or with elephants alone.
/// Endings that are only drawn with good play don't count. No position of Asakura xiangqi does.
#[inline]
pub fn is_dead_position<P: Position>(position: &P) -> bool {
    let board = position.board();
    position.rule_set().variant() == Variant::Xiangqi
        && cannot_win(board, Side::Red)
        && cannot_win(board, Side::Black)
}

#[inline]
fn cannot_win(board: &Board, side: Side) -> bool {
    !has_any(board, side, &ATTACKERS) || is_cannon_without_screen(board, side)
}

/// A lone cannon can only mate with the help of the defender's own pieces.
#[inline]
fn is_cannon_without_screen(board: &Board, side: Side) -> bool {
    board.by_side(side).count() == 2
        && has_any(board, side, &[Role::Cannon])
        && !has_any(board, !side, &ATTACKERS)
        && (board.by_side(!side).count() == 2 || !has_any(board, !side, &[Role::Advisor]))
}

#[inline]
fn has_any(board: &Board, side: Side, roles: &[Role]) -> bool {
    roles.iter().any(|&role| !board.pieces(side, role).is_empty())
}

/// Whether `side` has a piece, on the board or in hand, that can reach the enemy's half.
pub(super) fn has_attacking_piece<P: Position>(position: &P, side: Side) -> bool {
    let board = position.board();
    match position.rule_set() {
        RuleSet::Xiangqi(_) => has_any(board, side, &ATTACKERS),
        RuleSet::Asakura(rules) => {
            let confined = if rules.general == GeneralMoves::Palace {
                board.pieces(side, Role::General).count()
            } else {
                0
            };
            board.by_side(side).count() > confined || !position.hand(side).is_empty()
        }
    }
}

/// The material of `side` for `limit-result=material`, in half points.
pub(super) fn half_points(board: &Board, side: Side) -> u16 {
    let value = |point: Point| match board.piece_at(point).map(|piece| piece.role()) {
        Some(Role::Chariot) => 18,
        Some(Role::Cannon) => 9,
        Some(Role::Horse) => 8,
        Some(Role::Advisor | Role::Elephant) => 4,
        Some(Role::Soldier) if point.is_beyond_river(side) => 4,
        Some(Role::Soldier) => 2,
        Some(Role::General) | None => 0,
    };
    board.by_side(side).into_iter().map(value).sum()
}
