//! The page's charts, as inline SVG.

use chuhe_trials::Estimate;
use maud::{Markup, html};

use crate::report::phrases::{self, Phrase};
use crate::report::{Histogram, Report, Unit, Wording};

/// The plotting area of a chart; its labels lie outside.
const WIDTH: f64 = 300.0;
const HEIGHT: f64 = 140.0;

/// Each result's class and measure.
pub const RESULTS: [(&str, &str); 4] =
    [("red", "red_wins"), ("draw", "draws"), ("unfinished", "unfinished"), ("black", "black_wins")];

pub fn results(report: &Report, words: Wording) -> Markup {
    let counts = [report.red_wins, report.draws, report.unfinished, report.black_wins];
    html! {
        .stack {
            @for ((class, name), count) in RESULTS.into_iter().zip(counts).filter(|(_, count)| *count > 0) {
                span class=(class) style={ "flex:" (count) } title={ (words.name("measure", name)) ": " (count) } { (count) }
            }
        }
    }
}

/// Axes labelled at both ends and in the middle, from 0 to `x_end` and `y_labels`' top.
fn chart(title: &str, x_end: u64, y_labels: [String; 3], marks: &Markup) -> Markup {
    html! {
        figure {
            figcaption { (title) }
            svg.chart viewBox=(format!("-38 -10 {} {}", WIDTH + 56.0, HEIGHT + 32.0)) role="img" aria-label=(title) {
                (marks)
                @for (share, label) in [0.0, 0.5, 1.0].into_iter().zip(y_labels) {
                    @let y = HEIGHT * (1.0 - share);
                    line.grid x2=(WIDTH) y1=(y) y2=(y) {}
                    text x="-5" y=(y + 4.0) text-anchor="end" { (label) }
                    text x=(WIDTH * share) y=(HEIGHT + 16.0) text-anchor="middle" { ((x_end as f64 * share).round()) }
                }
            }
        }
    }
}

fn points(points: impl Iterator<Item = (f64, f64)>) -> String {
    points.map(|(x, y)| format!("{:.1},{:.1} ", WIDTH * x, HEIGHT * (1.0 - y))).collect()
}

pub fn histogram(title: Phrase, histogram: &Histogram, words: Wording) -> Markup {
    let Some(most) = histogram.counts.iter().max() else { return html! {} };
    let (top, width) = (most.next_multiple_of(2), WIDTH / histogram.counts.len() as f64);
    let bars = html! {
        @for (bin, &count) in histogram.counts.iter().enumerate() {
            @let height = HEIGHT * count as f64 / top as f64;
            @let [first, next] = [bin, bin + 1].map(|bin| bin * histogram.bin_plies);
            rect.bar x=(format!("{:.1}", bin as f64 * width)) y=(format!("{:.1}", HEIGHT - height))
                width=(format!("{:.1}", width - 1.0)) height=(format!("{height:.1}")) {
                title { (words.fill(phrases::INTERVAL, &[&first, &(next - 1)])) ": " (count) }
            }
        }
    };
    let end = (histogram.counts.len() * histogram.bin_plies) as u64;
    chart(&words.say(title), end, [0, top / 2, top].map(|count| count.to_string()), &bars)
}

pub fn settling(curve: &[Estimate], words: Wording) -> Markup {
    let Some(last) = curve.last() else { return html! {} };
    let along = |pick: fn(&Estimate) -> f64| {
        curve.iter().map(move |point| (point.samples as f64 / last.samples as f64, pick(point)))
    };
    let marks = html! {
        polygon.band points=(points(along(|point| point.high).chain(along(|point| point.low).rev()))) {}
        polyline.curve points=(points(along(|point| point.value))) {}
    };
    chart(
        &words.say(phrases::SETTLING),
        last.samples,
        ["0%", "50%", "100%"].map(str::to_owned),
        &marks,
    )
}

/// `counts` has a number for each point, rank by rank from the bottom.
pub fn heat_map(piece: &str, counts: &[u64], words: Wording) -> Markup {
    let piece = words.name("piece", piece);
    let (total, most) = (counts.iter().sum::<u64>(), counts.iter().copied().max().unwrap_or(1));
    html! {
        figure {
            figcaption { (piece) small { (words.fill(phrases::DROP_COUNT, &[&total, &most])) } }
            svg.map viewBox="0 0 90 104" role="img" aria-label=(words.fill(phrases::DROP_MAP, &[&piece])) {
                @for (cell, &count) in counts.iter().enumerate() {
                    @let (file, rank) = (cell % 9, cell / 9);
                    // The river leaves a gap.
                    rect x=(10 * file) y=(10 * (9 - rank) + if rank < 5 { 4 } else { 0 }) width="9.4" height="9.4"
                        fill-opacity=(format!("{:.2}", 0.05 + 0.95 * count as f64 / most as f64)) {
                        title { (char::from(b'a' + file as u8)) (rank) ": " (Unit::Share.write(count as f64 / total as f64)) }
                    }
                }
            }
        }
    }
}
