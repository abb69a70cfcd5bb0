//! `chuhe lab run`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chuhe_engine::{Control, Evaluation, Network};
use chuhe_lab::report::Wording;
use chuhe_lab::selfplay::{Plan, Run, Series, Settings};
use chuhe_records::Language;
use chuhe_rules::{Position, Side};
use chuhe_trials::Shard;
use clap::value_parser;

use crate::args::{ANY_GAME, PositionArgs};
use crate::status::Status;
use crate::terminal;

const MOST_GAMES: u64 = 10_000_000;

/// Plays the engine against itself; run it again to resume or extend
#[derive(clap::Args)]
pub struct Args {
    /// The folder for the games
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// The number of games, in all shards together
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,

    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,

    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,

    /// Plays only games I, I+N, I+2N and so on
    #[arg(long, value_name = "I/N", default_value_t)]
    shard: Shard,

    /// How many games run at once [default: one on each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Further games in which one side has twice the nodes, to measure what that gains
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..=MOST_GAMES))]
    doubling: u64,

    /// hand-written, which is fair to every rule set, or network, which is stronger
    #[arg(long, default_value_t = Evaluation::HandWritten)]
    evaluation: Evaluation,

    /// Evaluates with this network file
    #[arg(long, value_name = "FILE", conflicts_with = "evaluation")]
    network: Option<PathBuf>,

    /// The length of the varied opening
    #[arg(long, value_name = "N", default_value_t = Settings::OPENING_PLIES, value_parser = value_parser!(u16).range(..=100))]
    opening_plies: u16,

    /// Leaves a game unfinished at this length
    #[arg(long, value_name = "N", default_value_t = Settings::MAX_PLIES, value_parser = value_parser!(u16).range(1..=10_000))]
    max_plies: u16,
}

impl Args {
    fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::new(self.position.position()?, self.nodes, self.seed);
        settings.evaluation = self.evaluation;
        if let Some(path) = &self.network {
            let rules = settings.start.rule_set();
            let network = Network::load(path).and_then(|it| it.check_game(rules).map(|()| it));
            let network = network.with_context(|| path.display().to_string())?;
            (settings.evaluation, settings.network) = (Evaluation::Network, Some(network));
        }
        let rules = settings.start.rule_set();
        ensure!(
            settings.evaluation == Evaluation::HandWritten
                || settings.network.is_some()
                || Network::embedded_for(rules).is_some(),
            "{rules} has no network; `chuhe train loop` makes one for --network"
        );
        settings.opening_plies = self.opening_plies.into();
        settings.max_plies = self.max_plies.into();
        Ok(settings)
    }

    fn plan(&self) -> Plan {
        let mut plan = Plan::new(self.games);
        plan.doubling_games = self.doubling;
        plan.shard = self.shard;
        plan.threads = self.threads.map_or(plan.threads, usize::from);
        plan
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let run = Run::open(&args.out, args.settings()?, args.plan())?;
    let (done, total) = (run.done(), run.total());
    let mut status = Status::new(total - done, "games");
    let words = Wording::for_run(Language::English, run.manifest());
    let mut counts = [0; 4];
    run.play(&Control::new(), |played| {
        let kind = match played.game.outcome().map(|outcome| outcome.winner()) {
            Some(Some(Side::Red)) => 0,
            Some(Some(Side::Black)) => 1,
            Some(None) => 2,
            None => 3,
        };
        counts[kind] += u64::from(played.id.series == Series::Even);
        status.advance(words.tally(counts));
    })?;
    drop(status);
    let (folder, new) = (args.out.display(), total - done);
    Ok(writeln!(terminal::stdout(), "{total} games in {folder}, {new} of them new")?)
}
