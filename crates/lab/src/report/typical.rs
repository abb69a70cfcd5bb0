//! Choosing the games that a report shows.

use std::cmp::Reverse;

use chuhe_rules::referee::{Outcome, Reason};
use chuhe_rules::{Move, Side};

use super::facts::Facts;

/// A game to replay.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct TypicalGame {
    /// Why it was chosen: `red_win`, `black_win`, `draw`, `push_back_mate` or `lead_changes`.
    pub kind: &'static str,
    /// The same in English.
    pub title: &'static str,
    /// Its number in the run.
    pub number: u64,
    /// How it ended; `None` if it did not.
    pub outcome: Option<Outcome>,
    /// Its moves.
    #[serde(skip)]
    pub moves: Vec<Move>,
    /// The same in the game's coordinates.
    #[serde(rename = "moves")]
    pub move_texts: Vec<String>,
    /// Red's advantage in centipawns as each move was chosen; `None` in the opening.
    pub advantages: Vec<Option<i32>>,
    /// The same as winning chances, in percent.
    #[serde(skip)]
    pub(crate) chances: Vec<Option<u8>>,
}

/// The game of median length for each kind of ending, and the one that swung most.
pub fn choose(games: &[&Facts]) -> Vec<TypicalGame> {
    let median = |fits: fn(Outcome) -> bool| {
        let mut fitting: Vec<_> =
            games.iter().filter(|game| game.outcome.is_some_and(fits)).collect();
        fitting.sort_by_key(|game| game.moves.len());
        fitting.get(fitting.len() / 2).copied()
    };
    let swinging = games.iter().filter(|game| game.course.changes > 0);
    let choices = [
        ("red_win", "A typical win for Red", median(|end| end.winner() == Some(Side::Red))),
        ("black_win", "A typical win for Black", median(|end| end.winner() == Some(Side::Black))),
        ("draw", "A typical draw", median(|end| end.winner().is_none())),
        ("push_back_mate", "A push-back mate", median(|end| end.reason() == Reason::PushBackMate)),
        (
            "lead_changes",
            "The most lead changes",
            swinging.min_by_key(|game| Reverse(game.course.changes)),
        ),
    ];
    let describe = |(kind, title, game): (_, _, Option<&&Facts>)| {
        let Facts { number, outcome, moves, advantages, chances, .. } = Facts::clone(game?);
        let move_texts = game?.move_texts();
        Some(TypicalGame { kind, title, number, outcome, moves, move_texts, advantages, chances })
    };
    choices.into_iter().filter_map(describe).collect()
}
