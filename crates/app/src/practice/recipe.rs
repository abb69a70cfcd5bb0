//! The problems that a record gives: itself, the lines of its tree, or the mistakes of its review.

use std::iter::successors;

use chuhe_annotation::SavedReview;
use chuhe_engine::review::Verdict;
use chuhe_records::{Nag, NodeId, Record};
use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Position, Role, Side};
use chuhe_store::practice::SetKind;
use serde::Deserialize;

use super::challenge::{Challenge, Goal, Newer, is_faulted};
use crate::start::MAX_PLIES;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct Recipe {
    pub(super) kind: SetKind,
    /// Whose repertoire or mistakes. Without it, Red's repertoire and the user's own mistakes.
    pub(super) side: Option<Side>,
    /// For the set, unless its records name one.
    pub(super) name: String,
}

type Challenges<'a> = Box<dyn Iterator<Item = Challenge> + 'a>;

impl Recipe {
    /// `own` are the sides that may be the user's.
    pub(super) fn challenges<'a>(
        &self,
        record: &'a Record,
        own: &[Side],
    ) -> Result<Challenges<'a>, Newer> {
        let all: Challenges = match (self.kind, Challenge::stated_in(record)?) {
            (SetKind::Problems | SetKind::Singles, stated) => {
                Box::new(whole(record, stated).into_iter())
            }
            (SetKind::Repertoire, _) => Box::new(lines(record, self.side.unwrap_or(Side::Red))),
            (SetKind::Mistakes, _) => {
                let sides = if self.side.is_some() { self.side.as_slice() } else { own };
                Box::new(mistakes(record, sides).into_iter())
            }
        };
        Ok(Box::new(all.filter(|challenge| {
            challenge.is_playable() && challenge.record.main_line().count() < MAX_PLIES
        })))
    }
}

/// Whether a record's moves are a solution, which a reader may not want to see yet.
pub(crate) fn is_problem(record: &Record) -> bool {
    is_set_up(record.start()) && record.main_line().next().is_some()
}

/// Whether it is no game's start, in any formation or at any odds. Only one side gives odds.
fn is_set_up(position: &AnyPosition) -> bool {
    let usual = position.rule_set().start();
    let sides = Side::ALL.map(|side| (position.board().by_side(side), usual.board().by_side(side)));
    sides.iter().any(|&(here, at_first)| !(here - at_first).is_empty())
        || sides.iter().all(|&(here, at_first)| here != at_first)
}

/// The record as one problem. What its tags leave open is taken from its result.
fn whole(record: &Record, stated: (Option<Side>, Option<Goal>)) -> Option<Challenge> {
    let (likely_solver, likely_goal) = task_in(record);
    let (solver, goal) = match stated {
        (None, None) if !is_set_up(record.start()) => return None,
        (Some(solver), Some(goal)) => (solver, goal),
        (Some(solver), None) if solver != likely_solver => (solver, Goal::Best),
        (None, Some(goal)) if goal != likely_goal => (record.start().turn(), goal),
        _ => (likely_solver, likely_goal),
    };
    Some(Challenge { record: record.clone(), solver, goal })
}

/// Who is to do what, by the record's result or else by how its main line ends.
fn task_in(record: &Record) -> (Side, Goal) {
    let start = record.start();
    let (mover, first) = (start.turn(), record.main_moves().next());
    let result = record.result().or_else(|| Some(record.to_game().outcome()?.result()));
    let has_choice = record.main_line().count() > 1;
    match result.map(GameResult::winner) {
        Some(Some(winner)) if winner == mover || has_choice => (winner, Goal::Win),
        // In a manual's drawn ending the stronger side tries first, and the lesson is to hold. In a
        // composition the mover is beset, and saves the game with checks whatever the material.
        Some(None) => {
            let mut others = start.board().by_side(!mover).into_iter();
            let is_beset = others.any(|point| point.is_beyond_river(!mover));
            let is_trying = attackers(start, mover) > attackers(start, !mover)
                && !(is_beset && first.is_some_and(|mv| start.gives_check(mv)));
            (if is_trying && has_choice { !mover } else { mover }, Goal::Draw)
        }
        _ => (mover, Goal::Best),
    }
}

