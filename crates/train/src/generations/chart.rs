//! A picture of strength by generation.

use maud::html;

use super::Trial;

const WIDTH: f64 = 720.0;
const HEIGHT: f64 = 380.0;
/// Room for labels on each side of the plot.
const MARGIN: f64 = 56.0;
/// A clean sweep has no finite Elo.
const MOST_ELO: f64 = 800.0;
const KEPT: &str = "#b3261e";
const GREY: &str = "#6b6b6b";

struct Mark {
    hours: f64,
    /// Elo above the first network: the interval's ends, around the estimate.
    elos: [f64; 3],
    kept: bool,
}

fn marks(trials: &[Trial]) -> Vec<Mark> {
    let mut marks = vec![Mark { hours: 0.0, elos: [0.0; 3], kept: true }];
    let (mut hours, mut best) = (0.0, 0.0);
    for trial in trials {
        let gains = trial.elo().map_or([0.0; 3], |elo| [elo.low, elo.value, elo.high]);
        let elos = gains.map(|gain| best + gain.clamp(-MOST_ELO, MOST_ELO));
        hours += trial.seconds / 3600.0;
        best = if trial.kept { elos[1] } else { best };
        marks.push(Mark { hours, elos, kept: trial.kept });
    }
    marks
}

/// Round numbers from at most `least` to at least `most`.
fn ticks(least: f64, most: f64) -> Vec<f64> {
    let rough = (most - least) / 6.0;
    let power = 10f64.powf(rough.log10().floor());
    let step = power * [1.0, 2.0, 5.0].into_iter().find(|n| n * power >= rough).unwrap_or(10.0);
    let ticks = (least / step).floor() as i32..=(most / step).ceil() as i32;
    ticks.map(|tick| (f64::from(tick) * step * 1e6).round() / 1e6).collect()
}

/// An SVG file.
pub fn draw(trials: &[Trial]) -> String {
    let marks = marks(trials);
    let elos = || marks.iter().flat_map(|mark| mark.elos);
    let across = ticks(0.0, marks[trials.len()].hours.max(0.01));
    let up = ticks(elos().fold(0.0, f64::min), elos().fold(10.0, f64::max));
    let share =
        |value: f64, ticks: &[f64]| (value - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0]);
    let x = |hours| (MARGIN + (WIDTH - 2.0 * MARGIN) * share(hours, &across)).round();
    let y = |elo| (HEIGHT - MARGIN - (HEIGHT - 2.0 * MARGIN) * share(elo, &up)).round();
    let kept = marks.iter().filter(|mark| mark.kept);
    let line: String = kept.map(|mark| format!("{},{} ", x(mark.hours), y(mark.elos[1]))).collect();
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={"0 0 " (WIDTH) " " (HEIGHT)}
            font-family="sans-serif" font-size="13" text-anchor="middle" {
            rect width=(WIDTH) height=(HEIGHT) fill="white" {}
            text x=(WIDTH / 2.0) y="22" font-size="15" { "Elo above the first network, by generation" }
            text x=(WIDTH / 2.0) y="40" fill=(GREY) {
                "Bars are each test's 95% interval. Grey networks were not kept."
            }
            @for &elo in &up {
                path d={"M" (MARGIN) " " (y(elo)) "H" (WIDTH - MARGIN)} stroke="#e2e2e2" {}
                text x=(MARGIN - 10.0) y=(y(elo) + 4.0) text-anchor="end" { (elo) }
            }
            @for &hours in &across {
                text x=(x(hours)) y=(HEIGHT - MARGIN + 20.0) { (hours) }
            }
            text x=(WIDTH / 2.0) y=(HEIGHT - 14.0) { "Processor-hours of self-play" }
            polyline points=(line) fill="none" stroke=(KEPT) stroke-width="2" {}
            @for (number, mark) in marks.iter().enumerate().skip(1) {
                @let (at, [low, middle, high]) = (x(mark.hours), mark.elos.map(y));
                @let colour = if mark.kept { KEPT } else { GREY };
                path d={"M" (at) " " (low) "V" (high)} stroke=(colour) {}
                circle cx=(at) cy=(middle) r="4" fill=(colour) { title { "Generation " (number) } }
                text x=(at + 11.0) y=(middle + 16.0) font-size="11" fill=(colour) { (number) }
            }
        }
    };
    svg.into_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_kept_networks_raise_the_line_and_a_sweep_stays_on_the_page() {
        let trial = |pairs, kept| Trial { games: 100, seconds: 1800.0, pairs, kept };
        let trials = [
            trial([0, 0, 0, 9, 0], true),
            trial([0, 9, 0, 0, 0], false),
            trial([0, 0, 0, 0, 9], true),
        ];
        let points: Vec<_> = marks(&trials).iter().map(|m| (m.hours, m.elos[1].round())).collect();
        assert_eq!(points, [(0.0, 0.0), (0.5, 191.0), (1.0, 0.0), (1.5, 991.0)]);
        let svg = draw(&trials);
        assert!(
            svg.matches("<circle").count() == 3 && !svg.contains("NaN") && !svg.contains("inf")
        );
    }
}
