//! A played game with everything that is saved about it.

use std::time::Duration;

use chuhe_rules::Side;
use chuhe_rules::referee::{Clock, Clocks, Game, TimeControl};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::names::Names;
use super::players::{Keys, Players, Seat};
use crate::error::Error;
use crate::secret::random_text;

const ID_LENGTH: usize = 12;

#[derive(Clone, Debug)]
pub struct GameRecord {
    pub id: String,
    pub revision: i64,
    /// Seconds since 1970.
    pub created_at: i64,
    pub players: Players,
    pub names: Names,
    pub time: Option<TimeSetting>,
    pub game: Game,
    /// For each move of a timed game, the mover's clock after it.
    pub clock_readings: Vec<Clock>,
    /// How far into the current turn the clock was stopped, by the game's end or a pause.
    pub stopped_after: Duration,
    /// The side that has to choose its set-up before play can begin.
    pub arranging: Option<Side>,
    pub keys: Keys,
    pub rematch: Option<Rematch>,
}

/// The game that the same players went on to.
#[derive(Clone, Debug)]
pub struct Rematch {
    pub id: String,
    pub keys: Keys,
}

/// A time control, in seconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct TimeSetting {
    pub main: u32,
    pub increment: u32,
    /// The length of a byoyomi period.
    pub byoyomi: u32,
    pub periods: u32,
}

impl TimeSetting {
    pub fn control(self) -> TimeControl {
        let seconds = |count: u32| Duration::from_secs(count.into());
        TimeControl::new(seconds(self.main))
            .with_increment(seconds(self.increment))
            .with_byoyomi(seconds(self.byoyomi), self.periods)
    }
}

impl GameRecord {
    pub fn new(mut game: Game, players: Players, time: Option<TimeSetting>) -> Result<Self, Error> {
        if let Some(time) = time {
            game.set_clocks(Clocks::new(time.control()));
        }
        Ok(Self {
            id: random_text(ID_LENGTH)?,
            revision: 0,
            created_at: unix_time(),
            players,
            names: Names::default(),
            time,
            game,
            clock_readings: Vec::new(),
            stopped_after: Duration::ZERO,
            arranging: None,
            keys: Keys::random()?,
            rematch: None,
        })
    }

    /// The side whose choice of set-up the game is waiting for.
    pub fn chooser(&self) -> Option<Side> {
        self.arranging.filter(|_| !self.game.is_over())
    }

    pub fn plies(&self) -> usize {
        self.game.moves().len()
    }

    /// Each side's first move is free, so that nobody loses time before sitting down.
    pub fn is_on_the_clock(&self) -> bool {
        self.time.is_some() && self.plies() >= 2 && !self.game.is_over()
    }

    pub fn take_back(&mut self, plies: usize) {
        for _ in 0..plies {
            self.game.undo();
            self.clock_readings.pop();
        }
        self.stopped_after = Duration::ZERO;
    }

    /// The seat that a link's key opens. Guests only watch a game that an engine of the user's plays.
    pub fn seat(&self, key: &str) -> Option<Seat> {
        let seat = self.keys.seat(key)?;
        Some(if self.players.include_an_engine() { Seat::Spectator } else { seat })
    }

    /// The side for which `seat` speaks: the side to move, if it plays both.
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        let turn = self.game.turn();
        [turn, !turn].into_iter().find(|&side| seat.plays(side, self.players))
    }
}

pub(super) fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}
