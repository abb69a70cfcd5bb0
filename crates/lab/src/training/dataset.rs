//! The positions that a network learns from, held in memory at 70 bytes each.

use std::path::Path;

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

/// A position as the side to move sees it.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    inputs: [u16; MOST_INPUTS],
    pub score: i16,
    count: u8,
    /// The head, then the mover's half points in the two low bits.
    head_and_result: u8,
}

impl Sample {
    fn new(position: &AnyPosition, score: i16, red_half_points: u8) -> Self {
        let turn = position.turn();
        let (mut inputs, mut count) = ([0; MOST_INPUTS], 0);
        for (slot, input) in inputs.iter_mut().zip(features::active(position, turn)) {
            (*slot, count) = (input, count + 1);
        }
        let half_points = if turn == Side::Red { red_half_points } else { 2 - red_half_points };
        Self {
            inputs,
            score,
            count,
            head_and_result: (features::head(position) as u8) << 2 | half_points,
        }
    }

    pub fn inputs(&self) -> &[u16] {
        &self.inputs[..self.count.into()]
    }

    pub fn head(&self) -> usize {
        usize::from(self.head_and_result >> 2)
    }

    pub fn result(&self) -> f32 {
        f32::from(self.head_and_result % 4) / 2.0
    }
}

/// Quiet positions from games of self-play, with their scores and results.
pub struct Dataset {
    pub(super) variant: Variant,
    pub(super) training: Vec<Sample>,
    pub(super) held_out: Vec<Sample>,
}

impl Dataset {
    /// Reads folders that [`generate`](super::generate) filled. A chunk that is in several of
    /// them counts once. `on_progress` is told the chunks read and their total.
    ///
    /// # Errors
    /// If a folder cannot be read or is damaged, if they are of different games, or if they hold
    /// no games.
    pub fn load(
        folders: &[impl AsRef<Path>],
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
            for (index, game) in folder.read_chunk(number)?.iter().enumerate() {
                let samples = if index % HELD_OUT == 0 {
                    &mut dataset.held_out
                } else {
                    &mut dataset.training
                };
                add_quiet_positions(folder.rules.start(), game, samples).map_err(|illegal| {
                    let problem = format!("game {}: {illegal}", index + 1);
                    TrainingError::content(folder.chunk_path(number), problem)
                })?;
            }
            on_progress(done + 1, total);
        }
        if dataset.training.is_empty() {
            return Err(TrainingError::Settings("there are no games to learn from".to_owned()));
        }
        Ok(dataset)
    }

    /// The number of positions to learn from, those held out aside.
    pub fn positions(&self) -> usize {
        self.training.len()
    }
}

/// A position in check or in mid-exchange is left to the search, and so out of the data.
fn add_quiet_positions(
    mut position: AnyPosition,
    game: &ScoredGame,
    samples: &mut Vec<Sample>,
) -> Result<(), chuhe_rules::IllegalMove> {
    for &(mv, score) in &game.plies {
        let is_quiet = !position.is_check() && position.captured_by(mv).is_none();
        if let Some(score) = score.filter(|score| is_quiet && score.unsigned_abs() <= LARGEST_SCORE)
        {
            samples.push(Sample::new(&position, score, game.red_half_points));
        }
        position.play(mv)?;
    }
    Ok(())
}
