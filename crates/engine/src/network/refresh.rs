//! Summing a view afresh, which is needed whenever its bucket changes.
//!
//! The last sum made in each bucket is kept with its inputs. A search's positions are alike, so
//! the next differs from it by a few rows.

use chuhe_rules::Side;

use super::Network;
use super::features::{self, INPUTS, NONE};
use super::kernels::{Block, Kernel};
use crate::searchable::Searchable;

type InputSet = [u64; INPUTS.div_ceil(64)];

pub(super) struct RefreshCache {
    /// By bucket and side.
    inputs: Vec<InputSet>,
    sums: Vec<Block>,
}

impl RefreshCache {
    pub fn new(network: &Network) -> Self {
        let entries = 2 * network.buckets.count();
        Self { inputs: vec![InputSet::default(); entries], sums: network.biases.repeat(entries) }
    }

    /// Writes `viewer`'s sums to `view`.
    #[inline(never)]
    pub fn refresh(
        &mut self,
        network: &Network,
        kernel: Kernel,
        position: &impl Searchable,
        viewer: Side,
        view: &mut [Block],
    ) {
        // With its one bucket, a game from a file comes here only at the root.
        #[cfg(feature = "definitions")]
        if let Some(position) = position.as_defined() {
            view.copy_from_slice(&network.biases);
            for input in network.inputs.active_in(position, viewer) {
                let sums = view.iter_mut().zip(network.row(0, input));
                sums.for_each(|(sum, row)| *sum = sum.plus(row));
            }
            return;
        }
        let mut active = InputSet::default();
        features::active(position, viewer)
            .for_each(|i| active[usize::from(i / 64)] |= 1 << (i % 64));
        let bucket = network.buckets.of(position.board(), viewer);
        let entry = 2 * usize::from(bucket) + viewer.index();
        let sum = &mut self.sums[entry * view.len()..][..view.len()];
        let cached = std::mem::replace(&mut self.inputs[entry], active);
        let (mut come, mut gone) = (only_in(&active, &cached), only_in(&cached, &active));
        let (mut latest, mut spare) = (sum, view);
        while let swap @ ([Some(_), _] | [_, Some(_)]) = [come.next(), gone.next()] {
            kernel.update(spare, latest, [swap.map(|it| network.row(bucket, it.unwrap_or(NONE)))]);
            std::mem::swap(&mut latest, &mut spare);
        }
        spare.copy_from_slice(latest);
    }
}

#[inline(always)]
fn only_in<'a>(these: &'a InputSet, those: &'a InputSet) -> impl Iterator<Item = u16> + 'a {
    let (mut word, mut bits) = (0, these[0] & !those[0]);
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = these.get(word)? & !those[word];
        }
        let bit = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some((64 * word + bit) as u16)
    })
}
