//! `chuhe train`.

mod blend;
mod data;
mod generations;
mod margins;
mod network;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chuhe_engine::Network;
use chuhe_records::AtomicFile;
use chuhe_rules::{RuleSet, Variant};
use chuhe_train::Book;

use crate::args::{ANY_GAME, RuleArgs};
use crate::output::cannot_write;

/// Makes the engine stronger, by self-play
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    step: Step,
}

#[derive(clap::Subcommand)]
enum Step {
    Loop(generations::Args),
    Data(data::Args),
    Network(network::Args),
    Blend(blend::Args),
    Margins(Box<margins::Args>),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.step {
        Step::Loop(args) => generations::run(args),
        Step::Data(args) => data::run(args),
        Step::Network(args) => network::run(args),
        Step::Blend(args) => blend::run(args),
        Step::Margins(args) => margins::run(*args),
    }
}

/// What is played, and by whom.
#[derive(clap::Args)]
struct PlayArgs {
    #[command(flatten)]
    rules: RuleArgs<ANY_GAME>,

    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Plays with this network instead of the embedded one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,

    /// Plays with the hand-written evaluation
    #[arg(long, conflicts_with = "network")]
    hand_written: bool,

    /// Games at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl PlayArgs {
    fn network(&self, rules: RuleSet) -> anyhow::Result<Option<Network>> {
        match &self.network {
            Some(path) => load_network(path).map(Some),
            None => Ok(Network::embedded_for(rules).filter(|_| !self.hand_written).cloned()),
        }
    }

    fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }
}

/// The masters' openings for `share` percent of the games, or for the `usual` share.
fn masters(rules: RuleSet, share: Option<u8>, usual: u8) -> anyhow::Result<Book> {
    if rules.variant() != Variant::Xiangqi {
        let name = rules.name();
        ensure!(share.unwrap_or(0) == 0, "--masters: their games are xiangqi, not {name}");
        return Ok(Book::default());
    }
    Ok(Book::new(chuhe_app::openings::master_lines()?, share.unwrap_or(usual)))
}

fn percent() -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(..=100)
}

fn load_network(path: &Path) -> anyhow::Result<Network> {
    Network::load(path).with_context(|| path.display().to_string())
}

fn save_network(network: &Network, mut file: AtomicFile, path: &Path) -> anyhow::Result<()> {
    let written = file.write_all(&network.to_bytes());
    written.and_then(|()| file.commit()).with_context(|| cannot_write(path))
}

fn count_of_games() -> impl clap::builder::TypedValueParser<Value = u64> {
    clap::value_parser!(u64).range(1..=1_000_000_000)
}
