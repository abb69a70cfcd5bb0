//! Reports as one page that needs no other file.

mod charts;
mod replay;
mod tables;

use chuhe_rules::{Side, Variant};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use self::replay::Replays;
use super::lead::{CLEAR_LEAD, LEAD};
use super::{Report, Unit};

/// A page with the reports side by side, then each one's charts, heat maps and games.
pub fn html(reports: &[Report]) -> String {
    let mut replays = Replays::default();
    let details: Vec<_> =
        (0..).zip(reports).map(|(index, report)| details(index, report, &mut replays)).collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Chuhe lab report" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                h1 { "Chuhe lab report" }
                p.note {
                    "Games of the engine against itself. Each figure comes with its 95% confidence "
                    "interval, written below it and drawn on a scale that its row shares."
                }
                (results(reports))
                (comparisons(reports))
                @for section in details { (section) }
                (replays.finish())
            }
        }
    };
    page.into_string()
}

/// What a run is called in the head of a column.
fn letter(index: usize) -> String {
    u8::try_from(index)
        .ok()
        .filter(|&index| index < 26)
        .map_or((index + 1).to_string(), |index| char::from(b'A' + index).into())
}

fn results(reports: &[Report]) -> Markup {
    html! {
        section {
            h2 { "Results" }
            p.legend { @for (class, name) in charts::RESULTS { span { i class=(class) {} (name) } } }
            @for (index, report) in reports.iter().enumerate() {
                .result {
                    a href={ "#run-" (letter(index)) } { b.letter { (letter(index)) } " " (report.title()) }
                    (charts::results(report))
                    span { (report.games) " games" }
                }
                (side_names(report.settings.variant))
                @for warning in report.warnings() { p.warning { (warning) } }
            }
        }
    }
}

/// Runs of several games share the page's tables, which say Red and Black.
fn side_names(variant: Variant) -> Markup {
    let [first, second] = Side::ALL.map(|side| variant.side_name(side));
    html! {
        @if first != Variant::Xiangqi.side_name(Side::Red) {
            p.note { "In " (variant) ", read " (first) " for Red and " (second) " for Black." }
        }
    }
}

fn comparisons(reports: &[Report]) -> Markup {
    let measures = tables::compare(reports, |report| {
        report
            .measures
            .iter()
            .filter_map(|row| Some((row.title.to_owned(), row.unit, row.estimate?)))
            .collect()
    });
    let endings = tables::compare(reports, |report| {
        report.endings.iter().map(|row| (row.name.to_owned(), Unit::Share, row.share)).collect()
    });
    let points = tables::compare_on_one_scale(reports, |report| {
        report
            .piece_values
            .iter()
            .filter_map(|row| Some((row.title(), Unit::Count, row.points?)))
            .collect()
    });
    let first_moves = tables::compare_on_one_scale(reports, |report| {
        report
            .first_moves
            .iter()
            .map(|row| (row.mv.to_string(), Unit::Share, row.red_score))
            .collect()
    });
    html! {
        section {
            h2 { "Measures" }
            p.note {
                "Red's score counts finished games only. A side leads while both players' searches put it "
                (LEAD) " centipawns ahead, and leads clearly at " (CLEAR_LEAD) "; a horse is 200 to 400 in "
                "xiangqi. A win is decided from the ply after which the winner never loses the lead."
            }
            (measures)
        }
        section { h2 { "Ways of ending" } (endings) }
        section {
            h2 { "Piece values" }
            p.note {
                "Fitted from the results that followed calm positions, with a chariot on the board as 9. "
                "They describe what goes with winning in these games, which need not be its cause."
            }
            (points)
        }
        section {
            details {
                summary { h2 { "Red's score by first move" } }
                p.note { "Among so many moves, about one interval in twenty misses by chance alone." }
                (first_moves)
            }
        }
    }
}

fn details(index: usize, report: &Report, replays: &mut Replays) -> Markup {
    let settings = &report.settings;
    html! {
        section id={ "run-" (letter(index)) } {
            h2 { b.letter { (letter(index)) } " " (report.title()) }
            p.note {
                "Seed " (settings.seed) ", openings of " (settings.opening_plies) " plies, at most "
                (settings.max_plies) " plies a game, " (report.doubling_games) " further games at doubled nodes."
            }
            .charts {
                (charts::settling(&report.settling))
                (charts::histogram("Games by length in plies", &report.lengths))
                (charts::histogram("Princes dropped, by ply", &report.prince_drop_plies))
            }
            @if !report.drops.is_empty() {
                h3 { "Where pieces are dropped" }
                p.note { "From the seat of the side that drops, whose home is at the bottom." }
                .maps { @for (piece, counts) in &report.drops { (charts::heat_map(piece, counts)) } }
            }
            (replays.player(report))
        }
    }
}
