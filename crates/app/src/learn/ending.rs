//! The endgame course: exercises that tables judge, and answer with perfect play.

use std::cmp::Reverse;

use chuhe_engine::{Control, Engine};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position};
use chuhe_tables::{Ending, Probe, Wdl};
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, AttemptStatus};
use super::catalogue::{Exercise, STEPS};
use super::goal::Goal;
use crate::endings::tables_of;
use crate::error::ApiError;
use crate::route::{Answer, Json, Response};
use crate::view::BoardView;

/// A draw counts as held after so many of the learner's moves.
const MOVES_TO_HOLD: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum EndingGoal {
    Win,
    Hold,
}

/// How far the learner has to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum Distance {
    /// Moves to mate, with best play.
    MateIn(u32),
    ToHold(u32),
}

/// An exercise's id, and the learner's moves.
#[derive(Serialize, Deserialize)]
pub(crate) struct EndingAttempt(pub(super) String, pub(super) Vec<Move>);

impl EndingAttempt {
    pub(crate) fn judge(&self, engine: &Engine, control: &Control) -> Result<Response, ApiError> {
        let exercise = &STEPS[&self.0];
        let probe = tables_of(engine).make(&exercise.start(), 1, |_| !control.is_stopped())?;
        Ok(Json(Attempt::of_ending(exercise, &self.1, &probe)?).into_response())
    }
}

impl Attempt {
    pub(super) fn of_ending(
        exercise: &Exercise,
        moves: &[Move],
        probe: &Probe,
    ) -> Result<Self, ApiError> {
        let (mut attempt, mut game) =
            (Self::begin(exercise, moves)?, Game::from_position(exercise.start()));
        let must_win = matches!(exercise.goal, Goal::Ending(EndingGoal::Win));
        let ending = |game: &Game| {
            probe.ending(game).ok_or_else(|| ApiError::internal("a table is missing"))
        };
        for (&mv, played) in moves.iter().zip(1..) {
            attempt.accept(game.position(), mv)?;
            let keeps = ending(&game)?.moves.iter().any(|verdict| {
                let wins = verdict.result == Wdl::Win && !verdict.limit_comes_first;
                verdict.line[0] == mv && if must_win { wins } else { verdict.result != Wdl::Loss }
            });
            game.play_on(mv)?;
            if !keeps {
                attempt.status = AttemptStatus::Wrong;
                continue;
            }
            let is_held = !must_win && played == MOVES_TO_HOLD;
            if let Some(reply) =
                hardest_reply(&game, &ending(&game)?, probe).filter(|_| !is_held && !game.is_over())
            {
                attempt.before_reply = Some(BoardView::of(game.position()));
                attempt.line.push(reply);
                game.play_on(reply)?;
            }
            if is_held || game.is_over() {
                attempt.status = AttemptStatus::Solved;
            }
        }
        let now = ending(&game)?.verdict;
        attempt.hint = now.line.first().copied();
        attempt.outcome = game.outcome();
        attempt.distance = match now.plies() {
            _ if attempt.status != AttemptStatus::Playing => None,
            Some(plies) if must_win => Some(Distance::MateIn(plies.div_ceil(2))),
            _ => Some(Distance::ToHold(MOVES_TO_HOLD - moves.len() as u32)),
        };
        Ok(attempt.end_in(game.position()))
    }
}

/// Of the best moves, one that repeats nothing and leaves the most ways to go wrong.
fn hardest_reply(game: &Game, ending: &Ending, probe: &Probe) -> Option<Move> {
    let after = |position: &AnyPosition, mv| {
        let mut after = position.clone();
        after.make(mv);
        after
    };
    let difficulty = |&mv: &Move| {
        let set = after(game.position(), mv);
        let (replies, mut traps, mut gives_piece) = (set.legal_moves(), 0, false);
        for &reply in &replies {
            let AnyPosition::Xiangqi(then) = after(&set, reply) else { continue };
            traps +=
                usize::from(probe.look_up(&then).is_some_and(|(result, _)| result == Wdl::Win));
            gives_piece |= set.captured_by(reply).is_some();
        }
        let seen = game.positions().iter().filter(|earlier| earlier.hash() == set.hash()).count();
        (Reverse(gives_piece), Reverse(seen), 100 * traps / replies.len().max(1))
    };
    ending.moves[..ending.best].iter().map(|verdict| verdict.line[0]).max_by_key(difficulty)
}
