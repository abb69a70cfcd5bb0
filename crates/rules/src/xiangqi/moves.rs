//! How xiangqi's pieces move, and which moves are legal.

use super::Xiangqi;
use crate::illegal::{in_check, mover, out_of_reach};
use crate::movegen::tables::{
    CROSS, DIAGONAL, ELEPHANT, HORSE, PALACE_DIAGONAL, PALACE_ORTHOGONAL, SOLDIER, SOLDIER_ORIGINS,
};
use crate::movegen::{Sink, Threats, soldier_moves};
use crate::{Bitboard, IllegalMove, MoveKind, Piece, Point, Position, Role, Side};

impl Xiangqi {
    /// Where a piece can move, pieces of its own side included.
    #[inline(always)]
    pub(super) fn targets(&self, piece: Piece, from: Point) -> Bitboard {
        let lines = self.board().lines();
        match piece.role() {
            Role::General => PALACE_ORTHOGONAL[from.index()],
            Role::Advisor => PALACE_DIAGONAL[from.index()],
            Role::Elephant => lines.elephant(from) & Bitboard::half(piece.side()),
            Role::Horse => lines.horse(from),
            Role::Chariot => lines.slides(from),
            Role::Cannon => lines.cannon(from),
            Role::Soldier => SOLDIER[piece.side().index()][from.index()],
        }
    }

    /// The threats from `side` to a general on `target`. The other general counts as a chariot,
    /// which is the rule against facing; advisors and elephants never come near.
    #[inline(always)]
    pub(super) fn threats_to_general(&self, target: Point, side: Side) -> Threats {
        let (board, at) = (self.board(), target.index());
        let direct = CROSS[at] & (board.by_role(Role::Chariot) | board.by_role(Role::General))
            | HORSE[0][at] & board.by_role(Role::Horse)
            | SOLDIER_ORIGINS[side.index()][at] & board.by_role(Role::Soldier);
        Threats {
            target,
            direct: direct & board.by_side(side),
            cannons: CROSS[at] & board.pieces(side, Role::Cannon),
            bad_screens: Bitboard::EMPTY,
        }
    }

    /// The threats to any point from the pieces of `side` on `among`.
    #[inline(always)]
    pub(super) fn threats(&self, target: Point, side: Side, among: Bitboard) -> Threats {
        let (board, at) = (self.board(), target.index());
        let mut threats = self.threats_to_general(target, side);
        threats.direct = threats.direct - board.by_role(Role::General);
        if !target.is_beyond_river(side) {
            let guards = PALACE_ORTHOGONAL[at] & board.by_role(Role::General)
                | PALACE_DIAGONAL[at] & board.by_role(Role::Advisor)
                | ELEPHANT[0][at] & board.by_role(Role::Elephant);
            threats.direct |= guards & board.by_side(side);
        }
        Threats { direct: threats.direct & among, cannons: threats.cannons & among, ..threats }
    }

    #[inline(always)]
    pub(super) fn moves_of_kind(&self, kind: MoveKind, sink: &mut impl Sink) {
        let (board, us) = (self.board(), self.turn());
        let Some(general) = self.royals(us).first() else { return };
        let (wanted, occupied) = (kind.targets(&self.state), board.occupied());
        let threats = self.threats_to_general(general, !us);
        let guard = threats.guard(occupied);

        let (free, open) = (board.by_side(us) - guard.pinned, wanted & guard.open);
        let beyond_river = Bitboard::half(!us);
        soldier_moves(us, free & board.by_role(Role::Soldier), beyond_river, open, sink);
        self.role_moves(Role::Advisor, free, open, sink);
        self.role_moves(Role::Elephant, free, open, sink);
        self.role_moves(Role::Horse, free, open, sink);
        self.role_moves(Role::Cannon, free, open, sink);
        self.role_moves(Role::Chariot, free, open, sink);

        for from in board.by_side(us) & guard.pinned {
            let Some(piece) = board.piece_at(from) else { continue };
            let candidates = self.targets(piece, from) & wanted & guard.pinned_targets;
            sink.piece(from, threats.safe_moves(from, candidates, occupied));
        }

        let mut steps = PALACE_ORTHOGONAL[general.index()] & wanted;
        for to in steps {
            if self.threats_to_general(to, !us).hit(occupied - general.into()) {
                steps ^= to.into();
            }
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

    pub(super) fn check_board_move(&self, from: Point, to: Point) -> Result<(), IllegalMove> {
        let (board, us) = (self.board(), self.turn());
        let piece = mover(board, us, from, to)?;
        if !self.targets(piece, from).contains(to) {
            return Err(out_of_reach(board, piece, from, to));
        }
        let general =
            if piece.role() == Role::General { Some(to) } else { self.royals(us).first() };
        let threats = self.threats_to_general(general.ok_or(IllegalMove::GameOver)?, !us);
        let occupied = (board.occupied() - from.into()) | to.into();
        let attackers = threats.after(from.into(), to).attackers(occupied);
        match (attackers - board.by_role(Role::General)).first() {
            Some(point) => Err(in_check(board, self.is_check(), Role::General, point)),
            None if attackers.is_empty() => Ok(()),
            None => Err(IllegalMove::GeneralsFace),
        }
    }

    /// Whether a legal move leaves the enemy general attacked.
    #[inline]
    pub(super) fn checks(&self, from: Point, to: Point) -> bool {
        let (board, us) = (self.board(), self.turn());
        let (Some(general), Some(piece)) = (self.royals(!us).first(), board.piece_at(from)) else {
            return false;
        };
        let (at, arrived) = (general.index(), Bitboard::single(to));
        // Every check, screen and leg lies on these points.
        if !(CROSS[at] | HORSE[0][at] | DIAGONAL[at]).intersects(arrived | from.into()) {
            return false;
        }
        let mut threats = self.threats_to_general(general, us).after(from.into(), to);
        match piece.role() {
            Role::Chariot => threats.direct |= CROSS[at] & arrived,
            Role::Cannon => threats.cannons |= CROSS[at] & arrived,
            Role::Horse => threats.direct |= HORSE[0][at] & arrived,
            Role::Soldier => threats.direct |= SOLDIER_ORIGINS[us.index()][at] & arrived,
            Role::General | Role::Advisor | Role::Elephant => {}
        }
        threats.hit((board.occupied() - from.into()) | arrived)
    }
}
