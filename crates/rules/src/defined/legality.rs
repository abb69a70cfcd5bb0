//! The test of a single move, with the reason for a refusal.

use super::attacks::Scene;
use super::definition::Castle;
use super::kind::Code;
use super::refusal::Why;
use super::situation::Effect;
use crate::movegen::path;
use crate::{Bitboard, Move, Point};

impl Scene<'_> {
    pub fn check_move(self, mv: Move) -> Result<(), Why> {
        if self.is_over() {
            return Err(Why::GameOver);
        }
        match mv.from() {
            None => return self.check_drop(mv),
            Some(point) if mv.is_pass() => return self.check_pass(point, mv),
            Some(from) => self.check_way(from, mv)?,
        }
        self.exposure(&self.at.effect(self.game, mv)).map_or(Ok(()), Err)
    }

    /// The move that would pass, were that allowed.
    pub fn pass(self) -> Option<Move> {
        self.royals(self.turn()).first().map(|royal| Move::new(royal, royal))
    }

    fn check_pass(self, point: Point, mv: Move) -> Result<(), Why> {
        if !self.game.has_passes {
            Err(Why::NoPassing)
        } else if self.pass() != Some(mv) {
            Err(Why::PassElsewhere { royal: self.pass().map_or(point, Move::to) })
        } else if self.game.has_check && self.is_in_check(self.turn()) && !self.is_bikjang() {
            Err(Why::PassInCheck)
        } else {
            Ok(())
        }
    }

    /// Whether the piece can get there, and as what the move's choice says.
    fn check_way(self, from: Point, mv: Move) -> Result<(), Why> {
        let (board, us, to) = (self.board(), self.turn(), mv.to());
        let piece = board.piece_at(from).ok_or(Why::NoPiece { point: from })?;
        if piece.side() != us {
            return Err(Why::NotYours { point: from, turn: us });
        }
        if board.by_side(us).contains(to) {
            return Err(Why::OwnPiece { point: to });
        }
        let code = self.at.code(from);
        let reach = self.game.reach(code, from);
        let wanted = [!board.occupied(), board.by_side(!us)];
        if let Some(castle) = self.at.castle(self.game, from, to) {
            self.check_castle(castle)?;
        } else if !reach.targets(from, board, self.shunned_by(from), wanted).contains(to)
            && self.at.victim(self.game, from, to).is_none_or(|victim| victim == to)
        {
            return Err(self.why_out_of_reach(code, from, to));
        }
        if !reach.promoting.contains(to) {
            return if mv.choice() == 0 { Ok(()) } else { Err(Why::NoPromotion { code }) };
        }
        match self.game.traits(code).arrivals.get(mv.choice()) {
            Some(arrival) if arrival.allowed.contains(to) => Ok(()),
            Some(arrival) if arrival.code == code => Err(Why::MustPromote { code }),
            Some(arrival) => Err(Why::Confined { code: arrival.code, point: to }),
            None => Err(Why::NoPromotion { code }),
        }
    }

    fn check_castle(self, castle: Castle) -> Result<(), Why> {
        let between = path(castle.king_from, castle.rook_from) & self.board().occupied();
        if let Some(point) = between.first() {
            return Err(Why::Blocked { code: castle.king, point });
        }
        let (from, to) = (Some(castle.king_from), castle.rook_to);
        let first_step = Effect { from, to, arrival: castle.king, victim: None, castle: None };
        let is_check = self.game.has_check && self.is_in_check(self.turn());
        if is_check || self.exposure(&first_step).is_some() {
            return Err(Why::CastlesThroughCheck);
        }
        Ok(())
    }

    #[cold]
    fn why_out_of_reach(self, code: Code, from: Point, to: Point) -> Why {
        let (reach, occupied) = (self.game.reach(code, from), self.board().occupied());
        let captures = occupied.contains(to);
        let fits = |quiet: Bitboard, capturing: Bitboard| {
            if captures { capturing } else { quiet }.contains(to)
        };
        let part = reach.parts.iter().find(|part| fits(part.quiet, part.capturing));
        let way = part.map(|part| part.way(from, to));
        let is_castle =
            |castle: &Castle| (castle.king, castle.king_from, castle.king_to) == (code, from, to);
        if !self.game.traits(code).within.contains(to) {
            Why::Confined { code, point: to }
        } else if let Some(way) = way.filter(|way| !way.is_open(occupied, Bitboard::EMPTY)) {
            let blockers = (way.clear & occupied).into_iter();
            let nearest = if from < to { blockers.min() } else { blockers.max() };
            nearest.map_or(Why::Screens { code }, |point| Why::Blocked { code, point })
        } else if way.is_some() || fits(reach.quiet_leaps, reach.capturing_leaps) {
            Why::Aloof { code }
        } else if reach.pattern().contains(to) {
            Why::OtherPurpose { code, captures }
        } else if self.game.castles.iter().any(is_castle) {
            Why::CastlingLost
        } else {
            Why::Pattern { code }
        }
    }

    fn check_drop(self, mv: Move) -> Result<(), Why> {
        let code = mv.dropped().and_then(|role| self.at.dropped(self.game, role, mv.choice()));
        let (code, to) = (code.ok_or(Why::NeverDropped)?, mv.to());
        let traits = self.game.traits(code);
        if self.at.hands[code.index()] == 0 {
            Err(Why::NotInHand { code })
        } else if self.board().piece_at(to).is_some() {
            Err(Why::DropOnPiece { point: to })
        } else if !traits.drop_zone.contains(to) {
            Err(Why::DropOutsideZone { code, point: to })
        } else if traits.bans.doubled && self.files_with(code).contains(to) {
            Err(Why::Doubled { code })
        } else {
            let exposure = self.exposure(&self.drop_effect(code, to));
            exposure.or_else(|| self.banned_check(code, to)).map_or(Ok(()), Err)
        }
    }

    /// Why a drop that is otherwise legal is banned for the check that it gives, if it is.
    #[inline(never)]
    pub fn banned_check(self, code: Code, to: Point) -> Option<Why> {
        let traits = self.game.traits(code);
        if !(traits.bans.check || traits.bans.mate)
            || !self.gives_check(&self.drop_effect(code, to))
        {
            return None;
        }
        if traits.bans.check {
            return Some(Why::DropChecks { code });
        }
        let mut after = self.at.clone();
        after.make(self.game, Move::drop(traits.piece.role(), to).with_choice(traits.drop_choice));
        (!after.under(self.game).has_moves()).then_some(Why::DropMates { code })
    }
}
