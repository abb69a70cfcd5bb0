//! Bringing a library from an earlier version up to date, while the page shows how far that is.

use chuhe_store::database::Database;
use chuhe_store::library::backlog;
use serde::Serialize;

use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Lines, Report};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct UpgradeProgress {
    /// The games that were waiting when the request came.
    total: u64,
    left: u64,
    done: bool,
    /// Why the work ended early.
    error: Option<ApiError>,
}

pub(super) struct Upgrade {
    total: u64,
    left: u64,
}

pub(super) fn upgrade(host: &dyn Host, (): ()) -> Result<Lines<Upgrade>, ApiError> {
    let total = backlog::left(&**host.connection(Database::Library)?)?;
    Ok(Lines::of(Upgrade { total, left: total }))
}

impl Report for Upgrade {
    type Progress = UpgradeProgress;

    fn step(&mut self, host: &dyn Host) -> Result<bool, ApiError> {
        self.left = backlog::step(&mut **host.connection(Database::Library)?)?;
        Ok(self.left > 0)
    }

    fn progress(&mut self, end: Option<Result<(), ApiError>>) -> UpgradeProgress {
        let Self { total, left } = *self;
        UpgradeProgress { total, left, done: end.is_some(), error: end.and_then(Result::err) }
    }
}
