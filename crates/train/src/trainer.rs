//! Fitting a network to a dataset, epoch by epoch.

use std::panic::AssertUnwindSafe;
use std::path::Path;

use chuhe_engine::Network;
use chuhe_engine::network::{Buckets, MAX_WIDTH, WIDTH_STEP, is_allowed_width, relations};
use chuhe_rules::{RuleSet, Variant};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::TrainingError;
use crate::dataset::{Chunk, Dataset, Material, Part};
use crate::lesson::Lesson;
use crate::model::Model;
use crate::policy::PolicyModel;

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
    /// Sets of rows for the inputs: one of [`Buckets::COUNTS`].
    pub buckets: usize,
    /// Units in a second layer, for relations between xiangqi's pieces: a multiple of 32, up to 128,
    /// or 0 for none. A network that has more keeps them.
    pub relations: usize,
    /// Whether to fit a policy too, which rates xiangqi's quiet moves for the search. A network that
    /// has one keeps it.
    pub policy: bool,
    /// Passes over the data.
    pub epochs: u32,
    /// The first learning rate, which then falls evenly.
    pub learning_rate: f32,
    /// How strongly each input's weights are drawn to those of like inputs.
    pub weight_decay: f32,
    /// How far the target lies from the search's score towards how the game went on, from 0 to 1.
    pub result_weight: f32,
    /// In how the game went on, how much each position counts of the one before; at 1, only the result.
    pub lambda: f32,
    /// How far the later scores are replaced by those of the network in training, from 0 to 1. Old
    /// games then no longer teach the errors of the networks that played them.
    pub rescoring: f32,
    /// Centipawns added to Red's scores with all the material on the board, and fewer as it goes.
    /// It corrects games whose network favoured one side, which would be handed down otherwise.
    pub red_bonus: i16,
    /// Chooses the first weights and the order of the positions.
    pub seed: u64,
    /// How many cores to use; 0 for all.
    pub threads: usize,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            width: 128,
            buckets: 1,
            relations: 0,
            policy: false,
            epochs: 8,
            learning_rate: 0.002,
            weight_decay: 0.3,
            result_weight: 0.75,
            lambda: 0.7,
            rescoring: 0.0,
            red_bonus: 0,
            seed: 0,
            threads: 0,
        }
    }
}

impl Recipe {
    /// Tests that every setting is in its range.
    ///
    /// # Errors
    /// The first that is not.
    pub fn check(&self) -> Result<(), TrainingError> {
        self.check_for(None)
    }

    /// The buckets of the game's network, if it can have one of this shape.
    pub(crate) fn buckets_for(&self, rules: RuleSet) -> Result<Buckets, TrainingError> {
        let (name, is_xiangqi) = (rules.name(), rules.variant() == Variant::Xiangqi);
        let problem = if self.relations > 0 && !is_xiangqi {
            format!("a layer for relations is for xiangqi, not {name}")
        } else if self.policy && !is_xiangqi {
            format!("a policy is for xiangqi, not {name}")
        } else if let Some(buckets) = Buckets::new(rules.variant(), self.buckets) {
            return Ok(buckets);
        } else {
            format!("{name} is a game from a file, and can have only one bucket")
        };
        Err(TrainingError::Settings(problem))
    }

    pub(crate) fn check_for(&self, network: Option<&Network>) -> Result<(), TrainingError> {
        let shares = [
            self.learning_rate,
            self.weight_decay,
            self.result_weight,
            self.lambda,
            self.rescoring,
        ];
        let problem = if !is_allowed_width(self.width) {
            format!("the width must be a multiple of {WIDTH_STEP}, up to {MAX_WIDTH}")
        } else if let Some(least) = network.map(Network::width).filter(|&it| it > self.width) {
            format!("the width must be at least the network's, {least}")
        } else if !Buckets::COUNTS.contains(&self.buckets) {
            format!("the number of buckets must be one of {:?}", Buckets::COUNTS)
        } else if self.relations > 0 && !relations::is_allowed_width(self.relations) {
            let most = relations::MAX_WIDTH;
            format!("the units for relations must be a multiple of {WIDTH_STEP}, up to {most}")
        } else if !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
            "the learning rate, weight decay, result weight, lambda and rescoring must be from 0 to 1"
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
    /// The share of those games' quiet moves that the policy rates highest, if there is one.
    pub moves_foreseen: Option<f64>,
}

/// A network in training. Its memory does not grow with the data, and its result does not depend
/// on the number of threads.
pub struct Trainer {
    data: Dataset,
    recipe: Recipe,
    model: Model,
    policy: Option<PolicyModel>,
    rng: fastrand::Rng,
    /// A panic in a task leaves the pool sound.
    pool: AssertUnwindSafe<ThreadPool>,
    epochs_done: u32,
}

impl Trainer {
    /// Checks folders that [`generate`](crate::generate) filled, and starts from random weights. A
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
        Self::load_from(None, folders, recipe, on_progress)
    }

