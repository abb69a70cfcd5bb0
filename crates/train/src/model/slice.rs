//! A few units of the hidden layer, with all the weights that lead to and from them.

use std::sync::LazyLock;

use chuhe_engine::network::features::{self, HEADS, INPUTS};
use multiversion::multiversion;

use super::adam::Learner;
use super::lanes::Lanes;
use super::sharing::SharedRows;
use crate::sample::Sample;

/// The biases, and then two rows of output weights for each head.
const DENSE_ROWS: usize = 1 + 2 * HEADS;

/// Each input as the mover sees it, straight and in a mirror, and then as the other side does.
static VIEWS: LazyLock<[[u16; INPUTS]; 4]> = LazyLock::new(|| {
    let views: [fn(u16) -> u16; 4] = [
        |input| input,
        features::mirrored,
        features::opposite,
        |input| features::mirrored(features::opposite(input)),
    ];
    views.map(|view| std::array::from_fn(|input| view(input as u16)))
});

pub struct Slice {
    inputs: SharedRows,
    dense: Vec<Learner>,
    /// For each sample of the last batch, by view.
    activations: Vec<[Lanes; 4]>,
    /// What these units added to each one's output.
    pub logits: Vec<f32>,
}

impl Slice {
    /// Takes its part of each row of a network's parameters.
    pub fn from_rows(mut rows: Vec<Lanes>) -> Self {
        let dense = rows.split_off(rows.len() - DENSE_ROWS).into_iter().map(Learner::new).collect();
        Self { inputs: SharedRows::new(rows), dense, activations: Vec::new(), logits: Vec::new() }
    }

    pub fn random(buckets: usize, output_spread: f32, rng: &mut fastrand::Rng) -> Self {
        let mut row =
            |spread: f32| Lanes(std::array::from_fn(|_| (2.0 * rng.f32() - 1.0) * spread));
        let mut rows = (0..INPUTS).map(|_| row(0.04)).collect::<Vec<_>>().repeat(buckets);
        // Every unit starts above the clip at zero, where it can learn.
        rows.push(Lanes::ZERO.map(|_| 0.2));
        rows.extend((0..2 * HEADS).map(|_| row(output_spread)));
        Self::from_rows(rows)
    }

    pub fn to_rows(&self) -> Vec<Lanes> {
        self.inputs.rows.iter().copied().chain(self.dense.iter().map(|row| row.value)).collect()
    }
}

/// `mirrors` has each bucket's mirror image.
#[inline(always)]
fn first_row(sample: &Sample, view: usize, mirrors: &[u8]) -> usize {
    let straight = sample.buckets[view / 2];
    INPUTS * usize::from([straight, mirrors[usize::from(straight)]][view % 2])
}

#[inline(always)]
fn output_row(sample: &Sample, view: usize) -> usize {
    1 + 2 * sample.head() + view / 2
}

#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn forward(slice: &mut Slice, mirrors: &[u8], batch: &[Sample]) {
    let views = &*VIEWS;
    slice.activations.resize(batch.len(), [Lanes::ZERO; 4]);
    slice.logits.clear();
    for (sample, activations) in batch.iter().zip(&mut slice.activations) {
        let mut products = Lanes::ZERO;
        for (view, inputs) in views.iter().enumerate() {
            let rows = &slice.inputs.rows[first_row(sample, view, mirrors)..][..INPUTS];
            let mut sum = slice.dense[0].value;
            for &input in sample.inputs() {
                sum.add(&rows[usize::from(inputs[usize::from(input)])]);
            }
            activations[view] = sum.map(|sum| sum.clamp(0.0, 1.0));
            let weights = &slice.dense[output_row(sample, view)].value;
            products.add(&activations[view].zip(weights, |a, weight| a * a * weight));
        }
        slice.logits.push(products.sum() / 2.0);
    }
}

/// Follows [`forward`], given the loss's slope at each sample's output.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn learn(
    slice: &mut Slice,
    mirrors: &[u8],
    batch: &[Sample],
    slopes: &[f32],
    rate: f32,
    decay: f32,
) {
    let views = &*VIEWS;
    let mut dense_gradients = [Lanes::ZERO; DENSE_ROWS];
    for ((sample, activations), &slope) in batch.iter().zip(&slice.activations).zip(slopes) {
        for (view, inputs) in views.iter().enumerate() {
            let output = output_row(sample, view);
            dense_gradients[output].add(&activations[view].map(|a| slope * a * a / 2.0));
            let through = |a: f32, weight: f32| if a < 1.0 { slope * a * weight } else { 0.0 };
            let gradient = activations[view].zip(&slice.dense[output].value, through);
            dense_gradients[0].add(&gradient);
            let rows = &mut slice.inputs.gradients[first_row(sample, view, mirrors)..][..INPUTS];
            for &input in sample.inputs() {
                rows[usize::from(inputs[usize::from(input)])].add(&gradient);
            }
        }
    }
    for (row, gradient) in slice.dense.iter_mut().zip(&dense_gradients) {
        row.step(gradient, rate);
    }
    slice.inputs.step(rate, decay);
}
