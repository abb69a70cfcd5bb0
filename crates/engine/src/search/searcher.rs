//! One thread's state, and the steps that every kind of node takes.

use std::any::Any;
use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;
use chuhe_rules::referee::rule_position;
use chuhe_rules::{Move, Piece, Undo};

use super::history::{Arrival, Context, History};
use super::margins::MarginTable;
use super::picker::{Guide, Picker, Slack};
use super::trail::{Reliance, SELF_RELIANT, Trail, score};
use super::{Shared, endings};
use crate::evaluation::Evaluator;
use crate::level::Fallibility;
use crate::network::Network;
use crate::network::policy::Policy;
use crate::searchable::Searchable;
use crate::table::{Bound, Entry, Table};
use crate::value::{DRAW, MAX_PLY, is_decisive, win_at};

/// Nodes between looks at the clock and at the other threads.
const POLL_INTERVAL: u64 = 1024;
/// What a win on points at the no-capture limit is worth while a capture can still upset it.
const LEAD_ON_POINTS: i32 = 700;

/// What the search remembers about one ply of the current line.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The move that led here with the piece that made it, and whether it captured. `None` at the
    /// root and after a null move.
    pub entered_by: Option<(Move, Piece, bool)>,
    pub context: Context,
    pub in_check: bool,
    /// `None` in check.
    pub evaluation: Option<i32>,
    /// The last quiet move to refute a sibling position.
    pub killer: Option<Move>,
    /// How many nodes at this ply have failed high under the current grandparent.
    pub cutoffs: u32,
    /// What the score last returned from this ply rests on.
    pub reliance: Reliance,
}

pub(super) struct Searcher<'a, P> {
    pub position: P,
    pub shared: &'a Shared<'a>,
    pub history: &'a mut History,
    pub trail: Trail,
    pub frames: [Frame; MAX_PLY + 3],
    /// The best line from each ply.
    pub lines: Vec<ArrayVec<Move, MAX_PLY>>,
    pub margins: MarginTable,
    pub policy: Option<&'a Policy>,
    pub fallibility: Fallibility,
    pub root_depth: i32,
    pub selective_depth: usize,
    /// No null move is tried before this ply, while one is being verified.
    pub null_moves_from: usize,
    pub nodes: u64,
    pub stopped: bool,
    table: &'a Table,
    evaluator: Evaluator<'a>,
    published_nodes: u64,
    next_poll: u64,
}

impl<'a, P: Searchable> Searcher<'a, P> {
    pub fn new(root: &P, shared: &'a Shared, history: &'a mut History, any_move: Move) -> Self {
        let frame = Frame {
            entered_by: None,
            context: [Arrival::NONE; 2],
            in_check: root.is_check(),
            evaluation: None,
            killer: None,
            cutoffs: 0,
            reliance: SELF_RELIANT,
        };
        let task = &shared.task;
        Searcher {
            position: root.clone(),
            shared,
            history,
            trail: Trail::new(task.game, any_move),
            frames: [frame; MAX_PLY + 3],
            lines: (0..MAX_PLY + 2).map(|_| ArrayVec::new()).collect(),
            margins: task.margins.table(task.network),
            policy: task.network.and_then(Network::policy),
            fallibility: task.fallibility,
            root_depth: 0,
            selective_depth: 0,
            null_moves_from: 0,
            nodes: 0,
            stopped: false,
            table: task.table,
            evaluator: Evaluator::new(task.network, root),
            published_nodes: 0,
            next_poll: task.limits.nodes.map_or(POLL_INTERVAL, |most| most.min(POLL_INTERVAL)),
        }
    }

