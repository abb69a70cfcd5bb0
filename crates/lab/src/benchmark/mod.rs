//! Our speed beside another engine's. The two take turns, so that both meet the same machine.

mod perft;
mod positions;
mod search;

use std::time::Duration;

use chuhe_rules::RuleSet;

pub use perft::{PerftRow, compare_perft};
pub use positions::positions;
pub use search::{SearchRow, compare_search};

use chuhe_uci::{Client, EngineError, Launcher, Program};

/// Far longer than any peer needs for one count or search.
const TIMEOUT: Duration = Duration::from_secs(600);

const TIME_TO_START: Duration = Duration::from_secs(30);

/// Another engine, running.
pub struct Peer {
    name: String,
    program: Program,
    client: Client,
}

impl Peer {
    /// Starts an engine and sets it up for `rules`.
    ///
    /// # Errors
    /// If it does not start, or lacks the variant or an option.
    pub fn start(program: Program, rules: RuleSet) -> Result<Self, EngineError> {
        let launcher =
            Launcher::new(&program, rules, TIME_TO_START).map_err(|fault| program.blame(fault))?;
        let client = launcher.launch().map_err(|fault| program.blame(fault))?;
        Ok(Self { name: launcher.name, program, client })
    }

    /// The name that it gives.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A number of leaves or nodes, and the time that they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// The leaves or nodes.
    pub count: u64,
    /// The time.
    pub time: Duration,
}

impl Timing {
    /// The count for each second.
    pub fn rate(self) -> f64 {
        self.count as f64 / self.time.as_secs_f64().max(1e-9)
    }

    /// Other work on the machine only ever slows a run, so the fastest is the truest.
    fn keep_faster(&mut self, other: Self) {
        if other.rate() >= self.rate() {
            *self = other;
        }
    }
}

impl std::iter::Sum for Timing {
    fn sum<I: Iterator<Item = Self>>(timings: I) -> Self {
        timings.fold(Self::default(), |sum, next| Self {
            count: sum.count.saturating_add(next.count),
            time: sum.time.saturating_add(next.time),
        })
    }
}
