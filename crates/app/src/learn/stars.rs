//! Collecting stars: the exercise that teaches how a piece moves.

use std::collections::{HashSet, VecDeque};

use chuhe_rules::{AnyPosition, Bitboard, Move, Point, Position, Role};

#[derive(Clone)]
pub(super) struct StarHunt {
    pub(super) position: AnyPosition,
    pub(super) stars: Bitboard,
}

impl StarHunt {
    pub(super) fn new(position: AnyPosition, stars: &[Point]) -> Self {
        Self { position, stars: stars.iter().copied().collect() }
    }

    /// Makes the learner's legal move.
    pub(super) fn collect(&mut self, mv: Move) {
        self.position.make(mv);
        self.stars = self.stars - Bitboard::single(mv.to());
    }

    /// Hands the turn back. The other side moves only to get out of check, and keeps the turn if
    /// it cannot.
    pub(super) fn reply(&mut self) -> Option<Move> {
        if !self.position.is_check() {
            self.position.make_null();
            return None;
        }
        let reply = *self.position.legal_moves().first()?;
        self.position.make(reply);
        Some(reply)
    }

    /// The fewest moves that collect the remaining stars, if any do.
    pub(super) fn shortest_route(&self) -> Option<Vec<Move>> {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(self.clone(), Vec::new())]);
        while let Some((hunt, route)) = queue.pop_front() {
            for mv in hunt.moves_to_practise() {
                let (mut next, route) = (hunt.clone(), [&route[..], &[mv]].concat());
                next.collect(mv);
                if next.stars.is_empty() {
                    return Some(route);
                }
                next.reply();
                if seen.insert((next.position.hash(), next.stars.bits())) {
                    queue.push_back((next, route));
                }
            }
        }
        None
    }

    /// The general is only there to make the position legal, unless it is alone.
    fn moves_to_practise(&self) -> impl Iterator<Item = Move> {
        let (board, side) = (self.position.board(), self.position.turn());
        let general = board.pieces(side, Role::General).only();
        let bystander = general.filter(|_| board.by_side(side).has_several());
        let moves = self.position.legal_moves().into_iter();
        moves.filter(move |mv| bystander.is_none() || mv.from() != bystander)
    }
}
