//! Janggi's legal moves, as sets.

use super::Janggi;
use super::pieces::{PALACE_STEP, SOLDIER_DIAGONAL, pattern};
use crate::movegen::{Sink, path, soldier_moves};
use crate::position::Sealed;
use crate::{Bitboard, MoveKind, Piece, Point, Position, Role};

const PALACE_FILES: Bitboard = Bitboard::from_bits(0b111_000 * (Bitboard::ALL.bits() / 0x1ff));
const MIDDLE_RANKS: Bitboard = Bitboard::from_bits(0x3ffff << 36);

impl Janggi {
    #[inline(always)]
    pub(super) fn moves_of_kind(&self, kind: MoveKind, sink: &mut impl Sink) {
        let (board, us) = (self.board(), self.turn());
        let (Some(general), None) = (self.royals(us).first(), self.ended_by_pass()) else { return };
        let (wanted, occupied) = (kind.targets(&self.state), board.occupied());
        let bikjang = self.is_bikjang();
        let threats = self.dangers(general, bikjang);
        let guard = threats.guard(occupied);

        let (free, open) = (board.by_side(us) - guard.pinned, wanted & guard.open);
        let soldiers = free & board.by_role(Role::Soldier);
        soldier_moves(us, soldiers, Bitboard::ALL, open, sink);
        for from in soldiers & Bitboard::palace(!us) {
            sink.piece(from, SOLDIER_DIAGONAL[us.index()][from.index()] & open);
        }
        self.role_moves(Role::Advisor, free, open, sink);
        self.role_moves(Role::Elephant, free, open, sink);
        self.role_moves(Role::Horse, free, open, sink);
        self.role_moves(Role::Cannon, free, wanted & guard.open_to_bad_screens, sink);
        self.role_moves(Role::Chariot, free, open, sink);

        for from in board.by_side(us) & guard.pinned {
            let candidates = self.attacks_from(from) & wanted & guard.pinned_targets;
            sink.piece(from, threats.safe_moves(from, candidates, occupied));
        }

        let mut steps = self.unattacked(general, PALACE_STEP[general.index()] & wanted);
        if bikjang {
            steps = steps - Bitboard::file(general.file());
        }
        if matches!(kind, MoveKind::All | MoveKind::Quiets) && (bikjang || !guard.is_check()) {
            steps |= general.into();
        }
        sink.piece(general, steps);
    }

    #[inline(always)]
    fn role_moves(&self, role: Role, free: Bitboard, open: Bitboard, sink: &mut impl Sink) {
        let piece = Piece::new(self.turn(), role);
        for from in free & self.board().by_role(role) {
            sink.piece(from, self.targets(piece, from) & open);
        }
    }

    /// Those of a general's `steps` on which it would not be attacked. It has up to eight, so this
    /// goes by the enemy pieces, few of which bear on the palace.
    #[inline(always)]
    fn unattacked(&self, general: Point, mut steps: Bitboard) -> Bitboard {
        let (board, them) = (self.board(), !self.turn());
        let occupied = board.occupied() - general.into();
        let cannons = board.by_role(Role::Cannon);
        // These are the only pieces that can reach our palace from their own half.
        let near = Bitboard::half(!them)
            | PALACE_FILES & (cannons | board.by_role(Role::Chariot))
            | board.by_role(Role::Elephant) & MIDDLE_RANKS;
        for from in board.by_side(them) & near {
            let Some(piece) = board.piece_at(from) else { continue };
            for to in pattern(piece, from) & steps {
                let blockers = path(from, to) & occupied;
                let attacked = match piece.role() {
                    Role::Cannon => blockers.only().is_some() && !blockers.intersects(cannons),
                    _ => blockers.is_empty(),
                };
                if attacked {
                    steps ^= to.into();
                }
            }
        }
        steps
    }
}
