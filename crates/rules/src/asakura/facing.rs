//! The rule against facing generals, which holds under `general=palace` however many royals
//! there are.

use super::Asakura;
use crate::movegen::{Sink, face, path};
use crate::{Bitboard, Point, Position, Role};

impl Asakura {
    pub(super) fn makes_generals_face(&self, from: Point, to: Point) -> bool {
        let (from, to) = (Bitboard::single(from), Bitboard::single(to));
        let mut generals = self.board().by_role(Role::General) - to;
        if generals.intersects(from) {
            generals ^= from | to;
        }
        face(generals, (self.board().occupied() - from) | to)
    }
}

/// Passes on the moves that don't make the generals face.
pub(super) struct NoFacing<'a, S> {
    position: &'a Asakura,
    /// The generals, and the pieces between them.
    suspects: Bitboard,
    sink: &'a mut S,
}

impl<'a, S: Sink> NoFacing<'a, S> {
    pub(super) fn new(position: &'a Asakura, sink: &'a mut S) -> Self {
        let generals = position.board().by_role(Role::General);
        let between = generals.first().zip(generals.into_iter().last()).map(|(a, b)| path(a, b));
        NoFacing { position, suspects: generals | between.unwrap_or_default(), sink }
    }
}

impl<S: Sink> Sink for NoFacing<'_, S> {
    fn piece(&mut self, from: Point, mut targets: Bitboard) {
        if self.suspects.contains(from) {
            let allowed = |&to: &Point| !self.position.makes_generals_face(from, to);
            targets = targets.into_iter().filter(allowed).collect();
        }
        self.sink.piece(from, targets);
    }

    fn steps(&mut self, offset: isize, targets: Bitboard) {
        for to in targets {
            if let Some(from) = Point::from_index(to.index().wrapping_add_signed(-offset)) {
                self.piece(from, to.into());
            }
        }
    }

    fn drops(&mut self, role: Role, targets: Bitboard) {
        self.sink.drops(role, targets);
    }
}
