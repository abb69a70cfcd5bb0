//! What a node teaches the histories.

use chuhe_rules::Move;

use super::node::{Candidate, Node};
use super::picker::mover;
use super::searcher::Searcher;
use crate::searchable::Searchable;
use crate::table::{Bound, Entry};
use crate::value::is_decisive;

impl<P: Searchable> Searcher<'_, P> {
    pub fn learn_from_cutoff(
        &mut self,
        node: &Node,
        refutation: &Candidate,
        failures: &[Candidate],
    ) {
        let frame = &mut self.frames[node.ply];
        frame.cutoffs += 1;
        if refutation.victim.is_none() {
            frame.killer = Some(refutation.mv);
        }
        let (context, bonus) = (frame.context, self.history_bonus(node.depth));
        let malus = bonus * self.margins.history_malus / 100;
        let mut reward = |tried: &Candidate, bonus| match tried.victim {
            Some(victim) => self.history.reward_capture(tried.piece, tried.mv.to(), victim, bonus),
            // Quiet moves are not to blame where a capture was best.
            None if refutation.victim.is_some() => {}
            None => self.history.reward_quiet(context, tried.piece, tried.mv, bonus),
        };
        reward(refutation, bonus);
        failures.iter().for_each(|failure| reward(failure, -malus));
    }

    /// A stored refutation has worked again.
    #[inline(always)]
    pub fn learn_from_table(&mut self, entry: &Entry, beta: i32, depth: i32, ply: usize) {
        let is_quiet = |&mv: &Move| !self.is_capture(mv) && self.position.is_legal(mv);
        if entry.score >= beta
            && let Some(mv) = entry.mv.filter(is_quiet)
        {
            let (context, piece) = (self.frames[ply].context, mover(&self.position, mv));
            self.history.reward_quiet(context, piece, mv, self.history_bonus(depth));
        }
    }

    /// The last move is as promising as the change that it made to the evaluation.
    #[inline(always)]
    pub fn learn_from_evaluation(&mut self, ply: usize) {
        let (before, now) = (&self.frames[ply - 1], &self.frames[ply]);
        if let (Some(ours), Some(theirs), Some((mv, piece, false))) =
            (before.evaluation, now.evaluation, now.entered_by)
        {
            let gain = (self.margins.tempo - theirs - ours).clamp(-75, 75);
            self.history.reward_anywhere(piece, mv, gain * self.margins.history_evaluation);
        }
    }

    #[inline(always)]
    pub fn learn_from_result(&mut self, node: &Node, result: &Entry) {
        // Nothing answered the opponent's last move, so that was a good one.
        if let (Bound::Upper, Some((mv, piece, false))) =
            (result.bound, self.frames[node.ply].entered_by)
            && node.expects_cutoff
        {
            let context = self.frames[node.ply - 1].context;
            let bonus = self.history_bonus(node.depth) * self.margins.history_unanswered / 16;
            self.history.reward_quiet(context, piece, mv, bonus);
        }
        if let Some(evaluation) = node.evaluation
            && (result.is_at_least(evaluation) || result.is_at_most(evaluation))
            && !is_decisive(result.score)
            && result.mv.is_none_or(|mv| !self.is_capture(mv))
        {
            let bonus = (result.score - evaluation) * node.depth * self.margins.correction_rate / 8;
            self.history.correct(&self.position, self.frames[node.ply].context, bonus);
        }
    }

    #[inline(always)]
    fn history_bonus(&self, depth: i32) -> i32 {
        (self.margins.history_bonus * depth - 108).min(self.margins.history_most)
    }
}