    /// The same, but going on from the weights of `network` if one is given. The recipe may have
    /// other buckets than it has, and a greater width.
    ///
    /// # Errors
    /// As for [`Trainer::load`]; also if the network is too wide or for another game.
    pub fn load_from(
        network: Option<&Network>,
        folders: &[impl AsRef<Path>],
        recipe: Recipe,
        on_progress: impl FnMut(usize, usize),
    ) -> Result<Self, TrainingError> {
        recipe.check_for(network)?;
        let relations = recipe.relations.max(network.map_or(0, Network::relations_width));
        let policy = recipe.policy || network.is_some_and(Network::has_policy);
        let recipe = Recipe { relations, policy, ..recipe };
        let pool = ThreadPoolBuilder::new().num_threads(recipe.threads).build();
        let pool = pool.map_err(|why| TrainingError::Settings(why.to_string()))?;
        let data = Dataset::open(folders, recipe, &pool, on_progress)?;
        TrainingError::check_game(network, data.inputs.rules())?;
        let mut rng = fastrand::Rng::with_seed(recipe.seed);
        let model =
            Model::new(&recipe, data.inputs.clone(), data.buckets.clone(), network, &mut rng);
        let policy = policy.then(|| PolicyModel::new(network, rng.fork()));
        Ok(Self { data, recipe, model, policy, rng, pool: AssertUnwindSafe(pool), epochs_done: 0 })
    }

    /// The number of positions to learn from, those held out aside.
    pub fn positions(&self) -> usize {
        self.data.positions()
    }

    /// [`Trainer::try_epoch`], which here ends the training if it fails.
    pub fn run_epoch(&mut self, on_batch: impl FnMut(usize)) -> Option<Epoch> {
        self.try_epoch(on_batch).ok()?
    }

    /// Runs the next epoch, if one is left. `on_batch` is told how many positions each step used.
    ///
    /// # Errors
    /// If the games, which are read afresh for each epoch, have been removed or damaged.
    pub fn try_epoch(
        &mut self,
        mut on_batch: impl FnMut(usize),
    ) -> Result<Option<Epoch>, TrainingError> {
        let (recipe, positions) = (self.recipe, self.positions());
        if self.epochs_done == recipe.epochs {
            return Ok(None);
        }
        let loads = self.data.loads(&mut self.rng);
        let size = (positions / FEWEST_BATCHES).clamp(BATCH_SIZES.0, BATCH_SIZES.1);
        let (mut loss, mut learnt) = (0.0, 0);
        let (data, pool, epoch) = (&self.data, &self.pool.0, self.epochs_done);
        let share_of_rate = |learnt: usize| {
            let done = epoch as f32 + learnt as f32 / positions as f32;
            FINAL_RATE + (1.0 - FINAL_RATE) * (1.0 - done / recipe.epochs as f32)
        };
        // A policy needs to see a move only once, so each epoch has its own plies.
        let is_for_policy = |ply: usize| recipe.policy && (ply / 2) as u32 % recipe.epochs == epoch;
        for load in &loads {
            let Material { mut lessons, choices } =
                pool.install(|| data.read(load, Part::Training, is_for_policy))?;
            self.rng.shuffle(&mut lessons);
            pool.in_place_scope(|scope| {
                if let Some(policy) = &mut self.policy {
                    let share = share_of_rate(learnt);
                    scope.spawn(move |_| policy.learn(choices, recipe.learning_rate, share));
                }
                for batch in batches(&lessons, size) {
                    let rate = recipe.learning_rate * share_of_rate(learnt);
                    loss += pool.install(|| self.model.learn(batch, &recipe, rate));
                    learnt += samples_in(batch);
                    on_batch(samples_in(batch));
                }
            });
        }
        self.epochs_done += 1;
        self.examine(&loads, loss / positions as f64).map(Some)
    }

    /// Ends an epoch with the games that are held out.
    fn examine(
        &mut self,
        loads: &[Vec<Chunk>],
        training_loss: f64,
    ) -> Result<Epoch, TrainingError> {
        let (mut loss, mut samples, mut foreseen, mut moves) = (0.0, 0, 0, 0);
        for load in loads {
            let Material { lessons, choices } = self
                .pool
                .install(|| self.data.read(load, Part::HeldOut, |_| self.recipe.policy))?;
            loss += self.pool.install(|| self.model.loss(&lessons, &self.recipe));
            samples += samples_in(&lessons);
            foreseen += self.policy.as_ref().map_or(0, |policy| policy.foreseen(&choices));
            moves += choices.len();
        }
        Ok(Epoch {
            number: self.epochs_done,
            training_loss,
            held_out_loss: loss / samples.max(1) as f64,
            moves_foreseen: (moves > 0).then(|| foreseen as f64 / moves as f64),
        })
    }

    /// The network as it stands.
    pub fn network(&self) -> Network {
        let network = self.model.network();
        match &self.policy {
            Some(policy) => network.with_policy(&policy.parameters()).expect("it is for xiangqi"),
            None => network,
        }
    }
}

fn samples_in(lessons: &[Lesson]) -> usize {
    lessons.iter().map(|lesson| lesson.samples.len()).sum()
}

/// Whole games, with about `size` samples in each batch.
fn batches(lessons: &[Lesson], size: usize) -> impl Iterator<Item = &[Lesson]> {
    let count = samples_in(lessons).div_ceil(size).min(lessons.len());
    let start = move |batch: usize| batch * lessons.len() / count;
    (0..count).map(move |batch| &lessons[start(batch)..start(batch + 1)])
}
