//! The score of a match so far.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use chuhe_rules::Position;
use chuhe_trials::{Pairs, Verdict};

use super::{Ending, PlayedGame};

/// The results so far, from the first player's side.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// The pairs of which both games are over.
    pub pairs: Pairs,
    /// What the sequential test concluded, when it first did.
    pub verdict: Option<Verdict>,
    /// How many games ended in each way, by [`Ending::name`].
    pub endings: BTreeMap<&'static str, u64>,
    /// The first player's totals and the second's.
    pub efforts: [Effort; 2],
    /// The half points of each pair's first finished game.
    half_played: HashMap<u64, usize>,
}

/// One player's totals.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Effort {
    /// Moves made.
    pub moves: u64,
    /// The sum of the depths that it reported.
    pub depths: u64,
    /// The nodes that it reported.
    pub nodes: u64,
    /// The time that it took.
    pub time: Duration,
    /// Games lost by a [`Forfeit`](super::Forfeit).
    pub forfeits: u64,
}

impl Standing {
    /// The number of finished games.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn add(&mut self, played: &PlayedGame) {
        let player = |side| usize::from(side != played.first_player);
        let (count, half_points) = match played.result.winner().map(player) {
            Some(0) => (&mut self.wins, 2),
            Some(_) => (&mut self.losses, 0),
            None => (&mut self.draws, 1),
        };
        *count += 1;
        let pair = played.number.div_ceil(2);
        match self.half_played.remove(&pair) {
            Some(other) => self.pairs.0[half_points + other] += 1,
            None => drop(self.half_played.insert(pair, half_points)),
        }

        *self.endings.entry(played.ending.name()).or_default() += 1;
        if let (Ending::Forfeit(..), Some(winner)) = (&played.ending, played.result.winner()) {
            self.efforts[player(!winner)].forfeits += 1;
        }
        for (position, reply) in
            played.game.positions()[played.opening_plies..].iter().zip(&played.replies)
        {
            let effort = &mut self.efforts[player(position.turn())];
            effort.moves += 1;
            effort.depths += u64::from(reply.depth.unwrap_or(0));
            effort.nodes = effort.nodes.saturating_add(reply.nodes.unwrap_or(0));
            effort.time += reply.elapsed;
        }
    }
}
