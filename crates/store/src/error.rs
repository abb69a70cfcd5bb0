//! Why reading or changing an open store failed.

use rusqlite::ErrorCode;
use rusqlite::ffi::{SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    NotFound(&'static str),
    /// It has changed since it was read.
    #[error("{0}")]
    Stale(&'static str),
    /// The store cannot take what it was given.
    #[error("{0}")]
    Refused(String),
    #[error("the data folder is being written to; try again shortly")]
    Busy,
    #[error("nothing was saved: the disk is full")]
    DiskFull,
    #[error("the {0} is damaged: {1}")]
    Damaged(&'static str, String),
    #[error("cannot use the data folder: {0}")]
    Failed(String),
}

impl Error {
    pub fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        if is_disk_full(&error) {
            Self::DiskFull
        } else if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) {
            Self::Busy
        } else {
            Self::failed(error)
        }
    }
}

/// SQLite reports a full disk as such, but a spent quota or a file size limit as a failed write.
pub(crate) fn is_disk_full(error: &rusqlite::Error) -> bool {
    error.sqlite_error().is_some_and(|error| {
        error.code == ErrorCode::DiskFull
            || [SQLITE_IOERR_WRITE, SQLITE_IOERR_SHMSIZE].contains(&error.extended_code)
    })
}
