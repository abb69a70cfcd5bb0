//! How much more or less deeply than usual a move is searched.

use chuhe_rules::{Move, Role};

use super::node::{Candidate, Node};
use super::outlook::near_royals;
use super::searcher::Searcher;
use crate::searchable::Searchable;
use crate::table::{Bound, Entry};
use crate::value::{WIN, is_decisive};

/// Reductions are reckoned in these fractions of a ply.
pub(super) const PLY: i32 = 1024;

impl<P: Searchable> Searcher<'_, P> {
    /// Searches the other moves to see whether the stored one stands alone, and so deserves more
    /// depth. If another fails high as well, the node is cut off with the score in `Err`.
    #[inline(always)]
    pub fn singular_extension<const PV: bool>(
        &mut self,
        node: &Node,
        mv: Move,
        beta: i32,
    ) -> Result<i32, i32> {
        let is_reliable = |entry: &Entry| {
            entry.depth >= node.depth - 3 && entry.is_at_least(-WIN) && !is_decisive(entry.score)
        };
        let Some(entry) = node.entry.filter(is_reliable) else { return Ok(0) };
        if !self.may_extend(node.ply) {
            return Ok(0);
        }
        if node.depth < self.margins.singular_depth {
            // A move that failed high from well below beta is likely the only one that does.
            let stands_out = self.margins.shallow_extension == 1
                && node.expects_cutoff
                && entry.bound == Bound::Lower
                && node.evaluation.is_some_and(|it| it <= beta - P::margin(15));
            return Ok(stands_out.into());
        }
        let bar = entry.score - P::margin(self.margins.singular * node.depth / 16);
        let others = Node { depth: (node.depth - 1) / 2, excluded: Some(mv), ..*node };
        let score = self.search_moves::<false>(&others, bar - 1, bar);
        if score < bar {
            let margins = &self.margins;
            let gap = if PV { margins.pv_double_extension } else { margins.double_extension };
            let may_double = !PV || gap > 0;
            Ok(1 + i32::from(may_double && score < bar - P::margin(gap)))
        } else if !PV && score >= beta && !is_decisive(score) {
            Err(score)
        } else if entry.score >= beta || node.expects_cutoff {
            Ok(-2)
        } else {
            Ok(0)
        }
    }

    /// Near the leaves, a check that has just been made costs no depth.
    #[inline(always)]
    pub fn check_extension(&self, node: &Node, new_depth: i32) -> i32 {
        let checks = self.frames[node.ply + 1].in_check;
        i32::from(node.depth <= 2 && new_depth < node.depth && checks && self.may_extend(node.ply))
    }

    /// Keeps a line of forcing moves from growing without end.
    #[inline(always)]
    fn may_extend(&self, ply: usize) -> bool {
        (ply as i32) < 2 * self.root_depth
    }

    /// What the position and the move, which has just been made, add to its reduction.
    #[inline(always)]
    pub fn adjust_reduction<const PV: bool>(&self, node: &Node, candidate: &Candidate) -> i32 {
        let (next, margins) = (&self.frames[node.ply + 1], &self.margins);
        let is_far_drop = P::HAS_DROPS
            && candidate.mv.from().is_none()
            && !near_royals(&self.position).contains(candidate.mv.to());
        let is_outshone = node.has_stored_capture && candidate.victim.is_none();
        let takes_guard = matches!(candidate.victim, Some(Role::Advisor | Role::Elephant));
        let when = |condition: bool, amount: i32| if condition { amount } else { 0 };
        when(node.expects_cutoff, margins.reduction_cut_node)
            + when(!PV && !node.expects_cutoff, margins.reduction_all_node)
            + when(!node.improving, margins.reduction_not_improving)
            + when(next.cutoffs > 2, margins.reduction_refuted)
            + when(is_outshone, margins.reduction_capture_stored)
            + when(is_far_drop, margins.reduction_far_drop)
            - when(PV, margins.reduction_pv)
            - when(node.was_pv, margins.reduction_was_pv)
            - when(next.in_check, margins.reduction_check)
            - when(self.frames[node.ply].in_check, margins.reduction_evasion)
            - when(candidate.victim.is_some(), margins.reduction_capture)
            - when(takes_guard, margins.reduction_guard)
            - when(Some(candidate.mv) == self.frames[node.ply].killer, margins.reduction_killer)
            - candidate.history * margins.reduction_history / 280
    }

    /// What the evaluation after the move adds to it. That is remembered for the next node.
    #[inline(always)]
    pub fn reduction_by_deficit(&mut self, ply: usize, depth: i32, alpha: i32) -> i32 {
        if self.margins.reduction_deficit == 0 || depth <= 2 || self.frames[ply + 1].in_check {
            return 0;
        }
        (alpha + self.evaluate(ply + 1)).clamp(-60, 100) * self.margins.reduction_deficit
    }

    /// Grows with the logarithms of the depth and of the move's place in the order.
    #[inline(always)]
    pub fn late_move_reduction(&self, depth: i32, number: i32) -> i32 {
        // In 32nds, straight between powers of two: integers, so that every machine searches alike.
        let log2 = |n: i32| 32 * (n.ilog2() as i32 - 1) + ((32 * n) >> n.ilog2());
        self.margins.reduction + log2(depth) * log2(number) * self.margins.reduction_growth / 800
    }
}
