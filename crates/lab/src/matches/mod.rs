//! Matches between two UCI or UCCI engines under our referee.
//!
//! ```no_run
//! use chuhe_lab::client::Program;
//! use chuhe_lab::matches::{Match, Player, Thinking};
//! use chuhe_rules::RuleSet;
//!
//! let mut thinking = Thinking::default();
//! thinking.nodes = Some(10_000);
//! let players = ["./new", "./old"].map(|path| Player::new(Program::new(path), thinking));
//! let contest = Match::new(players, RuleSet::default().start(), 100);
//! let standing = contest.prepare()?.play(|_game, _standing| Ok::<_, std::io::Error>(()))?;
//! println!("{:+.0} Elo", standing.pairs.elo().unwrap());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adjudication;
mod game;
mod played;
mod schedule;
mod standing;

use std::time::Duration;

use chuhe_rules::AnyPosition;
use chuhe_rules::referee::{Game, TimeControl};

pub use adjudication::Adjudication;
pub use played::{Ending, Forfeit, PlayedGame};
pub use schedule::ReadyMatch;
pub use standing::{Effort, Standing};

use chuhe_trials::Sprt;
use chuhe_uci::Program;

/// What ends a player's search: whichever comes first of those that are set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thinking {
    /// Main time and increment for the game. Overrunning it loses.
    pub clock: Option<TimeControl>,
    /// Time for each move.
    pub move_time: Option<Duration>,
    /// Nodes for each move.
    pub nodes: Option<u64>,
    /// Depth for each move.
    pub depth: Option<u32>,
}

/// One side of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// The engine.
    pub program: Program,
    /// How long it thinks.
    pub thinking: Thinking,
    /// `None` takes the name that the engine gives.
    pub name: Option<String>,
}

impl Player {
    /// A player under the engine's own name.
    pub fn new(program: Program, thinking: Thinking) -> Self {
        Self { program, thinking, name: None }
    }
}

/// The terms of a match. Each opening is played twice, with the first player Red and then Black.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The two players. Scores are the first one's.
    pub players: [Player; 2],
    /// The rule set, and the position from which openings are generated.
    pub start: AnyPosition,
    /// The number of games, unless the [`Sprt`] ends the match first.
    pub games: u64,
    /// Openings to use in shuffled order. If there are none, they are generated.
    pub book: Vec<Game>,
    /// The length of a generated opening.
    pub opening_plies: usize,
    /// Chooses the openings.
    pub seed: u64,
    /// How many games run at once.
    pub concurrency: usize,
    /// Ends the match once it reaches a verdict.
    pub sprt: Option<Sprt>,
    /// When games are ended early.
    pub adjudication: Adjudication,
    /// How far a clock may be overrun.
    pub margin: Duration,
    /// How long an answer may be overdue where no clock runs.
    pub timeout: Duration,
}

impl Match {
    /// One game at a time, from generated openings, played to the end.
    pub fn new(players: [Player; 2], start: AnyPosition, games: u64) -> Self {
        Self {
            players,
            start,
            games,
            book: Vec::new(),
            opening_plies: 8,
            seed: 1,
            concurrency: 1,
            sprt: None,
            adjudication: Adjudication::default(),
            margin: Duration::ZERO,
            timeout: Duration::from_secs(30),
        }
    }
}
