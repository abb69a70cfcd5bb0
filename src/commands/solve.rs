//! `chuhe solve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use chuhe_engine::{Control, Dual, Key, Listing, MateSearch, Solution};
use chuhe_records::Notation;
use chuhe_rules::{AnyPosition, Position, RuleSet};
use indicatif::ProgressBar;
use serde::Serialize;

use crate::args::{ANY_GAME, PositionArgs};
use crate::{input, terminal};

const USUAL_MOVES: u32 = 30;

/// Finds the shortest forced mate and prints its line
#[derive(clap::Args)]
pub struct Args {
    /// A FEN, or a file of FENs or of problems in any record format; - is standard input
    #[arg(value_name = "FEN|FILE", required_unless_present = "fen", conflicts_with = "fen")]
    problems: Option<PathBuf>,

    #[command(flatten)]
    position: PositionArgs<ANY_GAME>,

    /// Lets the attacker play nothing but checks
    #[arg(long)]
    checks_only: bool,

    /// Lists every first move that mates, and every dual after any defence
    #[arg(long)]
    all: bool,

    /// The longest mate to look for. With --all it is the stipulation, so slower keys are listed too [default: 30]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MateSearch::MAX_MOVES.into()))]
    max_moves: Option<u32>,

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
    line: Vec<String>,
    /// Whether any shorter mate is ruled out.
    shortest: Option<bool>,
    /// Without a mate: the length up to which there is proved to be none.
    none_within: Option<u32>,
    #[serde(flatten)]
    all: Option<AllSolutions>,
}

#[derive(Default, Serialize)]
struct AllSolutions {
    solutions: Vec<SolutionRow>,
    duals: Vec<DualRow>,
    /// False if time ran out, so that there may be more of either.
    complete: bool,
}

#[derive(Serialize)]
struct SolutionRow {
    mate_in: u32,
    line: Vec<String>,
}

#[derive(Serialize)]
struct DualRow {
    after: Vec<String>,
    mate_in: u32,
    choices: Vec<String>,
}

