//! Questions about a single move of Asakura xiangqi.

use super::{Asakura, Ending, GeneralMoves};
use crate::illegal::{bad_janggi_jump, in_check, mover, obstacle, out_of_reach};
use crate::movegen::Threats;
use crate::movegen::tables::{CROSS, ORTHOGONAL};
use crate::{Bitboard, IllegalMove, Move, Piece, Point, Position, Role, Side};

/// A move with its piece looked up.
#[derive(Clone, Copy)]
struct Action {
    role: Role,
    /// Empty for a drop.
    origin: Bitboard,
    to: Point,
}

impl Asakura {
    #[inline]
    pub(super) fn is_in_check(&self, side: Side) -> bool {
        let royal = self.royals(side).only();
        royal.is_some_and(|royal| self.threats(royal, !side).hit(self.board().occupied()))
    }

    #[inline]
    pub(super) fn has_lost_a_last_royal(&self) -> bool {
        self.royals(Side::Red).is_empty() || self.royals(Side::Black).is_empty()
    }

    pub(super) fn check_any_move(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.has_lost_a_last_royal() {
            return Err(IllegalMove::GameOver);
        }
        let (board, us, to) = (self.board(), self.turn(), mv.to());
        let action = match (mv.from(), mv.dropped()) {
            (Some(from), _) => self.check_board_move(from, to)?,
            (None, Some(role)) if self.rules.drops => self.check_drop(role, to)?,
            (None, _) => return Err(IllegalMove::NoDrops),
        };
        if self.rules.ending == Ending::Capture {
            return Ok(());
        }
        let arrives_royal = action.role == Role::General
            || action.role == Role::Elephant && self.prince_zone(us).contains(to);
        let arrived = if arrives_royal { to.into() } else { Bitboard::EMPTY };
        let royals = (self.royals(us) - action.origin) | arrived;
        if royals.has_several() {
            return Ok(());
        }
        let royal = royals.first().ok_or(IllegalMove::OnlyPrinceGoesHome)?;
        let (threats, occupied) = self.threats_after(action, royal, !us);
        threats.attackers(occupied).first().map_or(Ok(()), |point| {
            let stays = board.piece_at(royal).filter(|_| royal != to);
            Err(in_check(board, self.is_check(), stays.map_or(action.role, Piece::role), point))
        })
    }

    fn check_board_move(&self, from: Point, to: Point) -> Result<Action, IllegalMove> {
        let piece = mover(self.board(), self.turn(), from, to)?;
        if !self.targets(piece, from).contains(to) {
            return Err(self.why_out_of_reach(piece, from, to));
        }
        if self.rules.general == GeneralMoves::Palace && self.makes_generals_face(from, to) {
            return Err(IllegalMove::GeneralsFace);
        }
        Ok(Action { role: piece.role(), origin: from.into(), to })
    }

    fn check_drop(&self, role: Role, to: Point) -> Result<Action, IllegalMove> {
        if self.hand(self.turn()).count(role) == 0 {
            Err(IllegalMove::NotInHand { role })
        } else if self.board().piece_at(to).is_some() {
            Err(IllegalMove::DropOnPiece { point: to })
        } else {
            Ok(Action { role, origin: Bitboard::EMPTY, to })
        }
    }

    #[cold]
    fn why_out_of_reach(&self, piece: Piece, from: Point, to: Point) -> IllegalMove {
        let (board, role) = (self.board(), piece.role());
        let in_line = CROSS[from.index()].contains(to);
        match (role, self.rules.general, obstacle(board, from, to)) {
            (Role::General, GeneralMoves::Dragon, Some(point)) if in_line => {
                IllegalMove::PathBlocked { role, point }
            }
            (Role::Elephant, ..) if ORTHOGONAL[from.index()].contains(to) => {
                IllegalMove::ElephantStepsBack
            }
            (Role::Elephant, ..) => IllegalMove::WrongPattern { role },
            (Role::Cannon, ..) if in_line && self.has_janggi_cannons() => {
                bad_janggi_jump(board, from, to)
            }
            _ => out_of_reach(board, piece, from, to),
        }
    }

    /// The threats from `side` to `target` after a move, leaving out the piece that made it, and
    /// what is then occupied.
    #[inline(always)]
    fn threats_after(&self, action: Action, target: Point, side: Side) -> (Threats, Bitboard) {
        let mut threats = self.threats(target, side).after(action.origin, action.to);
        if action.role == Role::Cannon && self.has_janggi_cannons() {
            threats.bad_screens |= action.to.into();
        }
        (threats, (self.board().occupied() - action.origin) | action.to.into())
    }

    /// Whether a legal move leaves the opponent with one royal, attacked.
    #[inline]
    pub(super) fn checks(&self, mv: Move) -> bool {
        let (us, to) = (self.turn(), mv.to());
        let moved = mv.from().and_then(|from| self.board().piece_at(from)).map(Piece::role);
        let royal = (self.royals(!us) - to.into()).only();
        let (Some(royal), Some(role)) = (royal, moved.or(mv.dropped())) else { return false };
        let action = Action { role, origin: mv.from().map_or(Bitboard::EMPTY, Into::into), to };
        let (mut threats, occupied) = self.threats_after(action, royal, us);
        let arrived = self.origins(us, role, royal) & to.into();
        match role {
            Role::Cannon => threats.cannons |= arrived,
            _ => threats.direct |= arrived,
        }
        threats.hit(occupied)
    }
}
