//! The neural evaluation: `(inputs -> width) x 2 -> 1`, in integers.
//!
//! Each side's view of the position sums the rows of its active [`features`] into an accumulator,
//! which a move changes by only a few rows. Both accumulators are clipped, squared and weighed by
//! one of [`HEADS`] output layers, the side to move first.

mod accumulators;
pub mod features;
mod file;
mod kernels;

use std::sync::OnceLock;

pub(crate) use accumulators::Accumulators;
use chuhe_rules::{AnyPosition, Variant};
use features::{HEADS, INPUTS};
pub use file::NetworkError;
use kernels::{BLOCK, Block};

use crate::searchable::with_game;

/// The integer that stands for 1 in the hidden layer, where activations are clipped.
const HIDDEN_ONE: i32 = 255;
/// The same for output weights.
const OUTPUT_ONE: i32 = 64;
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
    /// The hidden layer's width, in blocks.
    blocks: usize,
    /// A row for each input, then a row of zeros, then the biases.
    rows: Vec<Block>,
    /// For each head, two rows: the side to move's and the other's.
    outputs: Vec<Block>,
    output_biases: [i32; HEADS],
}

/// How many numbers a network of this width has. In order: a row of `width` for each input, the
/// hidden biases, two rows for each head, and each head's bias.
pub const fn parameter_count(width: usize) -> usize {
    (INPUTS + 1 + 2 * HEADS) * width + HEADS
}

impl Network {
    /// Rounds trained parameters, laid out as [`parameter_count`] says, to a network. Their output
    /// is the log-odds of winning.
    ///
    /// # Errors
    /// If the width is not allowed, or the parameters are not as many as it needs.
    pub fn from_parameters(
        variant: Variant,
        width: usize,
        parameters: &[f32],
    ) -> Result<Network, NetworkError> {
        if !is_allowed_width(width) || parameters.len() != parameter_count(width) {
            return Err(NetworkError::Shape);
        }
        let (hidden, rest) = parameters.split_at((INPUTS + 1) * width);
        let (outputs, biases) = rest.split_at(2 * HEADS * width);
        let round = |value: f32, one: i32| (value * one as f32).round();
        let hidden = hidden.iter().map(|&weight| round(weight, HIDDEN_ONE) as i16);
        let outputs =
            outputs.iter().map(|w| round(w.clamp(-MAX_WEIGHT, MAX_WEIGHT), OUTPUT_ONE) as i16);
        let biases =
            std::array::from_fn(|head| round(biases[head], HIDDEN_ONE * OUTPUT_ONE) as i32);
        Ok(Network::assemble(variant, width, &hidden.chain(outputs).collect::<Vec<_>>(), biases))
    }

    fn assemble(variant: Variant, width: usize, weights: &[i16], biases: [i32; HEADS]) -> Network {
        let blocks = width / BLOCK;
        let mut rows: Vec<Block> = weights.as_chunks().0.iter().copied().map(Block).collect();
        let outputs = rows.split_off((INPUTS + 1) * blocks);
        rows.splice(INPUTS * blocks..INPUTS * blocks, vec![Block::ZERO; blocks]);
        Network { variant, blocks, rows, outputs, output_biases: biases }
    }

    /// The network that comes with the engine, if the game has one.
    pub fn embedded(variant: Variant) -> Option<&'static Network> {
        static NETWORKS: [OnceLock<Network>; 3] = [const { OnceLock::new() }; 3];
        let (network, bytes): (_, &[u8]) = match variant {
            Variant::Xiangqi => (&NETWORKS[0], include_bytes!("../../networks/xiangqi.net")),
            Variant::Asakura => (&NETWORKS[1], include_bytes!("../../networks/asakura.net")),
            Variant::Janggi => (&NETWORKS[2], include_bytes!("../../networks/janggi.net")),
            _ => return None,
        };
        Some(
            network.get_or_init(|| Network::from_bytes(bytes).expect("a shipped network is sound")),
        )
    }

    /// The game that it was trained on.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The width of its hidden layer.
    pub fn width(&self) -> usize {
        self.blocks * BLOCK
    }

    /// Centipawns for the side to move, with no search.
    pub fn evaluate(&self, position: &AnyPosition) -> i32 {
        with_game!(position, position => Accumulators::new(self, position).evaluate(position))
    }

    #[inline(always)]
    fn row(&self, index: u16) -> &[Block] {
        &self.rows[usize::from(index) * self.blocks..][..self.blocks]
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
