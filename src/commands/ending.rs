//! `chuhe ending`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chuhe_records::Notation;
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position};
use chuhe_tables::{Ending, Material, Progress, Tables, Verdict, Wdl};
use indicatif::{DecimalBytes, HumanDuration};
use serde::Serialize;

use crate::args::RuleArgs;
use crate::{progress, terminal};

/// Says whether a xiangqi ending is won, drawn or lost, and the same of each move
#[derive(clap::Args)]
pub struct Args {
    /// The position
    fen: String,

    #[command(flatten)]
    rules: RuleArgs,

    /// Where tables are kept; those that it lacks are made [default: tables, in the app's data folder]
    #[arg(long, value_name = "DIR")]
    tables: Option<PathBuf>,

    /// Also checks every position of the tables against the move generator
    #[arg(long)]
    verify: bool,

    /// How many threads to work on [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// How to write moves, except in JSON
    #[arg(long, default_value_t = Notation::Iccs)]
    notation: Notation,

    /// Prints a JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    fen: String,
    material: String,
    #[serde(flatten)]
    outlook: Outlook,
    best: Vec<Move>,
    line: &'a [Move],
    moves: Vec<MoveAnswer>,
}

#[derive(Serialize)]
struct MoveAnswer {
    #[serde(rename = "move")]
    mv: Move,
    #[serde(flatten)]
    outlook: Outlook,
}

#[derive(Serialize)]
struct Outlook {
    result: &'static str,
    plies: Option<u32>,
    rests_on_ban: bool,
    limit_comes_first: bool,
}

impl Outlook {
    fn of(verdict: &Verdict) -> Self {
        Self {
            result: verdict.result.name(),
            plies: verdict.plies(),
            rests_on_ban: verdict.rests_on_ban,
            limit_comes_first: verdict.limit_comes_first,
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let position = args.rules.parse_fen(&args.fen)?;
    let folder = match args.tables {
        Some(folder) => folder,
        None => chuhe_store::folder::default()?.join("tables"),
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores, usize::from);
    let (tables, material) = (Tables::in_folder(&folder), Material::of(position.board()));

    let plan = tables.plan(&position)?;
    if !plan.is_small() {
        let (time, size) = (HumanDuration(plan.time(threads)), DecimalBytes(plan.file_bytes()));
        let folder = folder.display();
        terminal::say(format_args!(
            "making the tables for {material} in {folder}: about {time} and {size}"
        ));
    }
    let probe = with_bar(|watch| tables.make(&position, threads, watch));
    let probe = probe.with_context(|| format!("cannot make the tables in {}", folder.display()))?;
    if args.verify {
        let positions = with_bar(|watch| probe.verify(threads, watch))?;
        terminal::say(format_args!("verified {positions} positions"));
    }

    let ending =
        probe.ending(&Game::from_position(position.clone())).context("there is no table")?;
    let mut out = io::stdout().lock();
    if !args.json {
        return Ok(print(&mut out, &position, &ending, args.notation)?);
    }
    let answer =
        |verdict: &Verdict| MoveAnswer { mv: verdict.line[0], outlook: Outlook::of(verdict) };
    let answer = Answer {
        fen: position.fen(),
        material: material.to_string(),
        outlook: Outlook::of(&ending.verdict),
        best: ending.moves[..ending.best].iter().map(|verdict| verdict.line[0]).collect(),
        line: &ending.verdict.line,
        moves: ending.moves.iter().map(answer).collect(),
    };
    serde_json::to_writer(&mut out, &answer)?;
    Ok(writeln!(out)?)
}

fn with_bar<T>(work: impl FnOnce(&mut dyn FnMut(Progress) -> bool) -> T) -> T {
    let (bar, mut in_hand) = (progress::bar(100, "%"), None);
    let result = work(&mut |Progress { material, share, replaces_damaged_file, .. }| {
        if in_hand.replace(material) != Some(material) {
            bar.set_message(material.to_string());
            if replaces_damaged_file {
                bar.suspend(|| {
                    terminal::say(format_args!(
                        "warning: the file for {material} is damaged, and is made again"
                    ))
                });
            }
        }
        bar.set_position((100.0 * share) as u64);
        true
    });
    bar.finish_and_clear();
    result
}

fn print(
    out: &mut impl Write,
    position: &AnyPosition,
    ending: &Ending,
    notation: Notation,
) -> io::Result<()> {
    let (material, side) = (Material::of(position.board()), position.turn());
    writeln!(out, "{material}, {side} to move: {}", describe(&ending.verdict))?;
    if ending.verdict.line.len() > 1 {
        let mut position = position.clone();
        let show_and_play = |&mv: &Move| {
            let text = notation.show(&position, mv);
            position.make(mv);
            text
        };
        writeln!(
            out,
            "{}",
            ending.verdict.line.iter().map(show_and_play).collect::<Vec<_>>().join(" ")
        )?;
    }
    writeln!(out)?;
    let row = |verdict: &Verdict| {
        writeln!(out, "{}\t{}", notation.show(position, verdict.line[0]), describe(verdict))
    };
    ending.moves.iter().try_for_each(row)
}

fn describe(verdict: &Verdict) -> String {
    let moves = verdict.line.len().div_ceil(2);
    let mut text = match verdict.result {
        Wdl::Win => format!("win, mate in {moves}"),
        Wdl::Draw => "draw".to_owned(),
        Wdl::Loss if moves == 0 => "loss, no legal move".to_owned(),
        Wdl::Loss => format!("loss, mated in {moves}"),
    };
    if verdict.rests_on_ban {
        text += ", once the loser gives up a perpetual attack";
    }
    if verdict.limit_comes_first {
        text += " (the no-capture limit would come first)";
    }
    text
}
