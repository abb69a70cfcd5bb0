//! `chuhe train loop`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::ensure;
use chuhe_rules::RuleSet;
use chuhe_train::{Loop, LoopPlan, LoopProgress, Recipe, Stage, Trial};
use chuhe_trials::Shard;
use indicatif::ProgressBar;

use super::network::RecipeArgs;
use super::{PlayArgs, count_of_games, masters, percent};
use crate::progress;

/// Where no bar can be drawn, a line is written this often.
const LOG_INTERVAL: Duration = Duration::from_secs(60);

/// Plays, fits, tests and keeps better networks until it is stopped; run it again to go on
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    play: PlayArgs,

    /// The folder, which gets `best.net` and `strength.svg`
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Stops once the folder has this many generations
    #[arg(long)]
    generations: Option<usize>,

    /// Stops once the folder's games have taken this many processor-hours
    #[arg(long)]
    hours: Option<f64>,

    /// Games in each generation, rounded up to hundreds [default: 100000; 10000 in a game from a file]
    #[arg(long, value_parser = count_of_games())]
    games: Option<u64>,

    /// Nodes a move, after which no further iteration begins; from 500, more for hard moves and fewer for easy ones
    #[arg(long, default_value_t = usual().games.nodes, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    /// Starts this share of the games from another's position, with pieces taken away
    #[arg(long, value_name = "PERCENT", default_value_t = usual().games.thinned, value_parser = percent())]
    thinned: u8,

    /// Opens this share of the other games as xiangqi's masters did [default: 50 in xiangqi]
    #[arg(long, value_name = "PERCENT", value_parser = percent())]
    masters: Option<u8>,

    /// Learns from the latest generations that together have this many games
    #[arg(long, value_name = "GAMES", default_value_t = usual().window, value_parser = count_of_games())]
    window: u64,

    /// Also learns from this folder of games, as older than the loop's own; may be repeated
    #[arg(long, value_name = "DIR")]
    with: Vec<PathBuf>,

    /// Games between each new network and the last [default: 1000; 200 in a game from a file]
    #[arg(long, value_parser = count_of_games())]
    test_games: Option<u64>,

    /// Nodes a move in those
    #[arg(long, default_value_t = usual().test_nodes, value_parser = clap::value_parser!(u64).range(1..))]
    test_nodes: u64,

    /// Plays only this part of each generation's games; the first shard also fits and tests
    #[arg(long, value_name = "I/N", default_value_t)]
    shard: Shard,

    #[command(flatten)]
    recipe: RecipeArgs,
}

fn usual() -> LoopPlan {
    LoopPlan::new(RuleSet::default())
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rules = args.play.rules.rule_set()?;
    let first = args.play.network(rules)?;
    let mut plan = LoopPlan::new(rules);
    (plan.games.network, plan.games.threads) = (first.clone(), args.play.threads());
    (plan.games.games, plan.games.nodes) = (args.games.unwrap_or(plan.games.games), args.nodes);
    (plan.games.seed, plan.games.thinned, plan.games.shard) =
        (args.play.seed, args.thinned, args.shard);
    plan.games.book = masters(rules, args.masters, 50)?;
    (plan.window, plan.earlier) = (args.window, args.with);
    (plan.test_games, plan.test_nodes) =
        (args.test_games.unwrap_or(plan.test_games), args.test_nodes);
    args.recipe.apply(Default::default(), None).check()?;

    let mut training = Loop::open(&args.out, plan)?;
    let is_chosen = args.play.network.is_some() || args.play.hand_written;
    ensure!(
        !is_chosen || training.first_network()? == first,
        "{}: its loop began with another evaluation, and goes on from its own best",
        args.out.display()
    );
    (1..=training.trials().len()).try_for_each(|count| print_last(&training.trials()[..count]))?;
    while args.generations.is_none_or(|most| training.trials().len() < most)
        && args.hours.is_none_or(|most| hours(training.trials()) < most)
    {
        let best = training.best_network()?;
        let usual = if best.is_some() { LoopPlan::recipe() } else { Recipe::default() };
        let recipe = args.recipe.apply(usual, best.as_ref());
        let mut meter = Meter { generation: training.trials().len() + 1, shown: None };
        training.advance(recipe, |progress| meter.show(progress))?;
        drop(meter);
        print_last(training.trials())?;
    }
    Ok(())
}

fn hours(trials: &[Trial]) -> f64 {
    trials.iter().map(|trial| trial.seconds / 3600.0).sum()
}

fn print_last(trials: &[Trial]) -> io::Result<()> {
    let (number, trial) = (trials.len(), &trials[trials.len() - 1]);
    let elo =
        trial.elo().map(|it| format!("{:+.0} Elo ({:+.0} to {:+.0})", it.value, it.low, it.high));
    let verdict = if trial.kept { "kept" } else { "not kept" };
    let (games, elo, hours) = (trial.games, elo.unwrap_or_default(), hours(trials));
    writeln!(
        io::stdout(),
        "generation {number}: {games} games, {elo}, {verdict}; {hours:.2} hours in all"
    )
}

/// A bar for each stage in turn, or lines where the output is a log.
struct Meter {
    generation: usize,
    shown: Option<(Stage, ProgressBar, Instant)>,
}

impl Meter {
    fn show(&mut self, LoopProgress { stage, done, total, .. }: LoopProgress) {
        let (doing, unit) = match stage {
            Stage::Playing => ("playing", "games"),
            Stage::Reading => ("reading", "files"),
            Stage::Fitting => ("fitting", "positions"),
            Stage::Testing => ("testing", "games"),
            _ => ("waiting for the first shard", "games"),
        };
        let label = || format!("generation {}, {doing}", self.generation);
        self.shown.take_if(|(shown, ..)| *shown != stage);
        let is_new = self.shown.is_none();
        let (_, bar, logged) = self.shown.get_or_insert_with(|| {
            let bar = progress::bar(total, unit).with_position(done).with_message(label());
            bar.reset_eta();
            (stage, bar, Instant::now())
        });
        bar.set_length(total);
        bar.set_position(done);
        if bar.is_hidden() && (is_new || logged.elapsed() >= LOG_INTERVAL) {
            *logged = Instant::now();
            // A log that cannot be written is no reason to stop training.
            let _ = writeln!(io::stderr(), "{}: {done}/{total} {unit}", label());
        }
    }
}
