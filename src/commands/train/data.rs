//! `chuhe train data`.

use std::io::{self, Write};
use std::path::PathBuf;

use chuhe_train::{Generation, generate};
use chuhe_trials::Shard;

use super::{PlayArgs, count_of_games, masters, percent};
use crate::progress;

/// Plays games to learn from; run it again to go on where it stopped
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,

    /// How many games the folder is to hold, rounded up to hundreds
    #[arg(long, value_parser = count_of_games())]
    games: u64,

    /// The folder
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Nodes a move, after which no further iteration begins; from 500, more for hard moves and fewer for easy ones
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    /// Starts this share of the games from another's position, with pieces taken away
    #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = percent())]
    thinned: u8,

    /// Opens this share of the other games as xiangqi's masters did [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = percent())]
    masters: Option<u8>,

    /// Plays only this part of the games
    #[arg(long, value_name = "I/N", default_value_t)]
    shard: Shard,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rules = args.play.rules.rule_set()?;
    let mut generation = Generation::new(rules, args.games);
    (generation.network, generation.threads) = (args.play.network(rules)?, args.play.threads());
    (generation.nodes, generation.thinned) = (args.nodes, args.thinned);
    generation.book = masters(rules, args.masters, 0)?;
    (generation.seed, generation.shard) = (args.play.seed, args.shard);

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
