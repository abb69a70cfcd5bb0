//! An exhaustive search for a mate of a given length.

use std::cmp::Reverse;

use chuhe_rules::referee::rule_position;
use chuhe_rules::{Move, MoveList, Point};
use web_time::Instant;

use super::is_check;
use crate::Control;
use crate::searchable::Searchable;

const POLL_INTERVAL: u64 = 2048;

/// When a prover must give up.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub control: &'a Control,
    pub deadline: Option<Instant>,
    /// Counted from the prover's beginning.
    pub work: u64,
}

impl Allowance<'_> {
    pub(super) fn is_spent(&self, work: u64) -> bool {
        work >= self.work
            || self.control.is_stopped()
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

pub(super) struct Stopped;

/// What is proved about a position with the attacker to move.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Proof {
    hash: u64,
    /// 0 if no mate is known.
    mate_in: u8,
    none_within: u8,
}

pub(super) struct Prover<'a, P> {
    pub position: P,
    pub checks_only: bool,
    /// The root has no mate in this many moves.
    pub ruled_out: u8,
    /// In units of about one look at whether the defender is mated.
    pub work: u64,
    next_poll: u64,
    proofs: Box<[Proof]>,
    /// How often each move, by origin and target, has saved the defender.
    saves: Vec<u32>,
    /// `None` while the search must run to its end.
    pub allowance: Option<Allowance<'a>>,
}

impl<'a, P: Searchable> Prover<'a, P> {
    pub fn new(position: &P, checks_only: bool, table_slots: usize) -> Self {
        Prover {
            position: position.clone(),
            checks_only,
            ruled_out: 0,
            work: 0,
            next_poll: 0,
            proofs: bytemuck::zeroed_slice_box(table_slots.next_power_of_two()),
            saves: vec![0; Move::ORIGINS * Point::COUNT],
            allowance: None,
        }
    }

    /// The line of a mate that is one move longer than those ruled out, if there is one.
    pub fn try_next_length(
        &mut self,
        allowance: Allowance<'a>,
    ) -> Result<Option<Vec<Move>>, Stopped> {
        self.allowance = Some(allowance);
        let moves = self.ruled_out + 1;
        if self.mates_within(moves)? {
            return Ok(Some(self.line(moves, None)));
        }
        self.ruled_out = moves;
        Ok(None)
    }

    fn poll(&mut self) -> Result<(), Stopped> {
        if self.allowance.is_some_and(|allowance| allowance.is_spent(self.work)) {
            return Err(Stopped);
        }
        self.next_poll = self.work + POLL_INTERVAL;
        Ok(())
    }

    pub fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.position.make(mv);
        let seen = look(self);
        self.position.unmake(mv, undo);
        seen
    }

    /// Checks first.
    fn attacks(&mut self) -> MoveList {
        let mut moves = self.position.legal_moves();
        self.work += moves.len() as u64 / 4;
        let mut checks = 0;
        for index in 0..moves.len() {
            if is_check(&self.position, moves[index]) {
                moves.swap(checks, index);
                checks += 1;
            }
        }
        if self.checks_only {
            let mut index = 0..;
            moves.retain(|_| index.next() < Some(checks));
        }
        moves
    }

    /// With the attacker to move.
    fn mates_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        let hash = self.position.key();
        let slot = hash as usize & (self.proofs.len() - 1);
        let blank = Proof { hash, mate_in: 0, none_within: 0 };
        let mut proof = Some(self.proofs[slot]).filter(|proof| proof.hash == hash).unwrap_or(blank);
        if moves <= proof.none_within || (1..=moves).contains(&proof.mate_in) {
            return Ok(moves > proof.none_within);
        }
        // A shorter mate is much cheaper to find.
        if moves > 2 && proof.none_within < moves - 2 && self.mates_within(moves - 2)? {
            return Ok(true);
        }
        let mates = self.first_mating_move(moves)?.is_some();
        *(if mates { &mut proof.mate_in } else { &mut proof.none_within }) = moves;
        self.proofs[slot] = proof;
        Ok(mates)
    }

    /// The length of the shortest mate, if it is at most `moves`.
    pub fn shortest_mate(&mut self, moves: u8) -> Result<Option<u8>, Stopped> {
        for length in 1..=moves {
            if self.mates_within(length)? {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// Tells of every move that mates within `moves`, with the length of its mate.
    pub fn each_mating_move(
        &mut self,
        moves: u8,
        mut found: impl FnMut(&mut Self, Move, u8),
    ) -> Result<(), Stopped> {
        for mv in self.attacks() {
            for left in 0..moves {
                if self.after(mv, |prover| prover.is_lost_within(left))? {
                    found(self, mv, left + 1);
                    break;
                }
            }
        }
        Ok(())
    }

    fn first_mating_move(&mut self, moves: u8) -> Result<Option<Move>, Stopped> {
        for mv in self.attacks() {
            if self.after(mv, |prover| prover.is_lost_within(moves - 1))? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// With the defender to move, and the attacker allowed `moves` more.
    fn is_lost_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        self.work += 1;
        if self.work >= self.next_poll {
            self.poll()?;
        }
        if let Some(outcome) = rule_position(&self.position) {
            return Ok(outcome.loser() == Some(self.position.turn()));
        }
        if moves == 0 {
            return Ok(false);
        }
        let index = |mv: Move| mv.origin_index() * Point::COUNT + mv.to().index();
        let mut defences = self.position.legal_moves();
        self.work += defences.len() as u64 / 2;
        // A check leaves the attacker few moves, so it is the cheapest refutation to verify.
        defences.sort_by_cached_key(|&mv| {
            let captures = self.position.captured_by(mv).is_some();
            Reverse((self.position.gives_check(mv), captures, self.saves[index(mv)]))
        });
        for mv in defences {
            if !self.after(mv, |prover| prover.has_won_or_mates_within(moves))? {
                self.saves[index(mv)] = self.saves[index(mv)].saturating_add(moves.into());
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A defender can end the game against itself: by a pass, or by giving up its last royal.
    fn has_won_or_mates_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        let attacker = self.position.turn();
        let has_passed_to_the_end =
            self.position.follows_pass() && self.position.winner().is_some();
        if has_passed_to_the_end || self.position.royals(!attacker).is_empty() {
            return Ok(self.position.winner() == Some(attacker));
        }
        self.mates_within(moves)
    }

    /// The line of a mate just proved to take exactly `moves`, from `key` if that is given.
    pub fn line(&mut self, moves: u8, mut key: Option<Move>) -> Vec<Move> {
        let (root, allowance) = (self.position.clone(), self.allowance.take());
        let mut line = Vec::new();
        for left in (0..moves).rev() {
            let attack = key.take().or_else(|| self.first_mating_move(left + 1).ok()?);
            let Some(attack) = attack else { break };
            self.position.make(attack);
            line.push(attack);
            let holds_longest = |prover: &mut Self| {
                left == 1 && prover.position.winner().is_none()
                    || matches!(prover.has_won_or_mates_within(left.saturating_sub(1)), Ok(false))
            };
            let mut defences = self.position.legal_moves().into_iter();
            let Some(defence) = defences.find(|&mv| self.after(mv, holds_longest)) else { break };
            self.position.make(defence);
            line.push(defence);
        }
        (self.position, self.allowance) = (root, allowance);
        line
    }
}
