//! Opening a game and saving it again.

use chuhe_records::{Reader, Record};
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::library;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::{fresh_library, with_played_games};
use crate::analysis::RecordView;
use crate::error::{ApiError, ErrorCode};
use crate::host::Host;
use crate::problem::ProblemView;
use crate::route::{Bytes, Id, Json, Query};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct StoredRecord {
    #[serde(flatten)]
    record: RecordView,
    id: i64,
    /// Names the version that was read, for saving over it.
    revision: String,
    /// The game in the app of which it is the copy.
    played: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Saved {
    id: i64,
    /// False if the library had the game already.
    added: bool,
    revision: String,
    /// What had to be skipped or guessed in reading the record.
    warnings: Vec<ProblemView>,
}

impl Saved {
    fn of(
        library::Saved { id, added, revision }: library::Saved,
        warnings: Vec<ProblemView>,
    ) -> Self {
        Self { id, added, revision, warnings }
    }
}

pub(super) fn open(host: &dyn Host, Id(id): Id<i64>) -> Result<Json<StoredRecord>, ApiError> {
    stored(&mut **with_played_games(host)?, id).map(Json)
}

pub(super) fn open_played(
    host: &dyn Host,
    Id(played): Id<String>,
) -> Result<Json<StoredRecord>, ApiError> {
    let mut library = with_played_games(host)?;
    let id = library::copy_id(&library, &played)?;
    stored(&mut library, id).map(Json)
}

fn stored(library: &mut Connection, id: i64) -> Result<StoredRecord, ApiError> {
    let snapshot = library.transaction().map_err(Error::from)?;
    Ok(StoredRecord {
        record: RecordView::of(&library::record(&snapshot, id)?)?,
        id,
        revision: library::revision(&snapshot, id)?,
        played: library::played_id(&snapshot, id)?,
    })
}

fn bad_record(why: impl ToString) -> ApiError {
    ApiError::new(ErrorCode::BadRecord, why)
}

fn next_game(reader: &mut Reader) -> Result<(Record, Vec<ProblemView>), ApiError> {
    let entry = reader.next().ok_or_else(|| bad_record("there is no game"))?;
    let warnings = entry.problems.iter().map(ProblemView::from).collect();
    Ok((entry.into_record().map_err(|problem| ApiError::from(&problem))?, warnings))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Adding {
    /// Unless a copy is wanted, an identical game stands in for the new one.
    #[serde(default)]
    copy: bool,
}

/// Adds the first game of the file.
pub(super) fn add(
    host: &dyn Host,
    (Query(Adding { copy }), Bytes(file)): (Query<Adding>, Bytes),
) -> Result<Json<Saved>, ApiError> {
    let (record, warnings) = next_game(&mut Reader::from_bytes(&file).with_defined_games())?;
    Ok(Json(Saved::of(library::add(&mut **fresh_library(host)?, &record, copy)?, warnings)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Replacing {
    /// The version that was read. A later one is not saved over.
    revision: Option<String>,
}

pub(super) fn replace(
    host: &dyn Host,
    (Id(id), Query(Replacing { revision }), Bytes(file)): (Id<i64>, Query<Replacing>, Bytes),
) -> Result<Json<Saved>, ApiError> {
    let mut library = host.connection(Database::Library)?;
    let played = library::played_id(&library, id)?.map(|played| host.load(&played)).transpose()?;
    let mut reader = Reader::from_bytes(&file).with_defined_games();
    let (record, warnings) = next_game(&mut reader)?;
    if reader.next().is_some() {
        return Err(bad_record("one game can be replaced only by one game"));
    }
    if played.as_ref().is_some_and(|played| !library::has_start_of(&record, played)) {
        return Err(bad_record("a played game keeps its rules and its start; save a copy instead"));
    }
    let saved = library::replace(&mut library, id, &record, revision.as_deref(), played.as_ref())?;
    Ok(Json(Saved::of(saved, warnings)))
}
