//! A proof-number search for long mates: by checks, or by checks and threats of such a mate.
//!
//! It goes where the defender has the fewest ways out, however deep that is, and so the mate that
//! it finds need not be the shortest. It descends like df-pn, but keeps its graph in memory.
//!
//! No proof passes through an earlier position of the game, and the only repetition that counts as a
//! win is the defender's [perpetual] check.

mod expansion;
mod graph;
mod guesses;
mod perpetual;
mod proof;
#[cfg(test)]
mod tests;

use chuhe_rules::referee::{Game, rule_position};
use chuhe_rules::{Move, Position, RuleSet, Side, XiangqiRepetition};

use self::graph::{Edge, Graph, INFINITE, NodeId, Numbers, Refutation};
pub(crate) use self::proof::Proof;
use super::Allowance;
use crate::searchable::Searchable;
use crate::table::Table;

const POLL_INTERVAL: u64 = 2048;
const MOST_PLIES: u8 = 100;
/// The proof number of what there is no room to prove.
const TOO_FAR: u32 = 1 << 20;
/// Its place on the path.
const ROOT: u8 = 2;

/// The moves that the attacker may play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Checks,
    /// Any, but those that threaten no mate by checks come last.
    Threats,
}

impl Scope {
    /// Added to the proof number at each move of the attacker's, which keeps mates from wandering.
    fn further_move(self) -> u32 {
        if self == Self::Threats { 10 } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    Proved,
    /// There seems to be no mate, or there is no room to look further.
    Abandoned,
    Open,
}

pub(crate) struct NumberSearch<'a, P> {
    position: P,
    attacker: Side,
    first_moves: Vec<Move>,
    /// The attacker's lead in material at the root.
    first_lead: i32,
    graph: Graph,
    ply: u8,
    /// The place on the path since which the defender has only checked, and the attacker never.
    checked_since: u8,
    /// The earliest place that the defender loses by checking its way back to.
    first_loop: u8,
    /// In units of about one move made, or a third of a list of moves.
    pub work: u64,
    /// How many positions have been found to be won.
    pub wins: u64,
    next_poll: u64,
    is_stopped: bool,
    allowance: Allowance<'a>,
    /// The main search's table, whose best moves are tried first.
    pub hints: Option<&'a Table>,
}

impl<'a, P: Searchable> NumberSearch<'a, P> {
    /// The `attacker` need not be the side to move, which is held to `first_moves`.
    pub fn new(
        (game, position): (&Game, &P),
        attacker: Side,
        first_moves: &[Move],
        allowance: Allowance<'a>,
    ) -> Self {
        let mut graph = Graph::new();
        // A ruling would take in the moves before the root, or those that are left out there.
        let mut may_return_to_root = position.turn() == attacker;
        for earlier in game.positions().iter().rev().skip(1) {
            // The second is its key after a pass.
            for key in [earlier.hash(), !earlier.hash()] {
                if key == position.key() {
                    may_return_to_root = false;
                } else {
                    let id = graph.id(key);
                    graph[id].place_on_path = 1;
                }
            }
        }
        // The Chinese rules also weigh what the attacker's own moves in a loop threaten.
        let is_chinese = matches!(game.rule_set(), RuleSet::Xiangqi(rules) if rules.repetition == XiangqiRepetition::Cxa);
        NumberSearch {
            position: position.clone(),
            attacker,
            first_moves: first_moves.to_vec(),
            graph,
            ply: 1,
            first_lead: guesses::lead(position, attacker),
            checked_since: ROOT,
            first_loop: if is_chinese { u8::MAX } else { ROOT + u8::from(!may_return_to_root) },
            work: 0,
            wins: 0,
            next_poll: 0,
            is_stopped: false,
            allowance,
            hints: None,
        }
    }

    /// Goes on until it has done this much work since its beginning.
    pub fn advance(&mut self, scope: Scope, work: u64) -> Status {
        (self.allowance.work, self.next_poll, self.is_stopped) = (work, 0, false);
        let root = self.current();
        let found = match self.position.turn() == self.attacker {
            true => self.visit::<true>(root, scope, INFINITE, INFINITE),
            false => self.visit::<false>(root, scope, INFINITE, INFINITE),
        };
        match found {
            Numbers { proof: 0, .. } => Status::Proved,
            _ if found.disproof == 0 || self.graph.is_full() => Status::Abandoned,
            _ => Status::Open,
        }
    }

