//! A policy for xiangqi: how likely each quiet move is to be the best, before any is searched.
//!
//! The rows of a position's inputs are summed and clipped, and so are those of a move's traits,
//! unclipped. The product of the two sums is the logarithm of the move's chance. Training keeps
//! the chances' total near 1, so that no move has to wait for the others' ratings.

mod survey;

use arrayvec::ArrayVec;
use chuhe_rules::{Move, Xiangqi};
use multiversion::multiversion;
pub use survey::{INPUTS, MOST_QUIETS, Survey, TRAITS, Traits};

use super::HIDDEN_ONE;
use super::kernels::{BLOCK, Block, Kernel};

/// The length of a row. The first of a position's units is always 1, to give each trait a bias.
pub const WIDTH: usize = 64;
/// A row for each input, and then one for each trait.
pub const PARAMETERS: usize = (INPUTS + TRAITS) * WIDTH;
/// A move that is e times as likely as another is rated this much higher.
pub const RATING_ONE: i32 = 64;

/// The ratings of a position's quiet moves, in their order.
pub type Ratings = ArrayVec<i32, MOST_QUIETS>;

type Row = [Block; WIDTH / BLOCK];

/// Part of a [`Network`](super::Network).
#[derive(Clone, PartialEq, Eq)]
pub struct Policy(Box<[Row]>);

impl Policy {
    /// The weights are as many as [`PARAMETERS`].
    pub(super) fn new(weights: &[i16]) -> Policy {
        let rows = weights.as_chunks().0.as_chunks().0;
        Policy(rows.iter().map(|row| row.map(Block)).collect())
    }

    /// Undoes [`Policy::new`].
    pub(super) fn weights(&self) -> impl Iterator<Item = i16> {
        self.0.as_flattened().iter().flat_map(|block| block.0)
    }

    /// Adds to `ratings` one for each of the position's quiet moves. A certain one is rated 0.
    #[inline(always)]
    pub fn rate(&self, position: &Xiangqi, quiets: &[Move], ratings: &mut Ratings) {
        rate(&self.0, position, quiets, Kernel::fastest(), ratings);
    }
}

#[multiversion(targets("x86_64+avx2+popcnt+bmi1+bmi2+lzcnt"))]
fn rate(rows: &[Row], position: &Xiangqi, quiets: &[Move], kernel: Kernel, ratings: &mut Ratings) {
    let (survey, (inputs, traits)) = (Survey::new(position, quiets), rows.split_at(INPUTS));
    let (mut units, one) = (sum(inputs, &survey.inputs), HIDDEN_ONE as i16);
    for block in &mut units {
        block.0.iter_mut().for_each(|unit| *unit = (*unit).clamp(-one, one));
    }
    units[0].0[0] = one;
    for numbers in &survey.moves {
        let product = kernel.multiply(&units, &sum(traits, numbers));
        ratings.push(product / (HIDDEN_ONE * HIDDEN_ONE / RATING_ONE));
    }
}

#[inline(always)]
fn sum(rows: &[Row], numbers: &[u16]) -> Row {
    let mut total = [Block::ZERO; WIDTH / BLOCK];
    for &number in numbers {
        for (total, block) in total.iter_mut().zip(&rows[usize::from(number)]) {
            *total = total.plus(block);
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{MoveKind, MoveList, Position};

    use super::*;

    #[test]
    fn every_kernel_gives_the_same_ratings_whatever_the_weights() {
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Xiangqi::default());
        let policy = Policy::new(&Vec::from_iter((0..PARAMETERS).map(|_| rng.i16(..))));
        for _ in 0..100 {
            let mut quiets = MoveList::new();
            position.generate(MoveKind::Quiets, &mut quiets);
            let ratings = |kernel| {
                let mut ratings = Ratings::new();
                rate(&policy.0, &position, &quiets, kernel, &mut ratings);
                ratings
            };
            let plain = ratings(Kernel::SCALAR);
            assert_eq!(plain.len(), quiets.len());
            assert!(Kernel::available().all(|kernel| ratings(kernel) == plain));
            let Some(mv) = rng.choice(position.legal_moves().to_vec()) else { break };
            position.make(mv);
        }
    }
}
