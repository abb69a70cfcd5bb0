//! One game of a run, and its record.

use std::fmt;

use chuhe_engine::Score;
use chuhe_records::Record;
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, Side};

/// The kinds of game in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Series {
    /// Both sides get the run's nodes.
    Even,
    /// One side gets twice as many: Red in an odd game, then Black from the same opening.
    Doubling,
}

impl Series {
    const ALL: [Self; 2] = [Self::Even, Self::Doubling];

    fn name(self) -> &'static str {
        match self {
            Self::Even => "game",
            Self::Doubling => "doubling",
        }
    }
}

/// A game's place in its run. It displays as its file's name without `.pgn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId {
    /// Its kind.
    pub series: Series,
    /// Counts from 1 in each series.
    pub number: u64,
}

impl GameId {
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (series, number) = name.split_once('-')?;
        let series = Series::ALL.into_iter().find(|known| known.name() == series)?;
        let id = Self { series, number: number.parse().ok().filter(|&number| number > 0)? };
        (id.to_string() == name).then_some(id)
    }

    /// The side that gets twice the nodes, if one does.
    pub fn favoured(self) -> Option<Side> {
        let side = if self.number % 2 == 1 { Side::Red } else { Side::Black };
        (self.series == Series::Doubling).then_some(side)
    }

    pub(super) fn opening_index(self) -> u64 {
        (self.number - 1) / if self.series == Series::Doubling { 2 } else { 1 }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:06}", self.series.name(), self.number)
    }
}

/// A game with what its players thought of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LabGame {
    /// Its place in the run.
    pub id: GameId,
    /// Its moves. It has no outcome if it was left unfinished.
    pub game: Game,
    /// For each move, the score of the search that chose it, for the mover; `None` in the opening.
    pub scores: Vec<Option<Score>>,
}

const UNFINISHED: &str = "unfinished";

impl LabGame {
    /// A game that was played elsewhere, for measuring.
    pub fn new(id: GameId, game: Game, scores: Vec<Option<Score>>) -> Self {
        Self { id, game, scores }
    }

    fn termination(&self) -> &'static str {
        self.game.outcome().map_or(UNFINISHED, |outcome| outcome.reason().name())
    }

    pub(super) fn to_record(&self, run_id: &str) -> Record {
        let mut record = Record::from(&self.game);
        let tags = record.tags_mut();
        tags.set("Event", "Lab self-play");
        tags.set("Round", self.id.number.to_string());
        for (tag, side) in [("Red", Side::Red), ("Black", Side::Black)] {
            tags.set(
                tag,
                if self.id.favoured() == Some(side) { "Chuhe, doubled" } else { "Chuhe" },
            );
        }
        tags.set("Termination", self.termination());
        tags.set("PlyCount", self.game.moves().len().to_string());
        tags.set("LabGame", format!("{run_id}/{}", self.id));
        let nodes: Vec<_> = record.main_line().collect();
        for ((node, score), position) in
            nodes.into_iter().zip(&self.scores).zip(self.game.positions())
        {
            if let Some(score) = score {
                record.notes_mut(node).add_comment(&write_score(for_red(*score, position.turn())));
            }
        }
        record
    }

    /// Checks that the record is whole, and is game `id` of that run.
    pub(super) fn from_record(
        record: &Record,
        run_id: &str,
        id: GameId,
    ) -> Result<Self, &'static str> {
        let game = record.to_game();
        let score = |(node, position): (_, &chuhe_rules::AnyPosition)| {
            read_score(&record.notes(node).comment).map(|score| for_red(score, position.turn()))
        };
        let scores = record.main_line().zip(game.positions()).map(score).collect();
        let played = Self { id, game, scores };
        let has_tag = |name, value: &str| record.tags().get(name) == Some(value);
        if !has_tag("LabGame", &format!("{run_id}/{id}")) {
            Err("it is not that game of this run")
        } else if !has_tag("PlyCount", &played.game.moves().len().to_string()) {
            Err("moves are missing")
        } else if !has_tag("Termination", played.termination())
            || record.result() != played.game.outcome().map(|outcome| outcome.result())
        {
            Err("its moves do not lead to its result")
        } else {
            Ok(played)
        }
    }
}

/// Turns the mover's score into Red's, or back.
pub(crate) fn for_red(score: Score, mover: Side) -> Score {
    match (score, mover) {
        (_, Side::Red) => score,
        (Score::Centipawns(lead), _) => Score::Centipawns(lead.saturating_neg()),
        (Score::Mate(moves), _) => Score::Mate(moves.saturating_neg()),
    }
}

/// PGN's usual `[%eval]`.
fn write_score(score: Score) -> String {
    match score {
        Score::Centipawns(lead) => format!("[%eval {:.2}]", f64::from(lead) / 100.0),
        Score::Mate(moves) => format!("[%eval #{moves}]"),
    }
}

fn read_score(comment: &str) -> Option<Score> {
    let text = comment.strip_prefix("[%eval")?.strip_suffix(']')?.trim();
    Some(match text.strip_prefix('#') {
        Some(moves) => Score::Mate(moves.parse().ok()?),
        None => Score::Centipawns((text.parse::<f64>().ok()? * 100.0).round() as i32),
    })
}
