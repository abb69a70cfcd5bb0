//! The kernels in plain Rust: the fallback, and what the others are tested against.

use super::{BLOCK, Block, Pairs};
use crate::network::HIDDEN_ONE;

#[inline(always)]
pub(super) fn update(after: &mut [Block], before: &[Block], rows: [&[Block]; 4]) {
    let blocks = after.len();
    let before = &before[..blocks];
    let [on, also_on, off, also_off] = rows.map(|row| &row[..blocks]);
    for block in 0..blocks {
        let gain = before[block].plus(&on[block]).plus(&also_on[block]);
        let loss = off[block].plus(&also_off[block]);
        after[block] = Block(std::array::from_fn(|lane| gain.0[lane].wrapping_sub(loss.0[lane])));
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
