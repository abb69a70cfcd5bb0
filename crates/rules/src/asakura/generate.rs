//! Asakura xiangqi's legal moves, as sets.
//!
//! A move is legal when the mover is left with two royals, or with one that is not attacked. So
//! with three royals everything is legal, with two only a prince's way home needs a test, and
//! with one the rest is as in xiangqi, except that a new prince always saves the day.

use super::facing::NoFacing;
use super::{Asakura, Ending, GeneralMoves};
use crate::movegen::{Guard, Sink, soldier_moves};
use crate::{Bitboard, MoveKind, Piece, Point, Position, Role};

impl Asakura {
    #[inline(always)]
    pub(super) fn moves_of_kind(&self, kind: MoveKind, sink: &mut impl Sink) {
        if self.rules.general == GeneralMoves::Palace {
            self.moves_without_facing(kind, sink);
        } else {
            self.moves_by_royals(kind, sink);
        }
    }

    #[inline(never)]
    fn moves_without_facing(&self, kind: MoveKind, sink: &mut impl Sink) {
        self.moves_by_royals(kind, &mut NoFacing::new(self, sink));
    }

    #[inline(always)]
    fn moves_by_royals(&self, kind: MoveKind, sink: &mut impl Sink) {
        let (board, us) = (self.board(), self.turn());
        let (royals, wanted) = (self.royals(us), kind.targets(&self.state));
        let mut guard = Guard::NONE;
        // The pieces whose moves are dealt with one by one.
        let mut singled_out = Bitboard::EMPTY;
        if self.rules.ending == Ending::Capture {
            if self.has_lost_a_last_royal() {
                return;
            }
        } else if let Some(royal) = royals.only() {
            guard = self.guard_last_royal(royal, wanted, sink);
            singled_out = royals | guard.pinned;
        } else if royals.count() == 2 {
            singled_out = royals & board.by_role(Role::Elephant);
            for prince in singled_out {
                sink.piece(prince, self.prince_moves(prince, royals, wanted));
            }
        }
        if !wanted.is_empty() {
            self.free_moves(board.by_side(us) - singled_out, wanted, &guard, sink);
        }
        if matches!(kind, MoveKind::All | MoveKind::Drops) && !self.hand(us).is_empty() {
            self.drops(&guard, sink);
        }
    }

    /// Gives `sink` the moves of the only royal and of the pieces pinned to it.
    #[inline(always)]
    fn guard_last_royal(&self, royal: Point, wanted: Bitboard, sink: &mut impl Sink) -> Guard {
        let (board, us) = (self.board(), self.turn());
        let (occupied, zone) = (board.occupied(), self.prince_zone(us));
        let threats = self.threats(royal, !us);
        let guard = threats.guard(occupied);
        for from in guard.pinned & board.by_side(us) {
            let Some(piece) = board.piece_at(from) else { continue };
            let targets = self.targets(piece, from) & wanted;
            let crowning =
                if piece.role() == Role::Elephant { targets & zone } else { Bitboard::EMPTY };
            let candidates = (targets - crowning) & guard.pinned_targets;
            sink.piece(from, crowning | threats.safe_moves(from, candidates, occupied));
        }
        let targets = if board.by_role(Role::General).contains(royal) {
            self.targets(Piece::new(us, Role::General), royal)
        } else {
            self.targets(Piece::new(us, Role::Elephant), royal) & zone
        };
        sink.piece(royal, self.unattacked(royal, targets & wanted));
        guard
    }

    /// Those of `targets` where the royal would be safe.
    #[inline(always)]
    fn unattacked(&self, royal: Point, targets: Bitboard) -> Bitboard {
        if targets.is_empty() {
            return targets;
        }
        let (board, them) = (self.board(), !self.turn());
        let mut lines = *board.lines();
        lines.toggle(royal);
        let mut attacked = Bitboard::EMPTY;
        macro_rules! add_attacks {
            ($($role:ident),*) => {$(
                for from in board.pieces(them, Role::$role) {
                    // These move alike in both directions, so their origins are their targets.
                    if self.origins(them, Role::$role, from).intersects(targets) {
                        attacked |= self.attacks(Piece::new(them, Role::$role), from, &lines);
                    }
                }
            )*};
        }
        add_attacks!(General, Chariot, Horse);
        if self.has_janggi_cannons() {
            // The royal may capture a cannon, and is none itself once it stands there.
            for to in targets & board.pieces(them, Role::Cannon) {
                if self.threats(to, them).hit(board.occupied() - royal.into()) {
                    attacked |= to.into();
                }
            }
        }
        add_attacks!(Cannon);
        let safe = targets - attacked;
        // Steppers matter only next to a target, which few are.
        let beside = safe | safe.stepped(-1, 0) | safe.stepped(1, 0);
        let near = beside | beside.stepped(0, -1) | beside.stepped(0, 1);
        let steppers = board.by_role(Role::Advisor)
            | board.by_role(Role::Elephant)
            | board.by_role(Role::Soldier);
        for from in near & steppers & board.by_side(them) {
            attacked |= self.attacks_from(from);
        }
        targets - attacked
    }

    /// The moves of a prince that is one of two royals: going home leaves the other alone.
    #[inline(always)]
    fn prince_moves(&self, prince: Point, royals: Bitboard, wanted: Bitboard) -> Bitboard {
        let us = self.turn();
        let targets = self.targets(Piece::new(us, Role::Elephant), prince) & wanted;
        let homeward = targets - self.prince_zone(us);
        match (royals - prince.into()).first() {
            Some(other) if !homeward.is_empty() => {
                let occupied = self.board().occupied();
                (targets - homeward)
                    | self.threats(other, !us).safe_moves(prince, homeward, occupied)
            }
            _ => targets,
        }
    }

    /// Where an unpinned piece of a role may arrive.
    #[inline(always)]
    fn open_to(&self, role: Role, guard: &Guard) -> Bitboard {
        match role {
            Role::Elephant => guard.open | self.prince_zone(self.turn()),
            Role::Cannon if self.has_janggi_cannons() => guard.open_to_bad_screens,
            _ => guard.open,
        }
    }

    #[inline(always)]
    fn free_moves(&self, free: Bitboard, wanted: Bitboard, guard: &Guard, sink: &mut impl Sink) {
        let (board, us) = (self.board(), self.turn());
        let soldiers = free & board.by_role(Role::Soldier);
        soldier_moves(us, soldiers, self.roaming_zone(us), wanted & guard.open, sink);
        macro_rules! add_moves {
            ($($role:ident),*) => {$(
                let open = wanted & self.open_to(Role::$role, guard);
                for from in free & board.by_role(Role::$role) {
                    sink.piece(from, self.targets(Piece::new(us, Role::$role), from) & open);
                }
            )*};
        }
        add_moves!(Advisor, Elephant, Horse, Cannon, Chariot, General);
    }

    #[inline(always)]
    fn drops(&self, guard: &Guard, sink: &mut impl Sink) {
        let (hand, empty) = (self.hand(self.turn()), !self.board().occupied());
        for role in Role::IN_HAND {
            if hand.count(role) > 0 {
                sink.drops(role, empty & self.open_to(role, guard));
            }
        }
    }
}
