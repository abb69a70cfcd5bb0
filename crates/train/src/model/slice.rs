//! A few units of the hidden layer, with all the weights that lead to and from them.

use chuhe_engine::network::features::HEADS;
use multiversion::multiversion;

use super::adam::Learner;
use super::lanes::Lanes;
use super::sharing::SharedRows;
use super::wiring::{View, Wiring};
use crate::lesson::{Lesson, Sample};

/// The biases, and then two rows of output weights for each head.
const DENSE_ROWS: usize = 1 + 2 * HEADS;
/// They take longer steps, since an input's row has several parts that each take one.
const DENSE_PACE: f32 = 4.0;

pub struct Slice {
    inputs: SharedRows,
    dense: Vec<Learner>,
    /// What these units added to the output of each sample in the last batch.
    pub logits: Vec<f32>,
}

impl Slice {
    /// Takes its part of each row of a network's parameters.
    pub fn from_rows(mut rows: Vec<Lanes>, wiring: &Wiring) -> Self {
        let dense = rows.split_off(rows.len() - DENSE_ROWS).into_iter().map(Learner::new).collect();
        Self { inputs: SharedRows::new(rows, wiring), dense, logits: Vec::new() }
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
    1 + 2 * usize::from(sample.head) + usize::from(view.viewer != sample.mover)
}

/// Room for a value before each sample of the longest lesson, and for one after the last.
fn workspace(batch: &[Lesson]) -> Vec<Lanes> {
    vec![Lanes::ZERO; 1 + batch.iter().map(|lesson| lesson.samples.len()).max().unwrap_or(0)]
}

/// The units' values in each of a lesson's samples. Working them out again for the gradient is
/// quicker than fetching a batch's worth from memory.
#[inline(always)]
fn activations<'a>(
    slice: &Slice,
    wiring: &Wiring,
    view: &View,
    lesson: &Lesson,
    room: &'a mut [Lanes],
) -> &'a [Lanes] {
    let (count, rows, seen) = (lesson.samples.len(), &slice.inputs.rows[..], &view.rows[..]);
    room[..=count].fill(Lanes::ZERO);
    for stay in (wiring.stays)(lesson, view.viewer) {
        let row = rows[usize::from(seen[usize::from(stay.row)])];
        room[usize::from(stay.from)].add(&row);
        room[usize::from(stay.until)].subtract(&row);
    }
    let mut sum = slice.dense[0].value;
    for change in &mut room[..count] {
        sum.add(change);
        *change = sum.map(|sum| sum.clamp(0.0, 1.0));
    }
    &room[..count]
}

#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn forward(slice: &mut Slice, wiring: &Wiring, batch: &[Lesson]) {
    let (mut room, mut products) = (workspace(batch), workspace(batch));
    slice.logits.clear();
    for lesson in batch {
        let products = &mut products[..lesson.samples.len()];
        products.fill(Lanes::ZERO);
        for view in &wiring.views {
            let samples = lesson.samples.iter().zip(&mut *products);
            for ((sample, product), activation) in
                samples.zip(activations(slice, wiring, view, lesson, &mut room))
            {
                let weights = &slice.dense[output_row(sample, view)].value;
                product.add(&activation.zip(weights, |a, weight| a * a * weight));
            }
        }
        for product in products {
            slice.logits.push(product.sum() / wiring.reflections());
        }
    }
}

/// Follows [`forward`], given the loss's slope at each sample's output.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn learn(
    slice: &mut Slice,
    wiring: &Wiring,
    batch: &[Lesson],
    slopes: &[f32],
    rate: f32,
    decay: f32,
) {
    let share = 1.0 / wiring.reflections();
    let mut dense_gradients = [Lanes::ZERO; DENSE_ROWS];
    // The gradients of all the earlier samples, so that a stay's is one difference.
    let mut totals = workspace(batch);
    let (mut room, mut first) = (workspace(batch), 0);
    for lesson in batch {
        for view in &wiring.views {
            let mut total = Lanes::ZERO;
            let samples = lesson.samples.iter().zip(&slopes[first..]).zip(&mut totals[1..]);
            for (((sample, slope), so_far), activation) in
                samples.zip(activations(slice, wiring, view, lesson, &mut room))
            {
                let (output, slope) = (output_row(sample, view), slope * share);
                dense_gradients[output].add(&activation.map(|a| slope * a * a));
                let through =
                    |a: f32, weight: f32| 2.0 * slope * weight * if a < 1.0 { a } else { 0.0 };
                total.add(&activation.zip(&slice.dense[output].value, through));
                *so_far = total;
            }
            dense_gradients[0].add(&total);
            for stay in (wiring.stays)(lesson, view.viewer) {
                let mut gradient = totals[usize::from(stay.until)];
                gradient.subtract(&totals[usize::from(stay.from)]);
                slice.inputs.gradients[usize::from(view.rows[usize::from(stay.row)])]
                    .add(&gradient);
            }
        }
        first += lesson.samples.len();
    }
    for (row, gradient) in slice.dense.iter_mut().zip(&dense_gradients) {
        row.step(gradient, DENSE_PACE * rate);
    }
    slice.inputs.step(wiring, rate, decay);
}
