//! Reading one line of moves, in which a text may fit several pieces.
//!
//! Some programs do not say which of two soldiers on a file moves. Each is tried, and the reading
//! under which the most of the line is legal is kept.

use chuhe_rules::{AnyPosition, Move, Position, Side, Undo};

use super::draft::Step;
use crate::notation::{Dialect, Pattern};
use crate::tree::Tree;
use crate::{MoveError, NodeId};

/// The moves that may be replayed in one game in search of other readings.
const RETRIES: usize = 200_000;

#[derive(Debug)]
pub(super) struct Reading {
    pub dialect: Dialect,
    /// The legal moves from the start of the line.
    pub moves: Vec<Move>,
    /// Why the move after them is not among them.
    pub fault: Option<MoveError>,
    /// In rising order, each index at which another move may be meant, with that move.
    pub guesses: Vec<(usize, Move)>,
}

pub(super) struct Guesser {
    retries_left: usize,
}

impl Default for Guesser {
    fn default() -> Self {
        Self { retries_left: RETRIES }
    }
}

/// A move that fits its text and has yet to be tried.
struct Fork {
    index: usize,
    node: NodeId,
    mv: Move,
}

/// A walk along a line that can go back to its forks.
struct Walk<'a> {
    tree: &'a Tree<Step>,
    dialect: Dialect,
    position: AnyPosition,
    /// The move before the line.
    previous: Option<Move>,
    made: Vec<(Move, Undo)>,
    forks: Vec<Fork>,
}

impl Walk<'_> {
    /// Plays on from `next` to the end of the line or its first fault.
    fn advance(&mut self, mut next: Option<NodeId>) -> Option<MoveError> {
        while let Some((node, step)) = next.and_then(|node| Some((node, self.tree.value(node)?))) {
            let previous = self.made.last().map(|&(mv, _)| mv).or(self.previous);
            let moves = match step.pattern.legal_moves(&self.position, self.dialect, previous) {
                Ok(moves) => moves,
                Err(error) => return Some(error),
            };
            let index = self.made.len();
            self.forks.extend(moves[1..].iter().rev().map(|&mv| Fork { index, node, mv }));
            self.made.push((moves[0], self.position.make(moves[0])));
            next = self.tree.first_child(node);
        }
        None
    }

    fn retry(&mut self, fork: &Fork) -> Option<MoveError> {
        for (mv, undo) in self.made.drain(fork.index..).rev() {
            self.position.unmake(mv, undo);
        }
        self.made.push((fork.mv, self.position.make(fork.mv)));
        self.advance(self.tree.first_child(fork.node))
    }

    fn reading(&self, fault: Option<MoveError>) -> Reading {
        let moves = self.made.iter().map(|&(mv, _)| mv).collect();
        Reading { dialect: self.dialect, moves, fault, guesses: Vec::new() }
    }
}

impl Guesser {
    /// Reads the line that begins with `first`.
    pub fn read_line(
        &mut self,
        tree: &Tree<Step>,
        first: Option<NodeId>,
        position: &AnyPosition,
        previous: Option<Move>,
        dialect: Dialect,
    ) -> Reading {
        let (first_mover, position) = (position.turn(), position.clone());
        let mut walk =
            Walk { tree, dialect, position, previous, made: Vec::new(), forks: Vec::new() };
        let fault = walk.advance(first);
        let mut best = walk.reading(fault);
        // The earliest index at which the walk has left the best reading, and the move taken there.
        let mut parting: Option<(usize, Move)> = None;
        while let Some(fork) = walk.forks.pop() {
            if parting.is_none_or(|(index, _)| fork.index <= index) {
                parting = Some((fork.index, fork.mv));
            }
            // What cannot be tried counts as a reading that is no worse.
            let mut is_as_good = true;
            if self.retries_left > 0 {
                let fault = walk.retry(&fork);
                self.retries_left = self.retries_left.saturating_sub(walk.made.len() - fork.index);
                is_as_good = walk.made.len() == best.moves.len();
                if walk.made.len() > best.moves.len() {
                    self.retries_left = self.retries_left.saturating_sub(fork.index);
                    (best, parting) = (walk.reading(fault), None);
                }
            }
            if let Some((index, other)) = parting.filter(|_| is_as_good)
                && best.guesses.last().is_none_or(|&(known, _)| known != index)
            {
                best.guesses.push((index, other));
            }
        }
        best.guesses.reverse();
        let patterns = || {
            let nodes = std::iter::successors(first, |&node| tree.first_child(node));
            nodes.filter_map(|node| Some(&tree.value(node)?.pattern))
        };
        best.refuse_guess_without_custom(patterns());
        best.refuse_swapped_sides(patterns(), first_mover);
        best
    }
}

impl Reading {
    pub fn cut(&mut self, index: usize, fault: MoveError) {
        self.moves.truncate(index);
        self.fault = Some(fault);
    }

    /// Only Chinese and WXF notation have a custom that says which piece to take: the front one.
    fn refuse_guess_without_custom<'a>(&mut self, patterns: impl Iterator<Item = &'a Pattern>) {
        let mut patterns = patterns.enumerate();
        let lacks_custom = |&&(index, _): &&(usize, Move)| {
            !matches!(patterns.find(|&(at, _)| at == index), Some((_, Pattern::Relative(_))))
        };
        if let Some(&(index, other)) = self.guesses.iter().find(lacks_custom) {
            self.cut(index, MoveError::Ambiguous(vec![self.moves[index], other]));
        }
    }

    /// After a move that was left out, the rest is often legal for a while with the sides swapped.
    /// One move in the other side's script is a slip, but all of them to the end are not.
    fn refuse_swapped_sides<'a>(
        &mut self,
        patterns: impl Iterator<Item = &'a Pattern>,
        mut mover: Side,
    ) {
        let (mut swapped_from, mut length) = (0, 0);
        for pattern in patterns {
            length += 1;
            if !matches!(pattern, Pattern::Relative(text) if text.style.script == Some(!mover)) {
                swapped_from = length;
            }
            mover = !mover;
        }
        // The last move of a game written wholly in one script is always in the other side's.
        if length - swapped_from >= 2 && swapped_from <= self.moves.len() {
            self.cut(swapped_from, MoveError::OtherSide);
        }
    }
}
