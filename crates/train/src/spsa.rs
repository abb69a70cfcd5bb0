//! Tuning the search's margins by simultaneous perturbation (SPSA).
//!
//! Each pair of games is between two engines whose margins are all nudged, at random, in opposite
//! directions. The margins then move a little towards the winner's.

use std::convert::Infallible;
use std::sync::atomic::AtomicBool;

use chuhe_engine::{Margins, Network};
use chuhe_rules::RuleSet;
use chuhe_trials::workers;

use crate::play::new_engine;
use crate::{TrainingError, duel};

/// Pairs that are played with the same margins, and so can be played at once.
const PAIRS_PER_STEP: u64 = 32;
/// A nudge is this share of a margin's range, but at least 1, or rounding would undo it.
const NUDGE: f64 = 0.1;
/// The share of its nudge that a margin moves for each point of a pair's lead, at the first and
/// at the last step.
const RATES: (f64, f64) = (0.02, 0.004);

/// What to tune, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuning {
    /// The game and its switches.
    pub rules: RuleSet,
    /// What plays; `None` for the hand-written evaluation.
    pub network: Option<Network>,
    /// Where to start. Those that are not set start as the search has them with the network.
    pub margins: Margins,
    /// How many games to play, rounded up to a multiple of 64.
    pub games: u64,
    /// Nodes for each move.
    pub nodes: u64,
    /// Chooses the openings and the nudges.
    pub seed: u64,
    /// How many games to play at once. The result does not depend on it.
    pub threads: usize,
}

impl Tuning {
    /// This many games from today's margins and network, at 10,000 nodes a move, on one thread.
    pub fn new(rules: RuleSet, games: u64) -> Self {
        let (network, margins) = (Network::embedded_for(rules).cloned(), Margins::default());
        Self { rules, network, margins, games, nodes: 10_000, seed: 0, threads: 1 }
    }
}

/// Returns the tuned margins. `on_step` is told the games played and the margins so far.
///
/// # Errors
/// If the network is for another game, or `on_step` fails.
pub fn tune<E: From<TrainingError>>(
    tuning: &Tuning,
    mut on_step: impl FnMut(u64, Margins) -> Result<(), E>,
) -> Result<Margins, E> {
    TrainingError::check_game(tuning.network.as_ref(), tuning.rules)?;
    let mut estimate = Estimate::new(tuning.margins.completed_for(tuning.network.as_ref()));
    let mut rng = fastrand::Rng::with_seed(tuning.seed);
    let steps = tuning.games.div_ceil(2 * PAIRS_PER_STEP);
    for step in 0..steps {
        let new_worker = || {
            let mut engines = [(); 2].map(|()| new_engine(tuning.network.as_ref()));
            let estimate = &estimate;
            move |seed: u64| {
                for (engine, direction) in engines.iter_mut().zip([1.0, -1.0]) {
                    engine.set_margins(estimate.nudged(seed, direction).margins());
                }
                (seed, duel::play_pair(&mut engines, [tuning.nodes; 2], tuning.rules, seed))
            }
        };
        let seeds = (0..PAIRS_PER_STEP).map(|_| rng.u64(..));
        let mut results = Vec::new();
        let Ok(()) =
            workers::run(tuning.threads, seeds, &AtomicBool::new(false), new_worker, |pair| {
                results.push(pair);
                Ok::<_, Infallible>(())
            });
        results.sort_unstable();
        estimate = estimate.after(&results, step as f64 / steps as f64);
        on_step(2 * PAIRS_PER_STEP * (step + 1), estimate.margins())?;
    }
    Ok(estimate.margins())
}

/// The margins as real numbers, since a step is often less than one.
#[derive(Clone)]
struct Estimate {
    start: Margins,
    values: Vec<f64>,
}

impl Estimate {
    fn new(start: Margins) -> Self {
        Self { start, values: start.iter().map(|(_, value, _)| value.into()).collect() }
    }

    /// Moved by `distance` nudges in the direction that `seed` chooses.
    fn nudged(&self, seed: u64, distance: f64) -> Self {
        let mut rng = fastrand::Rng::with_seed(!seed);
        let values = self.values.iter().zip(self.start.iter()).map(|(value, (_, _, range))| {
            let (least, most) = (f64::from(*range.start()), f64::from(*range.end()));
            let sign = if rng.bool() { 1.0 } else { -1.0 };
            (value + sign * distance * (NUDGE * (most - least)).max(1.0)).clamp(least, most)
        });
        Self { start: self.start, values: values.collect() }
    }

    /// Learns from pairs, each a seed and the half points of its forward nudge.
    fn after(self, pairs: &[(u64, u8)], share_done: f64) -> Self {
        let rate = RATES.0 * (RATES.1 / RATES.0).powf(share_done);
        pairs.iter().fold(self, |estimate, &(seed, half_points)| {
            estimate.nudged(seed, rate * (f64::from(half_points) - 2.0))
        })
    }

    fn margins(&self) -> Margins {
        let mut margins = self.start;
        for (value, (name, ..)) in self.values.iter().zip(self.start.iter()) {
            margins.set(name, value.round() as i32).expect("a nudge stays in range");
        }
        margins
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_margin_that_wins_noisy_games() {
        let razoring = |margins: Margins| margins.iter().find(|m| m.0 == "razoring").unwrap().1;
        let (mut estimate, mut rng) =
            (Estimate::new(Margins::default().completed_for(None)), fastrand::Rng::with_seed(1));
        let steps = 150;
        for step in 0..steps {
            let pair = |_| {
                let seed = rng.u64(..);
                let miss = |way| (razoring(estimate.nudged(seed, way).margins()) - 400).abs();
                let chance = 0.5 + f64::from(miss(-1.0) - miss(1.0)) / 1500.0;
                (seed, (0..2).map(|_| 2 * u8::from(rng.f64() < chance)).sum())
            };
            let pairs: Vec<_> = (0..PAIRS_PER_STEP).map(pair).collect();
            estimate = estimate.after(&pairs, f64::from(step) / f64::from(steps));
        }
        assert!((razoring(estimate.margins()) - 400).abs() < 50, "{}", estimate.margins());
    }

    #[test]
    fn the_two_sides_of_a_pair_differ_in_every_margin_even_a_switch() {
        let estimate = Estimate::new(Margins::default().completed_for(None));
        let [forward, back] = [1.0, -1.0].map(|distance| estimate.nudged(1, distance).margins());
        assert!(forward.iter().any(|(_, _, range)| range == (0..=1)));
        forward.iter().zip(back.iter()).for_each(|(one, other)| assert_ne!(one, other));
    }
}
