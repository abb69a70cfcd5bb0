//! How bad a move was.

use chuhe_rules::Side;

use super::Standing;
use crate::Odds;

/// A player can be expected to find a forced win of this many moves.
const FINDABLE_WIN: u32 = 5;

/// What is wrong with a move, mildest first.
///
/// Moves are judged by the winning chances they give away and not by material, so losing a horse
/// is a blunder in a level game and nothing when two chariots up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It gives away 5 points of winning chances out of 100, or misses a win in five moves.
    Inaccuracy,
    /// It gives away 10 points.
    Mistake,
    /// It gives away 20 points.
    Blunder,
}

impl Verdict {
    /// Every verdict, mildest first.
    pub const ALL: &'static [Self] = &[Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    /// The sign that annotators give such a move: `?!`, `?` or `??`.
    pub const fn glyph(self) -> &'static str {
        match self {
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    const fn least_loss(self) -> f64 {
        match self {
            Self::Inaccuracy => 0.05,
            Self::Mistake => 0.10,
            Self::Blunder => 0.20,
        }
    }

    pub(super) fn of(side: Side, odds: Odds, before: Standing, after: Standing) -> Option<Self> {
        let loss = loss(side, odds, before, after);
        let missed_win = before.moves_to_win(side).is_some_and(|moves| moves <= FINDABLE_WIN)
            && after.moves_to_win(side).is_none();
        let by_loss = Self::ALL.iter().copied().rfind(|verdict| loss >= verdict.least_loss());
        by_loss.or(missed_win.then_some(Self::Inaccuracy))
    }
}

pub(super) fn loss(side: Side, odds: Odds, before: Standing, after: Standing) -> f64 {
    (before.chances_by(odds, side) - after.chances_by(odds, side)).max(0.0)
}
