//! A few units of the hidden layer, with all the weights that lead to and from them.

use chuhe_engine::network::features::HEADS;
use multiversion::multiversion;

use super::adam::Learner;
use super::lanes::Lanes;
use super::sharing::SharedRows;
use super::wiring::{View, Wiring};
use crate::sample::{Sample, Samples};

/// The biases, and then two rows of output weights for each head.
const DENSE_ROWS: usize = 1 + 2 * HEADS;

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
    pub fn from_rows(mut rows: Vec<Lanes>, wiring: &Wiring) -> Self {
        let dense = rows.split_off(rows.len() - DENSE_ROWS).into_iter().map(Learner::new).collect();
        Self {
            inputs: SharedRows::new(rows, wiring),
            dense,
            activations: Vec::new(),
            logits: Vec::new(),
        }
    }

    pub fn random(
        wiring: &Wiring,
        buckets: usize,
        output_spread: f32,
        rng: &mut fastrand::Rng,
    ) -> Self {
        let mut row =
            |spread: f32| Lanes(std::array::from_fn(|_| (2.0 * rng.f32() - 1.0) * spread));
        let mut rows = (0..wiring.inputs()).map(|_| row(0.04)).collect::<Vec<_>>().repeat(buckets);
        // Every unit starts above the clip at zero, where it can learn.
        rows.push(Lanes::ZERO.map(|_| 0.2));
        rows.extend((0..2 * HEADS).map(|_| row(output_spread)));
        Self::from_rows(rows, wiring)
    }

    pub fn to_rows(&self) -> Vec<Lanes> {
        self.inputs.rows.iter().copied().chain(self.dense.iter().map(|row| row.value)).collect()
    }
}

#[inline(always)]
fn output_row(sample: &Sample, view: &View) -> usize {
    1 + 2 * sample.head() + view.side
}

#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn forward(slice: &mut Slice, wiring: &Wiring, batch: &Samples) {
    let reflections = wiring.reflections();
    slice.activations.resize(batch.list.len(), [Lanes::ZERO; 4]);
    slice.logits.clear();
    for (sample, activations) in batch.list.iter().zip(&mut slice.activations) {
        let mut products = Lanes::ZERO;
        for (view, activation) in wiring.views.iter().zip(activations) {
            let rows = &slice.inputs.rows[view.first_row(sample)..];
            let mut sum = slice.dense[0].value;
            for &input in batch.inputs(sample) {
                sum.add(&rows[usize::from(view.inputs[usize::from(input)])]);
            }
            *activation = sum.map(|sum| sum.clamp(0.0, 1.0));
            let weights = &slice.dense[output_row(sample, view)].value;
            products.add(&activation.zip(weights, |a, weight| a * a * weight));
        }
        slice.logits.push(products.sum() / reflections);
    }
}

/// Follows [`forward`], given the loss's slope at each sample's output.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn learn(
    slice: &mut Slice,
    wiring: &Wiring,
    batch: &Samples,
    slopes: &[f32],
    rate: f32,
    decay: f32,
) {
    let share = 1.0 / wiring.reflections();
    let mut dense_gradients = [Lanes::ZERO; DENSE_ROWS];
    for ((sample, activations), &slope) in batch.list.iter().zip(&slice.activations).zip(slopes) {
        for (view, activation) in wiring.views.iter().zip(activations) {
            let output = output_row(sample, view);
            dense_gradients[output].add(&activation.map(|a| slope * a * a * share));
            let through =
                |a: f32, weight: f32| if a < 1.0 { 2.0 * share * slope * a * weight } else { 0.0 };
            let gradient = activation.zip(&slice.dense[output].value, through);
            dense_gradients[0].add(&gradient);
            let rows = &mut slice.inputs.gradients[view.first_row(sample)..];
            for &input in batch.inputs(sample) {
                rows[usize::from(view.inputs[usize::from(input)])].add(&gradient);
            }
        }
    }
    for (row, gradient) in slice.dense.iter_mut().zip(&dense_gradients) {
        row.step(gradient, rate);
    }
    slice.inputs.step(wiring, rate, decay);
}
