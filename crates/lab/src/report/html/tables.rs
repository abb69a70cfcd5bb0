//! Tables with a column for each report, and each interval drawn in its cell.

use chuhe_trials::Estimate;
use maud::{Markup, html};

use super::letter;
use crate::report::{Report, Unit, Wording, phrases};

type Cells = Vec<(String, Unit, Estimate)>;

struct Row {
    title: String,
    unit: Unit,
    estimates: Vec<Option<Estimate>>,
}

/// Each row has a scale of its own.
pub fn compare(reports: &[Report], words: Wording, cells: impl Fn(&Report) -> Cells) -> Markup {
    table(reports, words, &rows(reports, cells), |row| Scale::of(std::slice::from_ref(row)))
}

pub fn compare_on_one_scale(
    reports: &[Report],
    words: Wording,
    cells: impl Fn(&Report) -> Cells,
) -> Markup {
    let rows = rows(reports, cells);
    let scale = Scale::of(&rows);
    table(reports, words, &rows, |_| scale)
}

fn rows(reports: &[Report], cells: impl Fn(&Report) -> Cells) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (column, report) in reports.iter().enumerate() {
        for (title, unit, estimate) in cells(report) {
            let index = rows.iter().position(|row| row.title == title).unwrap_or_else(|| {
                rows.push(Row { title, unit, estimates: vec![None; reports.len()] });
                rows.len() - 1
            });
            rows[index].estimates[column] = Some(estimate);
        }
    }
    rows
}

fn table(
    reports: &[Report],
    words: Wording,
    rows: &[Row],
    scale: impl Fn(&Row) -> Scale,
) -> Markup {
    if rows.is_empty() {
        return html! { p { (words.say(phrases::TOO_FEW)) } };
    }
    html! {
        .scroll { table {
            thead { tr {
                td {}
                @for (index, report) in reports.iter().enumerate() {
                    th scope="col" title=(words.title(report)) {
                        b.letter { (letter(index)) } " " (words.name("variant", report.settings.variant.name()))
                        small { (report.settings.rules.replace(',', " ")) }
                        small { (words.fill(phrases::NODES, &[&report.settings.nodes])) }
                    }
                }
            } }
            tbody { @for row in rows { tr {
                th scope="row" { (row.title) }
                @for estimate in &row.estimates {
                    @if let Some(estimate) = *estimate { (cell(estimate, row.unit, scale(row), words)) } @else { td { "–" } }
                }
            } } }
        } }
    }
}

fn cell(estimate: Estimate, unit: Unit, scale: Scale, words: Wording) -> Markup {
    let [low, value, high] =
        [estimate.low, estimate.value, estimate.high].map(|value| scale.percent(value));
    html! {
        td title=(words.fill(phrases::SAMPLES, &[&estimate.samples])) {
            b { (unit.write(estimate.value)) }
            small { (words.interval(unit, estimate)) }
            .interval style=(format!("--low:{low:.1}%;--value:{value:.1}%;--high:{high:.1}%")) {}
        }
    }
}

/// The span of some rows' intervals, and of zero.
#[derive(Clone, Copy)]
struct Scale(f64, f64);

impl Scale {
    fn of(rows: &[Row]) -> Self {
        if rows.iter().all(|row| row.unit == Unit::Share) {
            return Self(0.0, 1.0);
        }
        let estimates = rows.iter().flat_map(|row| row.estimates.iter().flatten());
        let ends = estimates.flat_map(|estimate| [estimate.low, estimate.value, estimate.high]);
        ends.filter(|end| end.is_finite())
            .fold(Self(0.0, f64::EPSILON), |Self(least, most), end| {
                Self(least.min(end), most.max(end))
            })
    }

    fn percent(self, value: f64) -> f64 {
        (100.0 * (value - self.0) / (self.1 - self.0)).clamp(0.0, 100.0)
    }
}
