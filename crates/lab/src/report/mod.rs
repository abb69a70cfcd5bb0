//! What a run's games say about their rule set.
//!
//! A [`Sample`] collects games, from folders or as they are played, and makes a [`Report`] of them
//! at any time. Reports are written by [`html`], [`text`] and [`csv`], and serialize as JSON.

mod csv;
mod facts;
mod html;
mod lead;
mod material;
mod measures;
mod phrases;
mod refit;
mod sample;
mod saved;
mod text;
mod typical;
mod wording;

use std::collections::BTreeMap;

use chuhe_records::Language;
use chuhe_rules::Move;

pub use self::csv::csv;
pub use html::{html, html_in};
pub use material::PieceValue;
pub use measures::{Measure, Unit};
pub use refit::{Refit, RefitError, refit};
pub use sample::Sample;
pub use saved::SavedRun;
pub use text::text;
pub use typical::TypicalGame;
pub use wording::Wording;

use crate::selfplay::Manifest;
use chuhe_trials::Estimate;

/// The measurements of one run. Every interval is a 95% one, with the game as its unit.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The run's settings.
    pub settings: Manifest,
    /// Games between equal players, finished or not.
    pub games: u64,
    /// Games that Red won.
    pub red_wins: u64,
    /// Games that Black won.
    pub black_wins: u64,
    /// Games that the referee drew.
    pub draws: u64,
    /// Games that reached the run's limit on length.
    pub unfinished: u64,
    /// Game numbers below the highest that are absent, as when a shard is left out.
    pub missing: u64,
    /// Games that repeat another move for move, as in a start with very few lines.
    pub identical: u64,
    /// Games in which one side had twice the nodes. They count only towards that measure.
    pub doubling_games: u64,
    /// The measures that apply to this rule set.
    pub measures: Vec<Measure>,
    /// The share of each way of ending, commonest first.
    pub endings: Vec<Share>,
    /// What pieces are worth.
    pub piece_values: Vec<PieceValue>,
    /// Red's score after each first move, commonest first. Mirror images count as one.
    pub first_moves: Vec<FirstMove>,
    /// The lengths of games.
    pub lengths: Histogram,
    /// When princes are dropped.
    pub prince_drop_plies: Histogram,
    /// Drops by piece and point, `a0` to `i0` first, as if Red had made them all. It is empty for a
    /// game from a file.
    pub drops: BTreeMap<&'static str, Vec<u64>>,
    /// Red's score as the games came in, by their numbers.
    pub settling: Vec<Estimate>,
    /// Games to look at.
    pub typical_games: Vec<TypicalGame>,
}

/// How often games ended in one way.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The referee's name for the ending, or `unfinished`.
    pub name: &'static str,
    /// The number of games.
    pub games: u64,
    /// Their share of all games.
    pub share: Estimate,
}

/// How one first move fared.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct FirstMove {
    /// The move.
    #[serde(skip)]
    pub mv: Move,
    /// The same in the game's coordinates.
    #[serde(rename = "move")]
    pub text: String,
    /// Red's score in the finished games that began with it.
    pub red_score: Estimate,
}

/// Counts of plies in bins of equal width, the first from 0.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Histogram {
    /// The width of a bin.
    pub bin_plies: usize,
    /// The count in each bin.
    pub counts: Vec<u64>,
}

impl Histogram {
    fn of(plies: impl Iterator<Item = usize> + Clone) -> Self {
        const MOST_BINS: usize = 40;
        let longest = plies.clone().max();
        let bin_plies = 10 * (longest.unwrap_or(0) / (10 * MOST_BINS) + 1);
        let mut counts = vec![0; longest.map_or(0, |longest| longest / bin_plies + 1)];
        plies.for_each(|plies| counts[plies / bin_plies] += 1);
        Self { bin_plies, counts }
    }
}

impl Report {
    /// The measure with this [`Measure::name`], if it applies and has any games behind it.
    pub fn measure(&self, name: &str) -> Option<Estimate> {
        self.measures.iter().find(|measure| measure.name == name)?.estimate
    }

    /// [`Wording::title`] in English.
    pub fn title(&self) -> String {
        self.in_english().title(self)
    }

    /// [`Wording::warnings`] in English.
    pub fn warnings(&self) -> Vec<String> {
        self.in_english().warnings(self)
    }

    fn in_english(&self) -> Wording {
        Wording::for_run(Language::English, &self.settings)
    }
}
