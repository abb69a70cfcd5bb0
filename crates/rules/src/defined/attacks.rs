//! Who attacks what, and whether a move leaves the mover safe.

use super::Definition;
use super::definition::Facing;
use super::refusal::Why;
use super::situation::{Effect, Situation};
use crate::movegen::path;
use crate::referee::Reason;
use crate::{Bitboard, Board, Point, Role, Side};

/// A situation with its rules.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub game: &'a Definition,
    pub at: &'a Situation,
}

impl Situation {
    #[inline(always)]
    pub fn under<'a>(&'a self, game: &'a Definition) -> Scene<'a> {
        Scene { game, at: self }
    }
}

/// The sets of points after a move.
struct After {
    occupied: Bitboard,
    aloof: Bitboard,
    /// The points that the mover's pieces have left.
    left: Bitboard,
    captured: Bitboard,
    /// The mover's.
    royals: Bitboard,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn board(self) -> &'a Board {
        &self.at.state.board
    }

    #[inline(always)]
    pub fn turn(self) -> Side {
        self.at.state.turn
    }

    #[inline(always)]
    pub fn royals(self, side: Side) -> Bitboard {
        self.at.royals & self.board().by_side(side)
    }

    /// The pieces that the one on `from` may neither jump nor capture.
    #[inline(always)]
    pub fn shunned_by(self, from: Point) -> Bitboard {
        shunned(self.at.aloof, from)
    }

    /// The pieces of a side that might attack a point.
    #[inline(always)]
    pub fn suspects(self, target: Point, side: Side) -> Bitboard {
        self.board().by_side(side) & self.game.any_origins[side.index()][target.index()]
    }

    /// Those of `pieces` that would attack `target` with just these points occupied and aloof.
    #[inline(always)]
    pub fn attackers(
        self,
        target: Point,
        pieces: Bitboard,
        [occupied, aloof]: [Bitboard; 2],
    ) -> impl Iterator<Item = Point> + use<'a> {
        pieces.into_iter().filter(move |&from| {
            let reach = self.game.reach(self.at.code(from), from);
            reach.hits(from, target, occupied, shunned(aloof, from))
        })
    }

    #[inline]
    pub fn is_in_check(self, side: Side) -> bool {
        self.royals(side).only().is_some_and(|royal| {
            let sets = [self.board().occupied(), self.at.aloof];
            self.attackers(royal, self.suspects(royal, !side), sets).next().is_some()
        })
    }

    /// The mover's general and the opponent's, in a game that minds their facing.
    #[inline(always)]
    pub fn generals(self) -> Option<[Point; 2]> {
        if self.game.facing == Facing::Allowed {
            return None;
        }
        let general = |side| self.board().pieces(side, Role::General).first();
        Some([general(self.turn())?, general(!self.turn())?])
    }

    #[inline(always)]
    pub fn generals_face(self) -> bool {
        self.generals().is_some_and(|[ours, theirs]| face(ours, theirs, self.board().occupied()))
    }

    #[inline(always)]
    pub fn is_bikjang(self) -> bool {
        self.game.facing == Facing::Bikjang && self.generals_face()
    }

    /// The same generals, if this move must not leave them facing.
    #[inline(always)]
    pub fn generals_to_part(self) -> Option<[Point; 2]> {
        self.generals().filter(|_| self.game.facing == Facing::Forbidden || self.generals_face())
    }

    #[inline(always)]
    pub fn ended_by_pass(self) -> Option<Reason> {
        match self.at.passes {
            0 => None,
            1 => self.is_bikjang().then_some(Reason::Bikjang),
            _ => Some(Reason::TwoPasses),
        }
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        let has_none = |side| self.royals(side).is_empty();
        has_none(Side::Red) || has_none(Side::Black) || self.ended_by_pass().is_some()
    }

    #[inline(always)]
    fn after(self, effect: &Effect) -> After {
        let set = |point: Option<Point>| point.map_or(Bitboard::EMPTY, Bitboard::single);
        let captured = set(effect.victim);
        let left = set(effect.from) | set(effect.castle.map(|castle| castle.rook_from));
        let mut after = After {
            occupied: self.board().occupied() - left - captured,
            aloof: self.at.aloof - left - captured,
            left,
            captured,
            royals: self.royals(self.turn()) - left,
        };
        let rook = effect.castle.map(|castle| (castle.rook_to, castle.rook));
        for (point, code) in [(effect.to, effect.arrival)].into_iter().chain(rook) {
            let traits = self.game.traits(code);
            after.occupied |= point.into();
            after.royals |= traits.royal_zone & point.into();
            if traits.is_aloof {
                after.aloof |= point.into();
            }
        }
        after
    }

    /// Why a move that the piece can make is forbidden for what it exposes, if it is.
    #[inline]
    pub fn exposure(self, effect: &Effect) -> Option<Why> {
        let after = self.after(effect);
        if self.game.has_check && !after.royals.has_several() {
            let Some(royal) = after.royals.first() else { return Some(Why::LastRoyalLost) };
            let enemies = self.suspects(royal, !self.turn()) - after.captured;
            if let Some(by) = self.attackers(royal, enemies, [after.occupied, after.aloof]).next() {
                return Some(Why::Check { attacker: self.at.code(by), point: by });
            }
        }
        let [ours, theirs] = self.generals_to_part()?;
        let ours = if effect.from == Some(ours) { effect.to } else { ours };
        let faces = !after.captured.contains(theirs) && face(ours, theirs, after.occupied);
        faces.then_some(Why::Facing)
    }

    #[inline]
    pub fn gives_check(self, effect: &Effect) -> bool {
        let (after, us) = (self.after(effect), self.turn());
        let Some(royal) = (self.royals(!us) - after.captured).only() else { return false };
        let rook = effect.castle.map(|castle| (castle.rook_to, castle.rook));
        let unmoved = self.suspects(royal, us) - after.left;
        [(effect.to, effect.arrival)].into_iter().chain(rook).any(|(from, code)| {
            let reach = self.game.reach(code, from);
            reach.hits(from, royal, after.occupied, shunned(after.aloof, from))
        }) || self.attackers(royal, unmoved, [after.occupied, after.aloof]).next().is_some()
    }
}

#[inline(always)]
fn shunned(aloof: Bitboard, from: Point) -> Bitboard {
    if aloof.contains(from) { aloof } else { Bitboard::EMPTY }
}

#[inline(always)]
pub(super) fn face(one: Point, other: Point, occupied: Bitboard) -> bool {
    one.file() == other.file() && !path(one, other).intersects(occupied)
}
