//! The output kernel for NEON.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::Pairs;
use crate::network::HIDDEN_ONE;

#[target_feature(enable = "neon")]
pub(super) fn weigh(pairs: Pairs) -> i32 {
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(HIDDEN_ONE as i16));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (sums, weights) in pairs {
        for (sums, weights) in sums.iter().zip(weights) {
            let quarters: [[int16x8_t; 4]; 2] = [cast(sums.0), cast(weights.0)];
            for (sums, weights) in quarters[0].into_iter().zip(quarters[1]) {
                let activations = vminq_s16(vmaxq_s16(sums, zero), one);
                let weighted = vmulq_s16(activations, weights);
                low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(activations));
                high = vmlal_high_s16(high, weighted, activations);
            }
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
