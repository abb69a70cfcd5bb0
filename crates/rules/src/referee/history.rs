//! The positions of a game, indexed so that finding a repetition takes constant time.

use std::collections::HashMap;

use crate::{AnyPosition, Move, Position, Side};

#[derive(Clone, Debug)]
pub(super) struct History {
    moves: Vec<Move>,
    /// One more than there are moves: the start comes first.
    positions: Vec<AnyPosition>,
    /// For each position, the latest earlier ply with the same hash.
    same_hash: Vec<Option<usize>>,
    /// For each hash, the latest ply that has it.
    latest: HashMap<u64, usize>,
}

impl History {
    pub fn new(start: AnyPosition) -> Self {
        Self {
            moves: Vec::new(),
            latest: HashMap::from([(start.hash(), 0)]),
            positions: vec![start],
            same_hash: vec![None],
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn positions(&self) -> &[AnyPosition] {
        &self.positions
    }

    pub fn current(&self) -> &AnyPosition {
        &self.positions[self.moves.len()]
    }

    /// Records that `mv` led to `position`.
    pub fn push(&mut self, mv: Move, position: AnyPosition) {
        self.moves.push(mv);
        self.same_hash.push(self.latest.insert(position.hash(), self.moves.len()));
        self.positions.push(position);
    }

    pub fn pop(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        let hash = self.positions.pop()?.hash();
        match self.same_hash.pop()? {
            Some(ply) => self.latest.insert(hash, ply),
            None => self.latest.remove(&hash),
        };
        Some(mv)
    }

    /// The plies at which `position` stood on the board, latest first.
    pub fn occurrences<'a>(
        &'a self,
        position: &'a AnyPosition,
    ) -> impl Iterator<Item = usize> + 'a {
        let latest = self.latest.get(&position.hash()).copied();
        std::iter::successors(latest, |&ply| self.same_hash[ply])
            .filter(move |&ply| is_same(&self.positions[ply], position))
    }

    /// The first and the last two of the current position's last `times` occurrences.
    pub fn repeated(&self, times: usize) -> Option<[usize; 3]> {
        let mut plies = self.occurrences(self.current());
        let [last, previous] = [plies.next()?, plies.next()?];
        Some([plies.nth(times - 3)?, previous, last])
    }

    /// Whether any position has occurred more than once.
    pub fn has_repeats(&self) -> bool {
        self.latest.len() < self.positions.len()
    }
}

/// A ruling must not rest on two hashes that merely collide.
fn is_same(a: &AnyPosition, b: &AnyPosition) -> bool {
    a.turn() == b.turn()
        && a.board() == b.board()
        && Side::ALL.into_iter().all(|side| a.hand(side) == b.hand(side))
}
