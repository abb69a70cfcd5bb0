//! The `chuhe-engine` program.

use std::io::{self, Write};
use std::process::ExitCode;

use chuhe_engine::{BENCH_DEPTH, Evaluation, protocol};
use chuhe_openings::{BookFile, BookMove};
use chuhe_rules::{AnyPosition, Move, Variant};
use clap::Parser;

/// Chuhe's engine. With no arguments it speaks UCI or UCCI; type `help` for the commands.
#[derive(Parser)]
#[command(name = "chuhe-engine", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Searches fixed positions to a fixed depth; the node count is the same on every machine
    Bench {
        /// The depth, in plies
        #[arg(default_value_t = BENCH_DEPTH, value_parser = clap::value_parser!(u32).range(1..=64))]
        depth: u32,

        /// Only this game
        #[arg(long)]
        variant: Option<Variant>,

        /// network or hand-written
        #[arg(long, default_value_t)]
        evaluation: Evaluation,
    },
}

#[derive(Debug)]
struct Xqb(BookFile);

impl Xqb {
    fn open(path: &str) -> Result<Box<dyn protocol::Book>, String> {
        Ok(Box::new(Self(BookFile::open(path).map_err(|error| error.to_string())?)))
    }
}

impl protocol::Book for Xqb {
    fn choose(
        &self,
        position: &AnyPosition,
        allowed: &[Move],
        seed: u64,
    ) -> Result<Option<Move>, String> {
        let mut moves = self.0.moves(position).map_err(|error| error.to_string())?;
        moves.retain(|candidate| allowed.contains(&candidate.mv));
        Ok(BookMove::choose(&moves, seed))
    }
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        None => protocol::serve_with_books(io::stdin(), io::stdout(), Xqb::open),
        Some(Command::Bench { depth, variant, evaluation }) => {
            let variants = if variant.is_some() { variant.as_slice() } else { Variant::ALL };
            protocol::write_bench(io::stdout(), variants, evaluation, depth)
        }
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
