//! Errors as the page gets them.

use chuhe_records::Problem;
use chuhe_rules::defined::DefinitionError;
use chuhe_rules::referee::PlayError;
use chuhe_rules::{Fault, IllegalMove, PositionError, RuleError, SetupError, Variant};
use chuhe_store::{StoreError, error as store};
use serde::{Deserialize, Serialize};

use crate::openings::BookRefusal;
use crate::own_engine::EngineTrouble;
use crate::problem::{CauseView, ProblemView};
use crate::unreadable::Unreadable;

/// What kind of thing went wrong. The page has a phrase for each; released names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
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
    /// Only the native program has this route.
    NeedsProgram,
    /// The file is no backup, or a damaged one.
    BadBackup,
    /// A later version of Chuhe has made the backup.
    NewerBackup,
    /// One of the user's own engines has failed.
    Engine,
}

impl ErrorCode {
    /// Its HTTP status.
    pub fn status(self) -> u16 {
        use ErrorCode::*;
        match self {
            BadRequest | BadRules | BadFen | BadSetup | BadRecord | IllegalMove | BadBackup
            | NewerBackup => 400,
            Forbidden => 403,
            NotFound => 404,
            GameOver | NotYourTurn | Stale => 409,
            TooLarge => 413,
            TooFast => 429,
            Store | Internal => 500,
            NeedsProgram => 501,
            Engine => 502,
            Busy => 503,
            DiskFull => 507,
        }
    }
}

#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    /// The place and the cause, in English.
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) illegal: Option<IllegalMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) faults: Option<Vec<Fault>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) detail: Option<Box<Detail>>,
}

/// What the message says, as data that the page puts into the user's language.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Detail {
    Problem(ProblemView),
    Cause(CauseView),
    Unreadable(Unreadable),
    /// The limit that was passed, and its value.
    Limit(Limit, usize),
    /// The place in a line, counted from 1, and the move that was refused there.
    Ply(usize, String),
    Book(BookRefusal),
    Engine(EngineTrouble),
    /// What is wrong with a game's file.
    Definition(DefinitionError),
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Limit {
    GamePlies,
    BoardMoves,
    AnimationPlies,
    ImportGibibytes,
    ClockSeconds,
    ClockPeriods,
    LeastClockSeconds,
    NameCharacters,
    SetProblems,
    SetMebibytes,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), illegal: None, faults: None, detail: None }
    }

    pub(crate) fn with(self, detail: Detail) -> Self {
        Self { detail: Some(Box::new(detail)), ..self }
    }

    /// A request that could not be deserialised.
    pub(crate) fn unreadable(error: impl std::error::Error + 'static) -> Self {
        Self::bad_request(format!("the request cannot be read: {error}"))
            .with(Detail::Unreadable(Unreadable::of(&error)))
    }

    /// A refused move, with the sides called as they are in `variant`.
    pub(crate) fn refused(why: impl Into<PlayError>, variant: Variant) -> Self {
        let why = why.into();
        Self { message: why.text_in(variant), ..why.into() }
    }

    pub fn bad_request(message: impl ToString) -> Self {
        Self::new(ErrorCode::BadRequest, message)
    }

    pub fn not_found(message: impl ToString) -> Self {
        Self::new(ErrorCode::NotFound, message)
    }

    /// A file that the user has chosen, and that has since been moved or changed.
    pub(crate) fn unread_file(cause: std::io::Error) -> Self {
        Self::bad_request(format!("the file cannot be read: {cause}"))
    }

    pub fn internal(message: impl ToString) -> Self {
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

impl From<DefinitionError> for ApiError {
    fn from(error: DefinitionError) -> Self {
        Self::new(ErrorCode::BadRules, &error).with(Detail::Definition(error))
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

impl From<store::Error> for ApiError {
    fn from(error: store::Error) -> Self {
        use store::Error::*;
        let code = match error {
            NotFound(_) => ErrorCode::NotFound,
            Stale(_) => ErrorCode::Stale,
            Refused(_) => ErrorCode::BadRequest,
            Busy => ErrorCode::Busy,
            DiskFull => ErrorCode::DiskFull,
            Damaged(..) | Failed(_) => ErrorCode::Store,
        };
        Self::new(code, error)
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
