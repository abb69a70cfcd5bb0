//! Rulings that depend on which pieces are left.

use crate::{Board, Position, Role, Side};

const ATTACKERS: [Role; 4] = [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier];

/// Whether no sequence of legal moves can win the game for either side.
///
/// In xiangqi that is so when neither side has a chariot, horse, cannon or soldier, and when a
/// general and one cannon face a general with at most one advisor, or with elephants alone.
/// Endings that are only drawn with good play don't count. The other built-in games have no dead
/// positions, and a game from a file has those that it lists.
#[inline]
pub fn is_dead_position<P: Position>(position: &P) -> bool {
    let board = position.board();
    position.rule_set().regulations().has_dead_positions
        && cannot_win(board, Side::Red)
        && cannot_win(board, Side::Black)
        || position.is_declared_dead()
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

/// Whether `side` has the pieces to win on time.
pub(super) fn has_attacking_piece<P: Position>(position: &P, side: Side) -> bool {
    has_any(position.board(), side, position.rule_set().regulations().attackers)
        || !position.hand(side).is_empty()
}
