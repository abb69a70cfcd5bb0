//! `chuhe train`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chuhe_engine::Network;
use chuhe_lab::Shard;
use chuhe_lab::training::{Generation, Recipe, Trainer, generate};
use chuhe_records::AtomicFile;

use crate::args::RuleArgs;
use crate::output::cannot_write;
use crate::progress;

/// Makes a network for the engine, by self-play
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    Data(DataArgs),
    Network(NetworkArgs),
}

/// Plays games to learn from; run it again to go on where it stopped
#[derive(clap::Args)]
struct DataArgs {
    #[command(flatten)]
    rules: RuleArgs,

    /// How many games the folder is to hold, rounded up to hundreds
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,

    /// The folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Nodes a move, after which no further iteration begins
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Plays with this network instead of the embedded one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,

    /// Plays with the hand-written evaluation
    #[arg(long, conflicts_with = "network")]
    hand_written: bool,

    /// Plays only this part of the games
    #[arg(long, value_name = "I/N", default_value_t)]
    shard: Shard,

    /// Games at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// Fits a network to folders of games, printing the loss after each epoch
#[derive(clap::Args)]
struct NetworkArgs {
    /// Folders that `train data` filled
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,

    /// The network file to write
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,

    /// Units in the hidden layer, a multiple of 32
    #[arg(long, default_value_t = Recipe::default().width)]
    width: usize,

    /// Passes over the data
    #[arg(long, default_value_t = Recipe::default().epochs)]
    epochs: u32,

    /// The first learning rate
    #[arg(long, default_value_t = Recipe::default().learning_rate)]
    learning_rate: f32,

    /// How strongly each input's weights are drawn to those of like inputs
    #[arg(long, default_value_t = Recipe::default().weight_decay)]
    weight_decay: f32,

    /// How much the game's later course counts against the search's score, from 0 to 1
    #[arg(long, default_value_t = Recipe::default().result_weight)]
    result_weight: f32,

    /// In that course, how much each ply counts of the one before; at 1, only the result counts
    #[arg(long, default_value_t = Recipe::default().lambda)]
    lambda: f32,

    /// Chooses the first weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.step {
        Step::Data(args) => make_data(args),
        Step::Network(args) => make_network(args),
    }
}

fn make_data(args: DataArgs) -> anyhow::Result<()> {
    let rules = args.rules.rule_set()?;
    let mut generation = Generation::new(rules, args.games);
    generation.network = match &args.network {
        Some(path) => Some(Network::load(path).with_context(|| path.display().to_string())?),
        None => Network::embedded(rules.variant()).filter(|_| !args.hand_written).cloned(),
    };
    (generation.nodes, generation.seed, generation.shard) = (args.nodes, args.seed, args.shard);
    generation.threads = match args.threads {
        Some(threads) => threads.into(),
        None => std::thread::available_parallelism().map_or(1, usize::from),
    };

    let bar = progress::bar(args.games, "games");
    let done = generate(&generation, &args.out, |progress| {
        bar.set_length(progress.total_games);
        bar.set_position(progress.games);
        if progress.new_positions == 0 {
            bar.reset_eta();
        }
    })?;
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{} games, {} new positions", done.games, done.new_positions)?)
}

fn make_network(args: NetworkArgs) -> anyhow::Result<()> {
    let mut recipe = Recipe::default();
    (recipe.width, recipe.epochs, recipe.seed) = (args.width, args.epochs, args.seed);
    (recipe.learning_rate, recipe.weight_decay) = (args.learning_rate, args.weight_decay);
    (recipe.result_weight, recipe.lambda) = (args.result_weight, args.lambda);
    recipe.check()?;
    let mut file = AtomicFile::create(&args.out).with_context(|| cannot_write(&args.out))?;

    let bar = progress::bar(0, "files");
    let mut trainer = Trainer::load(&args.folders, recipe, |read, total| {
        bar.set_length(total as u64);
        bar.set_position(read as u64);
    })?;
    bar.finish_and_clear();

    let mut out = io::stdout();
    writeln!(out, "{} positions", trainer.positions())?;
    let bar = progress::bar(trainer.positions() as u64 * u64::from(recipe.epochs), "positions");
    while let Some(epoch) = trainer.run_epoch(|positions| bar.inc(positions as u64)) {
        let (number, training, held_out) = (epoch.number, epoch.training_loss, epoch.held_out_loss);
        bar.suspend(|| {
            writeln!(out, "epoch {number}: loss {training:.6}, held out {held_out:.6}")
        })?;
    }
    bar.finish_and_clear();
    let written = file.write_all(&trainer.network().to_bytes());
    written.and_then(|()| file.commit()).with_context(|| cannot_write(&args.out))
}
