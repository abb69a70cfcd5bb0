//! The network in floating point: its loss, its gradient, and a step of AdamW.
//!
//! Parameters lie as [`parameter_count`] describes. An input's row is trained as the sum of a row
//! of its own and three that it shares with like inputs, so that what is learnt about a horse on
//! one point also counts for the points where the games seldom had one.

use chuhe_engine::network::features::{self, HEADS, INPUTS};
use chuhe_engine::network::{MAX_WEIGHT, WIDTH_STEP, parameter_count};
use chuhe_rules::{Piece, Point};
use multiversion::multiversion;

use super::dataset::Sample;

const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.999;

/// Shared rows: for each piece, for each piece on each rank or in hand, and for each side on each
/// point. What they learn is general, so only the inputs' own rows decay.
const PLACES: usize = 11;
const SHARED_ROWS: usize = Piece::COUNT * (1 + PLACES) + 2 * (Point::COUNT + 1);

type Block = [f32; WIDTH_STEP];

pub struct Model {
    width: usize,
    pub parameters: Vec<f32>,
    /// The parameters without the shared rows' part, then those rows. The gradient and the moments
    /// lie likewise.
    parts: Vec<f32>,
    gradient: Vec<f32>,
    /// Running means of the gradient and of its square.
    moments: [Vec<f32>; 2],
    steps: i32,
    /// For each input: as the mover and the other side see it, and both again in a mirror.
    views: Vec<[[u16; 2]; 2]>,
    /// For each input, which rows it shares.
    shares: Vec<[usize; 3]>,
}

impl Model {
    pub fn new(width: usize, rng: &mut fastrand::Rng) -> Self {
        let count = parameter_count(width);
        let spread = |index: usize| match index / width {
            INPUTS => 0.0,
            ..INPUTS => 0.04,
            _ => 1.0 / (width as f32).sqrt(),
        };
        let mut parameters: Vec<_> =
            (0..count).map(|i| (2.0 * rng.f32() - 1.0) * spread(i)).collect();
        // Every unit starts above the clip at zero, where it can learn.
        parameters[INPUTS * width..][..width].fill(0.2);
        let views = |input| [input, features::mirrored(input)].map(|i| [i, features::opposite(i)]);
        let mut parts = parameters.clone();
        parts.resize(count + SHARED_ROWS * width, 0.0);
        let zeros = vec![0.0; parts.len()];
        Self {
            width,
            parameters,
            parts,
            moments: [zeros.clone(), zeros.clone()],
            gradient: zeros,
            steps: 0,
            views: (0..INPUTS as u16).map(views).collect(),
            shares: (0..INPUTS as u16).map(shared_rows).collect(),
        }
    }
}

