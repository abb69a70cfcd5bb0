//! `chuhe perft`.

use std::io::{self, Write};
use std::time::Instant;

use chuhe_rules::{Leaves, Move, Position};
use rayon::prelude::*;

use crate::args::{ANY_GAME, PositionArgs};
use crate::progress;

/// Counts the legal move sequences of a given length
#[derive(clap::Args)]
pub struct Args {
    /// The length, in plies
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,

    /// Also prints the count after each first move
    #[arg(long)]
    divide: bool,

    /// Shares the first moves among this many threads
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,

    /// Makes the last move of each sequence instead of only counting it
    #[arg(long)]
    make_leaves: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let position = args.position.position()?;
    let leaves = if args.make_leaves { Leaves::Made } else { Leaves::Counted };
    let mut out = io::stdout().lock();
    let Some(depth_left) = args.depth.checked_sub(1) else {
        return Ok(writeln!(out, "{}", position.perft(0, leaves))?);
    };

    let first_moves = position.legal_moves();
    let bar = progress::bar(first_moves.len() as u64, "first moves");
    let count_after = |&mv: &Move| {
        let mut next = position.clone();
        next.make(mv);
        let count = next.perft(depth_left, leaves);
        bar.inc(1);
        (position.write_move(mv), count)
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;
    let started = Instant::now();
    let mut counts: Vec<_> =
        pool.install(|| first_moves.par_iter().with_max_len(1).map(count_after).collect());
    let seconds = started.elapsed().as_secs_f64();
    bar.finish_and_clear();

    let total: u64 = counts.iter().map(|(_, count)| count).sum();
    if args.divide {
        counts.sort();
        for (mv, count) in &counts {
            writeln!(out, "{mv}: {count}")?;
        }
        write!(out, "\ntotal: ")?;
    }
    writeln!(out, "{total}")?;
    let speed = total as f64 / seconds / 1e6;
    Ok(writeln!(io::stderr(), "{seconds:.3} s, {speed:.1} million leaves a second")?)
}
