//! The measures: each is a question put to every game, and a way of summing up the answers.

use chuhe_rules::referee::Reason;
use chuhe_rules::{RuleSet, Side};
use chuhe_trials::{Estimate, Pairs};

use super::facts::Facts;

/// One figure of a report.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Measure {
    /// Its name in JSON and CSV, which never changes.
    pub name: &'static str,
    /// Its name in English.
    pub title: &'static str,
    /// What it counts.
    pub unit: Unit,
    /// `None` while no game has an answer.
    pub estimate: Option<Estimate>,
}

/// What a [`Measure`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unit {
    /// A share, from 0 to 1.
    Share,
    /// Plies.
    Plies,
    /// Moves or events.
    Count,
    /// An Elo difference.
    Elo,
}

impl Unit {
    /// A value as people read it.
    pub fn write(self, value: f64) -> String {
        match self {
            _ if value.is_infinite() => if value > 0.0 { "∞" } else { "-∞" }.to_owned(),
            Self::Share => format!("{:.1}%", 100.0 * value),
            Self::Plies => format!("{value:.1}"),
            Self::Count => format!("{value:.2}"),
            Self::Elo => format!("{value:+.0}"),
        }
    }

    /// An estimate's interval as people read it.
    pub fn write_interval(self, estimate: Estimate) -> String {
        format!("{} to {}", self.write(estimate.low), self.write(estimate.high))
    }
}

/// A game answers `None` where the question does not arise.
enum Question {
    Whether(fn(&Facts) -> Option<bool>),
    HalfPoints(fn(&Facts) -> Option<usize>),
    Events(fn(&Facts) -> u32),
    Mean(Unit, fn(&Facts) -> Option<f64>),
}

use Question::{Events, HalfPoints, Mean, Whether};
use Unit::{Count, Plies};

type Row = (&'static str, &'static str, Question);

const EVERY_GAME: &[Row] = &[
    ("red_score", "Red's score", HalfPoints(|game| game.half_points(Side::Red))),
    ("red_wins", "Red wins", Whether(|game| Some(game.winner() == Some(Side::Red)))),
    ("black_wins", "Black wins", Whether(|game| Some(game.winner() == Some(Side::Black)))),
    ("draws", "Draws", Whether(|game| Some(game.half_points(Side::Red) == Some(1)))),
    ("unfinished", "Unfinished", Whether(|game| Some(game.outcome.is_none()))),
    ("length", "Length in plies", Mean(Plies, |game| Some(game.moves.len() as f64))),
    ("branching", "Legal moves a position", Mean(Count, |game| per_ply(game, game.choices))),
    ("captures", "Captures a game", Events(|game| game.captures)),
    ("checks", "Checks a game", Events(|game| game.checks)),
    ("lead_changes", "Lead changes a game", Events(|game| game.course.changes)),
    ("clear_lead_changes", "Changes of a clear lead", Events(|game| game.clear_course.changes)),
    (
        "two_lead_changes",
        "Games with two or more lead changes",
        Whether(|game| Some(game.course.changes >= 2)),
    ),
    (
        "first_leader_score",
        "Score of the first side to lead",
        HalfPoints(|game| game.half_points(game.course.first_leader?)),
    ),
    (
        "clear_leader_score",
        "Score of the first to lead clearly",
        HalfPoints(|game| game.half_points(game.clear_course.first_leader?)),
    ),
    (
        "comebacks",
        "Wins from behind",
        Whether(|game| game.winner().map(|_| game.course.changes > 0)),
    ),
    (
        "clear_comebacks",
        "Wins from clearly behind",
        Whether(|game| game.winner().map(|_| game.clear_course.changes > 0)),
    ),
    (
        "decided_ply",
        "Ply at which a win is decided",
        Mean(Plies, |game| Some(game.course.decided_at? as f64)),
    ),
    (
        "decided_share",
        "Part of the game played by then",
        Mean(Unit::Share, |game| per_ply(game, game.course.decided_at?)),
    ),
];

