//! What a successful proof-number search has shown: the attacker's moves, and how long they take.

use chuhe_rules::Move;

use super::NumberSearch;
use super::graph::{ByKey, Graph};
use crate::searchable::Searchable;

/// A proof with a longer line is of no use, and could be too deep for the stack.
const MOST_PLIES: u32 = 200;

/// The attacker's turn in a proof.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub attack: Move,
    /// The defence that holds out longest, unless the attack mates.
    defence: Option<Move>,
    /// To the end of the game, the attack included. Checks that lead back are not counted.
    pub plies: u32,
    /// Whether some do. The count then holds only for the way by which the proof came here.
    pub has_loop: bool,
}

#[derive(Default)]
pub(crate) struct Proof {
    steps: ByKey<Step>,
    /// One for each first move that is proved to lead to the mate, with the longest defence.
    pub lines: Vec<Vec<Move>>,
}

impl<P: Searchable> NumberSearch<'_, P> {
    /// For a search that has ended in a proof. `None` if that is too long.
    pub fn proof(&self) -> Option<Proof> {
        let mut proof = Proof::default();
        let starts = match self.position.turn() == self.attacker {
            true => vec![vec![]],
            false => self.first_moves.iter().map(|&mv| vec![mv]).collect(),
        };
        for mut line in starts {
            let mut position = self.position.clone();
            line.iter().for_each(|&mv| _ = position.make(mv));
            proof.measure(&self.graph, &mut position, MOST_PLIES)?;
            while let Some(step) = proof.steps.get(&position.key()) {
                for mv in [step.attack].into_iter().chain(step.defence) {
                    position.make(mv);
                    line.push(mv);
                }
            }
            proof.lines.push(line);
        }
        Some(proof)
    }
}

impl Proof {
    /// Each position with the attacker to move, by its key.
    pub fn steps(&self) -> impl Iterator<Item = (u64, Step)> {
        self.steps.iter().map(|(&key, &step)| (key, step))
    }

    /// The plies that the win takes from a won position, with the attacker to move.
    fn measure<P: Searchable>(
        &mut self,
        graph: &Graph,
        position: &mut P,
        most: u32,
    ) -> Option<u32> {
        let key = position.key();
        if let Some(step) = self.steps.get(&key) {
            return Some(step.plies);
        }
        let node = graph.find(key).filter(|node| node.is_won)?;
        let Some(attack) = node.attack else { return Some(0) };
        let mut step = Step { attack, defence: None, plies: 1, has_loop: false };
        // Until it is measured, a check that leads back here counts for nothing.
        self.steps.insert(key, Step { plies: 0, has_loop: true, ..step });
        let undo = position.make(attack);
        for defence in position.legal_moves() {
            let undo = position.make(defence);
            let leads_back = self.steps.get(&position.key()).is_some_and(|step| step.plies == 0);
            let plies = 2 + self.measure(graph, position, most.checked_sub(2)?)?;
            step.has_loop |= self.steps.get(&position.key()).is_some_and(|next| next.has_loop);
            position.unmake(defence, undo);
            if plies > step.plies && !leads_back {
                (step.defence, step.plies) = (Some(defence), plies);
            }
        }
        if step.defence.is_none() && position.count_legal_moves() > 0 {
            return None;
        }
        position.unmake(attack, undo);
        self.steps.insert(key, step);
        Some(step.plies)
    }
}
