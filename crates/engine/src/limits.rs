//! What to search, and for how long.

use std::time::Duration;

use chuhe_rules::Move;

/// When a search ends, and which moves it considers. The first limit reached ends it; with none,
/// it runs until it is stopped or can go no deeper.
///
/// ```
/// use std::time::Duration;
///
/// let limits = chuhe_engine::Limits::default().depth(12).move_time(Duration::from_secs(1)).lines(3);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) soft_nodes: Option<u64>,
    /// Whether `soft_nodes` are for a move of ordinary difficulty.
    pub(crate) is_paced: bool,
    pub(crate) move_time: Option<Duration>,
    pub(crate) clock: Option<TimeLeft>,
    pub(crate) mate: Option<u32>,
    pub(crate) lines: usize,
    only: Vec<Move>,
    banned: Vec<Move>,
}

impl Limits {
    /// Ends after this many plies of depth, at least 1.
    pub fn depth(self, plies: u32) -> Limits {
        Limits { depth: Some(plies), ..self }
    }

    /// Ends after this many positions. On one thread, such a search is the same on every machine.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Starts no further iteration after this many positions, so that none of the work is wasted.
    pub fn soft_nodes(self, nodes: u64) -> Limits {
        Limits { soft_nodes: Some(nodes), is_paced: false, ..self }
    }

    /// In place of [`Limits::soft_nodes`]: as on a clock, a hard move gets up to about three times
    /// this many, and an easy one fewer.
    pub fn usual_nodes(self, nodes: u64) -> Limits {
        Limits { soft_nodes: Some(nodes), is_paced: true, ..self }
    }

    /// Ends after this long.
    pub fn move_time(self, time: Duration) -> Limits {
        Limits { move_time: Some(time), ..self }
    }

    /// Lets the engine share out the time on the mover's clock.
    pub fn clock(self, clock: TimeLeft) -> Limits {
        Limits { clock: Some(clock), ..self }
    }

    /// Ends once it has found a win in at most this many moves.
    pub fn mate(self, moves: u32) -> Limits {
        Limits { mate: Some(moves), ..self }
    }

    /// Reports this many first moves instead of one.
    pub fn lines(self, lines: usize) -> Limits {
        Limits { lines, ..self }
    }

    /// Considers only these first moves. An empty list allows all.
    pub fn only(self, moves: impl IntoIterator<Item = Move>) -> Limits {
        Limits { only: moves.into_iter().collect(), ..self }
    }

    /// Never chooses one of these first moves.
    pub fn banned(self, moves: impl IntoIterator<Item = Move>) -> Limits {
        Limits { banned: moves.into_iter().collect(), ..self }
    }

    pub(crate) fn allows(&self, mv: Move) -> bool {
        (self.only.is_empty() || self.only.contains(&mv)) && !self.banned.contains(&mv)
    }
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct TimeLeft {
    pub(crate) main: Duration,
    pub(crate) increment: Duration,
    pub(crate) byoyomi: Duration,
    pub(crate) moves_to_go: Option<u32>,
}

impl TimeLeft {
    /// A clock with this much for the rest of the game.
    pub fn new(main: Duration) -> TimeLeft {
        TimeLeft { main, ..TimeLeft::default() }
    }

    /// Time that is added after each move.
    pub fn increment(self, increment: Duration) -> TimeLeft {
        TimeLeft { increment, ..self }
    }

    /// Time for each move once the main time has run out.
    pub fn byoyomi(self, byoyomi: Duration) -> TimeLeft {
        TimeLeft { byoyomi, ..self }
    }

    /// The clock is refilled after this many moves; 0 means never.
    pub fn moves_to_go(self, moves: u32) -> TimeLeft {
        TimeLeft { moves_to_go: (moves > 0).then_some(moves), ..self }
    }
}
