//! UCCI's scores: bare numbers, in which a horse is worth up to 100 and mate has no word.

use crate::Score;

const CENTIPAWNS_PER_POINT: i32 = 4;

/// A mate scores this less its distance in plies.
const MATE: i32 = 10_000;
const LARGEST_ESTIMATE: i32 = 9_000;

impl Score {
    /// The score as UCCI writes it.
    pub fn to_ucci(self) -> i32 {
        match self {
            Score::Centipawns(lead) => {
                (lead / CENTIPAWNS_PER_POINT).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
            }
            Score::Mate(moves @ 1..) => (MATE + 1).saturating_sub(moves.saturating_mul(2)),
            Score::Mate(moves) => -MATE - moves.saturating_mul(2),
        }
    }

    /// The score that UCCI writes so.
    ///
    /// ```
    /// use chuhe_engine::Score;
    ///
    /// for score in [Score::Centipawns(-400), Score::Mate(3), Score::Mate(-3), Score::Mate(0)] {
    ///     assert_eq!(Score::from_ucci(score.to_ucci()), score);
    /// }
    /// ```
    pub fn from_ucci(points: i32) -> Score {
        match points.clamp(-MATE, MATE - 1) {
            points if points > LARGEST_ESTIMATE => Score::Mate((MATE + 1 - points) / 2),
            points if points < -LARGEST_ESTIMATE => Score::Mate(-(MATE + points) / 2),
            points => Score::Centipawns(points * CENTIPAWNS_PER_POINT),
        }
    }
}
