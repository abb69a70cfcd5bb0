//! A report as text for a terminal.

use chuhe_records::Language;
use chuhe_trials::Estimate;
use unicode_width::UnicodeWidthStr;

use super::{Report, Unit, Wording, phrases};

const TITLE_COLUMNS: usize = 38;

/// The counts of results, and a table each of measures, endings and piece values.
pub fn text(report: &Report, language: Language) -> String {
    let words = Wording::for_run(language, &report.settings);
    let row = |title: String, unit: Unit, estimate: Option<Estimate>| {
        let (value, interval) = (unit.write(estimate?.value), words.interval(unit, estimate?));
        let padding = " ".repeat(TITLE_COLUMNS.saturating_sub(title.width()));
        Some(format!("  {title}{padding}{value:>8}  ({interval})\n"))
    };
    let Report { measures, endings, piece_values, .. } = report;
    let measures = measures.iter().filter_map(|it| row(words.measure(it), it.unit, it.estimate));
    let endings =
        endings.iter().filter_map(|it| row(words.ending(it), Unit::Share, Some(it.share)));
    let values = piece_values.iter().filter_map(|it| row(words.piece(it), Unit::Count, it.points));
    let tables: [(_, String); 3] = [
        (phrases::MEASURES_WITH_INTERVALS, measures.collect()),
        (phrases::ENDINGS, endings.collect()),
        (phrases::PIECE_VALUES, values.collect()),
    ];
    let games = words.fill(phrases::GAME_COUNT, &[&report.games]);
    let tally = words.tally([report.red_wins, report.black_wins, report.draws, report.unfinished]);
    let mut text = format!("{}\n{games}: {tally}\n", words.title(report));
    for (title, rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        text += &format!("\n{}\n{rows}", words.say(title));
    }
    text
}