const WITH_DROPS: &[Row] = &[("drops", "Drops a game", Events(|game| game.drops.len() as u32))];

const WITH_PRINCES: &[Row] = &[
    ("royals_captured", "Royals captured a game", Events(|game| game.royals_captured)),
    (
        "general_falls",
        "Games in which a general falls",
        Whether(|game| Some(game.general_fell.is_some())),
    ),
    (
        "plies_after_general",
        "Plies after the first general falls",
        Mean(Plies, plies_after_general),
    ),
    (
        "score_without_general",
        "Score of the side that loses it",
        HalfPoints(|game| game.half_points(game.general_fell?.1)),
    ),
    ("royal_forks", "Forks of royals a game", Events(|game| game.royal_forks)),
    ("push_back_mates", "Wins by push-back mate", Whether(is_push_back_mate)),
    ("prince_crossings", "Princes made by crossing, a game", Events(|game| game.crossings)),
    ("prince_drops", "Princes dropped a game", Events(|game| game.prince_drops().count() as u32)),
    (
        "first_prince_drop",
        "Ply of the first prince drop",
        Mean(Plies, |game| Some(game.prince_drops().next()?.ply as f64)),
    ),
];

fn per_ply(game: &Facts, total: usize) -> Option<f64> {
    (!game.moves.is_empty()).then(|| total as f64 / game.moves.len() as f64)
}

fn plies_after_general(game: &Facts) -> Option<f64> {
    game.outcome?;
    Some((game.moves.len() - game.general_fell?.0) as f64)
}

fn is_push_back_mate(game: &Facts) -> Option<bool> {
    game.winner()?;
    Some(game.outcome?.reason() == Reason::PushBackMate)
}

pub fn score(half_points: impl Iterator<Item = usize>) -> Option<Estimate> {
    let mut counts = [0; 3];
    half_points.for_each(|points| counts[points] += 1);
    Estimate::score(&counts)
}

/// `doubling` has the favoured side's results.
pub fn measure(rules: RuleSet, games: &[&Facts], doubling: Pairs) -> Vec<Measure> {
    let switches = rules.switches();
    let is_on = |name| match rules {
        RuleSet::Defined(definition) if name == "drops" => definition.has_drops(),
        RuleSet::Defined(definition) => definition.has_spare_royals(),
        _ => switches.iter().any(|switch| switch.name == name && switch.value == "on"),
    };
    let answer = |&(name, title, ref question): &Row| {
        let games = games.iter().copied();
        let (unit, estimate) = match *question {
            Whether(ask) => {
                let answers: Vec<bool> = games.filter_map(ask).collect();
                let yes = answers.iter().filter(|&&yes| yes).count();
                (Unit::Share, Estimate::proportion(yes as u64, answers.len() as u64))
            }
            HalfPoints(ask) => (Unit::Share, score(games.filter_map(ask))),
            Events(ask) => (Count, Estimate::rate(games.map(ask))),
            Mean(unit, ask) => {
                let most = if unit == Unit::Share { 1.0 } else { f64::INFINITY };
                (unit, Estimate::mean(games.filter_map(ask)).map(|mean| mean.within(0.0, most)))
            }
        };
        Measure { name, title, unit, estimate }
    };
    let mut measures: Vec<_> = EVERY_GAME.iter().map(answer).collect();
    let (name, title) = ("doubling_elo", "Elo for twice the thinking");
    measures.push(Measure { name, title, unit: Unit::Elo, estimate: doubling.elo() });
    for (switch, rows) in [("drops", WITH_DROPS), ("princes", WITH_PRINCES)] {
        measures.extend(rows.iter().filter(|_| is_on(switch)).map(answer));
    }
    // In a game from a file such a mate is a checkmate like any other.
    measures.retain(|measure| !rules.is_defined() || measure.name != "push_back_mates");
    measures
}
