//! Fitting a network to a dataset, epoch by epoch.

use std::f32::consts::PI;
use std::path::Path;

use chuhe_engine::Network;
use chuhe_engine::network::{MAX_WIDTH, WIDTH_STEP, is_allowed_width};

use super::TrainingError;
use super::dataset::Dataset;
use super::model::{self, Model};

/// A small dataset gets smaller batches, so that it still takes enough steps.
const BATCH_SIZES: (usize, usize) = (128, 4096);
const FEWEST_BATCHES: usize = 256;
/// The learning rate ends at this share of where it began.
const FINAL_RATE: f32 = 0.01;

/// How to train.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Units in the hidden layer: a multiple of 32, up to 1,024.
    pub width: usize,
    /// Passes over the data.
    pub epochs: u32,
    /// The first learning rate, which then falls along a cosine.
    pub learning_rate: f32,
    /// How strongly each input's weights are drawn to those of like inputs.
    pub weight_decay: f32,
    /// How far the target lies from the search's score towards how the game went on, from 0 to 1.
    pub result_weight: f32,
    /// In how the game went on, how much each ply counts of the one before; at 1, only the result.
    pub lambda: f32,
    /// Chooses the first weights and the order of the positions.
    pub seed: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            width: 128,
            epochs: 8,
            learning_rate: 0.002,
            weight_decay: 0.3,
            result_weight: 0.75,
            lambda: 0.7,
            seed: 0,
        }
    }
}

impl Recipe {
    /// Tests that every setting is in its range.
    ///
    /// # Errors
    /// The first that is not.
    pub fn check(&self) -> Result<(), TrainingError> {
        let shares = [self.learning_rate, self.weight_decay, self.result_weight, self.lambda];
        let problem = if !is_allowed_width(self.width) {
            format!("the width must be a multiple of {WIDTH_STEP}, up to {MAX_WIDTH}")
        } else if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
            "the learning rate, weight decay, result weight and lambda must be from 0 to 1"
                .to_owned()
        } else if self.epochs == 0 {
            "there must be at least one epoch".to_owned()
        } else {
            return Ok(());
        };
        Err(TrainingError::Settings(problem))
    }
}

/// The mean squared errors of the expected result after one pass over the data.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Epoch {
    /// Counted from 1.
    pub number: u32,
    /// On the positions learnt from, while learning.
    pub training_loss: f64,
    /// On games never learnt from. When this stops falling, the network needs more data.
    pub held_out_loss: f64,
}

/// A network in training.
pub struct Trainer {
    data: Dataset,
    recipe: Recipe,
    model: Model,
    rng: fastrand::Rng,
    epochs_done: u32,
}

impl Trainer {
    /// Reads folders that [`generate`](super::generate) filled, and starts from random weights. A
    /// chunk that is in several of them counts once. `on_progress` is told the chunks read and
    /// their total.
    ///
    /// # Errors
    /// As for [`Recipe::check`]; also if a folder cannot be read or is damaged, if they are of
    /// different games, or if they hold no games.
    pub fn load(
        folders: &[impl AsRef<Path>],
        recipe: Recipe,
        on_progress: impl FnMut(usize, usize),
    ) -> Result<Self, TrainingError> {
        recipe.check()?;
        let data = Dataset::load(folders, recipe.lambda, on_progress)?;
        let mut rng = fastrand::Rng::with_seed(recipe.seed);
        Ok(Self { data, recipe, model: Model::new(recipe.width, &mut rng), rng, epochs_done: 0 })
    }

    /// The number of positions to learn from, those held out aside.
    pub fn positions(&self) -> usize {
        self.data.training.len()
    }

    /// Runs the next epoch, if one is left. `on_batch` is told how many positions each step used.
    pub fn run_epoch(&mut self, mut on_batch: impl FnMut(usize)) -> Option<Epoch> {
        let (recipe, samples) = (self.recipe, &mut self.data.training);
        if self.epochs_done == recipe.epochs {
            return None;
        }
        self.rng.shuffle(samples);
        let size = (samples.len() / FEWEST_BATCHES).clamp(BATCH_SIZES.0, BATCH_SIZES.1);
        let mut loss = 0.0;
        for (index, batch) in samples.chunks(size).enumerate() {
            let done = self.epochs_done as f32 + (index * size) as f32 / samples.len() as f32;
            let left = (1.0 + (PI * done / recipe.epochs as f32).cos()) / 2.0;
            let rate = recipe.learning_rate * (FINAL_RATE + (1.0 - FINAL_RATE) * left);
            loss += model::pass(&mut self.model, batch, recipe.result_weight, Some(&mut self.rng));
            model::step(&mut self.model, rate, recipe.weight_decay);
            on_batch(batch.len());
        }
        self.epochs_done += 1;
        let held_out = &self.data.held_out;
        let held_out_loss = model::pass(&mut self.model, held_out, recipe.result_weight, None);
        Some(Epoch {
            number: self.epochs_done,
            training_loss: loss / samples.len() as f64,
            held_out_loss: held_out_loss / held_out.len().max(1) as f64,
        })
    }

    /// The network as it stands.
    pub fn network(&self) -> Network {
        Network::from_parameters(self.data.variant, self.recipe.width, &self.model.parameters)
            .expect("the recipe has been checked")
    }
}
