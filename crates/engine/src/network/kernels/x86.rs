//! The kernels for AVX2 and AVX-512.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Block, Pairs, Swaps};
use crate::network::HIDDEN_ONE;

#[target_feature(enable = "avx2")]
pub(super) fn update_avx2<const N: usize>(after: &mut [Block], before: &[Block], rows: Swaps<N>) {
    for (block, after) in after.iter_mut().enumerate() {
        let load = |row: &[Block]| cast::<_, [__m256i; 2]>(row[block].0);
        let mut sum = load(before);
        for [on, off] in rows {
            let (on, off) = (load(on), load(off));
            sum = [0, 1].map(|i| _mm256_sub_epi16(_mm256_add_epi16(sum[i], on[i]), off[i]));
        }
        after.0 = cast(sum);
    }
}

#[target_feature(enable = "avx512bw")]
pub(super) fn update_avx512<const N: usize>(after: &mut [Block], before: &[Block], rows: Swaps<N>) {
    for (block, after) in after.iter_mut().enumerate() {
        let load = |row: &[Block]| cast::<_, __m512i>(row[block].0);
        let mut sum = load(before);
        for [on, off] in rows {
            sum = _mm512_sub_epi16(_mm512_add_epi16(sum, load(on)), load(off));
        }
        after.0 = cast(sum);
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn weigh_avx2(pairs: Pairs) -> i32 {
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(HIDDEN_ONE as i16));
    let mut total = zero;
    for (sums, weights) in pairs {
        for (sums, weights) in sums.iter().zip(weights) {
            let halves: [[__m256i; 2]; 2] = [cast(sums.0), cast(weights.0)];
            for (sums, weights) in halves[0].into_iter().zip(halves[1]) {
                let activations = _mm256_min_epi16(_mm256_max_epi16(sums, zero), one);
                let weighted = _mm256_mullo_epi16(activations, weights);
                total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, activations));
            }
        }
    }
    cast::<_, [i32; 8]>(total).into_iter().fold(0, i32::wrapping_add)
}

#[target_feature(enable = "avx512bw")]
pub(super) fn weigh_avx512(pairs: Pairs) -> i32 {
    let (zero, one) = (_mm512_setzero_si512(), _mm512_set1_epi16(HIDDEN_ONE as i16));
    let mut total = zero;
    for (sums, weights) in pairs {
        for (sums, weights) in sums.iter().zip(weights) {
            let activations = _mm512_min_epi16(_mm512_max_epi16(cast(sums.0), zero), one);
            let weighted = _mm512_mullo_epi16(activations, cast(weights.0));
            total = _mm512_add_epi32(total, _mm512_madd_epi16(weighted, activations));
        }
    }
    _mm512_reduce_add_epi32(total)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn multiply_avx2(one: &[Block], other: &[Block]) -> i32 {
    let mut total = _mm256_setzero_si256();
    for (one, other) in one.iter().zip(other) {
        let halves: [[__m256i; 2]; 2] = [cast(one.0), cast(other.0)];
        for (one, other) in halves[0].into_iter().zip(halves[1]) {
            total = _mm256_add_epi32(total, _mm256_madd_epi16(one, other));
        }
    }
    cast::<_, [i32; 8]>(total).into_iter().fold(0, i32::wrapping_add)
}
