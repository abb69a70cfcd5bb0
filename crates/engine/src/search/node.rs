//! The search of one position below the root: principal variation search.

use arrayvec::ArrayVec;
use chuhe_rules::{Move, Piece, Role};

use super::depth::PLY;
use super::picker::mover;
use super::searcher::Searcher;
use super::trail::SELF_RELIANT;
use crate::searchable::Searchable;
use crate::table::{Bound, Entry};
use crate::value::{DRAW, INFINITE, MAX_PLY, WIN, is_decisive, win_at};

/// What is known about a position before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    pub depth: i32,
    /// Whether some move is expected to fail high.
    pub expects_cutoff: bool,
    /// The move left out, to test whether it is the only good one.
    pub excluded: Option<Move>,
    pub entry: Option<Entry>,
    /// Whether the entry's move is a capture.
    pub has_stored_capture: bool,
    pub was_pv: bool,
    /// `None` in check.
    pub evaluation: Option<i32>,
    /// Whether the evaluation has risen since this side's last move.
    pub improving: bool,
}

/// A move about to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub piece: Piece,
    pub victim: Option<Role>,
    /// Counted from 1.
    pub number: i32,
    /// With half of what a policy adds to it.
    pub history: i32,
}

impl<P: Searchable> Searcher<'_, P> {
    #[inline]
    pub fn search<const PV: bool>(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        expects_cutoff: bool,
    ) -> i32 {
        // Quiescence would miss the quiet reply that completes a repetition.
        let depth = if ply == 1 && self.is_ruling_near(ply) { depth.max(1) } else { depth };
        if depth <= 0 {
            self.quiesce::<PV>(alpha, beta, ply)
        } else {
            self.search_node::<PV>(alpha, beta, depth.min(MAX_PLY as i32), ply, expects_cutoff)
        }
    }

    fn search_node<const PV: bool>(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
        expects_cutoff: bool,
    ) -> i32 {
        if let Some(score) = self.enter::<PV>(ply) {
            return score;
        }
        // No line from here can beat a win that is already shorter.
        let (alpha, beta) = (alpha.max(-win_at(ply)), beta.min(win_at(ply + 1)));
        if alpha >= beta {
            return alpha;
        }

        // Evaluating first gives the table's entry time to arrive from memory.
        let evaluation = (!self.frames[ply].in_check).then(|| self.evaluate(ply));
        let mut entry = self.probe(ply);
        if let Some(entry) = &mut entry {
            let settles = entry.is_at_least(beta) || entry.is_at_most(alpha);
            if !PV && settles && entry.depth >= depth && self.trusts(entry, ply) {
                self.learn_from_table(entry, beta, depth, ply);
                return entry.score;
            }
            entry.mv = entry.mv.filter(|&mv| self.position.is_legal(mv));
        }

        self.frames[ply].evaluation = evaluation;
        self.learn_from_evaluation(ply);
        self.frames[ply + 1].killer = None;
        self.frames[ply + 2].cutoffs = 0;
        let earlier = |back| self.frames[ply.checked_sub(back)?].evaluation;
        let improving = evaluation.is_some_and(|now| {
            Some(now + self.margins.improving_slack) > earlier(2).or_else(|| earlier(4))
        });
        let was_pv = PV || entry.is_some_and(|entry| entry.was_pv);
        let mut node = Node {
            ply,
            depth,
            expects_cutoff,
            excluded: None,
            entry,
            has_stored_capture: entry.and_then(|it| it.mv).is_some_and(|mv| self.is_capture(mv)),
            was_pv,
            evaluation,
            improving,
        };

        if !PV
            && !is_decisive(beta)
            && !self.is_ruling_near(ply)
            && !self.position.turns_on_a_pass()
            && let Some(score) = self.prune_node(&node, beta)
        {
            return score;
        }
        // With no stored move the ordering is poor, and the next iteration will do better.
        if (PV || expects_cutoff)
            && depth >= self.margins.unsorted_depth
            && entry.is_none_or(|entry| entry.mv.is_none())
        {
            node.depth -= 1;
        }
        self.search_moves::<PV>(&node, alpha, beta)
    }

    pub fn search_moves<const PV: bool>(&mut self, node: &Node, mut alpha: i32, beta: i32) -> i32 {
        let (ply, mut depth) = (node.ply, node.depth);
        let table_move = node.entry.and_then(|entry| entry.mv);
        let mut picker = self.picker(table_move, ply, depth);
        let mut failures = ArrayVec::<Candidate, 32>::new();
        let (mut best, mut best_move, mut reliance, mut number) =
            (-INFINITE, None, SELF_RELIANT, 0);
        // While a shorter mate is sought, the evaluation says nothing about a move.
        let may_prune = alpha < WIN && !self.is_ruling_near(ply);

        while let Some(mv) = picker.next(&self.position, self.history) {
            if Some(mv) == node.excluded {
                continue;
            }
            number += 1;
            let candidate = self.candidate(mv, number, picker.guided_score(), ply);
            let reduction = self.late_move_reduction(depth, number);
            if best > -WIN
                && (may_prune && self.is_futile(node, &candidate, reduction, alpha, &mut picker)
                    || self.fallibility.overlooks(mv, ply))
            {
                // The moves left out are not as bad as the worst of those searched may be.
                best = best.max(node.evaluation.map_or(best, |evaluation| evaluation.min(alpha)));
                continue;
            }

            let mut new_depth = depth - 1;
            if Some(mv) == table_move && node.excluded.is_none() {
                match self.singular_extension::<PV>(node, mv, beta) {
                    Ok(extension) => new_depth += extension,
                    Err(cutoff) => return cutoff,
                }
            }
            if self.stopped {
                return DRAW;
            }

            let undo = self.make(mv, candidate.piece, ply);
            new_depth += self.check_extension(node, new_depth);
            let mut score = alpha + 1;
            if number > 1 && depth >= 2 {
                let reduction = reduction
                    + self.adjust_reduction::<PV>(node, &candidate)
                    + self.reduction_by_deficit(ply, depth, alpha);
                let (least, most) = (self.margins.least_reduced_depth, new_depth + i32::from(PV));
                let reduced = (new_depth - reduction / PLY).clamp(least, most);
                score = -self.search::<false>(-alpha - 1, -alpha, reduced, ply + 1, true);
                if score > alpha && reduced < new_depth {
                    // By how much it passed says how closely to look again.
                    let deeper = P::margin(self.margins.deeper + 2 * new_depth);
                    new_depth += i32::from(score > best + deeper);
                    new_depth -= i32::from(score < best + P::margin(self.margins.shallower));
                    if reduced < new_depth {
                        let cutoff = !node.expects_cutoff;
                        score =
                            -self.search::<false>(-alpha - 1, -alpha, new_depth, ply + 1, cutoff);
                    }
                }
            } else if !PV || number > 1 {
                let cutoff = !node.expects_cutoff;
                score = -self.search::<false>(-alpha - 1, -alpha, new_depth, ply + 1, cutoff);
            }
            if PV && score > alpha {
                score = -self.search::<true>(-beta, -alpha, new_depth, ply + 1, false);
            }
            self.unmake(mv, undo);
            if self.stopped {
                return DRAW;
            }

            if score >= beta {
                // The other moves have no part in a cut-off.
                reliance = SELF_RELIANT;
            }
            self.inherit_reliance(&mut reliance, ply, score, score > best);
            best = best.max(score);
            if score > alpha {
                (alpha, best_move) = (score, Some(mv));
                if PV {
                    self.extend_line(mv, ply);
                }
                if score >= beta {
                    self.learn_from_cutoff(node, &candidate, &failures);
                    break;
                }
                if (3..14).contains(&depth) && !is_decisive(score) {
                    depth -= self.margins.shallower_rivals;
                }
            } else {
                let _ = failures.try_push(candidate);
            }
        }

        if node.excluded.is_some() {
            self.frames[ply].reliance = reliance;
            return if number == 0 { alpha } else { best };
        }
        if number == 0 {
            return self.score_without_moves(ply);
        }
        let is_plain_cutoff = best >= beta && !is_decisive(best) && !is_decisive(beta);
        if self.margins.modest_cutoffs == 1 && is_plain_cutoff {
            best = (best * depth + beta) / (depth + 1);
        }
        let bound = match best_move {
            Some(_) if best >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let entry = Entry { mv: best_move, score: best, depth, bound, was_pv: node.was_pv };
        self.learn_from_result(node, &entry);
        self.store(ply, entry, reliance);
        best
    }

    #[inline(always)]
    fn candidate(&self, mv: Move, number: i32, guided_score: Option<i32>, ply: usize) -> Candidate {
        let piece = mover(&self.position, mv);
        let victim = self.position.captured_by(mv).map(Piece::role);
        let history = match victim {
            Some(victim) => self.history.capture(piece, mv.to(), victim),
            None => self.history.quiet(self.frames[ply].context, piece, mv),
        };
        let history = guided_score.map_or(history, |score| (history + score) / 2);
        Candidate { mv, piece, victim, number, history }
    }
}
