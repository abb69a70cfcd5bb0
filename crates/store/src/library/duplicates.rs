//! Importing a game that the library may have already.

use super::games::{self, Changes, NewGame};
use super::merge::merge;
use super::source::Source;
use super::{folders, occasion, played};
use crate::error::Error;

/// How many games with one fingerprint are compared, so that a file of them takes no longer than
/// another. An identical record is found among any number.
const MOST_COMPARED: u32 = 32;

/// What became of a game that was offered to the library.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    New,
    Duplicate,
    /// It was there, but has gained tags, variations or comments.
    Enriched,
}

/// Adds a game, or else gives the library's record of it what only this one has.
pub(super) fn offer(
    changes: &mut Changes,
    game: NewGame,
    source: &Source,
) -> Result<Arrival, Error> {
    let (id, arrival) = take(changes, game, source)?;
    folders::file(changes.library, id, &source.path())?;
    Ok(arrival)
}

fn take(changes: &mut Changes, game: NewGame, source: &Source) -> Result<(i64, Arrival), Error> {
    let library = changes.library;
    let alike: Vec<i64> = library
        .prepare_cached("SELECT id FROM games WHERE fingerprint = ? ORDER BY id DESC LIMIT ?")?
        .query_map((game.summary.fingerprint, MOST_COMPARED), |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    if !alike.is_empty() {
        if let Some(id) = games::identical(library, &game)? {
            return Ok((id, Arrival::Duplicate));
        }
        let offered = games::parse(&game.pgn)?;
        // The oldest first: it is the one that an earlier import of this record went into.
        for &id in alike.iter().rev() {
            let mut record = games::record(library, id)?;
            if !occasion::is_same(&record, &offered) {
                continue;
            }
            if !merge(&mut record, &offered) {
                return Ok((id, Arrival::Duplicate));
            }
            let merged = NewGame::new(&record);
            if let Some(played) = games::played_id(library, id)? {
                played::keep_notes(library, &played, &merged.pgn)?;
            }
            changes.replace(id, merged)?;
            return Ok((id, Arrival::Enriched));
        }
    }
    Ok((changes.insert(game, &source.label(library)?)?, Arrival::New))
}
