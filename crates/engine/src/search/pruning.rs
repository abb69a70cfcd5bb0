//! Leaving out whole positions, and single moves, that are unlikely to matter.

use chuhe_rules::{Move, Role};

use super::depth::PLY;
use super::exchange::{gains_at_least, worth};
use super::node::{Candidate, Node};
use super::picker::Picker;
use super::quiescence::refine;
use super::searcher::Searcher;
use crate::searchable::Searchable;
use crate::value::is_decisive;

/// However bad its history, a capture need not win more than this by exchanges.
const ENOUGH_GAIN: i32 = 30;

impl<P: Searchable> Searcher<'_, P> {
    /// The score of a position that is so far from the window that its moves need no search.
    #[inline(always)]
    pub fn prune_node(&mut self, node: &Node, beta: i32) -> Option<i32> {
        let (ply, depth, margins) = (node.ply, node.depth, &self.margins);
        let estimate = refine(node.evaluation?, node.entry);

        // Reverse futility: too far ahead to be caught in the plies that are left.
        let is_trusted = !node.was_pv || margins.bold_reverse_futility == 1;
        if depth <= 8 && is_trusted && estimate - self.safe_lead(node) >= beta {
            let trust = margins.reverse_futility_trust;
            return Some((estimate * trust + beta * (16 - trust)) / 16);
        }
        // Razoring: so far behind that only a capture can help.
        let margin = P::margin(margins.razoring + margins.razoring_depth * depth * depth);
        if depth <= 3 && estimate + margin < beta {
            let score = self.quiesce::<false>(beta - 1, beta, ply);
            if score < beta {
                return Some(score);
            }
        }
        let may_pass = self.frames[ply].entered_by.is_some() && ply >= self.null_moves_from;
        let is_promising = self.margins.wary_null_move == 0
            || !node.has_stored_capture && node.evaluation? >= beta + P::margin(30 - 5 * depth);
        if depth >= 3 && may_pass && node.expects_cutoff && estimate >= beta && is_promising {
            return self.try_null_move(node, beta, estimate);
        }
        None
    }

    #[inline(always)]
    fn safe_lead(&self, node: &Node) -> i32 {
        let (depth, margins) = (node.depth, &self.margins);
        let lead = (margins.reverse_futility + margins.reverse_futility_square * depth) * depth
            - margins.reverse_futility_improving * i32::from(node.improving);
        // Scores swing less as the board empties.
        let growth = match margins.reverse_futility_piece {
            0 => 0,
            each => each * (self.position.board().occupied().count() as i32 - 20),
        };
        P::margin((lead * (256 + growth) / 256).max(margins.reverse_futility_least))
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
        let surplus = (estimate - beta) / P::margin(self.margins.null_move_lead);
        let depth =
            node.depth - 5 - node.depth * self.margins.null_move_growth / 12 - surplus.min(3);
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

    /// Whether a move is too unpromising to search, now that another has avoided a loss.
    #[inline(always)]
    pub fn is_futile(
        &self,
        node: &Node,
        candidate: &Candidate,
        reduction: i32,
        alpha: i32,
        picker: &mut Picker,
    ) -> bool {
        let patience = (self.margins.patience + node.depth * node.depth * 5 / 4)
            * (2 + i32::from(self.position.has_drops()) + 2 * i32::from(node.was_pv))
            / 2;
        if candidate.number >= patience / (2 - i32::from(node.improving)) {
            picker.skip_quiets();
        }
        let reduced = node.depth - 1 - reduction / PLY;
        // In check there is no evaluation to fall short.
        let deficit = node.evaluation.map(|evaluation| alpha - evaluation);
        match candidate.victim {
            Some(_) => self.is_futile_capture(node, candidate, reduced.max(0), deficit),
            None => self.is_futile_quiet(node, candidate, reduced, deficit),
        }
    }

    #[inline(always)]
    fn is_futile_capture(
        &self,
        node: &Node,
        &Candidate { mv, history, .. }: &Candidate,
        reduced: i32,
        deficit: Option<i32>,
    ) -> bool {
        let margins = &self.margins;
        let hope = || {
            P::margin(margins.capture_futility * (1 + reduced))
                + worth(&self.position, mv.to()) * 3 / 4
        };
        let stake = margins.capture_loss_base + margins.capture_loss * node.depth + history / 33;
        let is_unpromising = reduced < margins.capture_futility_depth && deficit >= Some(hope())
            || self.loses(mv, stake.max(-ENOUGH_GAIN));
        is_unpromising && !self.position.gives_check(mv)
    }

    #[inline(always)]
    fn is_futile_quiet(
        &self,
        node: &Node,
        &Candidate { mv, history, .. }: &Candidate,
        reduced: i32,
        deficit: Option<i32>,
    ) -> bool {
        let (depth, margins) = (node.depth, &self.margins);
        let left = (reduced + history * margins.history_plies / 90_000).max(0);
        let hope = P::margin(margins.futility + margins.futility_depth * left)
            + self.position.promotion_gain(mv);
        let is_unpromising = left <= 7 && deficit >= Some(hope)
            || depth <= margins.history_pruning_depth && history < -margins.history_pruning * depth
            || self.loses(mv, margins.quiet_loss_depth * depth + margins.quiet_loss * left * left);
        // A check gets the benefit of the doubt, since attacks are often opened by a sacrifice.
        is_unpromising
            && (!self.position.gives_check(mv) || self.loses(mv, margins.check_loss * depth))
    }

    /// Whether a move loses more than `margin` by exchanges.
    #[inline(always)]
    fn loses(&self, mv: Move, margin: i32) -> bool {
        !gains_at_least(&self.position, mv, -P::margin(margin))
    }
}
