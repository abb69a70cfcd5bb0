//! What a search has found.

use std::time::Duration;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{Move, Side};

use crate::Score;

/// A first move with the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// For the side to move.
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

/// For those who stand in for the search.
#[doc(hidden)]
impl Line {
    pub fn new(score: Score, moves: Vec<Move>) -> Line {
        Line { score, moves }
    }

    /// What is left for `turn` in a game that its opponent's move has ended.
    pub fn at_the_end(result: GameResult, turn: Side) -> Line {
        let score = |winner| Score::Mate(i32::from(winner == turn));
        Line::new(result.winner().map_or(Score::Centipawns(0), score), Vec::new())
    }

    /// The same line one ply earlier, and so from the other side.
    pub fn preceded_by(mut self, mv: Move) -> Line {
        self.moves.insert(0, mv);
        let score = match self.score {
            Score::Centipawns(lead) => Score::Centipawns(-lead),
            Score::Mate(moves @ 1..) => Score::Mate(-moves),
            Score::Mate(moves) => Score::Mate(1 - moves),
        };
        Line { score, ..self }
    }
}

/// The state of a search after an iteration, or at its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The last depth that was searched in full, in plies.
    pub depth: u32,
    /// The longest line looked at.
    pub selective_depth: u32,
    /// Positions visited by all threads.
    pub nodes: u64,
    /// Time since the search began.
    pub elapsed: Duration,
    /// How much of the hash table this search has filled, in thousandths.
    pub hash_full: u32,
    /// Best first. Empty only if there is no move to choose from.
    pub lines: Vec<Line>,
}

impl Report {
    /// The move to play.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }

    /// The best line's score.
    pub fn score(&self) -> Option<Score> {
        Some(self.lines.first()?.score)
    }

    /// The search's speed.
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}
