//! Who stands better, always from Red's side.

use std::fmt;

use chuhe_rules::Side;
use chuhe_rules::referee::GameResult;

use crate::{Odds, Score};

/// How a game stands. It displays as `+0.35`, `#-2` (Black mates in two) or a result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Standing {
    /// The engine's score for Red.
    Estimate(Score),
    /// The rules have ended the game.
    Over(GameResult),
}

impl Standing {
    /// The standing that a search reports, given the side to move.
    pub fn from_score(score: Score, turn: Side) -> Self {
        Self::Estimate(match (turn, score) {
            (Side::Red, score) => score,
            (Side::Black, Score::Centipawns(value)) => Score::Centipawns(-value),
            (Side::Black, Score::Mate(moves)) => Score::Mate(-moves),
        })
    }

    /// Reads what `Display` writes.
    pub fn from_text(text: &str) -> Option<Self> {
        let results = [GameResult::RedWins, GameResult::Draw, GameResult::BlackWins];
        if let Some(result) = results.into_iter().find(|result| result.as_str() == text) {
            return Some(Self::Over(result));
        }
        Some(Self::Estimate(match text.strip_prefix('#') {
            Some(moves) => Score::Mate(moves.parse().ok()?),
            None => {
                let lead = text.parse().ok().filter(|lead: &f64| lead.is_finite())?;
                Score::Centipawns((100.0 * lead).round() as i32)
            }
        }))
    }

    /// The winning chances of `side`, from 0 to 1; a draw counts as half a win.
    pub fn chances_by(self, odds: Odds, side: Side) -> f64 {
        self.share(side, |score| odds.expected_result(score))
    }

    /// The same by a fixed curve, for a standing whose position is not known.
    pub fn chances(self, side: Side) -> f64 {
        self.share(side, Score::expected_result)
    }

    fn share(self, side: Side, expected_result: impl Fn(Score) -> f64) -> f64 {
        let of_red = match self {
            Self::Estimate(score) => expected_result(score),
            Self::Over(GameResult::RedWins) => 1.0,
            Self::Over(GameResult::Draw) => 0.5,
            Self::Over(GameResult::BlackWins) => 0.0,
        };
        if side == Side::Red { of_red } else { 1.0 - of_red }
    }

    /// In how many moves `side` wins by force, if it is known to.
    pub(super) fn moves_to_win(self, side: Side) -> Option<u32> {
        match self {
            Self::Estimate(Score::Mate(moves)) if (moves > 0) == (side == Side::Red) => {
                Some(moves.unsigned_abs())
            }
            Self::Over(result) if result.winner() == Some(side) => Some(0),
            _ => None,
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Estimate(Score::Centipawns(0)) => f.write_str("0.00"),
            Self::Estimate(Score::Centipawns(value)) => {
                write!(f, "{:+.2}", f64::from(value) / 100.0)
            }
            Self::Estimate(Score::Mate(moves)) => write!(f, "#{moves}"),
            Self::Over(result) => result.fmt(f),
        }
    }
}