fn shared_rows(input: u16) -> [usize; 3] {
    let (piece, point) = features::meaning(input);
    let place = point.map_or(PLACES - 1, |point| point.rank().index());
    let spot = 2 * point.map_or(Point::COUNT, Point::index) + piece.side().index();
    [piece.index(), Piece::COUNT * (1 + place) + piece.index(), Piece::COUNT * (1 + PLACES) + spot]
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Returns the summed squared error of the expected results. With `mirror` given, also adds up the
/// gradient, and reflects each position if that says so.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn pass(
    model: &mut Model,
    samples: &[Sample],
    result_weight: f32,
    mut mirror: Option<&mut fastrand::Rng>,
) -> f64 {
    let blocks = model.width / WIDTH_STEP;
    let (rows, output_biases) = model.parameters.as_chunks::<WIDTH_STEP>();
    let (row_gradients, bias_gradients) =
        model.gradient[..model.parameters.len()].as_chunks_mut::<WIDTH_STEP>();
    const { assert!(HEADS < WIDTH_STEP) };
    let mut activations = vec![[0.0; WIDTH_STEP]; 2 * blocks];
    let mut loss = 0.0;
    for sample in samples {
        let reflection = usize::from(mirror.as_mut().is_some_and(|rng| rng.bool()));
        let views =
            sample.inputs().iter().map(|&input| model.views[usize::from(input)][reflection]);
        let outputs = (INPUTS + 1 + 2 * sample.head()) * blocks;

        let mut products: Block = [0.0; WIDTH_STEP];
        for (index, activation) in activations.iter_mut().enumerate() {
            let (side, block) = (usize::from(index >= blocks), index % blocks);
            let mut sum = rows[INPUTS * blocks + block];
            for view in views.clone() {
                sum = zip(&sum, &rows[usize::from(view[side]) * blocks + block], |a, b| a + b);
            }
            *activation = zip(&sum, &sum, |a, _| a.clamp(0.0, 1.0));
            let product = zip(activation, &rows[outputs + index], |a, weight| a * a * weight);
            products = zip(&products, &product, |a, b| a + b);
        }
        let predicted = logistic(products.iter().sum::<f32>() + output_biases[sample.head()]);
        let error = predicted - sample.target(result_weight);
        loss += f64::from(error * error);
        if mirror.is_none() {
            continue;
        }

        let slope = error * predicted * (1.0 - predicted);
        bias_gradients[sample.head()] += slope;
        for (index, activation) in activations.iter().enumerate() {
            let (side, block) = (usize::from(index >= blocks), index % blocks);
            let output = &mut row_gradients[outputs + index];
            *output = zip(output, activation, |total, a| total + slope * a * a);
            let through =
                |a: f32, weight: f32| if a < 1.0 { 2.0 * slope * a * weight } else { 0.0 };
            let gradient = zip(activation, &rows[outputs + index], through);
            let mut add_to = |row: usize| {
                let total = &mut row_gradients[row * blocks + block];
                *total = zip(total, &gradient, |a, b| a + b);
            };
            add_to(INPUTS);
            for view in views.clone() {
                add_to(view[side].into());
            }
        }
    }
    loss
}

#[inline(always)]
fn zip(a: &Block, b: &Block, combine: impl Fn(f32, f32) -> f32) -> Block {
    let mut result = [0.0; WIDTH_STEP];
    for lane in 0..WIDTH_STEP {
        result[lane] = combine(a[lane], b[lane]);
    }
    result
}

/// Moves the parameters against the gradient, and clears that.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
pub fn step(model: &mut Model, rate: f32, decay: f32) {
    model.steps = model.steps.saturating_add(1);
    let warm_up = |momentum: f32| 1.0 - momentum.powi(model.steps);
    let size = rate * warm_up(VARIANCE_MOMENTUM).sqrt() / warm_up(MOMENTUM);
    let (width, count) = (model.width, model.parameters.len());
    let add = |sum: &mut [f32], row: &[f32]| sum.iter_mut().zip(row).for_each(|(a, b)| *a += b);

    let (own, shared) = model.gradient.split_at_mut(count);
    for (gradient, rows) in own.chunks(width).zip(&model.shares) {
        rows.iter().for_each(|row| add(&mut shared[row * width..], gradient));
    }
    let [means, variances] = &mut model.moments;
    let moments = means.iter_mut().zip(variances);
    for ((part, gradient), (mean, variance)) in
        model.parts.iter_mut().zip(&mut model.gradient).zip(moments)
    {
        // The small terms keep unused inputs from decaying into slow, subnormal numbers.
        *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + 1e-20;
        *variance = VARIANCE_MOMENTUM * *variance
            + (1.0 - VARIANCE_MOMENTUM) * *gradient * *gradient
            + 1e-12;
        *part = (*part - size * *mean / variance.sqrt()).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        *gradient = 0.0;
    }
    model.parts[..INPUTS * width].iter_mut().for_each(|own| *own *= 1.0 - rate * decay);

    let (own, shared) = model.parts.split_at(count);
    model.parameters.copy_from_slice(own);
    for (sum, rows) in model.parameters.chunks_mut(width).zip(&model.shares) {
        rows.iter().for_each(|row| add(sum, &shared[row * width..]));
    }
}
