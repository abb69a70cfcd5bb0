//! The positions that a network learns from, held in memory at 72 bytes each.

use std::fmt::Display;
use std::path::Path;

use chuhe_engine::Score;
use chuhe_engine::network::features;
use chuhe_rules::{AnyPosition, Position, Side, Variant};

use super::TrainingError;
use super::chunk::ScoredGame;
use super::folder::Folder;

/// Every piece, and the input that tells Han from Cho.
const MOST_INPUTS: usize = 33;
/// One game in this many is held out. Whole games are, since neighbouring positions are alike.
const HELD_OUT: usize = 50;
/// Beyond this a position is won whatever its details.
const LARGEST_SCORE: u16 = 2_500;
const WHOLE: f32 = u16::MAX as f32;

/// A position as the side to move sees it. Its figures are expected results, in 65,535ths.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    inputs: [u16; MOST_INPUTS],
    searched: u16,
    /// How the game went on: the later scores and at last the result, the nearest counting most.
    sequel: u16,
    count: u8,
    head: u8,
}

impl Sample {
    fn new(position: &AnyPosition, searched: f32, sequel: f32) -> Self {
        let (mut inputs, mut count) = ([0; MOST_INPUTS], 0);
        for (slot, input) in inputs.iter_mut().zip(features::active(position, position.turn())) {
            (*slot, count) = (input, count + 1);
        }
        let [searched, sequel] = [searched, sequel].map(|share| (share * WHOLE).round() as u16);
        Self { inputs, searched, sequel, count, head: features::head(position) as u8 }
    }

    pub fn inputs(&self) -> &[u16] {
        &self.inputs[..self.count.into()]
    }

    pub fn head(&self) -> usize {
        self.head.into()
    }

    /// The expected result to learn.
    pub fn target(&self, result_weight: f32) -> f32 {
        let (searched, sequel) = (f32::from(self.searched), f32::from(self.sequel));
        (searched + result_weight * (sequel - searched)) / WHOLE
    }
}

/// Quiet positions from games of self-play, with their scores and results.
pub(super) struct Dataset {
    pub variant: Variant,
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

impl Dataset {
    pub fn load(
        folders: &[impl AsRef<Path>],
        lambda: f32,
        mut on_progress: impl FnMut(usize, usize),
    ) -> Result<Self, TrainingError> {
        let mut sources: Vec<(Folder, Vec<u64>)> = Vec::new();
        for path in folders {
            let folder = Folder::open(path.as_ref())?;
            let mut chunks = folder.chunks()?;
            for (other, theirs) in &sources {
                let (variant, first) = (folder.rules.variant(), other.rules.variant());
                if variant != first {
                    let problem = format!("its games are {variant}, and the others are {first}");
                    return Err(TrainingError::content(path.as_ref(), problem));
                }
                if other.manifest == folder.manifest {
                    chunks.retain(|number| theirs.binary_search(number).is_err());
                }
            }
            sources.push((folder, chunks));
        }

        let variant = sources.first().map(|(folder, _)| folder.rules.variant()).unwrap_or_default();
        let mut dataset = Self { variant, training: Vec::new(), held_out: Vec::new() };
        let total = sources.iter().map(|(_, chunks)| chunks.len()).sum();
        let chunks =
            sources.iter().flat_map(|(folder, chunks)| chunks.iter().map(move |&n| (folder, n)));
        for (done, (folder, number)) in chunks.enumerate() {
            let starts = folder.rules.starts();
            for (index, game) in folder.read_chunk(number)?.iter().enumerate() {
                let samples = if index % HELD_OUT == 0 {
                    &mut dataset.held_out
                } else {
                    &mut dataset.training
                };
                let fault = |problem: &dyn Display| {
                    let problem = format!("game {}: {problem}", index + 1);
                    TrainingError::content(folder.chunk_path(number), problem)
                };
                let start = starts.get(usize::from(game.start));
                let start = start.ok_or_else(|| fault(&"its start is unknown"))?;
                add_quiet_positions(start.clone(), game, lambda, samples)
                    .map_err(|why| fault(&why))?;
            }
            on_progress(done + 1, total);
        }
        if dataset.training.is_empty() {
            return Err(TrainingError::Settings("there are no games to learn from".to_owned()));
        }
        Ok(dataset)
    }
}

/// A position in check or in mid-exchange is left to the search, and so out of the data.
fn add_quiet_positions(
    mut position: AnyPosition,
    game: &ScoredGame,
    lambda: f32,
    samples: &mut Vec<Sample>,
) -> Result<(), chuhe_rules::IllegalMove> {
    for (&(mv, score), sequel) in game.plies.iter().zip(sequels(game, position.turn(), lambda)) {
        let is_quiet = !position.is_check() && position.captured_by(mv).is_none();
        if let Some(score) = score.filter(|score| is_quiet && score.unsigned_abs() <= LARGEST_SCORE)
        {
            samples.push(Sample::new(&position, expected_result(score), sequel));
        }
        position.play(mv)?;
    }
    Ok(())
}

fn expected_result(score: i16) -> f32 {
    Score::Centipawns(score.into()).expected_result() as f32
}

/// For each ply, the mover's sequel. It sees further than the ply's own search, with less of the
/// luck that is in the bare result.
fn sequels(game: &ScoredGame, first_mover: Side, lambda: f32) -> Vec<f32> {
    let mut for_red = f32::from(game.red_half_points) / 2.0;
    let mut sequels = vec![0.0; game.plies.len()];
    for (ply, &(_, score)) in game.plies.iter().enumerate().rev() {
        let is_red = ply % 2 == first_mover.index();
        let turn = |share: f32| if is_red { share } else { 1.0 - share };
        sequels[ply] = turn(for_red);
        if let Some(score) = score {
            for_red = lambda * for_red + (1.0 - lambda) * turn(expected_result(score));
        }
    }
    sequels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sequel_blends_the_later_scores_and_the_result_for_the_mover() {
        let mv = "a0a1".parse().unwrap();
        let plies = vec![(mv, None), (mv, Some(0)), (mv, Some(10_000))];
        let drawn = ScoredGame { red_half_points: 1, start: 0, plies };
        let expected = [0.605, 0.35, 0.5];
        for (sequel, expected) in sequels(&drawn, Side::Red, 0.7).into_iter().zip(expected) {
            assert!((sequel - expected).abs() < 1e-4, "{sequel} is not {expected}");
        }
        assert_eq!(sequels(&drawn, Side::Red, 1.0), [0.5; 3]);
    }
}
