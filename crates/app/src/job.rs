//! Long work that needs no store, as data that a host can send to a thread or a Worker.

use chuhe_engine::{Control, Engine, Level};
use chuhe_rules::Move;
use chuhe_store::game_id::GameId;
use serde::{Deserialize, Serialize};

use crate::analysis::{AnalysisRequest, PictureWish, ReviewRequest};
use crate::endings::TableDraw;
use crate::error::{ApiError, ErrorCode};
use crate::learn::EndingAttempt;
use crate::own_engine::{self, EngineTrouble, OwnEngines};
use crate::play::Question;
use crate::position::History;
use crate::practice::Inquiry;
use crate::route::{Answer, Json, Response};
use crate::workshop::WorkshopRequest;

/// Each has a queue of its own, so that no analysis can delay a move in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Lane {
    /// The computer's moves and hints, which are all short.
    Play,
    Analysis,
    Drawing,
    /// Endgame tables, which may take minutes to make.
    Tables,
}

/// A search for a room.
#[derive(Serialize, Deserialize)]
pub struct Job(pub(crate) Search);

#[derive(Serialize, Deserialize)]
pub(crate) enum Search {
    Play(Question),
    Analysis(AnalysisRequest),
    Review(ReviewRequest),
}

/// What a [`Job`] tells its room. Unless it is stopped, it ends with any but the first two.
#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    /// It has had its turn in the queue.
    Started,
    /// A message for the page.
    Progress(String),
    /// The last message for the page.
    Finished(String),
    /// With the result that the mover may expect, from 0 to 1.
    Chosen {
        #[serde(with = "crate::position::written::as_bits")]
        mv: Move,
        prospects: f64,
    },
    /// The game is drawn with best play.
    TableDraw,
    Failed(ErrorCode, String),
    EngineFailed(EngineTrouble),
}

impl Report {
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Started | Self::Progress(_))
    }

    /// The move that a search in a game has ended with, and the mover's prospects.
    pub(crate) fn choice(self) -> Result<(Move, f64), ApiError> {
        match self {
            Self::Chosen { mv, prospects } => Ok((mv, prospects)),
            other => Err(other.error().unwrap_or(ApiError::internal("the engine found no move"))),
        }
    }

    pub(crate) fn error(self) -> Option<ApiError> {
        match self {
            Self::Failed(code, why) => Some(ApiError::new(code, why)),
            Self::EngineFailed(trouble) => Some(trouble.into()),
            _ => None,
        }
    }
}

impl From<ApiError> for Report {
    fn from(error: ApiError) -> Self {
        match error.engine_trouble() {
            Some(trouble) => Self::EngineFailed(trouble.clone()),
            None => Self::Failed(error.code, error.message),
        }
    }
}

impl Job {
    pub fn lane(&self) -> Lane {
        match &self.0 {
            Search::Play(_) => Lane::Play,
            Search::Analysis(request) if request.ending.is_some() => Lane::Tables,
            _ => Lane::Analysis,
        }
    }

    /// The game and the level, which decide the network.
    pub fn player(&self) -> (GameId, Level) {
        match &self.0 {
            Search::Play(question) => question.player(),
            Search::Analysis(request) => (request.history.start.variant, Level::STRONGEST),
            Search::Review(request) => (request.history.start.variant, Level::STRONGEST),
        }
    }

    /// The name of the user's engine that is to do it, by [`Job::run_on_own_engine`].
    pub fn own_engine(&self) -> Option<&str> {
        match &self.0 {
            Search::Play(question) => question.own_engine(),
            Search::Analysis(request) => request.engine.as_deref(),
            Search::Review(request) => request.engine.as_deref(),
        }
    }

    pub fn run_on_own_engine(
        &self,
        engines: &dyn OwnEngines,
        control: &Control,
        tell: &dyn Fn(Report),
    ) {
        tell(Report::Started);
        let last = match &self.0 {
            Search::Play(question) => question.put_to(engines, control),
            Search::Analysis(request) => request.search_with(engines, control, tell),
            Search::Review(request) => request.review_with(engines, control, tell),
        };
        tell(last.unwrap_or_else(Report::from));
    }

    /// `threads` is the most that it may use.
    pub fn run(
        &self,
        engine: &mut Engine,
        threads: usize,
        control: &Control,
        tell: &dyn Fn(Report),
    ) {
        tell(Report::Started);
        engine.set_threads(threads);
        let last = match &self.0 {
            _ if self.own_engine().is_some() => Err(own_engine::needs_program()),
            Search::Play(question) => question.answer(engine, control),
            Search::Analysis(request) => request.search(engine, control, tell),
            Search::Review(request) => request.review(engine, control, tell),
        };
        tell(last.unwrap_or_else(Report::from));
    }
}

/// The work behind a route's answer.
#[derive(Serialize, Deserialize)]
pub struct Errand(pub(crate) Task);

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    Attempt(ReviewRequest),
    Picture(PictureWish),
    Practice(Inquiry),
    TableDraw(History),
    Ending(EndingAttempt),
    Workshop(WorkshopRequest),
}

impl Errand {
    pub fn lane(&self) -> Lane {
        match self.0 {
            Task::Attempt(_) | Task::Practice(_) => Lane::Analysis,
            Task::Picture(_) | Task::Workshop(_) => Lane::Drawing,
            Task::TableDraw(_) | Task::Ending(_) => Lane::Tables,
        }
    }

    /// As [`Job::player`], if it searches.
    pub fn player(&self) -> Option<(GameId, Level)> {
        match &self.0 {
            Task::Attempt(request) => Some((request.history.start.variant, Level::STRONGEST)),
            Task::Practice(inquiry) => Some((inquiry.history.start.variant, Level::STRONGEST)),
            _ => None,
        }
    }

    /// As [`Job::own_engine`].
    pub fn own_engine(&self) -> Option<&str> {
        match &self.0 {
            Task::Attempt(request) => request.engine.as_deref(),
            _ => None,
        }
    }

    pub fn run_on_own_engine(&self, engines: &dyn OwnEngines, control: &Control) -> Response {
        let judged = match &self.0 {
            Task::Attempt(request) => request.judge_last_move_with(engines, control),
            _ => Err(ApiError::internal("this errand needs no engine")),
        };
        judged.map_or_else(Response::from, |judged| Json(judged).into_response())
    }

    /// Its content is whole.
    pub fn run(&self, engine: &mut Engine, control: &Control) -> Response {
        let answer = match &self.0 {
            _ if self.own_engine().is_some() => Err(own_engine::needs_program()),
            Task::Attempt(request) => {
                request.judge_last_move(engine, control).map(|judged| Json(judged).into_response())
            }
            Task::TableDraw(history) => history
                .game()
                .map(|game| Json(TableDraw::of(&game, engine, control)).into_response()),
            Task::Ending(attempt) => attempt.judge(engine, control),
            Task::Practice(inquiry) => inquiry.answer(engine, control),
            Task::Picture(wish) => wish.draw(control).map(Answer::into_response),
            Task::Workshop(request) => request.answer().map(|view| Json(view).into_response()),
        };
        answer.unwrap_or_else(Response::from)
    }
}
