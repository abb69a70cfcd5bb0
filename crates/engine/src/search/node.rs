//! The search of one position below the root: principal variation search with pruning,
//! extensions and reductions.

use arrayvec::ArrayVec;
use chuhe_rules::{Move, Piece, Role};

use super::exchange::gains_at_least;
use super::outlook::near_royals;
use super::picker::{Picker, mover};
use super::quiescence::refine;
use super::searcher::Searcher;
use super::trail::SELF_RELIANT;
use crate::searchable::Searchable;
use crate::table::{Bound, Entry};
use crate::value::{DRAW, INFINITE, MAX_PLY, WIN, is_decisive, win_at};

/// Reductions are reckoned in these fractions of a ply.
const PLY: i32 = 1024;

/// What is known about a position before its moves are searched.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    depth: i32,
    /// Whether some move is expected to fail high.
    expects_cutoff: bool,
    /// The move left out, to test whether it is the only good one.
    excluded: Option<Move>,
    entry: Option<Entry>,
    was_pv: bool,
    /// `None` in check.
    evaluation: Option<i32>,
    /// Whether the evaluation has risen since this side's last move.
    improving: bool,
}

/// A move about to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    piece: Piece,
    victim: Option<Role>,
    /// Counted from 1.
    number: i32,
    history: i32,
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
        let evaluation = (!self.frames[ply].in_check).then(|| self.evaluate());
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
        let improving = evaluation.is_some() && evaluation > earlier(2).or_else(|| earlier(4));
        let was_pv = PV || entry.is_some_and(|entry| entry.was_pv);
        let mut node = Node {
            ply,
            depth,
            expects_cutoff,
            excluded: None,
            entry,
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
        if (PV || expects_cutoff) && depth >= 3 && entry.is_none_or(|entry| entry.mv.is_none()) {
            node.depth -= 1;
        }
        self.search_moves::<PV>(&node, alpha, beta)
    }

    /// The score of a position that is so far from the window that its moves need no search.
    #[inline(always)]
    fn prune_node(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let (ply, depth) = (node.ply, node.depth);
        let estimate = refine(node.evaluation?, node.entry);

        // Reverse futility: too far ahead to be caught in the plies that are left.
        let margin = P::margin(40 * depth + 2 * depth * depth - 40 * i32::from(node.improving));
        if depth <= 8 && !node.was_pv && estimate - margin.max(P::margin(16)) >= beta {
            return Some((estimate + beta) / 2);
        }
        // Razoring: so far behind that only a capture can help.
        if depth <= 3 && estimate + P::margin(170 + 130 * depth * depth) < beta {
            let score = self.quiesce::<false>(beta - 1, beta, ply);
            if score < beta {
                return Some(score);
            }
        }
        let may_pass = self.frames[ply].entered_by.is_some() && ply >= self.null_moves_from;
        if depth >= 3 && may_pass && node.expects_cutoff && estimate >= beta {
            return self.try_null_move(node, beta, estimate);
        }
        None
    }

    /// A side that stays ahead even after passing will surely do so by moving, unless it is in
    /// zugzwang. That decides many endings, so those and deep cut-offs are verified by real moves.
    fn try_null_move(&mut self, node: &Node, beta: i32, estimate: i32) -> Option<i32> {
        let (board, us) = (self.position.board(), self.position.turn());
        let fast = [Role::Chariot, Role::Horse, Role::Cannon].map(|role| board.pieces(us, role));
        let fast = fast[0] | fast[1] | fast[2];
        if fast.is_empty() && self.position.hand(us).is_empty() {
            return None;
        }
        let ply = node.ply;
        let depth = node.depth - 5 - node.depth / 3 - ((estimate - beta) / P::margin(130)).min(3);
        let undo = self.make_null(ply);
        let score = -self.search::<false>(-beta, 1 - beta, depth, ply + 1, false);
        self.unmake_null(undo);
        if score < beta || self.stopped {
            return None;
        }
        let mut reliance = self.frames[ply + 1].reliance;
        if self.null_moves_from == 0 && depth > 0 && (node.depth >= 14 || !fast.has_several()) {
            self.null_moves_from = ply + 1 + 3 * depth as usize / 4;
            let verified = self.search::<false>(beta - 1, beta, depth, ply, false);
            self.null_moves_from = 0;
            reliance = self.frames[ply].reliance;
            if verified < beta {
                return None;
            }
        }
        self.frames[ply].reliance = reliance;
        Some(if is_decisive(score) { beta } else { score })
    }

    fn search_moves<const PV: bool>(&mut self, node: &Node, mut alpha: i32, beta: i32) -> i32 {
        let (ply, depth) = (node.ply, node.depth);
        let frame = self.frames[ply];
        let table_move = node.entry.and_then(|entry| entry.mv);
        let mut picker = Picker::new(table_move, frame.killer, frame.context);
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
            let candidate = self.candidate(mv, number, ply);
            let reduction = late_move_reduction(depth, number);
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
            // Near the leaves, a check costs no depth.
            if depth <= 2 && new_depth < depth && self.frames[ply + 1].in_check {
                new_depth += i32::from(self.may_extend(ply));
            }
            let mut score = alpha + 1;
            if number > 1 && depth >= 2 {
                let reduction = reduction + self.adjust_reduction::<PV>(node, &candidate);
                let reduced = (new_depth - reduction / PLY).clamp(1, new_depth + i32::from(PV));
                score = -self.search::<false>(-alpha - 1, -alpha, reduced, ply + 1, true);
                if score > alpha && reduced < new_depth {
                    // By how much it passed says how closely to look again.
                    new_depth += i32::from(score > best + P::margin(35 + 2 * new_depth));
                    new_depth -= i32::from(score < best + P::margin(6));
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
    fn candidate(&self, mv: Move, number: i32, ply: usize) -> Candidate {
        let piece = mover(&self.position, mv);
        let victim = self.position.captured_by(mv).map(Piece::role);
        let history = match victim {
            Some(victim) => self.history.capture(piece, mv.to(), victim),
            None => self.history.quiet(self.frames[ply].context, piece, mv),
        };
        Candidate { mv, piece, victim, number, history }
    }

    /// Whether a move is too unpromising to search, now that another has avoided a loss.
    #[inline(always)]
    fn is_futile(
        &self,
        node: &Node,
        candidate: &Candidate,
        reduction: i32,
        alpha: i32,
        picker: &mut Picker,
    ) -> bool {
        let (depth, mv) = (node.depth, candidate.mv);
        let patience = (4 + depth * depth * 5 / 4)
            * (2 + i32::from(P::HAS_DROPS) + 2 * i32::from(node.was_pv))
            / 2;
        if candidate.number >= patience / (2 - i32::from(node.improving)) {
            picker.skip_quiets();
        }
        let loses = |margin| !gains_at_least(&self.position, mv, -P::margin(margin));
        if candidate.victim.is_some() {
            return loses(220 * depth + candidate.history / 33) && !self.position.gives_check(mv);
        }
        let depth_left = (depth - 1 - reduction / PLY + candidate.history / 6000).max(0);
        let is_hopeless = |evaluation| evaluation + P::margin(25 + 62 * depth_left) <= alpha;
        let is_unpromising = depth_left <= 7 && node.evaluation.is_some_and(is_hopeless)
            || depth <= 4 && candidate.history < -1400 * depth
            || loses(22 * depth_left * depth_left);
        // A check gets the benefit of the doubt, since attacks are often opened by a sacrifice.
        is_unpromising && (!self.position.gives_check(mv) || loses(260 * depth))
    }

    /// Searches the other moves to see whether the stored one stands alone, and so deserves more
    /// depth. If another fails high as well, the node is cut off with the score in `Err`.
    #[inline(always)]
    fn singular_extension<const PV: bool>(
        &mut self,
        node: &Node,
        mv: Move,
        beta: i32,
    ) -> Result<i32, i32> {
        let is_reliable = |entry: &Entry| {
            entry.depth >= node.depth - 3 && entry.is_at_least(-WIN) && !is_decisive(entry.score)
        };
        let Some(entry) = node.entry.filter(is_reliable) else { return Ok(0) };
        if node.depth < 6 || !self.may_extend(node.ply) {
            return Ok(0);
        }
        let bar = entry.score - P::margin(node.depth);
        let others = Node { depth: (node.depth - 1) / 2, excluded: Some(mv), ..*node };
        let score = self.search_moves::<false>(&others, bar - 1, bar);
        if score < bar {
            Ok(1 + i32::from(!PV && score < bar - P::margin(14)))
        } else if !PV && score >= beta && !is_decisive(score) {
            Err(score)
        } else if entry.score >= beta || node.expects_cutoff {
            Ok(-2)
        } else {
            Ok(0)
        }
    }

    /// Keeps a line of forcing moves from growing without end.
    #[inline(always)]
    fn may_extend(&self, ply: usize) -> bool {
        (ply as i32) < 2 * self.root_depth
    }

    /// What the position and the move, which has just been made, add to its reduction.
    #[inline(always)]
    fn adjust_reduction<const PV: bool>(&self, node: &Node, candidate: &Candidate) -> i32 {
        let next = &self.frames[node.ply + 1];
        let is_far_drop = P::HAS_DROPS
            && candidate.mv.from().is_none()
            && !near_royals(&self.position).contains(candidate.mv.to());
        let when = |condition: bool, amount: i32| if condition { amount } else { 0 };
        when(node.expects_cutoff, 1200)
            + when(!node.improving, 950)
            + when(next.cutoffs > 2, 800)
            + when(is_far_drop, 700)
            - when(PV, 700)
            - when(node.was_pv, 600)
            - when(next.in_check, 1500)
            - when(candidate.victim.is_some(), 1100)
            - when(Some(candidate.mv) == self.frames[node.ply].killer, 700)
            - candidate.history * 5 / 28
    }

    fn learn_from_cutoff(&mut self, node: &Node, refutation: &Candidate, failures: &[Candidate]) {
        let frame = &mut self.frames[node.ply];
        frame.cutoffs += 1;
        if refutation.victim.is_none() {
            frame.killer = Some(refutation.mv);
        }
        let (context, bonus) = (frame.context, history_bonus(node.depth));
        let mut reward = |tried: &Candidate, bonus| match tried.victim {
            Some(victim) => self.history.reward_capture(tried.piece, tried.mv.to(), victim, bonus),
            // Quiet moves are not to blame where a capture was best.
            None if refutation.victim.is_some() => {}
            None => self.history.reward_quiet(context, tried.piece, tried.mv, bonus),
        };
        reward(refutation, bonus);
        failures.iter().for_each(|failure| reward(failure, -bonus * 5 / 4));
    }

    /// A stored refutation has worked again.
    #[inline(always)]
    fn learn_from_table(&mut self, entry: &Entry, beta: i32, depth: i32, ply: usize) {
        let is_quiet = |&mv: &Move| !self.is_capture(mv) && self.position.is_legal(mv);
        if entry.score >= beta
            && let Some(mv) = entry.mv.filter(is_quiet)
        {
            let (context, piece) = (self.frames[ply].context, mover(&self.position, mv));
            self.history.reward_quiet(context, piece, mv, history_bonus(depth));
        }
    }

    /// The last move is as promising as the change that it made to the evaluation.
    #[inline(always)]
    fn learn_from_evaluation(&mut self, ply: usize) {
        /// About what the move itself is worth, which is in both evaluations.
        const TEMPO: i32 = 20;
        let (before, now) = (&self.frames[ply - 1], &self.frames[ply]);
        if let (Some(ours), Some(theirs), Some((mv, piece, false))) =
            (before.evaluation, now.evaluation, now.entered_by)
        {
            let bonus = (8 * (TEMPO - theirs - ours)).clamp(-600, 600);
            self.history.reward_anywhere(piece, mv, bonus);
        }
    }

    #[inline(always)]
    fn learn_from_result(&mut self, node: &Node, result: &Entry) {
        // Nothing answered the opponent's last move, so that was a good one.
        if let (Bound::Upper, Some((mv, piece, false))) =
            (result.bound, self.frames[node.ply].entered_by)
            && node.expects_cutoff
        {
            let context = self.frames[node.ply - 1].context;
            self.history.reward_quiet(context, piece, mv, history_bonus(node.depth) / 2);
        }
        if let Some(evaluation) = node.evaluation
            && (result.is_at_least(evaluation) || result.is_at_most(evaluation))
            && !is_decisive(result.score)
            && result.mv.is_none_or(|mv| !self.is_capture(mv))
        {
            self.history.correct(&self.position, node.depth, result.score - evaluation);
        }
    }
}

#[inline(always)]
fn history_bonus(depth: i32) -> i32 {
    (270 * depth - 108).min(2520)
}

/// Grows with the logarithms of the depth and of the move's place in the order.
#[inline(always)]
pub(super) fn late_move_reduction(depth: i32, number: i32) -> i32 {
    // In 32nds, straight between powers of two: integers, so that every machine searches alike.
    let log2 = |n: i32| 32 * (n.ilog2() as i32 - 1) + ((32 * n) >> n.ilog2());
    1000 + log2(depth) * log2(number) * 21 / 80
}

/// The same in whole plies.
pub(super) fn late_move_plies(depth: i32, number: i32) -> i32 {
    late_move_reduction(depth, number) / PLY
}
