//! Proves mate puzzles by plain exhaustive search: every move of both sides, no evaluation and no
//! table. The tests prove them again with the engine's solver.

use chuhe_rules::{AnyPosition, Move, Position};

/// Mates up to this long are proved here to have one solution.
pub const EXHAUSTIVE_MOVES: u32 = 3;

/// A search that gives up after a number of positions.
pub struct Prover {
    positions_left: u64,
}

impl Prover {
    pub fn new(positions: u64) -> Self {
        Self { positions_left: positions }
    }

    /// The solution, if the side to move wins in exactly `moves` moves and has, at each of its
    /// turns, one move only that wins in time. The other side holds out for as long as it can.
    pub fn only_solution(&mut self, position: &AnyPosition, moves: u32) -> Option<Vec<Move>> {
        let line = self.only_line(&mut position.clone(), moves);
        line.filter(|_| self.positions_left > 0)
    }

    fn only_line(&mut self, position: &mut AnyPosition, moves: u32) -> Option<Vec<Move>> {
        if self.wins_within(position, moves - 1) {
            return None;
        }
        let mut winning =
            position.legal_moves().into_iter().filter(|&mv| self.move_wins(position, mv, moves));
        let (Some(key), None) = (winning.next(), winning.next()) else { return None };
        if moves == 1 {
            return Some(vec![key]);
        }
        let mut after_key = position.clone();
        after_key.make(key);
        after_key.legal_moves().into_iter().find_map(|reply| {
            let mut after_reply = after_key.clone();
            after_reply.make(reply);
            Some([vec![key, reply], self.only_line(&mut after_reply, moves - 1)?].concat())
        })
    }

    fn wins_within(&mut self, position: &mut AnyPosition, moves: u32) -> bool {
        moves > 0 && position.legal_moves().iter().any(|&mv| self.move_wins(position, mv, moves))
    }

    /// Whether `mv` wins against every defence within `moves` moves, itself included.
    fn move_wins(&mut self, position: &mut AnyPosition, mv: Move, moves: u32) -> bool {
        if self.positions_left == 0 {
            return false;
        }
        self.positions_left -= 1;
        let undo = position.make(mv);
        let wins = if mv.is_pass() && position.legal_moves().is_empty() {
            // The game has gone to a count, which is no mate.
            false
        } else if moves == 1 {
            position.count_legal_moves() == 0
        } else {
            position.legal_moves().iter().all(|&reply| {
                let undo = position.make(reply);
                let loses = self.wins_within(position, moves - 1);
                position.unmake(reply, undo);
                loses
            })
        };
        position.unmake(mv, undo);
        wins
    }
}
