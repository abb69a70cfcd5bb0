//! The score of a match, in words and as JSON.

use chuhe_lab::matches::{Effort, Standing};
use chuhe_trials::{Sprt, Verdict};
use serde_json::json;

fn results(standing: &Standing) -> String {
    format!("+{} ={} -{}", standing.wins, standing.draws, standing.losses)
}

fn share(standing: &Standing) -> f64 {
    (standing.wins as f64 + standing.draws as f64 / 2.0) / standing.games() as f64
}

fn test_progress(standing: &Standing, sprt: Sprt) -> String {
    format!("LLR {:+.2} of ±{:.2}", sprt.log_likelihood_ratio(&standing.pairs), sprt.bound())
}

pub fn one_line(standing: &Standing, sprt: Option<Sprt>) -> String {
    let mut parts = vec![results(standing)];
    parts.extend(standing.pairs.elo().map(|elo| format!("Elo {elo:+.0}")));
    parts.extend(sprt.map(|sprt| test_progress(standing, sprt)));
    parts.join(", ")
}

pub fn text(names: [&str; 2], standing: &Standing, sprt: Option<Sprt>) -> String {
    let [a, b] = names;
    let (games, percent) = (standing.games(), 100.0 * share(standing));
    let mut lines = vec![
        format!("{a} against {b}"),
        format!("Games    {games}: {}, {percent:.1}%", results(standing)),
    ];
    if let Some(elo) = standing.pairs.elo() {
        lines.push(format!("Elo      {elo:+.1} at 95% confidence"));
        lines.push(format!("Pairs    {:?} with 0, ½, 1, 1½ and 2 points", standing.pairs.0));
    }
    if let Some(sprt) = sprt {
        let verdict = match standing.verdict {
            Some(Verdict::H1) => "H1 accepted",
            Some(Verdict::H0) => "H0 accepted",
            None => "undecided",
        };
        lines.push(format!("SPRT     {verdict}, {}", test_progress(standing, sprt)));
    }
    let endings: Vec<_> =
        standing.endings.iter().map(|(name, count)| format!("{name} {count}")).collect();
    lines.push(format!("Endings  {}", endings.join(", ")));
    for (letter, effort) in ["A", "B"].into_iter().zip(&standing.efforts) {
        let [depth, nodes, milliseconds] = averages(effort);
        lines.push(format!(
            "{letter}        depth {depth:.1}, {nodes:.0} nodes and {milliseconds:.0} ms a move; forfeits: {}",
            effort.forfeits
        ));
    }
    lines.join("\n")
}

pub fn json(names: [&str; 2], standing: &Standing, sprt: Option<Sprt>) -> String {
    let engines = [0, 1].map(|index| {
        let effort = &standing.efforts[index];
        let [depth, nodes, milliseconds] = averages(effort);
        json!({
            "name": names[index], "forfeits": effort.forfeits,
            "depth": depth, "nodes": nodes, "milliseconds": milliseconds,
        })
    });
    let sprt = sprt.map(|sprt| {
        let ratio = sprt.log_likelihood_ratio(&standing.pairs);
        json!({ "llr": ratio, "bound": sprt.bound(), "verdict": standing.verdict })
    });
    let Standing { wins, draws, losses, pairs, endings, .. } = standing;
    json!({
        "engines": engines, "games": standing.games(), "wins": wins, "draws": draws, "losses": losses,
        "score": share(standing), "pairs": pairs, "elo": pairs.elo(), "sprt": sprt, "endings": endings,
    })
    .to_string()
}

/// Depth, nodes and milliseconds a move.
fn averages(effort: &Effort) -> [f64; 3] {
    let totals = [effort.depths as f64, effort.nodes as f64, 1000.0 * effort.time.as_secs_f64()];
    totals.map(|total| total / effort.moves.max(1) as f64)
}
