//! The pieces that bear on one point, and what they forbid.

use super::path;
use crate::{Bitboard, Point};

/// Pieces that would attack `target` if the points on their way allowed it.
#[derive(Clone, Copy)]
pub(crate) struct Threats {
    pub(crate) target: Point,
    /// These need a clear way: sliders, horses, and steppers, whose way is always clear.
    pub(crate) direct: Bitboard,
    /// These need exactly one screen.
    pub(crate) cannons: Bitboard,
    /// Pieces that cannot be a screen: all cannons under janggi's rule, otherwise none.
    pub(crate) bad_screens: Bitboard,
}

/// What the threats to a royal leave its other pieces free to do.
pub(crate) struct Guard {
    /// Where a piece that is not pinned may arrive, a dropped one too.
    pub(crate) open: Bitboard,
    /// The same for a piece that cannot be a screen.
    pub(crate) open_to_bad_screens: Bitboard,
    /// Pieces, of either side, whose leaving matters. Each of their moves needs a test.
    pub(crate) pinned: Bitboard,
    /// Outside these points a pinned piece's move is sure to fail.
    pub(crate) pinned_targets: Bitboard,
}

impl Guard {
    pub(crate) const NONE: Guard = Guard {
        open: Bitboard::ALL,
        open_to_bad_screens: Bitboard::ALL,
        pinned: Bitboard::EMPTY,
        pinned_targets: Bitboard::EMPTY,
    };

    /// Whether the royal is attacked now. Nothing else narrows where a bad screen may go.
    #[inline(always)]
    pub(crate) fn is_check(&self) -> bool {
        self.open_to_bad_screens != Bitboard::ALL
    }
}

impl Threats {
    /// The threats from the pieces on `remaining`. Cannons that cannot jump a cannon cannot capture
    /// one either.
    #[inline(always)]
    pub(crate) fn among(self, remaining: Bitboard) -> Threats {
        let spared = (self.bad_screens & remaining).contains(self.target);
        let cannons = if spared { Bitboard::EMPTY } else { self.cannons & remaining };
        Threats { direct: self.direct & remaining, cannons, ..self }
    }

    /// Whether the way from a cannon holds just what it needs.
    #[inline(always)]
    fn is_screen(&self, blockers: Bitboard) -> bool {
        !blockers.has_several() && !(blockers - self.bad_screens).is_empty()
    }

    /// The pieces that do attack.
    #[inline(always)]
    pub(crate) fn attackers(&self, occupied: Bitboard) -> Bitboard {
        let mut attackers = Bitboard::EMPTY;
        for from in self.direct {
            if !path(from, self.target).intersects(occupied) {
                attackers |= from.into();
            }
        }
        for from in self.cannons {
            if self.is_screen(path(from, self.target) & occupied) {
                attackers |= from.into();
            }
        }
        attackers
    }

    /// Whether any piece does attack.
    #[inline(always)]
    pub(crate) fn hit(&self, occupied: Bitboard) -> bool {
        for from in self.direct {
            if !path(from, self.target).intersects(occupied) {
                return true;
            }
        }
        for from in self.cannons {
            if self.is_screen(path(from, self.target) & occupied) {
                return true;
            }
        }
        false
    }

    /// The threats that are left once some piece has moved from `origin` (empty for a drop) to
    /// `to`. That piece itself is not among them.
    #[inline(always)]
    pub(crate) fn after(&self, origin: Bitboard, to: Point) -> Threats {
        let (to, gone) = (Bitboard::single(to), origin | to.into());
        let arrived = if self.bad_screens.intersects(origin) { to } else { Bitboard::EMPTY };
        Threats {
            target: self.target,
            direct: self.direct - gone,
            cannons: self.cannons - gone,
            bad_screens: (self.bad_screens - gone) | arrived,
        }
    }

    /// Those of `targets` that the piece on `from` can move to and leave the royal unattacked.
    #[inline(always)]
    pub(crate) fn safe_moves(
        &self,
        from: Point,
        targets: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        let others = occupied - from.into();
        let mut safe = targets;
        for to in targets {
            if self.after(from.into(), to).hit(others | to.into()) {
                safe ^= to.into();
            }
        }
        safe
    }

    #[inline(always)]
    pub(crate) fn guard(&self, occupied: Bitboard) -> Guard {
        let mut guard = Guard::NONE;
        for from in self.direct {
            let way = path(from, self.target);
            let blockers = way & occupied;
            if blockers.is_empty() {
                guard.open &= way | from.into();
            } else if !blockers.has_several() {
                guard.pinned |= blockers;
                guard.pinned_targets |= way | from.into();
            }
        }
        guard.open_to_bad_screens = guard.open;
        for from in self.cannons {
            let way = path(from, self.target);
            let blockers = way & occupied;
            match blockers.count() {
                // Whatever arrived in between would be the screen.
                0 => guard.open = guard.open - way,
                // The cannon is idle until its useless screen is captured.
                1 if blockers.intersects(self.bad_screens) => guard.open = guard.open - blockers,
                // Check: add a second screen, take the cannon, or move the screen away.
                1 => {
                    guard.open &= (way - blockers) | from.into();
                    guard.open_to_bad_screens &= way;
                    guard.pinned |= blockers;
                    guard.pinned_targets = Bitboard::ALL;
                }
                2 => {
                    guard.pinned |= blockers;
                    guard.pinned_targets |= way | from.into();
                    if blockers.intersects(self.bad_screens) {
                        guard.pinned_targets = Bitboard::ALL;
                    }
                }
                _ => {}
            }
        }
        guard
    }
}
