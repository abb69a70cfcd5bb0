//! Fitting winning chances to how games really ended.
//!
//! It takes the lab's games, which the referee ends, since training games are called early.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use chuhe_engine::{Odds, Score};
use chuhe_rules::{Position, Side};

use crate::selfplay::{Folder, LabError, LabGame, Series, for_red};

/// Scores are counted in steps of this many centipawns.
const STEP: i32 = 10;
/// Greater leads are mostly mates that the search has not yet seen, and would bend the curve.
const GREATEST_LEAD: i32 = 1_500;
/// On a steeper curve, the noise between two searches would pass for a mistake in a review.
const LEAST_SCALE: f64 = 60.0;
/// The usual difference between one stage's margin or scale and the next one's, in centipawns.
const STAGE_SPREAD: f64 = 100.0;
/// A game's positions all share its result, so about this many make one observation.
const POSITIONS_PER_GAME: f64 = 100.0;

/// The margin and the scale at each stage, as [`Odds::new`] takes them.
type Numbers = [[f64; 2]; 3];

/// How often each score for Red, with each amount of material, came before a win, a draw and a loss.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// The finished games.
    pub games: u64,
    counts: BTreeMap<(u32, i32), [u64; 3]>,
}

/// Some of the positions, from one side's view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Band {
    pub positions: u64,
    /// The shares of wins, draws and losses by the fitted odds.
    pub fitted: [f64; 3],
    /// The same in the games.
    pub real: [f64; 3],
}

impl Results {
    /// Counts the finished games of the run whose shards are in or below `root`.
    ///
    /// # Errors
    /// If there is no run, its shards' settings differ, or a file is damaged.
    pub fn load(root: &Path) -> Result<Self, LabError> {
        let (mut results, folders) = (Self::default(), Folder::find(root)?);
        for folder in &folders {
            folder.require(&folders[0].manifest)?;
            for id in folder.games()?.into_iter().filter(|id| id.series == Series::Even) {
                results.add(&folder.read(id)?);
            }
        }
        Ok(results)
    }

    fn add(&mut self, played: &LabGame) {
        let Some(outcome) = played.game.outcome() else { return };
        let result = outcome.winner().map_or(1, |winner| if winner == Side::Red { 0 } else { 2 });
        self.games += 1;
        for (score, position) in played.scores.iter().zip(played.game.positions()) {
            if let Some(Score::Centipawns(lead)) = score.map(|it| for_red(it, position.turn()))
                && (-GREATEST_LEAD..=GREATEST_LEAD).contains(&lead)
            {
                let rounded = (lead + lead.signum() * STEP / 2) / STEP * STEP;
                self.counts.entry((Odds::force(position), rounded)).or_default()[result] += 1;
            }
        }
    }

    /// The likeliest margins and scales, in whole centipawns. A stage that few games reach keeps
    /// close to its neighbour.
    pub fn fit(&self) -> Numbers {
        let cost = |numbers| self.surprise(numbers) + unevenness(numbers);
        let mut best = [[100.0, 200.0]; 3];
        let mut least = cost(best);
        for step in [64.0, 16.0, 4.0, 1.0] {
            let mut has_moved = true;
            while std::mem::take(&mut has_moved) {
                for (index, change) in (0..6).flat_map(|index| [(index, step), (index, -step)]) {
                    let mut tried = best;
                    tried[index / 2][index % 2] += change;
                    let is_sane = |&[margin, scale]: &[f64; 2]| {
                        (0.0..=2000.0).contains(&margin) && (LEAST_SCALE..=2000.0).contains(&scale)
                    };
                    if tried.iter().all(is_sane) && cost(tried) < least {
                        (best, least, has_moved) = (tried, cost(tried), true);
                    }
                }
            }
        }
        best
    }

    /// How the side that led by so much fared.
    pub fn of_leaders(&self, numbers: Numbers, leads: Range<i32>) -> Option<Band> {
        let cells = self.cells(numbers).filter(|((_, lead), ..)| leads.contains(&lead.abs()));
        Band::of(cells.map(|((_, lead), mut chances, mut counts)| {
            if lead < 0 {
                chances.reverse();
                counts.reverse();
            }
            (chances, counts)
        }))
    }

