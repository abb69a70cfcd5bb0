//! A book's moves, and the choice among them.

use std::cmp::Reverse;

use chuhe_rules::Move;

/// A legal move that a book has for a position. The results are the mover's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct BookMove {
    pub mv: Move,
    /// The higher, the more the book favours it.
    pub score: i32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The author's note.
    pub memo: String,
}

impl BookMove {
    /// Picks a move in proportion to its score. If none has a score above zero, it picks among
    /// those with the highest, by the points that they have made.
    pub fn choose(moves: &[Self], seed: u64) -> Option<Move> {
        let best = moves.iter().map(|it| it.score).max()?;
        let weight = |it: &Self| match best {
            1.. => it.score.max(0) as u64,
            _ => u64::from(it.score == best) * (it.half_points() + 1),
        };
        let mut ticket =
            fastrand::Rng::with_seed(seed).u64(..moves.iter().map(weight).sum::<u64>());
        for candidate in moves {
            match ticket.checked_sub(weight(candidate)) {
                Some(rest) => ticket = rest,
                None => return Some(candidate.mv),
            }
        }
        None
    }

    fn half_points(&self) -> u64 {
        2 * u64::from(self.wins) + u64::from(self.draws)
    }

    pub(super) fn best_first(mut moves: Vec<Self>) -> Vec<Self> {
        moves.sort_by_key(|it| Reverse((it.score, it.half_points())));
        moves
    }
}