impl AllSolutions {
    fn new(start: &AnyPosition, listing: Listing) -> Self {
        let solution =
            |key: Key| SolutionRow { mate_in: key.moves, line: start.write_line(&key.line) };
        let dual = |Dual { after, moves, choices, .. }| {
            let mut position = start.clone();
            for &mv in &after {
                position.make(mv);
            }
            let choices = choices.iter().map(|&mv| position.write_move(mv)).collect();
            DualRow { after: start.write_line(&after), mate_in: moves, choices }
        };
        Self {
            solutions: listing.keys.into_iter().map(solution).collect(),
            duals: listing.duals.into_iter().map(dual).collect(),
            complete: listing.is_complete,
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Some(path) = &args.problems else { return solve(&args, &args.position.position()?) };
    let rules = &args.position.rules;
    let rule_set = rules.rule_set()?;
    if let Some(fen) = as_fen(path, rule_set) {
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
fn as_fen(argument: &Path, rules: RuleSet) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    if let RuleSet::Defined(definition) = rules {
        return (text.matches('/').count() + 1 >= definition.layout().ranks).then_some(text);
    }
    let is_board_letter = |letter: char| "123456789/kabnrcp".contains(letter.to_ascii_lowercase());
    let is_board = text.split_whitespace().next()?.chars().all(is_board_letter);
    (text.matches('/').count() >= if is_board { 1 } else { 8 }).then_some(text)
}

fn solve(args: &Args, position: &AnyPosition) -> anyhow::Result<()> {
    let search = |moves| MateSearch::new(moves).checks_only(args.checks_only);
    let most_moves = args.max_moves.unwrap_or(USUAL_MOVES);
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    let (time, started) = (Duration::from_secs(args.time.into()), Instant::now());
    let solution = search(most_moves).time(time).solve(position, &Control::new(), |step| {
        let manner = if step.checks_only { " by checks" } else { "" };
        spinner.set_message(format!("looking for a mate in {}{manner}", step.moves));
    });

    let fen = position.fen();
    let mut answer = Answer {
        fen,
        mate_in: None,
        line: Vec::new(),
        shortest: None,
        none_within: None,
        all: None,
    };
    match solution {
        Solution::Mate { moves, line, is_shortest, .. } => {
            (answer.mate_in, answer.line, answer.shortest) =
                (Some(moves), position.write_line(&line), Some(is_shortest));
        }
        Solution::NoMate { within, .. } => answer.none_within = Some(within),
        _ => {}
    }
    answer.all = args.all.then(|| match answer.mate_in {
        Some(shortest) => {
            let search = search(args.max_moves.unwrap_or(shortest));
            let show = |turns| spinner.set_message(format!("looking for duals: {turns} positions"));
            spinner.set_message("looking for other solutions");
            let search = search.time(time.saturating_sub(started.elapsed()));
            let mut all = AllSolutions::new(position, search.list(position, &Control::new(), show));
            if all.solutions.iter().all(|solution| solution.line[0] != answer.line[0]) {
                all.solutions.push(SolutionRow { mate_in: shortest, line: answer.line.clone() });
                all.solutions.sort_by_key(|solution| solution.mate_in);
            }
            all
        }
        None => {
            AllSolutions { complete: answer.none_within == Some(most_moves), ..Default::default() }
        }
    });
    spinner.finish_and_clear();

    let mut out = io::stdout().lock();
    if args.json {
        serde_json::to_writer(&mut out, &answer)?;
        return Ok(writeln!(out)?);
    }
    writeln!(out, "{}\t{}", answer.fen, describe(args, position, &answer))?;
    match answer.all.filter(|_| answer.mate_in.is_some()) {
        Some(all) => Ok(list(&mut out, args.notation, position, &all)?),
        None => Ok(()),
    }
}

fn describe(args: &Args, position: &AnyPosition, answer: &Answer) -> String {
    let manner = if args.checks_only { " by checks" } else { "" };
    let Some(moves) = answer.mate_in else {
        let within = answer.none_within.unwrap_or(0);
        let cause =
            if within < args.max_moves.unwrap_or(USUAL_MOVES) { " (out of time)" } else { "" };
        return format!("no mate{manner} within {within}{cause}");
    };
    let doubt =
        if answer.shortest == Some(true) { "" } else { " (out of time to rule out a shorter one)" };
    let line = show_line(args.notation, &mut position.clone(), &answer.line);
    format!("mate in {moves}{manner}{doubt}\t{line}")
}

fn list(
    out: &mut impl Write,
    notation: Notation,
    start: &AnyPosition,
    all: &AllSolutions,
) -> io::Result<()> {
    for SolutionRow { mate_in, line } in &all.solutions {
        let line = show_line(notation, &mut start.clone(), line);
        writeln!(out, "  solution\tmate in {mate_in}\t{line}")?;
    }
    for DualRow { after, mate_in, choices } in &all.duals {
        let mut position = start.clone();
        let line = show_line(notation, &mut position, after);
        let choices: Vec<_> = choices
            .chunks(1)
            .map(|choice| show_line(notation, &mut position.clone(), choice))
            .collect();
        writeln!(out, "  dual\tafter {line}\tmate in {mate_in} by {}", choices.join(" or "))?;
    }
    let doubt = if all.complete { "" } else { " (out of time, so there may be more)" };
    writeln!(out, "  solutions: {}, duals: {}{doubt}", all.solutions.len(), all.duals.len())
}

/// Leaves `position` at the end of the line.
fn show_line(notation: Notation, position: &mut AnyPosition, line: &[String]) -> String {
    let show_and_play = |text: &String| {
        let mv = position.read_move(text).ok()?;
        let text = notation.show(position, mv);
        position.make(mv);
        Some(text)
    };
    line.iter().map_while(show_and_play).collect::<Vec<_>>().join(" ")
}
