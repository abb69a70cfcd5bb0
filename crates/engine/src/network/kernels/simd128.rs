//! The kernels for WebAssembly's 128-bit vectors.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Block, Pairs, Swaps};
use crate::network::HIDDEN_ONE;

#[inline(always)]
fn quarters(block: &Block) -> [v128; 4] {
    cast(block.0)
}

#[inline(always)]
pub(super) fn update<const N: usize>(after: &mut [Block], before: &[Block], rows: Swaps<N>) {
    for (block, after) in after.iter_mut().enumerate() {
        let mut sum = quarters(&before[block]);
        for [on, off] in rows {
            let (on, off) = (quarters(&on[block]), quarters(&off[block]));
            sum = std::array::from_fn(|i| i16x8_sub(i16x8_add(sum[i], on[i]), off[i]));
        }
        after.0 = cast(sum);
    }
}

pub(super) fn weigh(pairs: Pairs) -> i32 {
    let (zero, one) = (i16x8_splat(0), i16x8_splat(HIDDEN_ONE as i16));
    let mut total = zero;
    for (sums, weights) in pairs {
        for (sums, weights) in sums.iter().zip(weights) {
            for (sums, weights) in quarters(sums).into_iter().zip(quarters(weights)) {
                let activations = i16x8_min(i16x8_max(sums, zero), one);
                let weighted = i16x8_mul(activations, weights);
                total = i32x4_add(total, i32x4_dot_i16x8(weighted, activations));
            }
        }
    }
    cast::<_, [i32; 4]>(total).into_iter().fold(0, i32::wrapping_add)
}

#[inline(always)]
pub(super) fn multiply(one: &[Block], other: &[Block]) -> i32 {
    let mut total = i32x4_splat(0);
    for (one, other) in one.iter().zip(other) {
        for (one, other) in quarters(one).into_iter().zip(quarters(other)) {
            total = i32x4_add(total, i32x4_dot_i16x8(one, other));
        }
    }
    cast::<_, [i32; 4]>(total).into_iter().fold(0, i32::wrapping_add)
}
