//! First guesses at proof numbers, which decide where the search looks first.

use chuhe_rules::{Move, Role, Side};

use super::{NumberSearch, Scope};
use crate::searchable::Searchable;

// In the units of `NumberSearch::unit`. The guess for a check is the number of replies.
const EVASION: u32 = 2;
const QUIET_CAPTURE: u32 = 4;
pub(super) const QUIET_MOVE: u32 = 12;
/// Added for each step by which a quiet move stays out of reach of the royal.
const REMOTENESS: u32 = 24;
pub(super) const DEFENCE: u32 = 1;
/// Added where the defence takes a piece.
pub(super) const LOSS_OF_A_PIECE: u32 = 3;
/// For each defence where no mate is threatened.
pub(super) const FREE_MOVE: u32 = 30;
/// A threat whose proof number passes this is taken for none.
pub(super) const DOUBTFUL_THREAT: u32 = 400;

/// By the material that the attacker has given up since the root: doubling with about each horse.
const UNITS: [u32; 13] = [4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 40, 51, 64];
const PLACE_OF_NO_LOSS: i32 = 3;
const LOSS_IN_A_PLACE: i32 = 150;

pub(super) fn lead<P: Searchable>(position: &P, side: Side) -> i32 {
    let count = |side, role| position.board().pieces(side, role).count() as i32;
    Role::ALL.into_iter().map(|role| P::gain(role) * (count(side, role) - count(!side, role))).sum()
}

impl<P: Searchable> NumberSearch<'_, P> {
    /// Threats need pieces, which checks throw away for few replies. Checks alone often mate so.
    pub(super) fn unit(&self, scope: Scope) -> u32 {
        if scope == Scope::Checks {
            return UNITS[0];
        }
        let loss = self.first_lead - lead(&self.position, self.attacker);
        let place = PLACE_OF_NO_LOSS + loss / LOSS_IN_A_PLACE;
        UNITS[place.clamp(0, UNITS.len() as i32 - 1) as usize]
    }

    /// For a move of the attacker's that is no check.
    pub(super) fn guess(&self, mv: Move, is_in_check: bool) -> u32 {
        match self.position.captured_by(mv) {
            _ if is_in_check => EVASION,
            Some(_) => QUIET_CAPTURE,
            None => QUIET_MOVE + REMOTENESS * self.remoteness(mv).min(3) as u32,
        }
    }

    fn remoteness(&self, mv: Move) -> usize {
        let Some(royal) = self.position.royals(!self.attacker).first() else { return 0 };
        let files = mv.to().file().index().abs_diff(royal.file().index());
        let ranks = mv.to().rank().index().abs_diff(royal.rank().index());
        let piece = mv.from().and_then(|from| self.position.board().piece_at(from));
        match piece.map(|piece| piece.role()).or(mv.dropped()) {
            Some(Role::Chariot | Role::Cannon) => files.min(ranks).saturating_sub(1),
            Some(Role::Horse) => (files + ranks).saturating_sub(5),
            Some(Role::Soldier) => (files + ranks).saturating_sub(2),
            _ => 2,
        }
    }
}
