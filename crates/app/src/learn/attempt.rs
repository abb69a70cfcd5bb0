//! How an exercise stands after the learner's moves.

use chuhe_rules::referee::{Game, Outcome};
use chuhe_rules::{AnyPosition, Move, Point, Position, Side, Variant};
use serde::Serialize;

use super::catalogue::Exercise;
use super::contrast::Reach;
use super::ending::Distance;
use super::goal::{Aim, Goal};
use super::stars::StarHunt;
use crate::error::{ApiError, ErrorCode};
use crate::start::MAX_PLIES;
use crate::view::BoardView;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum AttemptStatus {
    Playing,
    Solved,
    /// The last move was legal, but misses the goal.
    Wrong,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Attempt {
    variant: Variant,
    /// The learner's.
    side: Side,
    start_fen: String,
    /// The moves of both sides.
    pub(super) line: Vec<Move>,
    last_move: Option<Move>,
    board: BoardView,
    /// The board between the learner's last move and the reply, if there was one.
    pub(super) before_reply: Option<BoardView>,
    pub(super) status: AttemptStatus,
    legal: Vec<Move>,
    pass: Option<Move>,
    /// A move that leads to the goal soonest.
    pub(super) hint: Option<Move>,
    /// The stars still to collect.
    stars: Vec<Point>,
    /// The fewest moves that collect all the stars from the start.
    pub(super) par: Option<u32>,
    /// In the endgame course.
    pub(super) distance: Option<Distance>,
    pub(super) outcome: Option<Outcome>,
    /// How a piece of the first position moves in two games, to show side by side.
    pub(super) contrast: Vec<Reach>,
}

impl Attempt {
    /// Plays `moves` for the learner, and the exercise's replies.
    pub(super) fn of(exercise: &Exercise, moves: &[Move]) -> Result<Self, ApiError> {
        let (mut attempt, start) = (Self::begin(exercise, moves)?, exercise.start());
        let end = match &exercise.goal {
            Goal::Stars(stars) => attempt.hunt(StarHunt::new(start, stars), moves)?,
            Goal::Line { moves: line, outcome } => {
                attempt.follow(start, (line, outcome.is_none()), moves)?
            }
            Goal::OneMove(aim) => attempt.aim(start, *aim, moves)?,
            Goal::Ending(_) => return Err(ApiError::internal("an ending needs its tables")),
        };
        Ok(attempt.end_in(&end))
    }

    /// Before any of `moves` is played.
    pub(super) fn begin(exercise: &Exercise, moves: &[Move]) -> Result<Self, ApiError> {
        if moves.len() > MAX_PLIES {
            return Err(ApiError::new(ErrorCode::TooLarge, "no exercise takes that many moves"));
        }
        let start = exercise.start();
        Ok(Self {
            variant: exercise.variant,
            side: start.turn(),
            start_fen: start.fen(),
            line: Vec::new(),
            last_move: exercise.last_move,
            board: BoardView::of(&start),
            before_reply: None,
            status: AttemptStatus::Playing,
            legal: Vec::new(),
            pass: None,
            hint: None,
            stars: Vec::new(),
            par: None,
            distance: None,
            outcome: None,
            contrast: Reach::compare(exercise),
        })
    }

    pub(super) fn end_in(mut self, end: &AnyPosition) -> Self {
        self.board = BoardView::of(end);
        self.last_move = self.line.last().copied().or(self.last_move);
        match self.status {
            AttemptStatus::Playing => {
                self.legal = end.legal_moves().to_vec();
                self.pass = end.pass();
            }
            _ => self.hint = None,
        }
        self
    }

    fn hunt(&mut self, mut hunt: StarHunt, moves: &[Move]) -> Result<AnyPosition, ApiError> {
        self.par = hunt.shortest_route().map(|route| route.len() as u32);
        for &mv in moves {
            self.accept(&hunt.position, mv)?;
            hunt.collect(mv);
            if hunt.stars.is_empty() {
                self.status = AttemptStatus::Solved;
            } else {
                let before_reply = BoardView::of(&hunt.position);
                if let Some(reply) = hunt.reply() {
                    self.line.push(reply);
                    self.before_reply = Some(before_reply);
                }
            }
        }
        if self.status == AttemptStatus::Playing {
            self.hint = hunt.shortest_route().map(|route| route[0]);
            if self.hint.is_none() {
                self.status = AttemptStatus::Wrong;
            }
        }
        self.stars = hunt.stars.into_iter().collect();
        Ok(hunt.position)
    }

    fn follow(
        &mut self,
        start: AnyPosition,
        (line, any_mate_will_do): (&[Move], bool),
        moves: &[Move],
    ) -> Result<AnyPosition, ApiError> {
        let mut game = Game::from_position(start);
        for &mv in moves {
            self.accept(game.position(), mv)?;
            game.play_on(mv)?;
            let mates = !mv.is_pass() && game.position().winner() == Some(self.side);
            if mates && any_mate_will_do {
                self.status = AttemptStatus::Solved;
            } else if !line.starts_with(&self.line) {
                self.status = AttemptStatus::Wrong;
            } else if let Some(&reply) = line.get(self.line.len()) {
                self.before_reply = Some(BoardView::of(game.position()));
                self.line.push(reply);
                game.play_on(reply)?;
            }
            if self.line == line {
                self.status = AttemptStatus::Solved;
            }
        }
        self.hint = line.get(self.line.len()).copied();
        self.outcome = game.outcome();
        Ok(game.position().clone())
    }

    fn aim(
        &mut self,
        start: AnyPosition,
        aim: Aim,
        moves: &[Move],
    ) -> Result<AnyPosition, ApiError> {
        self.hint = start.legal_moves().into_iter().find(|&mv| aim.is_met_by(&start, mv));
        let mut game = Game::from_position(start);
        for &mv in moves {
            self.accept(game.position(), mv)?;
            let is_met = aim.is_met_by(game.position(), mv);
            self.status = if is_met { AttemptStatus::Solved } else { AttemptStatus::Wrong };
            game.play_on(mv)?;
        }
        self.outcome = game.outcome();
        Ok(game.position().clone())
    }

    /// Notes a move of the learner's, if it may be made.
    pub(super) fn accept(&mut self, position: &AnyPosition, mv: Move) -> Result<(), ApiError> {
        if self.status != AttemptStatus::Playing {
            return Err(ApiError::new(
                ErrorCode::GameOver,
                format!("the exercise ended before {mv}"),
            ));
        }
        position
            .check_move(mv)
            .map_err(|why| ApiError::refused(why, position.rule_set().variant()))?;
        self.line.push(mv);
        self.before_reply = None;
        Ok(())
    }
}
