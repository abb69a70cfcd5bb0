//! `chuhe lab report`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use chuhe_lab::report::{self, Report, Sample, Unit};
use chuhe_lab::selfplay::LabError;
use chuhe_lab::statistics::Estimate;
use chuhe_records::write_atomically;

use super::tally;
use crate::progress;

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
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let reports: Vec<Report> = load(args)?.iter().map(Sample::report).collect();
    let usual_page = (!args.json && !args.csv).then(|| args.folders[0].join("report.html"));
    let mut out = io::stdout().lock();
    if let Some(path) = args.html.as_ref().or(usual_page.as_ref()) {
        let page = report::html(&reports);
        if path == Path::new("-") {
            return Ok(out.write_all(page.as_bytes())?);
        }
        write_atomically(path, page.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(io::stderr(), "The page with charts and games is {}", path.display())?;
    }
    for report in &reports {
        for warning in report.warnings() {
            writeln!(io::stderr(), "warning: {}: {warning}", report.title())?;
        }
    }
    let text = match (args.json, args.compare) {
        (true, true) => serde_json::to_string(&reports)? + "\n",
        (true, false) => serde_json::to_string(&reports[0])? + "\n",
        _ if args.csv => report::csv(&reports),
        _ => reports.iter().map(summary).collect::<Vec<_>>().join("\n"),
    };
    Ok(out.write_all(text.as_bytes())?)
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

fn summary(report: &Report) -> String {
    let variant = report.settings.variant;
    let row = |title: &str, unit: Unit, estimate: Estimate| {
        let title = variant.with_side_names(title);
        format!(
            "  {title:<38}{:>8}  ({})\n",
            unit.write(estimate.value),
            unit.write_interval(estimate)
        )
    };
    let Report { games, red_wins, black_wins, draws, unfinished, .. } = report;
    let counts = tally(variant, [red_wins, black_wins, draws, unfinished].map(|count| *count));
    let mut text = format!("{}\n{games} games: {counts}\n", report.title());
    let measures = report.measures.iter().filter_map(|m| Some(row(m.title, m.unit, m.estimate?)));
    let endings = report.endings.iter().map(|ending| row(ending.name, Unit::Share, ending.share));
    let values =
        report.piece_values.iter().filter_map(|v| Some(row(&v.title(), Unit::Count, v.points?)));
    let tables: [(_, String); 3] = [
        ("Measures, with 95% intervals", measures.collect()),
        ("Ways of ending", endings.collect()),
        ("Piece values, with a chariot as 9", values.collect()),
    ];
    text.extend(
        tables
            .iter()
            .filter(|(_, rows)| !rows.is_empty())
            .map(|(title, rows)| format!("\n{title}\n{rows}")),
    );
    text
}
