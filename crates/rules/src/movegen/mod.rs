//! The parts that each game builds its move generator from.
//!
//! Only legal moves are generated, and as sets. [`Threats`] looks once at the few enemy pieces
//! that bear on the royal and gives a [`Guard`]: a mask that makes every unpinned piece's targets
//! legal with one `and`. Only the moves of pinned pieces and royals are tested one by one.

mod lines;
mod sink;
pub(crate) mod tables;
mod threats;

pub(crate) use lines::Lines;
pub(crate) use sink::{Counter, Sink, soldier_moves};
pub(crate) use threats::{Guard, Threats};

use crate::{Bitboard, Point};

/// The points that a piece passes on its way: those in between on a line, a horse's leg, an
/// elephant's eye or a palace's centre, or the two that janggi's elephant passes.
#[inline(always)]
pub(crate) fn path(from: Point, to: Point) -> Bitboard {
    tables::PATH[to.index()][from.index()]
}

/// Whether two generals stand on one file with nothing between them.
#[inline]
pub(crate) fn face(generals: Bitboard, occupied: Bitboard) -> bool {
    let mut points = generals.into_iter();
    match (points.next(), points.next()) {
        (Some(one), Some(other)) => {
            one.file() == other.file() && !path(one, other).intersects(occupied)
        }
        _ => false,
    }
}

/// The methods of `Position` that list and count moves, for a game with a method
/// `moves_of_kind(kind, sink)`. Each is compiled once for every kind of processor.
macro_rules! generator_methods {
    () => {
        fn generate(&self, kind: $crate::MoveKind, moves: &mut $crate::MoveList) {
            moves.clear();
            $crate::cpu::fastest(
                #[inline(always)]
                || self.moves_of_kind(kind, moves),
            );
        }

        #[inline]
        fn count_legal_moves(&self) -> usize {
            $crate::cpu::fastest(
                #[inline(always)]
                || {
                    let mut counter = $crate::movegen::Counter::default();
                    self.moves_of_kind($crate::MoveKind::All, &mut counter);
                    counter.0 as usize
                },
            )
        }
    };
}
pub(crate) use generator_methods;
