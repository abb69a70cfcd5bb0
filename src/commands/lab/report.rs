//! `chuhe lab report`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use chuhe_lab::report::{self, Report, Sample, Wording};
use chuhe_lab::selfplay::LabError;
use chuhe_records::{Language, decode_text, write_atomically};

use crate::{progress, terminal};

/// Measures the games of a run, and writes a page with charts
#[derive(clap::Args)]
pub struct Args {
    /// The run's folder, its shards' folders, or a folder above them
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,

    /// Sets runs with different settings side by side instead of refusing them
    #[arg(long)]
    compare: bool,

    /// Prints JSON; with --compare, an array
    #[arg(long)]
    json: bool,

    /// Prints CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Where the page goes [default: report.html in the first DIR, except with --json or --csv]
    #[arg(long, short = 'o', value_name = "FILE")]
    html: Option<PathBuf>,

    /// Writes the game's file again, with the fitted values of its pieces
    #[arg(long, value_name = "FILE", conflicts_with_all = ["compare", "json", "csv", "html"])]
    refit: Option<PathBuf>,

    /// The language of the page and the tables: en, zh-Hans, zh-Hant, ja, ko or vi
    #[arg(long, value_name = "TAG", default_value_t)]
    language: Language,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let reports: Vec<Report> = load(args)?.iter().map(Sample::report).collect();
    if let Some(path) = &args.refit {
        return refit(&reports[0], path);
    }
    let usual_page = (!args.json && !args.csv).then(|| args.folders[0].join("report.html"));
    let mut out = terminal::stdout();
    if let Some(path) = args.html.as_ref().or(usual_page.as_ref()) {
        let page = report::html_in(&reports, args.language);
        if path == Path::new("-") {
            return Ok(out.write_all(page.as_bytes())?);
        }
        ensure!(!is_part_of_a_run(path), "{} is part of a run; write elsewhere", path.display());
        write_atomically(path, page.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        terminal::say(format_args!("The page with charts and games is {}", path.display()));
    }
    for report in &reports {
        let words = Wording::for_run(args.language, &report.settings);
        for warning in words.warnings(report) {
            terminal::say(format_args!("warning: {}: {warning}", words.title(report)));
        }
    }
    let text = match (args.json, args.compare) {
        (true, true) => serde_json::to_string(&reports)? + "\n",
        (true, false) => serde_json::to_string(&reports[0])? + "\n",
        _ if args.csv => report::csv(&reports),
        _ => {
            reports.iter().map(|it| report::text(it, args.language)).collect::<Vec<_>>().join("\n")
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}

fn refit(report: &Report, path: &Path) -> anyhow::Result<()> {
    let refit = report::refit(report)?;
    ensure!(!is_part_of_a_run(path), "{} is part of a run; write elsewhere", path.display());
    // The run has the file as it was, and whatever has been written there since would be lost.
    let is_known =
        |text: String| Some(&text) == report.settings.definition.as_ref() || text == refit.text;
    ensure!(
        !path.exists() || std::fs::read(path).is_ok_and(|bytes| is_known(decode_text(&bytes))),
        "{} is not the file that the run was played with; write elsewhere",
        path.display()
    );
    write_atomically(path, &refit.text)
        .with_context(|| format!("cannot write {}", path.display()))?;
    let mut out = terminal::stdout();
    for (kind, value) in refit.values {
        writeln!(out, "{} ({}): {} to {value}", kind.letters(), kind.name(), kind.value())?;
    }
    Ok(())
}

fn is_part_of_a_run(path: &Path) -> bool {
    let is_data =
        path.extension().is_some_and(|extension| extension == "pgn" || extension == "json");
    is_data && path.is_file() && path.with_file_name("run.json").exists()
}

fn load(args: &Args) -> anyhow::Result<Vec<Sample>> {
    let bar = progress::bar(0, "games");
    let show = |read, total| {
        bar.set_length(total);
        bar.set_position(read);
    };
    let samples = if args.compare {
        Sample::load_each(&args.folders, show)
    } else {
        Sample::load(&args.folders, show).map(|sample| vec![sample])
    };
    bar.finish_and_clear();
    samples.map_err(|error| match error {
        LabError::OtherSettings { .. } => anyhow!("{error}; --compare sets such runs side by side"),
        error => error.into(),
    })
}
