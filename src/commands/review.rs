//! `chuhe review`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use chuhe_annotation::Findings;
use chuhe_engine::review::{Review, USUAL_NODES, Verdict};
use chuhe_engine::{Control, Engine};
use chuhe_records::{Cause, Format, Language, Notation, Record, Severity, Writer};
use chuhe_rules::Side;
use chuhe_tables::Tables;
use clap::value_parser;

use crate::args::{ANY_GAME, RuleArgs};
use crate::output::{Protected, cannot_write};
use crate::{input, progress, terminal};

const GRAPH_COLUMNS: usize = 72;

/// Finds the mistakes in a game and writes it as annotated PGN
#[derive(clap::Args)]
pub struct Args {
    /// A record in any format that can be read, or - for standard input
    file: PathBuf,

    /// Reviews only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    game: Option<u32>,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Lets the output replace the input
    #[arg(long)]
    force: bool,

    /// How to write moves: iccs, chinese, traditional, wxf, algebraic, japanese, korean or
    /// vietnamese
    #[arg(long, default_value_t)]
    notation: Notation,

    /// How many nodes to search in each position
    #[arg(long, default_value_t = USUAL_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,

    /// Searches on this many threads; only with one is the review the same every time
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,

    #[command(flatten)]
    rules: RuleArgs<ANY_GAME>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    // Reading is quick and reviewing slow, so a fault in the last game shows before the first.
    let records = args.read().with_context(|| input::name(&args.file))?;
    match args.output.as_deref().filter(|path| *path != Path::new("-")) {
        None => args.review_all(records, terminal::stdout()),
        Some(path) => {
            let mut file = Protected::new([args.file.as_path()], args.force).create(path)?;
            args.review_all(records, &mut file)?;
            file.commit().with_context(|| cannot_write(path))
        }
    }
}

impl Args {
    fn read(&self) -> anyhow::Result<Vec<Record>> {
        let reader = self.rules.assumed()?.reader(input::open(&self.file)?);
        let mut records = Vec::new();
        let mut games = 0;
        for entry in reader {
            games = entry.number;
            let is_heading = entry.problems.iter().any(|problem| problem.cause == Cause::Heading);
            if self.game.map_or(is_heading, |wanted| wanted as usize != entry.number) {
                continue;
            }
            for problem in entry.problems.iter().filter(|p| p.severity == Severity::Warning) {
                terminal::say(format_args!("warning: {}: {problem}", input::name(&self.file)));
            }
            records.push(entry.into_record()?);
            if self.game.is_some() {
                break;
            }
        }
        let wanted = self.game.unwrap_or(1);
        ensure!(!records.is_empty(), "there is no game {wanted}: the file has {games}");
        ensure!(
            records.iter().any(|record| record.move_count() > 0),
            "there are no moves to review"
        );
        Ok(records)
    }

    fn review_all(&self, records: Vec<Record>, out: impl Write) -> anyhow::Result<()> {
        let mut engine = Engine::new();
        engine.set_tables(Some(Tables::new()));
        engine.set_threads(self.threads.into());
        let positions = records.iter().map(|record| record.main_line().count() as u64 + 1);
        let bar = progress::bar(positions.sum(), "positions");
        let mut writer = Writer::new(out, Format::Pgn).notation(self.notation);
        for mut record in records {
            let review =
                engine.review(&record.to_game(), self.nodes, &Control::new(), |_, _| bar.inc(1));
            let review = review.context("the review was stopped")?;
            Findings::from(&review).write(&mut record, self.notation, Language::English)?;
            bar.suspend(|| -> anyhow::Result<()> {
                writer.write(&record)?;
                Ok(summarize(&record, &review, io::stderr())?)
            })?;
        }
        bar.finish_and_clear();
        Ok(())
    }
}

fn summarize(record: &Record, review: &Review, mut out: impl Write) -> io::Result<()> {
    let rules = record.rule_set();
    let names = Side::ALL.map(|side| terminal::safe(rules.side_name(side)).to_string());
    let width = names.iter().map(|name| name.chars().count()).fold(5, usize::max);
    writeln!(out, "{}'s chances  {}", names[0], graph(review))?;
    for side in Side::ALL {
        let accuracy = review.accuracy(side).map_or("-".to_owned(), |value| format!("{value:.0}%"));
        write!(out, "{:<width$}  accuracy {accuracy:>4}", names[side.index()])?;
        for &verdict in Verdict::ALL {
            write!(out, "  {} {}", verdict.name(), review.count(side, verdict))?;
        }
        let name = record.tags().get(&side.to_string()).filter(|&name| name != "?");
        let name = name.map(|name| format!("  {}", terminal::safe(name)));
        writeln!(out, "{}", name.unwrap_or_default())?;
    }
    Ok(())
}

fn graph(review: &Review) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let columns = review.moves.chunks(review.moves.len().div_ceil(GRAPH_COLUMNS).max(1));
    let chances = columns
        .filter_map(<[_]>::last)
        .map(|reviewed| reviewed.after.chances_by(reviewed.odds, Side::Red));
    chances.map(|share| BARS[(share * (BARS.len() - 1) as f64).round() as usize]).collect()
}
