//! Listing a position's moves, and settling at once those that lose to a known threat.

use chuhe_rules::{Move, MoveKind, MoveList};

use super::graph::{Edge, INFINITE, NodeId, Numbers, Refutation};
use super::guesses::{DEFENCE, DOUBTFUL_THREAT, FREE_MOVE, LOSS_OF_A_PIECE, QUIET_MOVE};
use super::{NumberSearch, ROOT, Scope};
use crate::searchable::Searchable;
use crate::solve::is_check;

const LONGEST_REPLAY: u32 = 40;

impl<P: Searchable> NumberSearch<'_, P> {
    /// Lists the node's moves if that is still to do. Returns its numbers if it is too early.
    #[inline(always)]
    pub(super) fn expand<const ATTACKS: bool>(
        &mut self,
        id: NodeId,
        scope: Scope,
        most_proof: u32,
    ) -> Option<Numbers> {
        if self.graph.is_expanded(id, scope) {
            return None;
        } else if ATTACKS {
            return self.list_attacks(id, scope);
        }
        if self.graph[id].defences == 0
            && let Some(end) = self.count_defences(id, scope)
        {
            return Some(end);
        }
        let (unit, mut cost, mut threat) = (self.unit(scope), DEFENCE, None);
        if scope == Scope::Threats && !self.position.is_check() {
            // What would follow a pass comes first: most defences lose in the same way.
            let defences = u32::from(self.graph[id].defences);
            let (beyond, doubtful) = (unit * (QUIET_MOVE + defences), unit * DOUBTFUL_THREAT);
            let limit = (most_proof.saturating_sub(beyond) + 1).min(doubtful);
            let undo = self.position.make_null();
            let passed = self.current();
            let passed = self.visit::<true>(passed, Scope::Checks, limit, INFINITE);
            threat = (passed.proof == 0).then(|| self.position.clone());
            self.position.unmake_null(undo);
            match passed.proof {
                0 => {}
                proof if proof < doubtful => return Some(Numbers::open(beyond + proof, 1)),
                _ if unit * FREE_MOVE * defences < most_proof => cost = FREE_MOVE,
                _ => return Some(Numbers::open(unit * FREE_MOVE * defences, 1)),
            }
        }
        self.list_defences(id, scope, cost, threat);
        None
    }

    fn generate(&mut self, moves: &mut MoveList) {
        self.work += 3;
        self.position.generate(MoveKind::All, moves);
        if self.ply == ROOT {
            moves.retain(|mv| self.first_moves.contains(&mv));
        }
    }

    fn ending(&mut self, id: NodeId) -> Numbers {
        if self.has_won() { self.win(id, None) } else { Numbers::refuted(Refutation::FIRM) }
    }

    fn replies_to(&mut self, mv: Move) -> u32 {
        self.work += 1;
        let undo = self.position.make(mv);
        let replies = self.position.count_legal_moves();
        self.position.unmake(mv, undo);
        replies as u32
    }

    #[inline(never)]
    fn list_attacks(&mut self, id: NodeId, scope: Scope) -> Option<Numbers> {
        let (mut moves, first) = (MoveList::new(), self.graph.edges.len());
        self.generate(&mut moves);
        if moves.is_empty() {
            return Some(self.ending(id));
        }
        let (is_in_check, unit) = (self.position.is_check(), self.unit(scope));
        let hints = self.hints.filter(|_| scope == Scope::Threats);
        let hint = hints.and_then(|table| table.probe(self.position.key(), 0)?.mv);
        for &mv in &moves {
            let proof = match () {
                _ if is_check(&self.position, mv) => self.replies_to(mv),
                _ if scope == Scope::Checks || mv.is_pass() => continue,
                _ => self.guess(mv, is_in_check),
            };
            if proof == 0 && self.mates(mv) {
                self.graph.edges.truncate(first);
                return Some(self.win(id, Some(mv)));
            }
            let proof = if hint == Some(mv) { 1 } else { proof.max(1) };
            self.graph.edges.push(Edge::new(mv, Numbers::open(unit * proof, 1)));
        }
        self.graph.attach(id, scope, first);
        None
    }

    fn mates(&mut self, mv: Move) -> bool {
        let undo = self.position.make(mv);
        let mates = self.has_won();
        self.position.unmake(mv, undo);
        mates
    }

    /// Returns the node's numbers if the game is over, or the defender can end it by a mate.
    #[inline(never)]
    fn count_defences(&mut self, id: NodeId, scope: Scope) -> Option<Numbers> {
        if scope == Scope::Checks {
            return (self.position.count_legal_moves() == 0).then(|| self.ending(id));
        }
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        if moves.is_empty() {
            return Some(self.ending(id));
        } else if moves.iter().any(|&mv| self.position.gives_check(mv) && self.replies_to(mv) == 0)
        {
            return Some(Numbers::refuted(Refutation::FIRM));
        }
        self.graph[id].defences = moves.len() as u16;
        None
    }

    #[inline(never)]
    fn list_defences(&mut self, id: NodeId, scope: Scope, cost: u32, mut threat: Option<P>) {
        let unit = self.unit(scope);
        let (mut moves, first) = (MoveList::new(), self.graph.edges.len());
        self.generate(&mut moves);
        for &mv in &moves {
            let captures = scope == Scope::Threats && self.position.captured_by(mv).is_some();
            let mut numbers = match scope {
                _ if captures => Numbers::open(unit * (cost + LOSS_OF_A_PIECE), 1),
                Scope::Checks => Numbers::open(unit * cost, 1),
                // Captures are the likeliest refutations.
                Scope::Threats => Numbers::open(unit * cost, 3),
            };
            if let Some(model) = &mut threat {
                self.work += 1;
                let undo = self.position.make(mv);
                if self.replay(model, LONGEST_REPLAY) {
                    numbers = Numbers::WON;
                }
                self.position.unmake(mv, undo);
            }
            self.graph.edges.push(Edge::new(mv, numbers));
        }
        self.graph.attach(id, scope, first);
    }

    /// Whether the checks that mate in `model`, a like position, mate here too. This is Kawano's
    /// simulation. The attacker is to move in both.
    fn replay(&mut self, model: &mut P, moves_left: u32) -> bool {
        let attack = self.graph.find(model.key()).and_then(|node| node.attack);
        let works = |&mv: &Move| self.position.is_legal(mv) && is_check(&self.position, mv);
        let Some(attack) = attack.filter(works).filter(|_| moves_left > 0) else { return false };
        self.work += 2;
        let undo = (self.position.make(attack), model.make(attack));
        let mut replies = MoveList::new();
        self.position.generate(MoveKind::All, &mut replies);
        let is_new =
            self.graph.find(self.position.key()).is_none_or(|node| node.place_on_path == 0);
        let mates = match replies.is_empty() {
            true => self.has_won(),
            false => {
                is_new && replies.iter().all(|&reply| self.replay_after(reply, model, moves_left))
            }
        };
        self.position.unmake(attack, undo.0);
        model.unmake(attack, undo.1);
        if !mates {
            return false;
        }
        let id = self.current();
        let is_new = self.graph[id].place_on_path == 0;
        if is_new {
            self.win(id, Some(attack));
        }
        is_new
    }

    fn replay_after(&mut self, reply: Move, model: &mut P, moves_left: u32) -> bool {
        self.work += 1;
        let undo = self.position.make(reply);
        let mates = if model.is_legal(reply) {
            let undo = model.make(reply);
            let mates = self.replay(model, moves_left - 1);
            model.unmake(reply, undo);
            mates
        } else {
            self.graph.find(self.position.key()).is_some_and(|node| node.is_won)
        };
        self.position.unmake(reply, undo);
        mates
    }
}