    fn current(&mut self) -> NodeId {
        self.graph.id(self.position.key())
    }

    fn must_stop(&mut self) -> bool {
        if self.work >= self.next_poll && !self.is_stopped {
            self.is_stopped = self.allowance.is_spent(self.work) || self.graph.is_full();
            self.next_poll = (self.work + POLL_INTERVAL).min(self.allowance.work);
        }
        self.is_stopped
    }

    fn has_won(&self) -> bool {
        rule_position(&self.position).is_some_and(|end| end.winner() == Some(self.attacker))
    }

    /// A node is won once, and not before all that its win rests on. So no proof goes round in
    /// circles, except by the defender's checks.
    fn win(&mut self, id: NodeId, attack: Option<Move>) -> Numbers {
        let node = &mut self.graph[id];
        if !node.is_won {
            (node.is_won, node.attack) = (true, attack);
            self.wins += 1;
        }
        Numbers::WON
    }

    /// Works on the current position until it is solved or one of its numbers reaches its limit.
    fn visit<const ATTACKS: bool>(
        &mut self,
        id: NodeId,
        scope: Scope,
        proof: u32,
        disproof: u32,
    ) -> Numbers {
        self.work += 1;
        let node = &mut self.graph[id];
        if node.is_won {
            return Numbers::WON;
        } else if node.place_on_path >= self.checked_since.max(self.first_loop) {
            return Numbers::ASSUMED;
        } else if node.place_on_path > 0 {
            return Numbers::refuted(Refutation::repeats(id));
        } else if node.refutations[scope as usize] == Refutation::FIRM {
            return Numbers::refuted(Refutation::FIRM);
        } else if self.ply > MOST_PLIES {
            return Numbers::open(proof.clamp(TOO_FAR, INFINITE / 2), 1);
        }
        self.ply += 1;
        node.place_on_path = self.ply;
        let mut found = match self.expand::<ATTACKS>(id, scope, proof) {
            Some(early) => early,
            None => self.descend::<ATTACKS>(id, scope, proof, disproof),
        };
        self.ply -= 1;
        if found.refutation == Refutation::repeats(id) {
            found.refutation = Refutation::FIRM;
        }
        let node = &mut self.graph[id];
        (node.place_on_path, node.refutations[scope as usize]) = (0, found.refutation);
        found
    }

    fn descend<const ATTACKS: bool>(
        &mut self,
        id: NodeId,
        scope: Scope,
        most_proof: u32,
        most_disproof: u32,
    ) -> Numbers {
        self.graph.reopen(id, scope);
        loop {
            let (sum, best, runner_up) = self.graph.survey::<ATTACKS>(id, scope);
            if sum.is_assumed() {
                if self.checked_since < self.ply {
                    return sum;
                } else if self.confirm::<ATTACKS>() {
                    return Numbers::WON;
                }
                if self.must_stop() {
                    return Numbers::open(1, 1);
                }
                continue;
            } else if sum.proof == 0 {
                return self.win(id, ATTACKS.then(|| self.graph.edges[best].mv));
            }
            let is_at_a_limit = sum.proof >= most_proof || sum.disproof >= most_disproof;
            if is_at_a_limit || sum.disproof == 0 || self.must_stop() {
                return sum;
            }
            let edge = self.graph.edges[best];
            // Staying a little past the runner-up saves many changes of mind.
            let lead = runner_up + runner_up / 4 + 1;
            let (undo, checked_since) = (self.position.make(edge.mv), self.checked_since);
            if scope == Scope::Checks || self.position.is_check() == ATTACKS {
                self.checked_since = self.ply + 1;
            }
            let child = if edge.child == 0 { self.current() } else { edge.child };
            let numbers = if ATTACKS {
                let disproof = (most_disproof - sum.disproof + edge.numbers.disproof).min(INFINITE);
                let proof = (most_proof - scope.further_move()).min(lead);
                self.visit::<false>(child, scope, proof, disproof)
            } else {
                let proof = (most_proof - sum.proof + edge.numbers.proof).min(INFINITE);
                self.visit::<true>(child, scope, proof, most_disproof.min(lead))
            };
            self.graph.edges[best] = Edge { numbers, child, ..edge };
            self.position.unmake(edge.mv, undo);
            self.checked_since = checked_since;
        }
    }
}
