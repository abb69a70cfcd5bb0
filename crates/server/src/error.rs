//! Errors as the page gets them.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use chuhe_records::Problem;
use chuhe_rules::referee::PlayError;
use chuhe_rules::{Fault, IllegalMove, PositionError, RuleError, SetupError};
use serde::Serialize;

use crate::extract::Json;
use crate::problem::{CauseView, ProblemView};
use crate::store::{self, StoreError};
use crate::unreadable::Unreadable;

/// What kind of thing went wrong. The page has a phrase for each; released names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ErrorCode {
    BadRequest,
    BadRules,
    BadFen,
    /// The FEN reads, but no game can have that position. `faults` says why.
    BadSetup,
    BadRecord,
    /// `illegal` says why.
    IllegalMove,
    GameOver,
    NotYourTurn,
    /// The game has moved on since the page, or this server, last saw it.
    Stale,
    Forbidden,
    NotFound,
    TooLarge,
    TooFast,
    Busy,
    DiskFull,
    Store,
    Internal,
}

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub(crate) struct ApiError {
    pub(crate) code: ErrorCode,
    /// The place and the cause, in English.
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "IllegalMove"))]
    pub(crate) illegal: Option<IllegalMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "Array<Fault>"))]
    pub(crate) faults: Option<Vec<Fault>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub(crate) detail: Option<Box<Detail>>,
}

/// What the message says, as data that the page puts into the user's language.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Detail {
    Problem(ProblemView),
    Cause(CauseView),
    Unreadable(Unreadable),
    /// The limit that was passed, and its value.
    Limit(Limit, usize),
    /// The place in a line, counted from 1, and the move that was refused there.
    Ply(usize, String),
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Limit {
    GamePlies,
    BoardMoves,
    AnimationPlies,
    ImportGibibytes,
    ClockSeconds,
    ClockPeriods,
    LeastClockSeconds,
}

impl ApiError {
    pub(crate) fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), illegal: None, faults: None, detail: None }
    }

    pub(crate) fn with(self, detail: Detail) -> Self {
        Self { detail: Some(Box::new(detail)), ..self }
    }

    /// A request that could not be deserialised.
    pub(crate) fn unreadable(error: impl std::error::Error + 'static) -> Self {
        Self::bad_request(&error).with(Detail::Unreadable(Unreadable::of(&error)))
    }

    pub(crate) fn bad_request(message: impl ToString) -> Self {
        Self::new(ErrorCode::BadRequest, message)
    }

    pub(crate) fn not_found(message: impl ToString) -> Self {
        Self::new(ErrorCode::NotFound, message)
    }

    pub(crate) fn disk_full() -> Self {
        Self::new(ErrorCode::DiskFull, "nothing was saved: the disk is full")
    }

    pub(crate) fn store(cause: impl std::fmt::Display) -> Self {
        Self::new(ErrorCode::Store, format!("cannot use the data folder: {cause}"))
    }

    pub(crate) fn internal(message: impl ToString) -> Self {
        Self::new(ErrorCode::Internal, message)
    }
}

impl From<&Problem> for ApiError {
    fn from(problem: &Problem) -> Self {
        Self::new(ErrorCode::BadRecord, problem).with(Detail::Problem(problem.into()))
    }
}

impl From<RuleError> for ApiError {
    fn from(error: RuleError) -> Self {
        Self::new(ErrorCode::BadRules, &error).with(Detail::Cause((&error).into()))
    }
}

impl From<SetupError> for ApiError {
    fn from(error: SetupError) -> Self {
        Self { faults: Some(error.faults().to_vec()), ..Self::new(ErrorCode::BadSetup, error) }
    }
}

impl From<PositionError> for ApiError {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::Fen(error) => {
                Self::new(ErrorCode::BadFen, &error).with(Detail::Cause((&error).into()))
            }
            PositionError::Setup(error) => error.into(),
        }
    }
}

impl From<IllegalMove> for ApiError {
    fn from(why: IllegalMove) -> Self {
        Self { illegal: Some(why), ..Self::new(ErrorCode::IllegalMove, why) }
    }
}

impl From<PlayError> for ApiError {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Illegal(why) => why.into(),
            _ => Self::new(ErrorCode::GameOver, error),
        }
    }
}

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> Self {
        if store::is_disk_full(&error) {
            Self::disk_full()
        } else if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy) {
            Self::new(ErrorCode::Busy, "the data folder is being written to; try again shortly")
        } else {
            Self::store(error)
        }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::DiskFull(_) => Self::new(ErrorCode::DiskFull, error),
            _ => Self::new(ErrorCode::Store, error),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        use ErrorCode::*;
        let status = match self.code {
            BadRequest | BadRules | BadFen | BadSetup | BadRecord | IllegalMove => {
                StatusCode::BAD_REQUEST
            }
            GameOver | NotYourTurn | Stale => StatusCode::CONFLICT,
            Forbidden => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            TooFast => StatusCode::TOO_MANY_REQUESTS,
            Busy => StatusCode::SERVICE_UNAVAILABLE,
            DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Store | Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Json(self)).into_response()
    }
}
