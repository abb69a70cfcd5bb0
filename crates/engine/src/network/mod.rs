//! The neural evaluation: `(inputs -> width) x 2 -> 1`, in integers.
//!
//! Each side's view of the position sums the rows of its active [`features`] into an accumulator,
//! which a move changes by only a few rows. Both accumulators are clipped, squared and weighed by
//! one of [`HEADS`] output layers, the side to move first.
//!
//! A [mirrored](Network::mirrored) network has rows for each of several [`Buckets`]. It judges the
//! position and its mirror image with the same weights and gives the mean, so each weight learns
//! from both wings.

mod accumulators;
mod buckets;
mod embedded;
pub mod features;
mod file;
mod kernels;
mod refresh;
mod rounding;

pub(crate) use accumulators::Accumulators;
pub use buckets::Buckets;
use chuhe_rules::{AnyPosition, Variant};
use features::{HEADS, INPUTS};
pub use file::NetworkError;
use kernels::{BLOCK, Block};

use crate::searchable::with_game;

/// The integer that stands for 1 in the hidden layer, where activations are clipped.
const HIDDEN_ONE: i32 = 255;
/// The same for output weights. A mirrored network whose weights are small uses a greater one.
const OUTPUT_ONE: i32 = 64;
const MAX_OUTPUT_ONE: i32 = 4 * OUTPUT_ONE;
/// An activation times an output weight must fit in 16 bits.
const MAX_OUTPUT_WEIGHT: i16 = 127;

/// Training must keep weights within this, or rounding to integers will clip them.
pub const MAX_WEIGHT: f32 = MAX_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
/// A hidden layer's width is a multiple of this.
pub const WIDTH_STEP: usize = BLOCK;
/// The widest hidden layer.
pub const MAX_WIDTH: usize = 1024;

/// A network for one game.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    variant: Variant,
    /// 2 if it also judges the mirror image, and otherwise 1.
    reflections: usize,
    buckets: Buckets,
    /// For each bucket, a row for each input and then a row of zeros. Here and below, a row goes
    /// on with its part for the mirror image, so that inference need not know of that.
    rows: Vec<Block>,
    biases: Vec<Block>,
    /// For each head, the side to move's row and the other's.
    outputs: Vec<Block>,
    output_biases: [i32; HEADS],
    output_one: i32,
}

/// A network's numbers in the order of [`Buckets::parameter_count`], which is also its file's.
struct Integers {
    weights: Vec<i16>,
    output_biases: [i32; HEADS],
    output_one: i32,
}

/// How many numbers a network of this width has. In order: a row of `width` for each input, the
/// hidden biases, two rows for each head, and each head's bias.
pub const fn parameter_count(width: usize) -> usize {
    (INPUTS + 1 + 2 * HEADS) * width + HEADS
}

impl Buckets {
    /// As [`parameter_count`], but with the inputs' rows once for each bucket.
    pub fn parameter_count(&self, width: usize) -> usize {
        (self.count() - 1) * INPUTS * width + parameter_count(width)
    }
}

impl Network {
    /// Without `buckets`, it is not mirrored.
    fn assemble(variant: Variant, width: usize, buckets: Option<Buckets>, from: Integers) -> Self {
        let (blocks, reflections) = (width / BLOCK, 1 + usize::from(buckets.is_some()));
        let buckets = buckets.unwrap_or(Buckets::ONE);
        let source: &[[i16; BLOCK]] = from.weights.as_chunks().0;
        let row = |row: usize| source[row * blocks..][..blocks].iter().copied().map(Block);
        let mut rows = Vec::with_capacity(buckets.count() * (INPUTS + 1) * reflections * blocks);
        for bucket in 0..buckets.count() {
            let mirror = usize::from(buckets.mirrored(bucket as u8));
            for input in 0..INPUTS {
                let mirrored = mirror * INPUTS + usize::from(features::mirrored(input as u16));
                [bucket * INPUTS + input, mirrored][..reflections]
                    .iter()
                    .for_each(|&index| rows.extend(row(index)));
            }
            rows.resize(rows.len() + reflections * blocks, Block::ZERO);
        }
        let repeated = |nth| (0..reflections).flat_map(move |_| row(nth));
        let first = buckets.count() * INPUTS;
        let biases = repeated(first).collect();
        let outputs = (first + 1..=first + 2 * HEADS).flat_map(repeated).collect();
        let Integers { output_biases, output_one, .. } = from;
        Network { variant, reflections, buckets, rows, biases, outputs, output_biases, output_one }
    }

    /// Undoes [`Network::assemble`], with the rows of these buckets.
    fn weights(&self, buckets: impl Iterator<Item = usize>) -> impl Iterator<Item = i16> {
        let rows = move |bucket| (0..INPUTS as u16).map(move |input| self.row(bucket as u8, input));
        let rest = [&self.biases[..]].into_iter().chain(self.outputs.chunks(self.blocks()));
        let straight =
            buckets.flat_map(rows).chain(rest).flat_map(|row| &row[..self.width() / BLOCK]);
        straight.flat_map(|block| block.0)
    }

    /// The game that it was trained on.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The width of its hidden layer.
    pub fn width(&self) -> usize {
        self.blocks() / self.reflections * BLOCK
    }

    /// Its buckets, if it is mirrored.
    pub fn buckets(&self) -> Option<&Buckets> {
        (self.reflections > 1).then_some(&self.buckets)
    }

    /// Centipawns for the side to move, with no search.
    pub fn evaluate(&self, position: &AnyPosition) -> i32 {
        with_game!(position, position => Accumulators::new(self, position).evaluate(position))
    }

    /// The length of a row, with all its reflections.
    #[inline(always)]
    fn blocks(&self) -> usize {
        self.biases.len()
    }

    #[inline(always)]
    fn row(&self, bucket: u8, input: u16) -> &[Block] {
        let row = usize::from(bucket) * (INPUTS + 1) + usize::from(input);
        &self.rows[row * self.blocks()..][..self.blocks()]
    }
}

/// Whether a hidden layer can be this wide.
pub fn is_allowed_width(width: usize) -> bool {
    (1..=MAX_WIDTH).contains(&width) && width.is_multiple_of(WIDTH_STEP)
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Network({}, width {})", self.variant, self.width())
    }
}
