//! `chuhe train margins`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chuhe_records::write_atomically;
use chuhe_train::{Tuning, tune};

use super::{PlayArgs, count_of_games};
use crate::output::cannot_write;
use crate::progress;

/// Tunes the search's margins by games (SPSA), and prints those that changed
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,

    /// How many games to play, rounded up to a multiple of 64
    #[arg(long, default_value_t = 40_000, value_parser = count_of_games())]
    games: u64,

    /// Nodes a move
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    /// Starts from these margins, as `name=value,...`, instead of the engine's
    #[arg(long, value_name = "MARGINS")]
    from: Option<chuhe_engine::Margins>,

    /// The file that holds the margins so far
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rules = args.play.rules.rule_set()?;
    let mut tuning = Tuning::new(rules, args.games);
    (tuning.network, tuning.threads) = (args.play.network(rules)?, args.play.threads());
    (tuning.nodes, tuning.seed) = (args.nodes, args.play.seed);
    tuning.margins = args.from.unwrap_or_default().completed_for(tuning.network.as_ref());

    let bar = progress::bar(args.games, "games");
    let tuned = tune(&tuning, |games, margins| {
        bar.set_position(games);
        write_atomically(&args.out, margins.to_string()).with_context(|| cannot_write(&args.out))
    })?;
    bar.finish_and_clear();
    for ((name, before, _), (_, after, _)) in tuning.margins.iter().zip(tuned.iter()) {
        if before != after {
            writeln!(io::stdout(), "{name}: {before} to {after}")?;
        }
    }
    Ok(())
}
