//! `chuhe train network`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chuhe_engine::Network;
use chuhe_records::AtomicFile;
use chuhe_train::{Recipe, Trainer};

use super::{load_network, save_network};
use crate::output::cannot_write;
use crate::progress;

/// Fits a network to folders of games, printing the loss after each epoch
#[derive(clap::Args)]
pub struct Args {
    /// Folders that `train data` filled
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// The network file to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,

    /// Goes on from this network instead of starting at random
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    #[command(flatten)]
    recipe: RecipeArgs,

    /// Chooses the first weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Cores to use [default: all]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Fitting")]
pub struct RecipeArgs {
    /// Units in the hidden layer, a multiple of 32 [default: the last network's, or 128]
    #[arg(long)]
    width: Option<usize>,

    /// Sets of input weights: 1, 3, 4, 8 or 12 [default: the last network's, or 1]
    #[arg(long)]
    buckets: Option<usize>,

    /// Units for relations between xiangqi's pieces: 32, 64, 96 or 128 [default: the last network's, or none]
    #[arg(long, value_name = "UNITS")]
    relations: Option<usize>,

    /// Also fits a policy, which rates xiangqi's quiet moves for the search [default: if the last network has one]
    #[arg(long)]
    policy: bool,

    /// Passes over the data [default: 8, and 4 once a loop has a network]
    #[arg(long)]
    epochs: Option<u32>,

    /// The first learning rate [default: 0.002, and 0.001 once a loop has a network]
    #[arg(long)]
    learning_rate: Option<f32>,

    /// How strongly inputs' weights are drawn to like inputs' [default: 0.3, and 0 once a loop has a network]
    #[arg(long)]
    weight_decay: Option<f32>,

    /// How much the game's later course counts against the search's score, from 0 to 1 [default: 0.75, and 0.95 once a loop has a network]
    #[arg(long)]
    result_weight: Option<f32>,

    /// In that course, how much each position counts of the one before; at 1, only the result counts [default: 0.7, and 0.6 once a loop has a network]
    #[arg(long)]
    lambda: Option<f32>,

    /// How far the scores in that course are replaced by the new network's own, from 0 to 1 [default: 0, and 1 once a loop has a network]
    #[arg(long)]
    rescoring: Option<f32>,

    /// Adds this to the first player's scores at the start, and less as the board empties
    #[arg(long, value_name = "CENTIPAWNS", default_value_t = 0, allow_negative_numbers = true)]
    red_bonus: i16,
}

impl RecipeArgs {
    /// `recipe` in the shape of `network`, with what the flags change.
    pub fn apply(&self, mut recipe: Recipe, network: Option<&Network>) -> Recipe {
        let buckets = network.and_then(Network::buckets).map(|buckets| buckets.count());
        recipe.width = self.width.or(network.map(Network::width)).unwrap_or(recipe.width);
        recipe.buckets = self.buckets.or(buckets).unwrap_or(recipe.buckets);
        recipe.relations = self.relations.unwrap_or(recipe.relations);
        recipe.policy |= self.policy;
        recipe.epochs = self.epochs.unwrap_or(recipe.epochs);
        recipe.learning_rate = self.learning_rate.unwrap_or(recipe.learning_rate);
        recipe.weight_decay = self.weight_decay.unwrap_or(recipe.weight_decay);
        recipe.result_weight = self.result_weight.unwrap_or(recipe.result_weight);
        recipe.lambda = self.lambda.unwrap_or(recipe.lambda);
        recipe.rescoring = self.rescoring.unwrap_or(recipe.rescoring);
        recipe.red_bonus = self.red_bonus;
        recipe
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let from = args.from.as_deref().map(load_network).transpose()?;
    let mut recipe = args.recipe.apply(Recipe::default(), from.as_ref());
    (recipe.seed, recipe.threads) = (args.seed, args.threads.map_or(0, usize::from));
    recipe.check()?;
    let file = AtomicFile::create(&args.out).with_context(|| cannot_write(&args.out))?;

    let bar = progress::bar(0, "files");
    let mut trainer = Trainer::load_from(from.as_ref(), &args.folders, recipe, |read, total| {
        bar.set_length(total as u64);
        bar.set_position(read as u64);
    })?;
    bar.finish_and_clear();

    let mut out = io::stdout();
    writeln!(out, "{} positions", trainer.positions())?;
    let bar = progress::bar(trainer.positions() as u64 * u64::from(recipe.epochs), "positions");
    while let Some(epoch) = trainer.try_epoch(|positions| bar.inc(positions as u64))? {
        let (number, training, held_out) = (epoch.number, epoch.training_loss, epoch.held_out_loss);
        let foreseen =
            epoch.moves_foreseen.map(|share| format!(", moves foreseen {:.1}%", 100.0 * share));
        let foreseen = foreseen.unwrap_or_default();
        bar.suspend(|| {
            writeln!(out, "epoch {number}: loss {training:.6}, held out {held_out:.6}{foreseen}")
        })?;
    }
    bar.finish_and_clear();
    save_network(&trainer.network(), file, &args.out)
}
