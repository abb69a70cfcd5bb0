//! The games that a search of the library finds, and whose mistakes count in each.

use chuhe_records::Record;
use chuhe_rules::Side;
use chuhe_store::database::Database;
use chuhe_store::library;
use chuhe_store::played::Player;

use crate::error::ApiError;
use crate::host::Host;
use crate::library::{Filter, Walk};

pub(super) struct Search {
    walk: Walk,
    /// If the search names a player, the sorted ids of their games with each side.
    seats: Option<[Vec<i64>; 2]>,
}

impl Search {
    pub(super) fn of(host: &dyn Host, filter: Filter) -> Result<Self, ApiError> {
        let ids = |side| match filter.with_side(side) {
            Some(filter) => Walk::of(host, filter).map(|walk| walk.ids().to_vec()),
            None => Ok(Vec::new()),
        };
        let seats = match filter.names_a_player() {
            true => Some([ids(Side::Red)?, ids(Side::Black)?]),
            false => None,
        };
        Ok(Self { walk: Walk::of(host, filter)?, seats })
    }

    /// From 0 to 1.
    pub(super) fn share_read(&self) -> f64 {
        self.walk.done() as f64 / self.walk.total().max(1) as f64
    }

    /// The next game, and the user's own sides in it: those of the player who was sought, or else
    /// all but a computer's and a friend's.
    pub(super) fn next(
        &mut self,
        host: &dyn Host,
    ) -> Result<Option<(Record, Vec<Side>)>, ApiError> {
        let Some((id, record)) = self.walk.next(host)? else { return Ok(None) };
        let players = library::listed(&**host.connection(Database::Library)?, id)?.players();
        let is_own = |&side: &Side| match &self.seats {
            Some(seats) => seats[side.index()].binary_search(&id).is_ok(),
            None => players.is_none_or(|players| matches!(players[side], Player::Human)),
        };
        Ok(Some((record, Side::ALL.into_iter().filter(is_own).collect())))
    }
}
