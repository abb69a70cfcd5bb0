//! A played game with everything that is saved about it.

use std::time::{Duration, SystemTime};

use chuhe_rules::referee::{Clock, Clocks, Game, PlayError};
use chuhe_rules::{Formation, Move, Side};

use super::formations;
use super::new_game::TimeSetting;
use super::players::{Keys, Players, Seat};
use crate::error::ApiError;
use crate::secret::random_text;
use crate::start::{self, MAX_PLIES};

const ID_LENGTH: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct GameRecord {
    pub(crate) id: String,
    pub(crate) revision: i64,
    /// Seconds since 1970.
    pub(crate) created_at: i64,
    pub(crate) players: Players,
    pub(crate) time: Option<TimeSetting>,
    pub(crate) game: Game,
    /// For each move of a timed game, the mover's clock after it.
    pub(crate) clock_readings: Vec<Clock>,
    /// How far into the current turn the clock was stopped, by the game's end or a pause.
    pub(super) stopped_after: Duration,
    /// The side that has to choose its set-up before play can begin.
    pub(super) arranging: Option<Side>,
    pub(super) keys: Keys,
    pub(super) rematch: Option<Rematch>,
}

/// The game that the same players went on to.
#[derive(Clone, Debug)]
pub(super) struct Rematch {
    pub(super) id: String,
    pub(super) keys: Keys,
}

impl GameRecord {
    pub(super) fn new(
        mut game: Game,
        players: Players,
        time: Option<TimeSetting>,
    ) -> Result<Self, ApiError> {
        if let Some(time) = time {
            game.set_clocks(Clocks::new(time.control()));
        }
        Ok(Self {
            id: random_text(ID_LENGTH).map_err(ApiError::internal)?,
            revision: 0,
            created_at: unix_time(),
            players,
            time,
            game,
            clock_readings: Vec::new(),
            stopped_after: Duration::ZERO,
            arranging: None,
            keys: Keys::random().map_err(ApiError::internal)?,
            rematch: None,
        })
    }

    /// Lets the players of a game that has just been made choose their set-ups, if it has any.
    pub(super) fn begin_arranging(&mut self) -> Result<(), ApiError> {
        self.await_formation(formations::first_to_choose(self.game.rule_set()))
    }

    pub(super) fn arrange(&mut self, side: Side, formation: Formation) -> Result<(), ApiError> {
        let mut game =
            Game::from_position(formations::arranged(self.game.start(), side, formation)?);
        if let Some(clocks) = self.game.clocks() {
            game.set_clocks(clocks);
        }
        self.game = game;
        self.await_formation(formations::next_to_choose(side))
    }

    fn await_formation(&mut self, chooser: Option<Side>) -> Result<(), ApiError> {
        self.arranging = chooser;
        match chooser {
            Some(side) if self.players[side].is_computer() => {
                self.arrange(side, formations::random())
            }
            _ => Ok(()),
        }
    }

    /// The side whose choice of set-up the game is waiting for.
    pub(super) fn chooser(&self) -> Option<Side> {
        self.arranging.filter(|_| !self.game.is_over())
    }

    pub(super) fn plies(&self) -> usize {
        self.game.moves().len()
    }

    /// Each side's first move is free, so that nobody loses time before sitting down.
    pub(super) fn is_on_the_clock(&self) -> bool {
        self.time.is_some() && self.plies() >= 2 && !self.game.is_over()
    }

    pub(super) fn play(&mut self, mv: Move, spent: Duration) -> Result<(), ApiError> {
        if self.plies() >= MAX_PLIES {
            return Err(start::too_long());
        }
        let mover = self.game.turn();
        match self.game.outcome() {
            Some(outcome) => return Err(PlayError::GameOver(outcome).into()),
            None if self.is_on_the_clock() => self.game.play_timed(mv, spent)?,
            None => self.game.play_on(mv)?,
        }
        self.clock_readings.extend(self.game.clocks().map(|clocks| clocks[mover]));
        self.stopped_after = Duration::ZERO;
        Ok(())
    }

    pub(super) fn take_back(&mut self, plies: usize) {
        for _ in 0..plies {
            self.game.undo();
            self.clock_readings.pop();
        }
        self.stopped_after = Duration::ZERO;
    }

    /// The side for which `seat` speaks: the side to move, if it plays both.
    pub(super) fn side_of(&self, seat: Seat) -> Option<Side> {
        let turn = self.game.turn();
        [turn, !turn].into_iter().find(|&side| seat.plays(side, self.players))
    }

    /// The side that `side`'s player has in a rematch. A handicap or a set position is played
    /// again from the same side.
    pub(super) fn side_in_rematch(&self, side: Side) -> Side {
        if formations::is_usual(self.game.start()) { !side } else { side }
    }

    /// Makes the next game between the same players, and links this one to it.
    pub(super) fn start_rematch(&mut self) -> Result<Self, ApiError> {
        let players = Players::from_fn(|side| self.players[self.side_in_rematch(side)]);
        let start = self.game.start();
        let mut next = Self::new(Game::from_position(start.clone()), players, self.time)?;
        if formations::is_usual(start) {
            next.begin_arranging()?;
        }
        self.rematch = Some(Rematch { id: next.id.clone(), keys: next.keys.clone() });
        Ok(next)
    }
}

pub(super) fn unix_time() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}