/// Roughly, in soldiers that have yet to cross the river.
fn attackers(position: &AnyPosition, side: Side) -> usize {
    let points = |role| position.board().pieces(side, role).into_iter();
    let worths = [(Role::Chariot, 9), (Role::Cannon, 4), (Role::Horse, 4), (Role::Soldier, 1)];
    let crossed = points(Role::Soldier).filter(|point| point.is_beyond_river(side)).count();
    crossed + worths.into_iter().map(|(role, worth)| worth * points(role).count()).sum::<usize>()
}

/// Each way through the tree, up to the solver's last move in it. A move of the solver's that is
/// marked as bad is a warning, and no part of the repertoire.
fn lines(record: &Record, solver: Side) -> impl Iterator<Item = Challenge> {
    let mut waiting = vec![(NodeId::ROOT, record.start().turn() == solver)];
    let own_moves = move |node| record.children(node).filter(move |&own| !is_faulted(record, own));
    let ends = std::iter::from_fn(move || {
        loop {
            let (node, is_solvers_turn) = waiting.pop()?;
            let mut next: Vec<_> = match is_solvers_turn {
                true => own_moves(node).collect(),
                false => record.children(node).filter(|&n| own_moves(n).count() > 0).collect(),
            };
            if next.is_empty() && node != NodeId::ROOT {
                return Some(node);
            }
            next.reverse();
            waiting.extend(next.into_iter().map(|child| (child, !is_solvers_turn)));
        }
    });
    ends.map(move |end| {
        let mut path: Vec<_> = successors(Some(end), |&node| record.parent(node)).collect();
        path.reverse();
        let mut line = Record::new(record.start().clone());
        let mut walker = line.walker();
        for pair in path.windows(2) {
            let (here, is_solvers_turn) = (walker.node(), walker.position().turn() == solver);
            // The solver's other choices stay as variations, so that they do not count as misses.
            let others = own_moves(pair[0]).filter(|_| is_solvers_turn);
            for mv in [pair[1]].into_iter().chain(others).chain([pair[1]]) {
                walker.go_to(here);
                record.move_at(mv).map(|mv| walker.play(mv));
            }
            walker.notes_mut().comment.clone_from(&record.notes(pair[1]).comment);
        }
        Challenge { record: line, solver, goal: Goal::Line }
    })
}

/// A side's mistakes and blunders or, if it made none, its inaccuracies.
fn mistakes(record: &Record, sides: &[Side]) -> Vec<Challenge> {
    let Some(review) = SavedReview::find(record) else { return Vec::new() };
    let mut position = record.start().clone();
    let mut found = Vec::new();
    for reviewed in &review.positions {
        let Some(played) = record.move_at(reviewed.node) else { continue };
        let solver = position.turn();
        if let Some((verdict, better)) = reviewed.fault.filter(|_| sides.contains(&solver)) {
            let mut siblings =
                record.parent(reviewed.node).into_iter().flat_map(|n| record.children(n));
            let shown = siblings.find(|&node| record.move_at(node) == Some(better));
            let sequel = successors(shown, |&node| record.children(node).next()).skip(1);
            let line = [better].into_iter().chain(sequel.filter_map(|node| record.move_at(node)));
            if let Ok(mut record) = Record::from_moves(position.clone(), line)
                && let Ok(mistake) = record.add_move(NodeId::ROOT, played)
            {
                record.notes_mut(mistake).add_nag(Nag::MISTAKE);
                let is_serious = verdict > Verdict::Inaccuracy;
                found.push((is_serious, Challenge { record, solver, goal: Goal::Better }));
            }
        }
        position.make(played);
    }
    let has_serious = Side::ALL.map(|side| found.iter().any(|(is, it)| *is && it.solver == side));
    found.retain(|(is_serious, it)| *is_serious || !has_serious[it.solver.index()]);
    found.into_iter().map(|(_, challenge)| challenge).collect()
}
