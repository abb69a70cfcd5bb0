//! The engine's part: judging a move that the record does not have, defending, and finding a solution.

use chuhe_engine::review::{MoveReview, Standing, USUAL_NODES};
use chuhe_engine::{Control, Engine, Limits, Line, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, Position, Side};
use serde::{Deserialize, Serialize};

use super::challenge::Goal;
use crate::error::ApiError;
use crate::position::{History, Step};
use crate::route::{Answer, Json, Response};

/// Half a review's, as the solver waits for it. A move that looks wrong gets four times as many.
const JUDGING_NODES: u64 = USUAL_NODES / 2;
const SOLVING_NODES: u64 = 4 * JUDGING_NODES;

/// Winning chances, with a draw as a half: of a win that is plain, one that is likely, and a draw
/// that holds.
const WON: f64 = 0.95;
const WINNING: f64 = 0.85;
const HELD: f64 = 0.4;

/// A mate of up to this many moves is played out: past the record's end, and off its line.
const SHORT_MATE: i32 = 5;
const LONG_MATE: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Judgement {
    /// The solver plays on after the reply.
    Right,
    Solved,
    /// The reply, if there is one, shows why.
    Wrong,
    /// The engine sees neither a fault in it nor that it meets the goal. It is no miss.
    Unproved,
    /// It is in the repertoire, but not in this line. It is no miss.
    OtherLine,
}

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
    /// The solver's next moves, if it is right.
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
        let goes_on = judgement == Judgement::Right;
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
    /// Otherwise it is the engine's.
    pub(super) is_book: bool,
}

/// What the record says about the solver's last move.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Trial {
    pub(super) goal: Goal,
    /// It is the record's last, and needs no judging.
    pub(super) is_book: bool,
    /// The record has another in its place.
    pub(super) is_alternative: bool,
    /// The solver has made as many moves as are asked for.
    pub(super) is_long_enough: bool,
    pub(super) must_mate: bool,
}

/// In how many moves `side` mates, if the engine sees it.
fn mate_for(side: Side, standing: Standing) -> Option<i32> {
    match standing {
        Standing::Estimate(Score::Mate(moves)) if (moves > 0) == (side == Side::Red) => {
            Some(moves.abs())
        }
        _ => None,
    }
}

impl Trial {
    /// The judgement, if the referee has ended the game and the engine is not needed to give it.
    pub(super) fn ending(self, game: &Game, solver: Side) -> Option<Judgement> {
        match (game.outcome()?.winner(), self.goal) {
            (Some(winner), _) if winner == solver => Some(Judgement::Solved),
            (None, Goal::Draw) => Some(Judgement::Solved),
            (None, Goal::Best | Goal::Better) => None,
            _ => Some(Judgement::Wrong),
        }
    }

    fn weigh(self, review: &MoveReview) -> Judgement {
        let chances = |standing: Standing| standing.chances_by(review.odds, review.side);
        let (before, after) = (chances(review.before), chances(review.after));
        let is_flawless = review.verdict.is_none();
        let is_met = match self.goal {
            Goal::Better => is_flawless,
            _ if mate_for(!review.side, review.after).is_some() => return Judgement::Wrong,
            _ if after >= WON => true,
            Goal::Draw => after >= HELD || is_flawless && !self.is_alternative,
            // With nothing else to go by, a move as good as the engine's own has to do.
            Goal::Win => {
                is_flawless && (after >= WINNING || !self.is_alternative && before >= HELD)
            }
            _ => is_flawless && before >= HELD,
        };
        match (is_met, is_flawless) {
            (true, _) => Judgement::Right,
            (false, true) => Judgement::Unproved,
            (false, false) => Judgement::Wrong,
        }
    }

    /// Whether the solver has more to show after a good move.
    fn goes_on(self, review: Option<&MoveReview>, mate: Option<i32>) -> bool {
        let Some(review) = review else { return mate.is_some_and(|moves| moves <= SHORT_MATE) };
        let mates = [mate, mate_for(review.side, review.before)];
        let has_mate = self.must_mate || mates.into_iter().flatten().any(|it| it <= LONG_MATE);
        let is_winning = review.after.chances_by(review.odds, review.side) >= WINNING;
        match self.goal {
            Goal::Better | Goal::Line => false,
            Goal::Draw => !self.is_long_enough,
            Goal::Best => !self.is_long_enough || has_mate,
            Goal::Win => !self.is_long_enough || has_mate || !is_winning,
        }
    }
}

/// A search for a solver: of the last move of `history` or, without a trial, for the next.
#[derive(Serialize, Deserialize)]
pub(crate) struct Inquiry {
    pub(crate) history: History,
    pub(super) trial: Option<Trial>,
}

fn stopped() -> ApiError {
    ApiError::internal("the search was stopped")
}

fn best_line(engine: &mut Engine, game: &Game, nodes: u64, control: &Control) -> Option<Line> {
    engine.search(game, &Limits::default().nodes(nodes), control, |_| ()).lines.into_iter().next()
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
        let Some(trial) = self.trial else {
            let moves = best_line(engine, &game, SOLVING_NODES, control).map(|line| line.moves);
            let steps = Step::line(game.position(), moves.unwrap_or_default());
            return Ok(
                Json(Solution { steps, comments: Vec::new(), is_book: false }).into_response()
            );
        };
        judge(trial, &game, engine, control).map(|turn| Json(turn).into_response())
    }
}

fn judge(
    trial: Trial,
    game: &Game,
    engine: &mut Engine,
    control: &Control,
) -> Result<Turn, ApiError> {
    let solver = !game.turn();
    let turn = |judgement, reply| Turn::of(judgement, game, reply, trial.is_alternative);
    let review = match trial.is_book {
        true => None,
        false => Some(engine.review_last_move(game, JUDGING_NODES, control).ok_or_else(stopped)?),
    };
    let judgement = review.as_ref().map_or(Judgement::Right, |review| trial.weigh(review));
    if judgement == Judgement::Unproved {
        return turn(judgement, None);
    }
    if game.is_over() {
        return turn(
            if judgement == Judgement::Right { Judgement::Solved } else { judgement },
            None,
        );
    }

    let defence = best_line(engine, game, JUDGING_NODES, control).ok_or_else(stopped)?;
    let reply = *defence.moves.first().ok_or_else(stopped)?;
    let mate = mate_for(solver, Standing::from_score(defence.score, game.turn()));
    if judgement == Judgement::Right && !trial.goes_on(review.as_ref(), mate) {
        return turn(Judgement::Solved, None);
    }
    let mut after = game.clone();
    after.play_on(reply)?;
    match judgement == Judgement::Right && after.is_over() {
        true => turn(trial.ending(&after, solver).unwrap_or(Judgement::Solved), Some(reply)),
        false => turn(judgement, Some(reply)),
    }
}
