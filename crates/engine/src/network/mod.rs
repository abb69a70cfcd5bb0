//! The neural evaluation: `(inputs -> width) x 2 -> 1`, in integers.
//!
//! Each side's view of the position sums the rows of its active [`features`] into an accumulator,
//! which a move changes by only a few rows. Both accumulators are clipped, squared and weighed by
//! one of [`HEADS`] output layers, the side to move first.
//!
//! A [mirrored](Network::mirrored) network has rows for each of several [`Buckets`]. It judges the
//! position and its mirror image with the same weights and gives the mean, so each weight learns
//! from both wings. A game from a file has [`Inputs`] of its own, and one bucket.
//!
//! A mirrored network for xiangqi may also have a small layer for relations between the pieces,
//! and a policy, which rates moves.

mod accumulators;
mod army;
mod buckets;
mod embedded;
pub mod features;
mod file;
mod inputs;
mod kernels;
#[doc(hidden)]
pub mod policy;
mod refresh;
#[doc(hidden)]
pub mod relations;
mod rounding;

pub(crate) use accumulators::Accumulators;
pub use buckets::Buckets;
use chuhe_rules::{AnyPosition, Position, RuleSet, Variant};
use features::{HEADS, INPUTS};
pub use file::NetworkError;
pub use inputs::{Inputs, Meaning, other_game};
use kernels::{BLOCK, Block};
use policy::Policy;
use relations::Relations;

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
    inputs: Inputs,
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
    relations: Option<Relations>,
    policy: Option<Policy>,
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

impl Inputs {
    /// As [`Buckets::parameter_count`], for any game.
    pub fn parameter_count(&self, width: usize, buckets: &Buckets) -> usize {
        (buckets.count() * self.count() + 1 + 2 * HEADS) * width + HEADS
    }
}

impl Network {
    /// Without `buckets`, it is not mirrored.
    fn assemble(inputs: Inputs, width: usize, buckets: Option<Buckets>, from: Integers) -> Self {
        let (count, mirrors) = (inputs.count(), inputs.mirrors().filter(|_| buckets.is_some()));
        let (blocks, reflections) = (width / BLOCK, 1 + usize::from(mirrors.is_some()));
        let buckets = buckets.unwrap_or(Buckets::ONE);
        let source: &[[i16; BLOCK]] = from.weights.as_chunks().0;
        let row = |row: usize| source[row * blocks..][..blocks].iter().copied().map(Block);
        let mut rows = Vec::with_capacity(buckets.count() * (count + 1) * reflections * blocks);
        for bucket in 0..buckets.count() {
            let mirror = usize::from(buckets.mirrored(bucket as u8));
            for input in 0..count {
                rows.extend(row(bucket * count + input));
                if let Some(mirrors) = mirrors {
                    rows.extend(row(mirror * count + usize::from(mirrors[input])));
                }
            }
            rows.resize(rows.len() + reflections * blocks, Block::ZERO);
        }
        let repeated = |nth| (0..reflections).flat_map(move |_| row(nth));
        let first = buckets.count() * count;
        let biases = repeated(first).collect();
        let outputs = (first + 1..=first + 2 * HEADS).flat_map(repeated).collect();
        let Integers { output_biases, output_one, .. } = from;
        Network {
            inputs,
            reflections,
            buckets,
            rows,
            biases,
            outputs,
            output_biases,
            output_one,
            relations: None,
            policy: None,
        }
    }

    /// Undoes [`Network::assemble`], with the rows of these buckets.
    fn weights(&self, buckets: impl Iterator<Item = usize>) -> impl Iterator<Item = i16> {
        let rows =
            move |bucket| (0..self.inputs.none()).map(move |input| self.row(bucket as u8, input));
        let rest = [&self.biases[..]].into_iter().chain(self.outputs.chunks(self.blocks()));
        let straight =
            buckets.flat_map(rows).chain(rest).flat_map(|row| &row[..self.width() / BLOCK]);
        straight.flat_map(|block| block.0)
    }

    /// The game that it was trained on.
    pub fn variant(&self) -> Variant {
        self.rules().variant()
    }

    /// The same, also for a game from a file.
    pub fn rules(&self) -> RuleSet {
        self.inputs.rules()
    }

    /// Whether it can play under these rules: those of its built-in game with any switches, or a
    /// definition with the fingerprint of its own.
    pub fn suits(&self, rules: RuleSet) -> bool {
        inputs::identity(self.rules()) == inputs::identity(rules)
    }

    /// Tests that it [suits](Network::suits) these rules.
    ///
    /// # Errors
    /// The names of both games.
    pub fn check_game(&self, rules: RuleSet) -> Result<(), NetworkError> {
        other_game(self.rules(), rules)
            .map_or(Ok(()), |[own, wanted]| Err(NetworkError::OtherGame { own, wanted }))
    }

    /// The width of its hidden layer.
    pub fn width(&self) -> usize {
        self.blocks() / self.reflections * BLOCK
    }

    /// The width of its layer for relations between the pieces, or 0 if it has none.
    pub fn relations_width(&self) -> usize {
        self.relations.as_ref().map_or(0, Relations::width)
    }

    /// Whether it also rates moves for the search.
    pub fn has_policy(&self) -> bool {
        self.policy.is_some()
    }

    #[doc(hidden)]
    pub fn policy(&self) -> Option<&Policy> {
        self.policy.as_ref()
    }

    /// Whether it can have a layer for relations and a policy.
    fn is_mirrored_xiangqi(&self) -> bool {
        self.variant() == Variant::Xiangqi && self.buckets().is_some()
    }

    /// Its buckets, if it is mirrored.
    pub fn buckets(&self) -> Option<&Buckets> {
        (self.reflections > 1).then_some(&self.buckets)
    }

    /// Centipawns for the side to move, with no search. Between a game from a file and any other
    /// game there is nothing to go by, and it gives 0.
    pub fn evaluate(&self, position: &AnyPosition) -> i32 {
        let rules = position.rule_set();
        if (rules.is_defined() || self.rules().is_defined()) && !self.suits(rules) {
            return 0;
        }
        with_game!(position, position => Accumulators::new(self, position).evaluate(position))
    }

    /// The length of a row, with all its reflections.
    #[inline(always)]
    fn blocks(&self) -> usize {
        self.biases.len()
    }

    #[inline(always)]
    fn row(&self, bucket: u8, input: u16) -> &[Block] {
        // Only the built-in games have a second bucket.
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
        write!(f, "Network({}, width {})", self.rules(), self.width())
    }
}
