//! A look for forced mates beside the main search, whose pruning can hide one for long: a mate
//! often begins with a sacrifice, or with one drop among hundreds.

use chuhe_rules::Move;

use super::searcher::Searcher;
use crate::MateSearch;
use crate::searchable::Searchable;
use crate::solve::{Allowance, MateFinder};

/// A shorter search, such as a weak level's, goes without.
const FIRST_NODES: u64 = 15_000;
/// Nodes of the main search for each unit of a prover's work, which makes it a few percent.
const NODES_PER_WORK: u64 = 6;
const MOST_MOVES: u32 = 12;
const TABLE_SLOTS: usize = 1 << 14;

pub(super) struct MateWatch<'a, P>(Option<MateFinder<'a, P>>);

impl<'a, P: Searchable> MateWatch<'a, P> {
    pub fn new() -> Self {
        MateWatch(None)
    }

    /// Takes the look as far as the main search's nodes allow.
    pub fn keep_up(&mut self, searcher: &Searcher<'a, P>) {
        // The prover knows no history, so it is silent where that could end the game first.
        if searcher.nodes < FIRST_NODES || searcher.trail.has_repeated {
            return;
        }
        let search = MateSearch::new(searcher.plies_to_the_limit().div_ceil(2).min(MOST_MOVES));
        let finder =
            self.0.get_or_insert_with(|| MateFinder::new(&searcher.position, search, TABLE_SLOTS));
        finder.advance(searcher.allowance(searcher.nodes / NODES_PER_WORK), &mut |_| {});
    }

    /// The line of the mate found, if any.
    pub fn line(&self) -> Option<&[Move]> {
        self.0.as_ref()?.line()
    }
}

impl<'a, P: Searchable> Searcher<'a, P> {
    /// So much work for a solver, within this search's time.
    pub(super) fn allowance(&self, work: u64) -> Allowance<'a> {
        let (task, budget) = (&self.shared.task, self.shared.budget);
        let deadline = budget.most.and_then(|most| task.started.checked_add(most));
        Allowance { control: task.control, deadline, work }
    }

    /// How long the game lasts at least, if nothing is captured.
    pub(super) fn plies_to_the_limit(&self) -> u32 {
        let count = self.trail.count();
        count.limit_plies().map_or(u32::MAX, |limit| limit.saturating_sub(count.plies()))
    }
}
