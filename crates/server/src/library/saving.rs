//! Opening a game and saving it again. Unlike an import, this never merges.

use chuhe_records::{Reader, Record};
use rusqlite::Connection;
use serde::Serialize;
use sha1::{Digest, Sha1};

use super::games::{self, Changes, NewGame};
use super::played;
use crate::analysis::RecordView;
use crate::error::{ApiError, ErrorCode};
use crate::play::GameRecord;
use crate::problem::ProblemView;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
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
        library: &Connection,
        id: i64,
        added: bool,
        warnings: Vec<ProblemView>,
    ) -> Result<Self, ApiError> {
        Ok(Self { id, added, revision: revision(library, id)?, warnings })
    }
}

/// The PGN that a save replaces. Moves made in a played game are no part of it.
fn saved_text(library: &Connection, id: i64) -> Result<String, ApiError> {
    match games::played_id(library, id)? {
        Some(played) => Ok(played::notes(library, &played)?.unwrap_or_default()),
        None => games::pgn(library, id),
    }
}

fn revision(library: &Connection, id: i64) -> Result<String, ApiError> {
    Ok(format!("{:x}", Sha1::digest(saved_text(library, id)?)))
}

pub(super) fn open(library: &mut Connection, id: i64) -> Result<StoredRecord, ApiError> {
    let snapshot = library.transaction()?;
    Ok(StoredRecord {
        record: RecordView::of(&games::record(&snapshot, id)?)?,
        id,
        revision: revision(&snapshot, id)?,
        played: games::played_id(&snapshot, id)?,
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

/// Adds the first game of `file`. Unless a copy is wanted, an identical game stands in for it.
pub(super) fn add(library: &mut Connection, file: &[u8], copy: bool) -> Result<Saved, ApiError> {
    let (record, warnings) = next_game(&mut Reader::from_bytes(file))?;
    let game = NewGame::new(&record);
    Changes::make(library, |changes| {
        match games::identical(changes.library, &game)?.filter(|_| !copy) {
            Some(id) => Saved::of(changes.library, id, false, warnings),
            None => Saved::of(changes.library, changes.insert(game, "")?, true, warnings),
        }
    })
}

/// Saves `file` over a game, provided that this is still at the revision `read`, if one is given.
/// `played` is the game of which it is the copy.
pub(super) fn replace(
    library: &mut Connection,
    id: i64,
    file: &[u8],
    read: Option<&str>,
    played: Option<&GameRecord>,
) -> Result<Saved, ApiError> {
    let mut reader = Reader::from_bytes(file);
    let (record, warnings) = next_game(&mut reader)?;
    if reader.next().is_some() {
        return Err(bad_record("one game can be replaced only by one game"));
    }
    if played.is_some_and(|played| !played::has_start_of(&record, played)) {
        return Err(bad_record("a played game keeps its rules and its start; save a copy instead"));
    }
    let game = NewGame::new(&record);
    Changes::make(library, |changes| {
        let library = changes.library;
        // A request that is repeated because its answer was lost finds its own work.
        if saved_text(library, id)? != game.pgn {
            if read.is_some_and(|read| revision(library, id).is_ok_and(|now| now != read)) {
                let message = "this game has been saved from elsewhere since it was opened";
                return Err(ApiError::new(ErrorCode::Stale, message));
            }
            match played {
                Some(played) => {
                    played::keep_notes(library, &played.id, &game.pgn)?;
                    played::copy(changes, played, Some(id))?;
                }
                None => changes.replace(id, game)?,
            }
        }
        Saved::of(library, id, false, warnings)
    })
}
