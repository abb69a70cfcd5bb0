//! Where generated moves go: into a list, or into a count.

use crate::{Bitboard, Move, MoveList, Point, Role, Side};

/// Receives legal moves, a set at a time.
pub(crate) trait Sink {
    fn piece(&mut self, from: Point, targets: Bitboard);
    /// Moves by several pieces, each of which adds `offset` to its point's index.
    fn steps(&mut self, offset: isize, targets: Bitboard);
    fn drops(&mut self, role: Role, targets: Bitboard);
}

impl Sink for MoveList {
    #[inline(always)]
    fn piece(&mut self, from: Point, targets: Bitboard) {
        for to in targets {
            self.push(Move::new(from, to));
        }
    }

    #[inline(always)]
    fn steps(&mut self, offset: isize, targets: Bitboard) {
        for to in targets {
            self.push(Move::pack(to.index().wrapping_add_signed(-offset), to));
        }
    }

    #[inline(always)]
    fn drops(&mut self, role: Role, targets: Bitboard) {
        for to in targets {
            self.push(Move::drop(role, to));
        }
    }
}

#[derive(Default)]
pub(crate) struct Counter(pub(crate) u32);

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _: Point, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn steps(&mut self, _: isize, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn drops(&mut self, _: Role, targets: Bitboard) {
        self.0 += targets.count();
    }
}

/// The moves of all `soldiers` at once; those on `roaming` points also step sideways.
#[inline(always)]
pub(crate) fn soldier_moves(
    side: Side,
    soldiers: Bitboard,
    roaming: Bitboard,
    targets: Bitboard,
    sink: &mut impl Sink,
) {
    match side {
        Side::Red => sink.steps(9, soldiers.stepped(0, 1) & targets),
        Side::Black => sink.steps(-9, soldiers.stepped(0, -1) & targets),
    }
    let roaming = soldiers & roaming;
    if !roaming.is_empty() {
        sink.steps(-1, roaming.stepped(-1, 0) & targets);
        sink.steps(1, roaming.stepped(1, 0) & targets);
    }
}