    /// Adds this thread's nodes to the common count, and returns that.
    pub fn publish_nodes(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.published_nodes, self.nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    #[cold]
    fn poll(&mut self) {
        let (task, budget) = (&self.shared.task, self.shared.budget);
        let nodes = self.publish_nodes();
        let nodes_left = task.limits.nodes.map_or(u64::MAX, |most| most.saturating_sub(nodes));
        self.next_poll = self.nodes + nodes_left.min(POLL_INTERVAL);
        let is_late = budget.most.is_some_and(|most| task.started.elapsed() >= most);
        self.stopped = nodes_left == 0
            || is_late && !task.control.is_pondering()
            || task.control.is_stopped()
            || self.shared.finished.load(Relaxed);
    }

    /// Begins a node below the root. Returns its score if that needs no search.
    #[inline(always)]
    pub fn enter<const PV: bool>(&mut self, ply: usize) -> Option<i32> {
        if PV {
            self.lines[ply].clear();
            self.selective_depth = self.selective_depth.max(ply);
        }
        self.frames[ply].reliance = SELF_RELIANT;
        if self.nodes >= self.next_poll && !self.stopped {
            self.poll();
        }
        if self.stopped {
            return Some(DRAW);
        }
        if self.position.turns_on_a_pass()
            && let Some(score) = self.score_by_passing::<PV>(ply)
        {
            return Some(score);
        }
        if let Some((score, reliance)) = self.trail.ruling(&self.position, ply) {
            self.frames[ply].reliance = reliance;
            return Some(score);
        }
        if self.shared.task.endings.is_some()
            && let Some(score) = self.score_by_tables(ply)
        {
            return Some(score);
        }
        let us = self.position.turn();
        let lacks_royals = |side| self.position.royals(side).is_empty();
        if P::HAS_SEVERAL_ROYALS && (lacks_royals(us) || lacks_royals(!us)) {
            return Some(self.score_without_moves(ply));
        }
        (ply >= MAX_PLY - 1).then(|| self.evaluate(ply))
    }

    /// Only a capture leads into a table, and it also wipes out the history that a table ignores.
    #[inline(never)]
    fn score_by_tables(&self, ply: usize) -> Option<i32> {
        self.frames[ply].entered_by.filter(|&(_, _, captured)| captured)?;
        let position = (&self.position as &dyn Any).downcast_ref()?;
        let found = self.shared.task.endings?.look_up(position)?;
        Some(endings::value(found, ply, self.trail.count().limit_plies()))
    }

    /// `table_move` must be legal.
    #[inline(always)]
    pub fn picker(&self, table_move: Option<Move>, ply: usize, depth: i32) -> Picker<'a> {
        let (frame, margins) = (&self.frames[ply], &self.margins);
        // A policy learns from no position in check.
        let policy = self.policy.filter(|_| !frame.in_check && depth >= margins.policy_depth);
        let guide = policy.map(|policy| Guide {
            policy,
            weight: margins.policy,
            most: margins.policy_most,
        });
        let slack = Slack { base: margins.capture_slack, learnt: margins.capture_slack_history };
        Picker::new(table_move, frame.killer, frame.context, slack, guide)
    }

    /// The score of a position that has no legal move.
    #[inline]
    pub fn score_without_moves(&self, ply: usize) -> i32 {
        let outcome = rule_position(&self.position);
        outcome.map_or(-win_at(ply), |outcome| score(outcome, &self.position, ply))
    }

    /// The score of a game that a pass has ended, or that the side to move wins by passing.
    fn score_by_passing<const PV: bool>(&mut self, ply: usize) -> Option<i32> {
        let Some(pass) = self.position.pass() else {
            return rule_position(&self.position)
                .map(|outcome| score(outcome, &self.position, ply));
        };
        let mut passed = self.position.clone();
        passed.make(pass);
        let wins = passed.winner() == Some(self.position.turn());
        if PV && wins {
            self.lines[ply].push(pass);
        }
        wins.then(|| win_at(ply + 1))
    }

    /// The evaluation, corrected by experience and drifting towards the result that the
    /// no-capture limit would bring as that nears.
    #[inline(always)]
    pub fn evaluate(&mut self, ply: usize) -> i32 {
        // First, so that its entries arrive from memory while the network is at work.
        let correction = self.history.correction(&self.position, self.frames[ply].context)
            * self.margins.correction
            / 10_240;
        let mut value = match self.evaluator.is_slow(&self.position) {
            true => self
                .history
                .evaluation(self.position.hash(), || self.evaluator.evaluate(&self.position)),
            false => self.evaluator.evaluate(&self.position),
        };
        let count = self.trail.count();
        if let Some(limit) = count.limit_plies() {
            let at_limit = match count.leader(self.position.board()) {
                Some(leader) if leader == self.position.turn() => LEAD_ON_POINTS,
                Some(_) => -LEAD_ON_POINTS,
                None => DRAW,
            };
            let nearness = (count.counted_plies().min(limit) * 128 / limit) as i32;
            // The leader's share starts slowly: in ordinary positions a network would learn it from
            // the scores, and each generation would add it again.
            value -= (value - at_limit * nearness / 128) * nearness * self.margins.drift / 65_536;
        }
        value + correction + self.fallibility.noise(self.position.hash())
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.position.key() ^ self.fallibility.salt()
    }

