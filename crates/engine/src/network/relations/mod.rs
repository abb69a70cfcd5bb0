//! A second hidden layer for xiangqi, whose inputs are relations between pieces: what is attacked
//! and guarded, how freely each piece moves, what bears on the general.
//!
//! A layer over pieces on points is slow to find these out by itself. A move can change any of
//! them, so this layer is summed afresh for each position.

mod listing;
mod numbering;

use chuhe_rules::{Position, Xiangqi};
pub use listing::{List, list};
use multiversion::multiversion;
pub use numbering::{COUNT, likes};

use super::features::HEADS;
use super::kernels::{BLOCK, Block, Kernel};

/// The most units that the layer can have.
pub const MAX_WIDTH: usize = 128;

/// How many weights a layer of this width has. In order: a row for each relation as the viewer's
/// and then as the other side's, the biases, and two rows for each head.
pub const fn parameter_count(width: usize) -> usize {
    (2 * COUNT + 1 + 2 * HEADS) * width
}

/// Whether the layer can be this wide.
pub fn is_allowed_width(width: usize) -> bool {
    width <= MAX_WIDTH && super::is_allowed_width(width)
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Relations {
    parts: Vec<Part>,
    /// The integer that stands for an output weight of 1.
    pub output_one: i32,
}

/// As many units as a block holds, whose sums can stay in registers.
#[derive(Clone, PartialEq, Eq)]
struct Part {
    /// For each relation, what it adds to its own side's view and to the other's.
    rows: Box<[[Block; 2]]>,
    biases: Block,
    /// For each head, the side to move's weights and the other's.
    outputs: [[Block; 2]; HEADS],
}

impl Relations {
    /// The weights are as many as [`parameter_count`] says.
    pub fn new(width: usize, weights: &[i16], output_one: i32) -> Relations {
        let (blocks, count) = (weights.as_chunks().0, width / BLOCK);
        let part = |part: usize| {
            let row = |row: usize| Block(blocks[row * count + part]);
            let pair = |first| [row(first), row(first + 1)];
            Part {
                rows: (0..COUNT).map(|relation| pair(2 * relation)).collect(),
                biases: row(2 * COUNT),
                outputs: std::array::from_fn(|head| pair(2 * COUNT + 1 + 2 * head)),
            }
        };
        Relations { parts: (0..count).map(part).collect(), output_one }
    }

    /// Undoes [`Relations::new`].
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        let row = |part: &Part, row: usize| match row.checked_sub(2 * COUNT) {
            None => part.rows.as_flattened()[row],
            Some(0) => part.biases,
            Some(later) => part.outputs.as_flattened()[later - 1],
        };
        let across = move |index| self.parts.iter().flat_map(move |part| row(part, index).0);
        (0..parameter_count(1)).flat_map(across)
    }

    pub fn width(&self) -> usize {
        self.parts.len() * BLOCK
    }
}

/// What the layer adds to the side to move's output, on the scale of [`Kernel::weigh`].
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn weigh(layer: &Relations, position: &Xiangqi, head: usize, kernel: Kernel) -> i32 {
    let lists = list(position);
    let (mover, waiter) = (&lists[position.turn().index()], &lists[(!position.turn()).index()]);
    let mut total = 0i32;
    for part in &layer.parts {
        let (mut first, mut second) = (part.biases, part.biases);
        for &relation in mover {
            let [own, other] = &part.rows[usize::from(relation)];
            (first, second) = (first.plus(own), second.plus(other));
        }
        for &relation in waiter {
            let [own, other] = &part.rows[usize::from(relation)];
            (first, second) = (first.plus(other), second.plus(own));
        }
        total = total.wrapping_add(kernel.weigh([&[first], &[second]], &part.outputs[head]));
    }
    total
}
