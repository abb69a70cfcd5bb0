//! Wins that rest on the ban on perpetual check.
//!
//! Where the defender's checks lead back to a position on the path, the search assumes a win and
//! goes on. At the position where those checks began, the assumptions are confirmed together or
//! withdrawn. So a won position is won however it is reached.

use chuhe_rules::Move;

use super::graph::{NodeId, Numbers};
use super::{NumberSearch, Scope, TOO_FAR};
use crate::searchable::Searchable;

const MOST_POSITIONS: usize = 300;

impl<P: Searchable> NumberSearch<'_, P> {
    /// Whether the current position and all that its win is assumed on depend only on each other.
    /// The defender can then leave them only for a lost position, and stay only by checking.
    #[cold]
    pub(super) fn confirm<const ATTACKS: bool>(&mut self) -> bool {
        let mut members = Vec::new();
        let holds = self.gather::<ATTACKS>(&mut members).proof == 0;
        if holds {
            members.into_iter().for_each(|(id, attack)| _ = self.win(id, attack));
        }
        holds
    }

    /// Follows the assumptions, and withdraws those that lead to an open position.
    fn gather<const ATTACKS: bool>(
        &mut self,
        members: &mut Vec<(NodeId, Option<Move>)>,
    ) -> Numbers {
        self.work += 1;
        let id = self.current();
        if self.graph[id].is_won || members.iter().any(|&(member, _)| member == id) {
            return Numbers::WON;
        } else if members.len() == MOST_POSITIONS || !self.graph.is_expanded(id, Scope::Threats) {
            return Numbers::open(TOO_FAR, 1);
        }
        let (numbers, best, _) = self.graph.survey::<ATTACKS>(id, Scope::Threats);
        if numbers.proof > 0 {
            return numbers;
        }
        members.push((id, ATTACKS.then(|| self.graph.edges[best].mv)));
        for index in if ATTACKS { best..best + 1 } else { self.graph.edges_of(id, Scope::Threats) }
        {
            let edge = self.graph.edges[index];
            if edge.numbers.is_assumed() {
                let undo = self.position.make(edge.mv);
                let found = if ATTACKS {
                    self.gather::<false>(members)
                } else {
                    self.gather::<true>(members)
                };
                self.position.unmake(edge.mv, undo);
                if found.proof > 0 {
                    // Only a visit can tell whether a refutation holds on this path.
                    let proof = if found.proof == TOO_FAR { TOO_FAR } else { 1 };
                    self.graph.edges[index].numbers = Numbers::open(proof, 1);
                    return found;
                }
            }
        }
        Numbers::WON
    }
}
