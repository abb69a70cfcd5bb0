//! Questions about a single move of janggi.

use super::Janggi;
use super::pieces::{origins, pattern};
use crate::illegal::{bad_janggi_jump, in_check, mover, obstacle};
use crate::movegen::tables::{DIAGONAL, ORTHOGONAL};
use crate::{Bitboard, IllegalMove, Piece, Point, Position, Role};

impl Janggi {
    pub(super) fn check_board_move(&self, from: Point, to: Point) -> Result<(), IllegalMove> {
        let (board, us) = (self.board(), self.turn());
        let general = self.royals(us).first().ok_or(IllegalMove::GameOver)?;
        let piece = match mover(board, us, from, to) {
            Err(IllegalMove::NoPassing) => return self.check_pass(from, general),
            piece => piece?,
        };
        if !self.targets(piece, from).contains(to) {
            return Err(self.why_out_of_reach(piece, from, to));
        }
        let threats = self.dangers(if from == general { to } else { general }, self.is_bikjang());
        let occupied = (board.occupied() - from.into()) | to.into();
        let attackers = threats.after(from.into(), to).attackers(occupied);
        match (attackers - board.by_role(Role::General)).first() {
            Some(point) => Err(in_check(board, self.is_check(), Role::General, point)),
            None if attackers.is_empty() => Ok(()),
            None => Err(IllegalMove::BikjangIgnored),
        }
    }

    fn check_pass(&self, point: Point, general: Point) -> Result<(), IllegalMove> {
        if point != general {
            Err(IllegalMove::PassWithoutGeneral { general })
        } else if self.is_check() && !self.is_bikjang() {
            Err(IllegalMove::PassInCheck)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn why_out_of_reach(&self, piece: Piece, from: Point, to: Point) -> IllegalMove {
        let (board, role) = (self.board(), piece.role());
        let is_step = (ORTHOGONAL[from.index()] | DIAGONAL[from.index()]).contains(to);
        let fits = pattern(piece, from).contains(to);
        match (role, obstacle(board, from, to)) {
            (Role::Cannon, _) if fits => bad_janggi_jump(board, from, to),
            (Role::Horse, Some(point)) if fits => IllegalMove::LegBlocked { point },
            (_, Some(point)) if fits => IllegalMove::PathBlocked { role, point },
            (Role::General | Role::Advisor, _) if is_step => {
                if Bitboard::palace(piece.side()).contains(to) {
                    IllegalMove::OffTheLines { role }
                } else {
                    IllegalMove::LeavesPalace { role }
                }
            }
            (Role::Soldier, _) if pattern(piece, to).contains(from) => IllegalMove::SoldierRetreats,
            _ => IllegalMove::WrongPattern { role },
        }
    }

    /// Whether a legal move leaves the enemy general attacked.
    #[inline]
    pub(super) fn checks(&self, from: Point, to: Point) -> bool {
        let (board, us) = (self.board(), self.turn());
        let (Some(general), Some(piece)) = (self.royals(!us).first(), board.piece_at(from)) else {
            return false;
        };
        let mut threats = self.threats_to_general(general, us).after(from.into(), to);
        let arrived = origins(piece, general) & to.into();
        match piece.role() {
            Role::Cannon => threats.cannons |= arrived,
            _ => threats.direct |= arrived,
        }
        threats.hit((board.occupied() - from.into()) | to.into())
    }
}
