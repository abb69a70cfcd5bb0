//! Deciding a game by counting the pieces.

use std::cmp::Ordering;

use crate::{Bitboard, Board, Position, Role, Side};

/// A table of the pieces' values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// For `limit-result=material`.
    Xiangqi,
    /// With the 1.5 points, *deom*, that Han gets for moving second.
    Janggi,
}

impl Scale {
    fn half_points(self, board: &Board, side: Side) -> u32 {
        // In the order of `Role::ALL`.
        let (values, bonus) = match self {
            Self::Xiangqi => {
                let crossed = board.pieces(side, Role::Soldier) & Bitboard::half(!side);
                ([0, 4, 4, 8, 18, 9, 2], 2 * crossed.count())
            }
            Self::Janggi => ([0, 6, 6, 10, 26, 14, 4], if side == Side::Black { 3 } else { 0 }),
        };
        let worth = |role: Role| values[role.index()] * board.pieces(side, role).count();
        Role::ALL.map(worth).iter().sum::<u32>() + bonus
    }

    /// The side with more points.
    pub(crate) fn leader(self, board: &Board) -> Option<Side> {
        match self.half_points(board, Side::Red).cmp(&self.half_points(board, Side::Black)) {
            Ordering::Greater => Some(Side::Red),
            Ordering::Less => Some(Side::Black),
            Ordering::Equal => None,
        }
    }
}

/// Red's and Black's points, under rules by which a count of the pieces can decide the game.
///
/// ```
/// use chuhe_rules::referee::points;
/// use chuhe_rules::{Janggi, Xiangqi};
///
/// assert_eq!(points(&Janggi::default()), Some([72.0, 73.5]));
/// assert_eq!(points(&Xiangqi::default()), None);
/// ```
pub fn points<P: Position>(position: &P) -> Option<[f32; 2]> {
    let scale = position.rule_set().regulations().scale?;
    Some(Side::ALL.map(|side| scale.half_points(position.board(), side) as f32 / 2.0))
}
