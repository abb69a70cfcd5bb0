//! Writing a backup, and restoring one.

use chuhe_store::backup::{self, Connections, Reader, RestoreCounts, Unrestorable, Writer};
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{ApiError, ErrorCode};
use crate::host::Host;
use crate::route::{Download, Json, Lines, Pieces, Report, Route, Section, Upload};

/// Room for the page's unsaved drafts.
const MOST_PAGE_BYTES: usize = 128 << 20;

crate::export_typescript!("backup": BackupWish, RestoreCounts, RestoreProgress);

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /backup", back_up).taking_bytes(MOST_PAGE_BYTES),
        Route::new("POST /restore", restore),
    ]
}

fn with_store<T>(
    host: &dyn Host,
    work: impl FnOnce(&mut Connections) -> Result<T, Error>,
) -> Result<T, ApiError> {
    let mut library = host.connection(Database::Library)?;
    let mut games = host.connection(Database::Games)?;
    let mut learn = host.connection(Database::Learn)?;
    Ok(work(&mut Connections { library: &mut library, games: &mut games, learn: &mut learn })?)
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct BackupWish {
    /// What the page keeps by itself. Restoring gives it back.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    page: Value,
}

fn back_up(host: &dyn Host, Json(wish): Json<BackupWish>) -> Result<Download, ApiError> {
    let pieces = Box::new(with_store(host, |store| Writer::new(store, wish.page))?);
    Ok(Download { media_type: "application/gzip", name: "chuhe-backup.jsonl.gz", pieces })
}

impl Pieces for Writer {
    fn next(&mut self, host: &dyn Host) -> Result<Option<Vec<u8>>, ApiError> {
        with_store(host, |store| self.piece(store))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct RestoreProgress {
    /// The share of the file that has been restored, from 0 to 1.
    read: f64,
    counts: RestoreCounts,
    done: bool,
    /// Why it ended early.
    error: Option<ApiError>,
    /// At a good end, what the page had kept by itself.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    page: Value,
}

impl From<Unrestorable> for ApiError {
    fn from(why: Unrestorable) -> Self {
        match why {
            Unrestorable::Newer(_) => Self::new(ErrorCode::NewerBackup, why),
            _ => Self::new(ErrorCode::BadBackup, why),
        }
    }
}

/// Goes through the file twice, so that a damaged one changes nothing.
struct Restore {
    checking: Option<Reader>,
    restoring: Reader,
    place: Section,
    page: Value,
    counts: RestoreCounts,
}

fn restore(_: &dyn Host, file: Upload) -> Result<Lines<Restore>, ApiError> {
    let whole = || file.section(0, file.size());
    let (checking, place) = (Some(Reader::open(whole())?.0), whole());
    let (restoring, page) = Reader::open(place.clone())?;
    Ok(Lines::of(Restore { checking, restoring, place, page, counts: RestoreCounts::default() }))
}

impl Report for Restore {
    type Progress = RestoreProgress;

    fn step(&mut self, host: &dyn Host) -> Result<bool, ApiError> {
        if let Some(checking) = &mut self.checking {
            if checking.run()?.is_empty() {
                self.checking = None;
            }
            return Ok(true);
        }
        let items = self.restoring.run()?;
        if items.is_empty() {
            return Ok(false);
        }
        let changed = with_store(host, |store| backup::restore(store, items, &mut self.counts))?;
        changed.iter().for_each(|id| host.game_changed(id));
        Ok(true)
    }

    fn progress(&mut self, end: Option<Result<(), ApiError>>) -> RestoreProgress {
        let is_whole = matches!(end, Some(Ok(())));
        RestoreProgress {
            read: if self.checking.is_some() { 0.0 } else { self.place.share_read() },
            counts: self.counts,
            done: end.is_some(),
            error: end.and_then(Result::err),
            page: if is_whole { self.page.take() } else { Value::Null },
        }
    }
}
