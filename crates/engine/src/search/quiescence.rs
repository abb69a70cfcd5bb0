//! The search of captures at the leaves, so that no position is judged in mid-exchange.

use chuhe_rules::Move;

use super::exchange::{gains_at_least, worth};
use super::picker::{Picker, Slack, mover};
use super::searcher::Searcher;
use super::trail::SELF_RELIANT;
use crate::searchable::Searchable;
use crate::table::{Bound, Entry};
use crate::value::{INFINITE, WIN, is_decisive};

impl<P: Searchable> Searcher<'_, P> {
    pub fn quiesce<const PV: bool>(&mut self, mut alpha: i32, beta: i32, ply: usize) -> i32 {
        if let Some(score) = self.enter::<PV>(ply) {
            return score;
        }
        let frame = self.frames[ply];
        // Most nodes can end here. Only a slow evaluation hides the wait for the table's entry.
        let evaluation = (!frame.in_check).then(|| self.evaluate(ply));
        if self.margins.leaf_probe == 0
            && let Some(evaluation) = evaluation.filter(|&evaluation| evaluation >= beta)
        {
            return evaluation;
        }
        let entry = self.probe(ply);
        if let Some(entry) = entry
            && !PV
            && (entry.is_at_least(beta) || entry.is_at_most(alpha))
            && self.trusts(&entry, ply)
        {
            return entry.score;
        }

        // Out of check, the side to move need not capture at all.
        let (mut best, mut hope) = (-INFINITE, INFINITE);
        if let Some(evaluation) = evaluation {
            best = refine(evaluation, entry);
            if best >= beta {
                return best;
            }
            alpha = alpha.max(best);
            hope = evaluation + P::margin(self.margins.capture_hope);
        }

        let is_wanted = |mv: &Move| frame.in_check || self.is_capture(*mv);
        let table_move = entry.and_then(|entry| entry.mv).filter(is_wanted);
        let table_move = table_move.filter(|&mv| self.position.is_legal(mv));
        let margins = &self.margins;
        let slack =
            Slack { base: margins.leaf_capture_slack, learnt: margins.capture_slack_history };
        let mut picker = Picker::new(table_move, None, frame.context, slack, None);
        let last_target = frame.entered_by.map(|(mv, ..)| mv.to());
        let (mut best_move, mut reliance, mut searched) = (None, SELF_RELIANT, 0);
        loop {
            if best > -WIN {
                picker.skip_quiets();
            }
            let Some(mv) = picker.next(&self.position, self.history) else { break };
            if best > -WIN {
                if picker.is_at_bad_captures() {
                    break;
                }
                if self.fallibility.overlooks(mv, ply) {
                    continue;
                }
                if Some(mv.to()) != last_target && !self.position.gives_check(mv) {
                    let at_most =
                        hope + worth(&self.position, mv.to()) + self.position.promotion_gain(mv);
                    if at_most <= alpha {
                        best = best.max(at_most);
                        continue;
                    }
                    if searched >= self.margins.leaf_captures
                        || hope <= alpha && !gains_at_least(&self.position, mv, 1)
                    {
                        continue;
                    }
                }
            }

            let undo = self.make(mv, mover(&self.position, mv), ply);
            let score = -self.quiesce::<PV>(-beta, -alpha, ply + 1);
            self.unmake(mv, undo);
            if self.stopped {
                return score;
            }
            searched += 1;
            self.inherit_reliance(&mut reliance, ply, score, score > best);
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if PV {
                    self.extend_line(mv, ply);
                }
                if score >= beta {
                    break;
                }
            }
        }
        if best == -INFINITE {
            return self.score_without_moves(ply);
        }

        let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
        let was_pv = entry.is_some_and(|entry| entry.was_pv);
        self.store(ply, Entry { mv: best_move, score: best, depth: 0, bound, was_pv }, reliance);
        best
    }

    #[inline(always)]
    pub fn is_capture(&self, mv: Move) -> bool {
        self.position.captured_by(mv).is_some()
    }
}

/// An earlier search knows better than the evaluation, where its bound points away from that.
#[inline(always)]
pub(super) fn refine(evaluation: i32, entry: Option<Entry>) -> i32 {
    let is_better = |entry: &Entry| {
        !is_decisive(entry.score) && (entry.is_at_least(evaluation) || entry.is_at_most(evaluation))
    };
    entry.filter(is_better).map_or(evaluation, |entry| entry.score)
}