    #[inline(always)]
    fn prefetch(&self) {
        self.table.prefetch(self.key());
        if self.evaluator.is_slow(&self.position) {
            self.history.prefetch_evaluation(self.position.hash());
        }
    }

    #[inline(always)]
    pub fn probe(&self, ply: usize) -> Option<Entry> {
        self.table.probe(self.key(), ply)
    }

    /// Whether a stored score can stand in for a search. It cannot where the history matters:
    /// close to the no-capture limit, or in the first plies of a game that has begun to repeat.
    #[inline(always)]
    pub fn trusts(&self, entry: &Entry, ply: usize) -> bool {
        let count = self.trail.count();
        let plies_needed = match entry.score {
            score if is_decisive(score) => win_at(ply) - score.abs(),
            _ => entry.depth.max(8),
        };
        let is_near_limit = count
            .limit_plies()
            .is_some_and(|limit| count.plies() as i32 + plies_needed > limit as i32);
        !is_near_limit && !self.is_ruling_near(ply)
    }

    /// Whether an unremarkable move here may end the game by repetition.
    #[inline(always)]
    pub fn is_ruling_near(&self, ply: usize) -> bool {
        self.trail.has_repeated && ply <= 3
    }

    /// Notes what the score of the move just searched rests on. The best move's always counts;
    /// another's counts when history alone may have kept it from being the best.
    #[inline(always)]
    pub fn inherit_reliance(&self, reliance: &mut Reliance, ply: usize, score: i32, is_best: bool) {
        let child = self.frames[ply + 1].reliance;
        if is_best || is_decisive(score) || self.trail.is_before_root(child) {
            *reliance = child.min(*reliance);
        }
    }

    /// Ends a node. A score that rests on earlier moves is withheld from the table.
    #[inline(always)]
    pub fn store(&mut self, ply: usize, mut entry: Entry, reliance: Reliance) {
        if reliance < self.trail.place() {
            self.frames[ply].reliance = reliance;
            entry.bound = Bound::None;
        } else {
            self.frames[ply].reliance = SELF_RELIANT;
        }
        self.table.store(self.key(), ply, entry);
    }

    #[inline(always)]
    pub fn make(&mut self, mv: Move, piece: Piece, ply: usize) -> Undo {
        let undo = self.position.make(mv);
        self.prefetch();
        self.nodes += 1;
        let (captures, checks) = (undo.captured().is_some(), self.position.is_check());
        self.trail.push(mv, &self.position, checks);
        self.evaluator.push(&self.position, mv, piece, &undo);
        self.open_frame(ply, Some((mv, piece, captures)), checks);
        undo
    }

    #[inline(always)]
    pub fn unmake(&mut self, mv: Move, undo: Undo) {
        self.position.unmake(mv, undo);
        self.trail.pop();
        self.evaluator.pop();
    }

    #[inline(always)]
    pub fn make_null(&mut self, ply: usize) -> Undo {
        let undo = self.position.make_null();
        self.prefetch();
        self.nodes += 1;
        self.trail.push_null(&self.position);
        self.open_frame(ply, None, false);
        undo
    }

    #[inline(always)]
    pub fn unmake_null(&mut self, undo: Undo) {
        self.position.unmake_null(undo);
        self.trail.pop();
    }

    #[inline(always)]
    fn open_frame(&mut self, ply: usize, entered_by: Option<(Move, Piece, bool)>, in_check: bool) {
        let arrival =
            entered_by.map_or(Arrival::NONE, |(mv, piece, _)| Arrival::new(piece, mv.to()));
        let context = [arrival, self.frames[ply].context[0]];
        let next = &mut self.frames[ply + 1];
        (next.entered_by, next.context, next.in_check) = (entered_by, context, in_check);
    }

    /// Makes `mv`, followed by the next ply's line, this ply's line.
    #[inline]
    pub fn extend_line(&mut self, mv: Move, ply: usize) {
        let (line, rest) = self.lines[ply..].split_at_mut(1);
        line[0].clear();
        line[0].push(mv);
        line[0].extend(rest[0].iter().copied().take(MAX_PLY - 1));
    }
}
