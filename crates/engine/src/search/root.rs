//! Iterative deepening over the first moves, and the decision when to stop.

use std::cmp::Reverse;

use chuhe_rules::Move;

use super::budget::difficulty;
use super::depth::PLY;
use super::long_mates::LongMates;
use super::mate_watch::MateWatch;
use super::picker::mover;
use super::searcher::Searcher;
use crate::searchable::Searchable;
use crate::value::{DRAW, INFINITE, MATE, MAX_PLY, is_decisive, win_at};
use crate::{Line, Report, Score};

struct RootMove {
    /// Starts with the move itself.
    line: Vec<Move>,
    /// From the last search that put it first among the moves left.
    score: Option<i32>,
    /// Spent on it in all iterations.
    nodes: u64,
}

impl<P: Searchable> Searcher<'_, P> {
    /// The main thread's search.
    pub fn lead(mut self, allowed: &[Move], on_report: &mut dyn FnMut(&Report)) -> Report {
        let limits = self.shared.task.limits;
        let mut moves = self.root_moves(allowed);
        let lines = limits.lines.clamp(1, moves.len());
        let last_depth = limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 1) as i32;
        let (mut depth, mut stable_iterations, mut average) = (0, 0, None);
        let (mut mate_watch, mut long_mates) = (MateWatch::new(), LongMates::new(allowed));
        while depth < last_depth {
            let previous_best = moves[0].line[0];
            self.iterate(&mut moves, lines, depth + 1);
            if !self.stopped {
                mate_watch.keep_up(&self);
                long_mates.keep_up(&self, moves[0].score.unwrap_or(DRAW));
            }
            match &long_mates.found {
                Some((side, lines)) if *side == self.position.turn() => {
                    lines.iter().for_each(|line| prefer_mate(&mut moves, line));
                }
                Some((_, lines)) => concede(&mut moves, lines),
                None => {}
            }
            if let Some(line) = mate_watch.line() {
                prefer_mate(&mut moves, line);
            }
            if self.stopped {
                break;
            }
            depth += 1;
            on_report(&self.report(&moves[..lines], depth));

            let score = moves[0].score.unwrap_or(DRAW);
            let usual = *average.get_or_insert(score);
            average = Some((usual + score) / 2);
            stable_iterations =
                if moves[0].line[0] == previous_best { stable_iterations + 1 } else { 0 };
            let best_share = moves[0].nodes as f64 / self.nodes.max(1) as f64;
            // A forced move needs only a glance, for its score and the expected reply.
            let need = if moves.len() == 1 { 0.05 } else { 1.0 };
            let factor = need * difficulty(best_share, stable_iterations, usual - score);
            if self.has_done_enough(score, depth, factor) {
                break;
            }
        }
        self.report(&moves[..lines], depth)
    }

    /// A helper's search, which fills the table until the main thread ends.
    pub fn help(mut self, allowed: &[Move]) {
        let mut moves = self.root_moves(allowed);
        for depth in 1..MAX_PLY as i32 {
            self.iterate(&mut moves, 1, depth);
            if self.stopped {
                break;
            }
        }
        self.publish_nodes();
    }

    fn root_moves(&mut self, allowed: &[Move]) -> Vec<RootMove> {
        self.frames[0].evaluation = (!self.frames[0].in_check).then(|| self.evaluate(0));
        let table_move = self.probe(0).and_then(|entry| entry.mv).filter(|mv| allowed.contains(mv));
        let mut picker = self.picker(table_move, 0, i32::MAX);
        std::iter::from_fn(|| picker.next(&self.position, self.history))
            .filter(|mv| allowed.contains(mv))
            .map(|mv| RootMove { line: vec![mv], score: None, nodes: 0 })
            .collect()
    }

    fn has_done_enough(&mut self, score: i32, depth: i32, factor: f64) -> bool {
        let (task, budget) = (&self.shared.task, self.shared.budget);
        let nodes = self.publish_nodes();
        let is_wanted_mate = |most: u32| matches!(Score::from_value(score), Score::Mate(moves @ 1..) if moves as u32 <= most);
        let is_settled = is_decisive(score) && depth > 2 * (MATE - score.abs()) + 8;
        let is_time = |usual: std::time::Duration| {
            is_settled || task.started.elapsed() >= usual.mul_f64(factor)
        };
        let pace = if task.limits.is_paced { factor } else { 1.0 };
        task.control.is_stopped()
            || task.limits.mate.is_some_and(is_wanted_mate)
            || task.limits.soft_nodes.is_some_and(|enough| nodes as f64 >= enough as f64 * pace)
            || budget.usual.is_some_and(is_time) && !task.control.is_pondering()
    }

    /// Brings the best `lines` moves to the front, in order.
    fn iterate(&mut self, moves: &mut [RootMove], lines: usize, depth: i32) {
        self.root_depth = depth;
        for line in 0..lines {
            self.aspire(&mut moves[line..], depth);
            if self.stopped {
                return;
            }
        }
        moves[..lines].sort_by_key(|root_move| Reverse(root_move.score));
    }

    /// Searches in a narrow window around the last score, widening it until the new one fits.
    fn aspire(&mut self, moves: &mut [RootMove], depth: i32) {
        let mut width = P::margin(self.margins.aspiration);
        let (mut alpha, mut beta) = match moves[0].score {
            Some(score) if depth >= 4 => (score - width, score + width),
            _ => (-INFINITE, INFINITE),
        };
        let mut fails_high = 0;
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.search_root(moves, alpha, beta, (depth - fails_high).max(1));
            if self.stopped {
                return;
            } else if score <= alpha {
                (alpha, beta, fails_high) = (score - width, (alpha + beta) / 2 + 1, 0);
            } else if score >= beta {
                beta = score + width;
                fails_high = if is_decisive(score) {
                    0
                } else {
                    (fails_high + 1).min(self.margins.aspiration_shortening)
                };
            } else {
                return;
            }
            width += width * self.margins.aspiration_growth / 16;
        }
    }

    /// Any move that beats `alpha` goes to the front at once, so a stop loses no finished work.
    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        mut alpha: i32,
        beta: i32,
        depth: i32,
    ) -> i32 {
        let mut best = -INFINITE;
        self.frames[2].cutoffs = 0;
        for index in 0..moves.len() {
            let (mv, nodes_before) = (moves[index].line[0], self.nodes);
            let is_quiet = !self.is_capture(mv);
            let undo = self.make(mv, mover(&self.position, mv), 0);
            let mut score = alpha + 1;
            if index > 1 && depth >= 3 && !self.frames[1].in_check {
                let plies = self.late_move_reduction(depth, index as i32) / PLY;
                let reduction = plies - self.margins.root_relief + i32::from(is_quiet);
                if reduction > 0 {
                    let reduced = (depth - 1 - reduction).max(1);
                    score = -self.search::<false>(-alpha - 1, -alpha, reduced, 1, true);
                }
            }
            if index > 0 && score > alpha {
                score = -self.search::<false>(-alpha - 1, -alpha, depth - 1, 1, true);
            }
            if score > alpha {
                score = -self.search::<true>(-beta, -alpha, depth - 1, 1, false);
            }
            self.unmake(mv, undo);
            moves[index].nodes += self.nodes - nodes_before;
            if self.stopped {
                break;
            }
            best = best.max(score);
            if score > alpha {
                self.extend_line(mv, 0);
                moves[index].line = self.lines[0].to_vec();
                moves[index].score = Some(score);
                moves[..=index].rotate_right(1);
                alpha = score;
                if score >= beta {
                    break;
                }
            }
        }
        best
    }

    fn report(&mut self, best: &[RootMove], depth: i32) -> Report {
        // Only a search that was stopped in its first iteration leaves a move unscored.
        let unsearched = self.frames[0].evaluation.unwrap_or(DRAW);
        let line = |root_move: &RootMove| Line {
            score: Score::from_value(root_move.score.unwrap_or(unsearched)),
            moves: root_move.line.clone(),
        };
        let mut lines: Vec<_> = best.iter().map(line).collect();
        if depth > 0 {
            lines.sort_by_key(|line| Reverse(line.score));
        }
        Report {
            depth: depth as u32,
            selective_depth: (self.selective_depth as u32).max(depth as u32),
            nodes: self.publish_nodes(),
            elapsed: self.shared.task.started.elapsed(),
            hash_full: self.shared.task.table.fullness(),
            lines,
        }
    }
}

/// Puts a proved mate first, unless the search has one as short or the move is not allowed.
fn prefer_mate(moves: &mut [RootMove], line: &[Move]) {
    let score = Some(win_at(line.len()));
    let index = moves.iter().position(|root_move| root_move.line[0] == line[0]);
    if let Some(index) = index.filter(|_| moves[0].score < score) {
        (moves[index].line, moves[index].score) = (line.to_vec(), score);
        moves[..=index].rotate_right(1);
    }
}

/// Scores every move by the mate that is proved to follow, unless the search has one as short.
fn concede(moves: &mut [RootMove], lines: &[Vec<Move>]) {
    for root_move in &mut *moves {
        let Some(line) = lines.iter().find(|line| line[0] == root_move.line[0]) else { continue };
        let score = -win_at(line.len());
        if root_move.score.is_none_or(|own| own > score) {
            (root_move.line, root_move.score) = (line.clone(), Some(score));
        }
    }
    moves.sort_by_key(|root_move| Reverse(root_move.score));
}
