//! A hidden layer, cut into slices.

use chuhe_engine::network::WIDTH_STEP;
use rayon::prelude::*;

use super::lanes::Lanes;
use super::slice::Slice;
use super::wiring::Wiring;

pub struct Layer {
    wiring: Wiring,
    pub slices: Vec<Slice>,
}

/// The units that a layer goes on from.
pub struct Known<'a> {
    pub width: usize,
    /// A row after another.
    pub parameters: &'a [f32],
}

impl Layer {
    /// Units beyond the `known` ones start at random, with output weights within `output_spread`.
    pub fn new(
        wiring: Wiring,
        (width, buckets): (usize, usize),
        known: Known,
        output_spread: f32,
        rng: &mut fastrand::Rng,
    ) -> Self {
        let (rows, known) = (known.parameters.as_chunks().0, known.width / WIDTH_STEP);
        let slice = |index: usize| match index < known {
            true => Slice::from_rows(
                rows[index..].iter().step_by(known).copied().map(Lanes).collect(),
                &wiring,
            ),
            false => Slice::random(&wiring, buckets, output_spread, rng),
        };
        Self { slices: (0..width / WIDTH_STEP).map(slice).collect(), wiring }
    }

    pub fn width(&self) -> usize {
        WIDTH_STEP * self.slices.len()
    }

    pub fn parameters(&self) -> Vec<f32> {
        let slices: Vec<_> = self.slices.iter().map(Slice::to_rows).collect();
        let row = |row: usize| slices.iter().flat_map(move |slice: &Vec<Lanes>| slice[row].0);
        (0..slices[0].len()).flat_map(row).collect()
    }

    pub fn for_slices(&mut self, work: impl Fn(&mut Slice, &Wiring) + Sync) {
        self.slices.par_iter_mut().for_each(|slice| work(slice, &self.wiring));
    }
}
