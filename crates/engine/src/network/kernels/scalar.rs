//! The kernels in plain Rust: the fallback, and what the others are tested against.

use super::{BLOCK, Block, Pairs, Swaps};
use crate::network::HIDDEN_ONE;

#[inline(always)]
pub(super) fn update<const N: usize>(after: &mut [Block], before: &[Block], rows: Swaps<N>) {
    let blocks = after.len();
    let (before, rows) = (&before[..blocks], rows.map(|pair| pair.map(|row| &row[..blocks])));
    for block in 0..blocks {
        let swap = |sum: Block, [on, off]: &[&[Block]; 2]| sum.plus(&on[block]).minus(&off[block]);
        after[block] = rows.iter().fold(before[block], swap);
    }
}

pub(super) fn weigh(pairs: Pairs) -> i32 {
    let mut total = 0i32;
    for (sums, weights) in pairs {
        for (sums, weights) in sums.iter().zip(weights) {
            for lane in 0..BLOCK {
                let activation = sums.0[lane].clamp(0, HIDDEN_ONE as i16);
                let weighted = activation.wrapping_mul(weights.0[lane]);
                total = total.wrapping_add(i32::from(weighted) * i32::from(activation));
            }
        }
    }
    total
}

#[inline(always)]
pub(super) fn multiply(one: &[Block], other: &[Block]) -> i32 {
    let lanes = one.iter().zip(other).flat_map(|(one, other)| one.0.iter().zip(&other.0));
    lanes.fold(0, |total, (&one, &other)| total.wrapping_add(i32::from(one) * i32::from(other)))
}
