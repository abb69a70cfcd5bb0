//! The engine's part: judging a move that the record does not have, defending, and finding a solution.

use chuhe_engine::review::{Standing, USUAL_NODES};
use chuhe_engine::{Control, Engine, Limits, Odds};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use super::challenge::Goal;
use super::trial::{Judgement, Trial};
use crate::endings::{is_draw, is_thin};
use crate::error::ApiError;
use crate::position::{History, Step};
use crate::route::{Answer, Json, Response};

/// Half a review's, as the solver waits for it. A move that looks wrong gets four times as many.
const JUDGING_NODES: u64 = USUAL_NODES / 2;
const SOLVING_NODES: u64 = 4 * JUDGING_NODES;

/// The solver's move, and what came of it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Turn {
    pub(super) judgement: Judgement,
    /// Whether the record has another move in its place.
    is_alternative: bool,
    played: Step,
    reply: Option<Step>,
    /// The solver's next moves, if the problem goes on.
    legal: Vec<Move>,
    pass: Option<Move>,
}

impl Turn {
    /// `game` ends with the solver's move.
    pub(super) fn of(
        judgement: Judgement,
        game: &Game,
        reply: Option<Move>,
        is_alternative: bool,
    ) -> Result<Self, ApiError> {
        let last = game.positions().iter().zip(game.moves()).next_back();
        let (before, &mv) =
            last.ok_or_else(|| ApiError::bad_request("there is no move to judge"))?;
        let mut end = game.position().clone();
        reply.map(|reply| end.play(reply)).transpose()?;
        let goes_on = judgement.goes_on();
        Ok(Self {
            judgement,
            is_alternative,
            played: Step::of(before, mv),
            reply: reply.map(|reply| Step::of(game.position(), reply)),
            legal: if goes_on { end.legal_moves().to_vec() } else { Vec::new() },
            pass: end.pass().filter(|_| goes_on),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Solution {
    pub(super) steps: Vec<Step>,
    /// The record's, for each step.
    pub(super) comments: Vec<String>,
    pub(super) author: Author,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Author {
    Record,
    Engine,
    /// The engine's best line, which does not reach the goal.
    Guess,
}

/// A search for a solver.
#[derive(Serialize, Deserialize)]
pub(crate) struct Inquiry {
    pub(crate) history: History,
    pub(super) wish: Wish,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Wish {
    /// Of the last move.
    Judgement(Trial),
    Solution(Goal),
}

impl Inquiry {
    pub(crate) fn answer(
        &self,
        engine: &mut Engine,
        control: &Control,
    ) -> Result<Response, ApiError> {
        let game = self.history.game()?;
        engine.set_threads(1);
        engine.clear();
        let mut judge = Judge { engine, control };
        Ok(match self.wish {
            Wish::Judgement(trial) => Json(judge.turn(trial, &game)?).into_response(),
            Wish::Solution(goal) => Json(judge.solution(goal, &game)?).into_response(),
        })
    }
}

struct Judge<'a> {
    engine: &'a mut Engine,
    control: &'a Control,
}

fn stopped() -> ApiError {
    ApiError::internal("the search was stopped")
}

impl Judge<'_> {
    /// The line is empty if the game is over.
    fn search(&mut self, game: &Game, nodes: u64) -> Result<(Vec<Move>, Standing), ApiError> {
        if let Some(outcome) = game.outcome() {
            return Ok((Vec::new(), Standing::Over(outcome.result())));
        }
        let found = self.engine.search(game, &Limits::default().nodes(nodes), self.control, |_| ());
        let line = found.lines.into_iter().next().ok_or_else(stopped)?;
        Ok((line.moves, Standing::from_score(line.score, game.turn())))
    }

    fn solution(&mut self, goal: Goal, game: &Game) -> Result<Solution, ApiError> {
        let (moves, standing) = self.search(game, SOLVING_NODES)?;
        let is_met = goal.is_met_by(standing.chances_by(Odds::of(game.position()), game.turn()));
        Ok(Solution {
            steps: Step::line(game.position(), moves),
            comments: Vec::new(),
            author: if is_met { Author::Engine } else { Author::Guess },
        })
    }

    fn turn(&mut self, trial: Trial, game: &Game) -> Result<Turn, ApiError> {
        let solver = !game.turn();
        let turn = |judgement, reply| Turn::of(judgement, game, reply, trial.is_alternative);
        let (mut defence, standing) = self.search(game, JUDGING_NODES)?;
        let judgement = match trial.at_sight(solver, standing) {
            Some(judgement) => judgement,
            None => {
                let review = self.engine.review_last_move(game, JUDGING_NODES, self.control);
                let review = review.ok_or_else(stopped)?;
                // The review has looked deeper, and the table now holds the reply that it found.
                if review.verdict.is_some() {
                    defence = self.search(game, JUDGING_NODES)?.0;
                }
                let is_thin = is_thin(game);
                match trial.weigh(&review, is_thin) {
                    Judgement::Unproved if is_thin && is_draw(game, self.engine, self.control) => {
                        trial.when_drawn()
                    }
                    judgement => judgement,
                }
            }
        };
        let Some(&reply) = defence.first().filter(|_| judgement != Judgement::Solved) else {
            return turn(if judgement.goes_on() { Judgement::Solved } else { judgement }, None);
        };
        let mut after = game.clone();
        after.play_on(reply)?;
        match judgement.goes_on() && after.is_over() {
            true => turn(trial.ending(&after, solver).unwrap_or(Judgement::Solved), Some(reply)),
            false => turn(judgement, Some(reply)),
        }
    }
}
