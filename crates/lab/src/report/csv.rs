//! Reports as one long table.

use chuhe_trials::Estimate;

use super::Report;

const HEADER: [&str; 12] = [
    "variant",
    "rules",
    "fen",
    "nodes",
    "evaluation",
    "seed",
    "table",
    "name",
    "value",
    "low",
    "high",
    "samples",
];

/// A row for each figure of each report. An end that the data does not bound is left empty.
pub fn csv(reports: &[Report]) -> String {
    let mut writer = ::csv::Writer::from_writer(Vec::new());
    let mut write =
        |row: &[String]| writer.write_record(row).expect("every row has the header's width");
    write(&HEADER.map(str::to_owned));
    for report in reports {
        let run = &report.settings;
        let (rules, fen, evaluation) =
            (as_text(&run.rules), as_text(&run.fen), as_text(&run.evaluation));
        let settings = [
            run.game_name().to_owned(),
            rules,
            fen,
            run.nodes.to_string(),
            evaluation,
            run.seed.to_string(),
        ];
        for (table, name, Estimate { value, low, high, samples, .. }) in rows(report) {
            let numbers = [value, low, high]
                .map(|x| if x.is_finite() { x.to_string() } else { String::new() });
            write(
                &[
                    &settings[..],
                    &[table.to_owned(), as_text(&name)],
                    &numbers,
                    &[samples.to_string()],
                ]
                .concat(),
            );
        }
    }
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail"))
        .into_owned()
}

fn rows(report: &Report) -> Vec<(&'static str, String, Estimate)> {
    let counts = [
        ("games", report.games),
        ("red_wins", report.red_wins),
        ("black_wins", report.black_wins),
        ("draws", report.draws),
        ("unfinished", report.unfinished),
    ];
    let exact = |(name, count): (&str, u64)| {
        ("count", name.to_owned(), Estimate::around(count as f64, 0.0, report.games))
    };
    let mut rows = Vec::from(counts.map(exact));
    rows.extend(
        report
            .measures
            .iter()
            .filter_map(|row| Some(("measure", row.name.to_owned(), row.estimate?))),
    );
    rows.extend(report.endings.iter().map(|row| ("ending", row.name.to_owned(), row.share)));
    rows.extend(report.piece_values.iter().map(|row| ("piece_elo", row.title(), row.elo)));
    rows.extend(
        report
            .piece_values
            .iter()
            .filter_map(|row| Some(("piece_points", row.title(), row.points?))),
    );
    rows.extend(
        report.first_moves.iter().map(|row| ("first_move", row.text.clone(), row.red_score)),
    );
    rows
}

/// Keeps a spreadsheet from running text out of an edited `run.json` as a formula.
fn as_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
