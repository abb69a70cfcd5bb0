//! How good a position is.

use std::cmp::Ordering;
use std::fmt;

use crate::Odds;
use crate::value::{CENTIPAWNS_PER_LOGIT, MATE, is_decisive};

/// The lead at which a win is as likely as not.
const WINNING_LEAD: f64 = 150.0;

/// How good a position is for the side to move. Better scores compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// An estimate, in which a horse is worth 200 to 400.
    Centipawns(i32),
    /// A forced win in this many moves, or if not positive, a forced loss.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Score {
        let plies = MATE - value.abs();
        match value {
            _ if !is_decisive(value) => Score::Centipawns(value),
            1.. => Score::Mate((plies + 1) / 2),
            _ => Score::Mate(-((plies + 1) / 2)),
        }
    }

    /// The points that the side to move can expect, from 0 for a loss to 1 for a win, by a fixed
    /// curve. [`Odds`] also know the game and the material.
    ///
    /// ```
    /// use chuhe_engine::Score;
    ///
    /// assert_eq!(Score::Centipawns(0).expected_result(), 0.5);
    /// assert_eq!(Score::Mate(-2).expected_result(), 0.0);
    /// ```
    pub fn expected_result(self) -> f64 {
        match self {
            Score::Centipawns(lead) => logistic(lead.into()),
            Score::Mate(moves) => f64::from(moves > 0),
        }
    }

    /// Rough chances of a win, a draw and a loss, in thousandths that add up to 1,000.
    /// [`Odds::wdl`] is nearer the truth.
    pub fn wdl(self) -> [u32; 3] {
        Odds::new(WINNING_LEAD, CENTIPAWNS_PER_LOGIT.into()).wdl(self)
    }

    fn rank(self) -> (i8, i64) {
        match self {
            Score::Centipawns(lead) => (0, lead.into()),
            Score::Mate(moves) => (if moves > 0 { 1 } else { -1 }, -i64::from(moves)),
        }
    }
}

fn logistic(centipawns: f64) -> f64 {
    1.0 / (1.0 + (-centipawns / f64::from(CENTIPAWNS_PER_LOGIT)).exp())
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As in UCI: `cp 35` or `mate -2`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Score::Centipawns(lead) => write!(f, "cp {lead}"),
            Score::Mate(moves) => write!(f, "mate {moves}"),
        }
    }
}