    /// How Red fared with so much material on the board. It shows up scores that favour one side.
    pub fn of_red(&self, numbers: Numbers, forces: Range<u32>) -> Option<Band> {
        let cells = self.cells(numbers).filter(|((force, _), ..)| forces.contains(force));
        Band::of(cells.map(|(_, chances, counts)| (chances, counts)))
    }

    /// Each material and lead, with the chances that `numbers` give it and the results that it had.
    fn cells(&self, numbers: Numbers) -> impl Iterator<Item = ((u32, i32), [f64; 3], [u64; 3])> {
        let stages = numbers.map(|[margin, scale]| Odds::new(margin, scale));
        self.counts.iter().map(move |(&(force, lead), &counts)| {
            ((force, lead), Odds::at(&stages, force).chances(Score::Centipawns(lead)), counts)
        })
    }

    /// The negative log-likelihood.
    fn surprise(&self, numbers: Numbers) -> f64 {
        let each =
            self.cells(numbers).flat_map(|(_, chances, counts)| chances.into_iter().zip(counts));
        each.map(|(chance, count)| -(count as f64) * chance.max(1e-9).ln()).sum()
    }
}

/// How surprising the steps between stages are, on the scale of [`Results::surprise`].
fn unevenness(numbers: Numbers) -> f64 {
    let steps = numbers.windows(2).flat_map(|pair| [0, 1].map(|it| pair[1][it] - pair[0][it]));
    steps.map(|step| POSITIONS_PER_GAME * (step / STAGE_SPREAD).powi(2) / 2.0).sum()
}

impl Band {
    fn of(cells: impl Iterator<Item = ([f64; 3], [u64; 3])>) -> Option<Self> {
        let Self { mut positions, mut fitted, mut real } = Self::default();
        for (chances, counts) in cells {
            let total: u64 = counts.iter().sum();
            positions += total;
            for result in 0..3 {
                fitted[result] += chances[result] * total as f64;
                real[result] += counts[result] as f64;
            }
        }
        let shares = |sums: [f64; 3]| sums.map(|sum| sum / positions as f64);
        (positions > 0).then(|| Self { positions, fitted: shares(fitted), real: shares(real) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results_of(truth: Numbers, forces: &[u32]) -> Results {
        let stages = truth.map(|[margin, scale]| Odds::new(margin, scale));
        let mut results = Results::default();
        for (force, lead) in forces.iter().flat_map(|&f| (0..10).map(move |l| (f, 100 * l))) {
            let chances = Odds::at(&stages, force).chances(Score::Centipawns(lead));
            results.counts.insert((force, lead), chances.map(|chance| (1e6 * chance) as u64));
        }
        results
    }

    #[test]
    fn one_upset_in_a_stage_that_no_other_game_reaches_hardly_moves_its_odds() {
        let mut results = results_of([[0.0, 150.0]; 3], &[21, 42]);
        results.counts.insert((5, 300), [0, 0, 20]);
        let [margin, scale] = results.fit()[0];
        assert!(margin == 0.0 && (150.0..180.0).contains(&scale), "{margin}, {scale}");
    }

    #[test]
    fn a_fit_finds_the_odds_that_the_results_came_from() {
        let truth = [[420.0, 130.0], [160.0, 180.0], [0.0, 260.0]];
        let results = results_of(truth, &[0, 7, 14, 21, 28, 35, 42]);
        let fitted = results.fit();
        for (fitted, truth) in fitted.as_flattened().iter().zip(truth.as_flattened()) {
            assert!((fitted - truth).abs() <= 3.0, "{fitted} is not {truth}");
        }
        let band = results.of_leaders(fitted, 100..300).unwrap();
        assert!((0..3).all(|result| (band.fitted[result] - band.real[result]).abs() < 0.005));
    }
}
