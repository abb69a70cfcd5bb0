//! `chuhe import`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chuhe_records::{Cause, Entry, Severity};
use chuhe_server::{Import, ImportCounts, ImportError, Source};
use indicatif::ProgressBar;

use super::convert::inputs::{self, Input};
use super::convert::report::{Report, count};
use crate::args::RuleArgs;
use crate::{input, progress, terminal};

/// Adds games to the app's library, without duplicates
///
/// Reads every format that `convert` does. Damaged games are reported and left out, and the exit
/// status is then 1. --variant and --rule apply to records that state none.
#[derive(clap::Args)]
pub struct Args {
    /// Record files or folders of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Where games are kept [default: chuhe in the user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,

    /// Prints the counts as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleArgs<true>,
}

const CUT_SHORT: &str = "cannot add the remaining games (importing again will)";

pub fn run(args: Args) -> anyhow::Result<()> {
    let assumed = args.rules.assumed()?;
    let mut import = Import::open(args.data.as_deref())?;
    upgrade(&mut import).context(CUT_SHORT)?;
    let mut report = Report::default();
    let inputs = inputs::list(&args.files, &mut report);
    report.show_progress(inputs.iter().map(|input| input.bytes).sum());
    for input in &inputs {
        let (source, file) = match open(input) {
            Ok((source, file)) => (source, report.track(file)),
            Err(error) => {
                report.say(Severity::Error, input, format_args!("cannot read: {error}"));
                continue;
            }
        };
        for entry in assumed.reader(file) {
            if is_no_record(&entry) && !input.should_hold_games() {
                report.say(Severity::Warning, input, &entry.problems[0]);
            } else if let Some(problem) = import.add_from(&entry, &source).context(CUT_SHORT)? {
                report.say(problem.severity, input, problem);
            }
        }
    }
    let counts = import.finish().context(CUT_SHORT)?;
    let errors = report.errors;
    drop(report);
    let summary = if args.json { serde_json::to_string(&counts)? } else { summary(counts) };
    writeln!(io::stdout(), "{summary}")?;
    ensure!(errors == 0, "not everything was imported: {}", count(errors, "error"));
    Ok(())
}

/// Brings a library from an earlier version up to date, with a bar.
pub fn upgrade(library: &mut Import) -> Result<(), ImportError> {
    let mut bar = None;
    let upgraded = library.upgrade(|done, total| {
        let start = || {
            terminal::say(format_args!(
                "Upgrading the library: {}.",
                count(total as usize, "game")
            ));
            progress::bar(total, "games")
        };
        bar.get_or_insert_with(start).set_position(done);
    });
    bar.inspect(ProgressBar::finish_and_clear);
    upgraded
}

fn open(input: &Input) -> io::Result<(Source, impl Read + Send + use<>)> {
    let name = input.name.to_string_lossy();
    let source = if !input::is_stdin(&input.path) && input.path.is_file() {
        Source::file(&name, File::open(&input.path)?)?.in_folder(&input.folder())
    } else {
        Source::stream(&name)
    };
    Ok((source, input::open(&input.path)?))
}

fn is_no_record(entry: &Entry) -> bool {
    entry.error().is_some_and(|error| matches!(error.cause, Cause::NoGame | Cause::OtherFormat(_)))
}

fn summary(counts: ImportCounts) -> String {
    let mut text = format!("added {}", count(counts.added as usize, "game"));
    for (number, what) in [
        (counts.duplicates, "already in the library"),
        (counts.enriched, "of those with new notes, which were merged"),
        (counts.damaged, "damaged and left out"),
    ] {
        if number > 0 {
            text += &format!(", {number} {what}");
        }
    }
    text
}
