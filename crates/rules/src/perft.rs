//! Counting move sequences, the usual test of a move generator.

use std::hint::black_box;

use crate::{MoveKind, MoveList, Position};

/// What [`perft`] does with the last move of each sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaves {
    /// Counts the legal moves without making them.
    Counted,
    /// Makes each and takes it back.
    Made,
}

/// The number of legal move sequences of exactly `depth` plies. Repetitions and move limits are
/// ignored.
///
/// ```
/// use chuhe_rules::{Leaves, Xiangqi, perft};
///
/// assert_eq!(perft(&Xiangqi::default(), 3, Leaves::Counted), 79_666);
/// ```
pub fn perft<P: Position>(position: &P, depth: u32, leaves: Leaves) -> u64 {
    match (depth, leaves) {
        (0, _) => 1,
        (1, Leaves::Counted) => position.count_legal_moves() as u64,
        (_, Leaves::Counted) => {
            walk(&mut position.clone(), depth - 1, &|last: &P| last.count_legal_moves() as u64)
        }
        // The optimiser must not see that the made move is never looked at.
        (_, Leaves::Made) => walk(&mut position.clone(), depth, &|leaf: &P| {
            black_box(leaf);
            1
        }),
    }
}

/// Adds up `visit` over the positions `depth` plies on, where `depth` is at least 1.
fn walk<P: Position>(position: &mut P, depth: u32, visit: &impl Fn(&P) -> u64) -> u64 {
    let mut moves = MoveList::new();
    position.generate(MoveKind::All, &mut moves);
    let mut total = 0;
    for &mv in &moves {
        let undo = position.make(mv);
        total += if depth == 1 { visit(position) } else { walk(position, depth - 1, visit) };
        position.unmake(mv, undo);
    }
    total
}
