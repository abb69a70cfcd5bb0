//! A problem: a record whose main line is the solution, who is to find it, and to what end.

use chuhe_records::{Nag, NodeId, Notation, Record};
use chuhe_rules::{Position, Side};
use chuhe_store::practice::{KeptProblem, key_of};
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, ErrorCode};
use crate::start::Start;

/// The version of the tags below. Files and links carry them, so they may only grow.
const FORMAT: u32 = 1;
const FORMAT_TAG: &str = "SetFormat";
const GOAL_TAG: &str = "Goal";
const SOLVER_TAG: &str = "Solver";
/// The set's name, which only a file or a link has.
pub(super) const SET_TAG: &str = "Set";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Goal {
    Win,
    Draw,
    /// Play well, where the record does not say what will come of it.
    Best,
    /// Find one move that is better than a game's mistake.
    Better,
    /// Play a repertoire's own moves.
    Line,
}

impl Goal {
    const ALL: [Self; 5] = [Self::Win, Self::Draw, Self::Best, Self::Better, Self::Line];

    fn name(self) -> &'static str {
        ["win", "draw", "best", "better", "line"][self as usize]
    }
}

pub(super) struct Challenge {
    pub(super) record: Record,
    /// If it is the other side's turn at the start, the record's first move is played for it.
    pub(super) solver: Side,
    pub(super) goal: Goal,
}

/// The tags are a later version's.
pub(super) struct Newer;

fn side_name(side: Side) -> &'static str {
    if side == Side::Red { "red" } else { "black" }
}

/// Whether the annotator calls the move bad or dubious.
pub(super) fn is_faulted(record: &Record, node: NodeId) -> bool {
    let faults = [Nag::MISTAKE, Nag::BLUNDER, Nag::DUBIOUS];
    record.notes(node).nags.iter().any(|nag| faults.contains(nag))
}

impl Challenge {
    /// The solver and the goal, as far as the record's tags name them.
    pub(super) fn stated_in(record: &Record) -> Result<(Option<Side>, Option<Goal>), Newer> {
        let tag = |name| record.tags().get(name).unwrap_or_default().trim().to_ascii_lowercase();
        if tag(FORMAT_TAG).parse().is_ok_and(|format: u32| format > FORMAT) {
            return Err(Newer);
        }
        let variant = record.start().rule_set().variant();
        let is_solver = |&side: &Side| {
            let names = [side_name(side), variant.side_name(side)];
            names.iter().any(|name| name.eq_ignore_ascii_case(&tag(SOLVER_TAG)))
        };
        let goal = Goal::ALL.into_iter().find(|goal| goal.name() == tag(GOAL_TAG));
        Ok((Side::ALL.into_iter().find(is_solver), goal))
    }

    pub(super) fn read(pgn: &str) -> Result<Self, ApiError> {
        let read = |record| {
            let (solver, goal) = Self::stated_in(&record).ok()?;
            Some(Self { record, solver: solver?, goal: goal? })
        };
        let damaged = || ApiError::new(ErrorCode::Store, "the problem cannot be read");
        pgn.parse().ok().and_then(read).ok_or_else(damaged)
    }

    /// How many plies are played for the other side before the solver's first move.
    pub(super) fn lead(&self) -> usize {
        usize::from(self.record.start().turn() != self.solver)
    }

    /// Whether the solver gets a turn, with a move to make.
    pub(super) fn is_playable(&self) -> bool {
        let needed = self.lead() + usize::from(matches!(self.goal, Goal::Line | Goal::Better));
        let moves: Vec<_> = self.record.main_moves().take(needed).collect();
        let mut position = self.record.start().clone();
        for &mv in moves.iter().take(self.lead()) {
            position.make(mv);
        }
        moves.len() == needed && position.count_legal_moves() > 0
    }

    pub(super) fn kept(mut self, title: String) -> KeptProblem {
        let Start { variant, rules, fen } = Start::of(self.record.start());
        // A deeper review may find another better move, and the mistake is still the same.
        let solution = self.record.main_moves().filter(|_| self.goal != Goal::Better);
        let moves: String = solution.map(|mv| mv.to_string()).collect();
        let (solver, goal) = (side_name(self.solver), self.goal.name());
        let key = key_of([&variant.to_string(), &rules, &fen, solver, goal, &moves]);

        let tags = self.record.tags_mut();
        tags.remove(SET_TAG);
        if !title.is_empty() {
            tags.set("Title", &title);
        }
        tags.set(FORMAT_TAG, FORMAT.to_string());
        tags.set(GOAL_TAG, goal);
        tags.set(SOLVER_TAG, solver);
        KeptProblem { key, title, pgn: self.record.to_pgn(Notation::Iccs) }
    }
}
