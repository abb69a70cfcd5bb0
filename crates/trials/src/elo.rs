//! Comparing two players by pairs of games.

use crate::Estimate;
use crate::estimate::{Moments, spaced_scores};

/// The Elo difference at which a player expects this score; infinite at 0 and 1.
pub fn elo_of_score(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of_elo(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// How many pairs of games gave a player 0, ½, 1, 1½ and 2 points.
///
/// The two games of a pair share an opening with the sides exchanged, so they are not independent
/// of each other, but the pairs are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Pairs(pub [u64; 5]);

impl Pairs {
    /// The player's share of the points.
    pub fn score(&self) -> Option<Estimate> {
        Estimate::score(&self.0)
    }

    /// How much stronger the player is.
    pub fn elo(&self) -> Option<Estimate> {
        self.score().map(|score| score.map(elo_of_score))
    }
}

/// A sequential probability ratio test between two Elo differences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
    error_rate: f64,
}

/// Which hypothesis an [`Sprt`] accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Verdict {
    /// The difference is the lower one, or less.
    H0,
    /// The difference is the higher one, or more.
    H1,
}

impl Sprt {
    /// A test that wrongly accepts either hypothesis at `error_rate`. `None` unless `elo0` is below
    /// `elo1`, both are within 1000 of zero, and the rate lies between 0 and ½.
    pub fn new(elo0: f64, elo1: f64, error_rate: f64) -> Option<Self> {
        let in_order = -1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0;
        (in_order && 0.0 < error_rate && error_rate < 0.5)
            .then_some(Self { elos: [elo0, elo1], error_rate })
    }

    /// The test ends when the log-likelihood ratio is this far from zero.
    pub fn bound(&self) -> f64 {
        ((1.0 - self.error_rate) / self.error_rate).ln()
    }

    /// The log-likelihood ratio of the higher hypothesis to the lower, in its normal approximation.
    pub fn log_likelihood_ratio(&self, pairs: &Pairs) -> f64 {
        /// Added to each count for the variance, which a few equal pairs would put at zero.
        const PRIOR_PAIRS: f64 = 0.5;

        let Moments { weight, mean, .. } = Moments::of(spaced_scores(&pairs.0));
        let padded = spaced_scores(&pairs.0).map(|(score, count)| (score, count + PRIOR_PAIRS));
        let [low, high] = self.elos.map(score_of_elo);
        weight * (high - low) * (2.0 * mean - low - high) / (2.0 * Moments::of(padded).variance())
    }

    /// The hypothesis that these results settle, if any.
    pub fn verdict(&self, pairs: &Pairs) -> Option<Verdict> {
        let ratio = self.log_likelihood_ratio(pairs);
        (ratio.abs() >= self.bound()).then_some(if ratio > 0.0 { Verdict::H1 } else { Verdict::H0 })
    }
}
