//! `chuhe bench`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use chuhe_engine::{Engine, Evaluation};
use chuhe_lab::benchmark::{Peer, PerftRow, Timing, compare_perft, compare_search, positions};
use chuhe_rules::{AnyPosition, RuleSet, Variant};
use clap::value_parser;

use super::matches::{Setting, program};
use crate::game_choice::{GameChoice, GameParser};
use crate::progress;

/// Measures our speed, in turns with another engine's
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    benchmark: Benchmark,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    Perft(PerftArgs),
    Search(SearchArgs),
}

#[derive(clap::Args)]
struct PeerArgs {
    /// The engine to compare with
    #[arg(long, value_name = "PATH")]
    peer: Option<PathBuf>,

    /// A setting for the peer, as in `chuhe match`; may be repeated
    #[arg(long, value_name = "KEY=VALUE", requires = "peer")]
    peer_setting: Vec<Setting>,

    /// How often each position is run; the fastest run counts
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..))]
    rounds: u32,
}

/// Move generation: leaves a second, on one thread with no hash table
#[derive(clap::Args)]
struct PerftArgs {
    #[command(flatten)]
    peer: PeerArgs,

    /// Measures this game alone [default: every game, with the peer in xiangqi]
    #[arg(long, ignore_case = true, value_name = "NAME|FILE", value_parser = GameParser { lists_files: true })]
    variant: Option<GameChoice>,

    /// The depth; games with drops go one ply less
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(2..=6))]
    depth: u32,
}

/// Search: nodes a second
#[derive(clap::Args)]
struct SearchArgs {
    #[command(flatten)]
    peer: PeerArgs,

    /// The game
    #[arg(long, default_value = "xiangqi", ignore_case = true, value_name = "NAME|FILE")]
    #[arg(value_parser = GameParser { lists_files: true })]
    variant: GameChoice,

    /// The time for each search
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,

    /// Threads for each engine
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,

    /// Our evaluation: network or hand-written
    #[arg(long, default_value = "network")]
    evaluation: Evaluation,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.benchmark {
        Benchmark::Perft(args) => perft(&args),
        Benchmark::Search(args) => search(&args),
    }
}

impl PeerArgs {
    fn start(&self, variant: RuleSet, threads: u16) -> anyhow::Result<Option<Peer>> {
        let threads = (threads > 1).then(|| Setting::Option("Threads".into(), threads.to_string()));
        let program =
            self.peer.as_ref().map(|path| program(path, threads.iter().chain(&self.peer_setting)));
        Ok(program.map(|program| Peer::start(program, variant)).transpose()?)
    }
}

fn perft(args: &PerftArgs) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let variants = match &args.variant {
        Some(choice) => vec![choice.rule_set()?],
        None => Variant::ALL.iter().copied().map(RuleSet::new).collect(),
    };
    let first = variants[0];
    let mut peer = args.peer.start(first, 1)?;
    let mut totals = Vec::new();
    for &variant in &variants {
        let has_drops = match variant {
            RuleSet::Defined(game) => game.has_drops(),
            _ => variant.variant().has_hands(),
        };
        let depth = args.depth - u32::from(has_drops);
        let mut peer = peer.as_mut().filter(|_| variant == first);
        let rows = measure(variant, |position| {
            Ok(compare_perft(position, depth, args.peer.rounds, peer.as_deref_mut())?)
        })?;
        let column = |pick: fn(&PerftRow) -> Option<Timing>| rows.iter().filter_map(pick).collect();
        let columns = [
            ("counted", column(|row| Some(row.counted))),
            ("made", column(|row| Some(row.made))),
            ("peer", column(|row| row.peer)),
        ];
        writeln!(out, "{variant} at depth {depth}, million leaves a second")?;
        totals.push(write_table(&mut out, "leaves", columns)?);
    }
    let [counted, made, peer_rate] = totals[0];
    for (variant, [own_counted, own_made, _]) in variants.iter().zip(&totals).skip(1) {
        let (counted, made) = (own_counted / counted, own_made / made);
        writeln!(
            out,
            "{variant} against {first}, per leaf: {counted:.2}x counted, {made:.2}x made"
        )?;
    }
    if let Some(name) = peer.as_ref().map(Peer::name) {
        writeln!(out, "Every count agrees with {name}.")?;
        writeln!(out, "Ratio with our leaves made: {:.2}x", made / peer_rate)?;
        writeln!(out, "Ratio: {:.2}x", counted / peer_rate)?;
    }
    Ok(())
}

fn search(args: &SearchArgs) -> anyhow::Result<()> {
    let rules = args.variant.rule_set()?;
    let mut peer = args.peer.start(rules, args.threads)?;
    let mut engine = Engine::new();
    engine.set_threads(args.threads.into());
    engine.set_evaluation(args.evaluation);
    let time = Duration::from_millis(args.movetime.into());
    let rows = measure(rules, |position| {
        Ok(compare_search(&mut engine, position, time, args.peer.rounds, peer.as_mut())?)
    })?;

    let mut out = io::stdout();
    writeln!(out, "{} for {time:?}, threads: {}, million nodes a second", rules, args.threads)?;
    let ours = rows.iter().map(|row| row.ours).collect();
    let theirs = rows.iter().filter_map(|row| row.peer).collect();
    let [ours, theirs] = write_table(&mut out, "our nodes", [("ours", ours), ("peer", theirs)])?;
    if let Some(peer) = peer {
        writeln!(out, "The peer is {}.\nRatio: {:.2}x", peer.name(), ours / theirs)?;
    }
    Ok(())
}

fn measure<T>(
    rules: RuleSet,
    run: impl FnMut(&AnyPosition) -> anyhow::Result<T>,
) -> anyhow::Result<Vec<T>> {
    let positions =
        if rules.is_defined() { vec![rules.start()] } else { positions(rules.variant()) };
    let bar = progress::bar(positions.len() as u64, "positions");
    bar.tick();
    let rows = bar.wrap_iter(positions.iter()).map(run).collect();
    bar.finish_and_clear();
    rows
}

/// Prints the columns that have timings, and returns each one's overall rate.
fn write_table<const N: usize>(
    out: &mut impl Write,
    counted: &str,
    mut columns: [(&str, Vec<Timing>); N],
) -> io::Result<[f64; N]> {
    let positions = columns[0].1.len();
    write!(out, "{:<14}{counted:>12}", "position")?;
    for (title, timings) in columns.iter_mut().filter(|(_, timings)| !timings.is_empty()) {
        write!(out, "{title:>10}")?;
        timings.push(timings.iter().copied().sum());
    }
    for (row, first) in columns[0].1.iter().enumerate() {
        let name = match row {
            0 => "start".to_owned(),
            _ if row == positions => "all".to_owned(),
            _ => format!("middlegame {row}"),
        };
        write!(out, "\n{name:<14}{:>12}", first.count)?;
        for timing in columns.iter().filter_map(|(_, timings)| timings.get(row)) {
            write!(out, "{:>10.2}", timing.rate() / 1e6)?;
        }
    }
    writeln!(out, "\n")?;
    Ok(columns.map(|(_, timings)| timings.last().map_or(0.0, |all| all.rate())))
}
