//! Reports as one page that needs no other file.

mod charts;
mod replay;
mod tables;

use chuhe_records::Language;
use chuhe_rules::{Side, Variant};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::replay::Replays;
use super::lead::{CLEAR_LEAD, LEAD};
use super::{Report, Unit, Wording, phrases};

/// [`html_in`] English.
pub fn html(reports: &[Report]) -> String {
    html_in(reports, Language::English)
}

/// A page with the reports side by side, then each one's charts, heat maps and games.
pub fn html_in(reports: &[Report], language: Language) -> String {
    let words = common_wording(reports, language);
    let mut replays = Replays::default();
    let details = |(index, report)| details(index, report, language, &mut replays);
    let details: Vec<_> = (0..).zip(reports).map(details).collect();
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (words.say(phrases::REPORT)) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body data-variant=(common_variant(reports)) {
                h1 { (words.say(phrases::REPORT)) }
                p.note { (words.say(phrases::INTRODUCTION)) }
                (results(reports, words))
                (comparisons(reports, words))
                @for section in details { (section) }
                (replays.finish())
            }
        }
    };
    page.into_string()
}

/// Games from files share a variant, but perhaps not the names of their sides.
fn common_wording(reports: &[Report], language: Language) -> Wording {
    let mut wordings = reports.iter().map(|report| Wording::for_run(language, &report.settings));
    let sides = |words: Wording| Side::ALL.map(|side| words.side(side));
    let shared =
        wordings.next().filter(|&first| wordings.all(|words| sides(words) == sides(first)));
    shared.unwrap_or_else(|| Wording::new(language, common_variant(reports)))
}

/// The game whose sides the shared tables name.
fn common_variant(reports: &[Report]) -> Variant {
    let mut variants = reports.iter().map(|report| report.settings.variant);
    let first = variants.next().unwrap_or_default();
    if variants.all(|variant| variant == first) { first } else { Variant::Xiangqi }
}

/// What a run is called in the head of a column.
fn letter(index: usize) -> String {
    u8::try_from(index)
        .ok()
        .filter(|&index| index < 26)
        .map_or((index + 1).to_string(), |index| char::from(b'A' + index).into())
}

fn results(reports: &[Report], words: Wording) -> Markup {
    html! {
        section {
            h2 { (words.say(phrases::RESULTS)) }
            p.legend {
                @for (class, name) in charts::RESULTS { span { i class=(class) {} (words.name("measure", name)) } }
            }
            @for (index, report) in reports.iter().enumerate() {
                @let words = Wording::for_run(words.language, &report.settings);
                .result {
                    a href={ "#run-" (letter(index)) } { b.letter { (letter(index)) } " " (words.title(report)) }
                    (charts::results(report, words))
                    span { (words.fill(phrases::GAME_COUNT, &[&report.games])) }
                }
                (side_names(report, words))
                @for warning in words.warnings(report) { p.warning { (warning) } }
            }
        }
    }
}

fn side_names(report: &Report, words: Wording) -> Markup {
    let usual = Wording::new(words.language, Variant::Xiangqi);
    let [red, black] = Side::ALL.map(|side| usual.side(side));
    let game = words.name("variant", report.settings.game_name());
    html! {
        @if words.side(Side::Red) != red && report.settings.definition.is_none() {
            p.note { (words.fill(phrases::SIDE_NAMES, &[&game, &red, &black])) }
        }
    }
}

fn comparisons(reports: &[Report], words: Wording) -> Markup {
    let measures = tables::compare(reports, words, |report| {
        let rows = report.measures.iter();
        rows.filter_map(|row| Some((words.measure(row), row.unit, row.estimate?))).collect()
    });
    let endings = tables::compare(reports, words, |report| {
        report.endings.iter().map(|row| (words.ending(row), Unit::Share, row.share)).collect()
    });
    let points = tables::compare_on_one_scale(reports, words, |report| {
        let rows = report.piece_values.iter();
        rows.filter_map(|row| Some((words.piece(row), Unit::Count, row.points?))).collect()
    });
    let first_moves = tables::compare_on_one_scale(reports, words, |report| {
        let rows = report.first_moves.iter();
        rows.map(|row| (row.text.clone(), Unit::Share, row.red_score)).collect()
    });
    html! {
        section {
            h2 { (words.say(phrases::MEASURES)) }
            p.note { (words.fill(phrases::MEASURES_NOTE, &[&LEAD, &CLEAR_LEAD])) }
            (measures)
        }
        section { h2 { (words.say(phrases::ENDINGS)) } (endings) }
        section {
            h2 { (words.say(phrases::PIECE_VALUES)) }
            p.note { (words.say(phrases::PIECE_VALUES_NOTE)) }
            (points)
        }
        section {
            details {
                summary { h2 { (words.say(phrases::FIRST_MOVES)) } }
                p.note { (words.say(phrases::FIRST_MOVES_NOTE)) }
                (first_moves)
            }
        }
    }
}

fn details(index: usize, report: &Report, language: Language, replays: &mut Replays) -> Markup {
    let Report { settings: run, doubling_games, .. } = report;
    let words = Wording::for_run(language, run);
    html! {
        section id={ "run-" (letter(index)) } {
            h2 { b.letter { (letter(index)) } " " (words.title(report)) }
            p.note {
                (words.fill(phrases::SETTINGS, &[&run.seed, &run.opening_plies, &run.max_plies, doubling_games]))
            }
            .charts {
                (charts::settling(&report.settling, words))
                (charts::histogram(phrases::LENGTHS, &report.lengths, words))
                (charts::histogram(phrases::PRINCE_DROPS, &report.prince_drop_plies, words))
            }
            @if !report.drops.is_empty() {
                h3 { (words.say(phrases::DROPS)) }
                p.note { (words.say(phrases::DROPS_NOTE)) }
                .maps { @for (piece, counts) in &report.drops { (charts::heat_map(piece, counts, words)) } }
            }
            (replays.player(report, words))
        }
    }
}
