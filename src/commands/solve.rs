//! `chuhe solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use chuhe_engine::{Control, MateSearch, Solution};
use chuhe_records::Notation;
use chuhe_rules::{AnyPosition, Move, Position};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::args::PositionArgs;
use crate::{input, terminal};

/// Finds the shortest forced mate and prints its line
#[derive(clap::Args)]
pub struct Args {
    /// A FEN, or a file of FENs or of problems in any record format; - is standard input
    #[arg(value_name = "FEN|FILE", required_unless_present = "fen", conflicts_with = "fen")]
    problems: Option<PathBuf>,

    #[command(flatten)]
    position: PositionArgs,

    /// Lets the attacker play nothing but checks
    #[arg(long)]
    checks_only: bool,

    /// The longest mate to look for
    #[arg(long, value_name = "N", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MateSearch::MAX_MOVES.into()))]
    max_moves: u32,

    /// The time to spend on each position at most
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    time: u32,

    /// How to write the line
    #[arg(long, default_value_t = Notation::Iccs)]
    notation: Notation,

    /// Prints a JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    fen: String,
    mate_in: Option<u32>,
    line: Vec<Move>,
    /// Whether any shorter mate is ruled out.
    shortest: Option<bool>,
    /// Without a mate: the length up to which there is proved to be none.
    none_within: Option<u32>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Some(path) = &args.problems else { return solve(&args, &args.position.position()?) };
    let rules = &args.position.rules;
    if let Some(fen) = as_fen(path) {
        return solve(&args, &rules.parse_fen(fen)?);
    }

    let name = input::name(path);
    let file = input::open(path).with_context(|| format!("cannot read {name}"))?;
    let mut unread = 0;
    for entry in rules.assumed()?.reader(file) {
        for warning in
            entry.problems.iter().filter(|_| entry.record.is_some() && entry.error().is_none())
        {
            terminal::say(format_args!("warning: {name}: {warning}"));
        }
        match entry.into_record() {
            Ok(record) => solve(&args, record.start())?,
            Err(problem) => {
                terminal::say(format_args!("error: {name}: {problem}"));
                unread += 1;
            }
        }
    }
    ensure!(unread == 0, "{unread} of the positions in {name} could not be read");
    Ok(())
}

/// The argument, if it names no file and looks like a FEN, even a faulty one.
fn as_fen(argument: &Path) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    let is_board_letter = |letter: char| "123456789/kabnrcp".contains(letter.to_ascii_lowercase());
    let is_board = text.split_whitespace().next()?.chars().all(is_board_letter);
    (text.matches('/').count() >= if is_board { 1 } else { 8 }).then_some(text)
}

fn solve(args: &Args, position: &AnyPosition) -> anyhow::Result<()> {
    let search = MateSearch::new(args.max_moves).checks_only(args.checks_only);
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let time = Duration::from_secs(args.time.into());
    let solution = search.time(time).solve(position, &Control::new(), |step| {
        let manner = if step.checks_only { " by checks" } else { "" };
        spinner.set_message(format!("looking for a mate in {}{manner}", step.moves));
    });
    spinner.finish_and_clear();

    let fen = position.fen();
    let mut answer =
        Answer { fen, mate_in: None, line: Vec::new(), shortest: None, none_within: None };
    match solution {
        Solution::Mate { moves, line, is_shortest, .. } => {
            (answer.mate_in, answer.line, answer.shortest) = (Some(moves), line, Some(is_shortest));
        }
        Solution::NoMate { within, .. } => answer.none_within = Some(within),
        _ => {}
    }
    let mut out = io::stdout().lock();
    if args.json {
        serde_json::to_writer(&mut out, &answer)?;
        return Ok(writeln!(out)?);
    }
    Ok(writeln!(out, "{}\t{}", answer.fen, describe(args, position, &answer))?)
}

fn describe(args: &Args, position: &AnyPosition, answer: &Answer) -> String {
    let manner = if args.checks_only { " by checks" } else { "" };
    let Some(moves) = answer.mate_in else {
        let within = answer.none_within.unwrap_or(0);
        let cause = if within < args.max_moves { " (out of time)" } else { "" };
        return format!("no mate{manner} within {within}{cause}");
    };
    let doubt =
        if answer.shortest == Some(true) { "" } else { " (out of time to rule out a shorter one)" };
    let mut position = position.clone();
    let show_and_play = |&mv: &Move| {
        let text = args.notation.show(&position, mv);
        position.make(mv);
        text
    };
    let line: Vec<String> = answer.line.iter().map(show_and_play).collect();
    format!("mate in {moves}{manner}{doubt}\t{}", line.join(" "))
}
