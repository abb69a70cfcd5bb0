//! Saving one game. Unlike an import, this never merges.

use chuhe_records::Record;
use rusqlite::Connection;
use sha1::{Digest, Sha1};

use super::games::{self, Changes, NewGame};
use super::played;
use crate::error::Error;
use crate::played::GameRecord;

pub struct Saved {
    pub id: i64,
    /// False if the library had the game already.
    pub added: bool,
    pub revision: String,
}

impl Saved {
    fn of(library: &Connection, id: i64, added: bool) -> Result<Self, Error> {
        Ok(Self { id, added, revision: revision(library, id)? })
    }
}

/// The PGN that a save replaces. Moves made in a played game are no part of it.
fn saved_text(library: &Connection, id: i64) -> Result<String, Error> {
    match games::played_id(library, id)? {
        Some(played) => Ok(played::notes(library, &played)?.unwrap_or_default()),
        None => games::pgn(library, id),
    }
}

/// Names the version of a game that the library has now.
pub fn revision(library: &Connection, id: i64) -> Result<String, Error> {
    Ok(format!("{:x}", Sha1::digest(saved_text(library, id)?)))
}

/// Unless a copy is wanted, an identical game stands in for the new one.
pub fn add(library: &mut Connection, record: &Record, copy: bool) -> Result<Saved, Error> {
    let game = NewGame::new(record);
    Changes::make(library, |changes| {
        match games::identical(changes.library, &game)?.filter(|_| !copy) {
            Some(id) => Saved::of(changes.library, id, false),
            None => Saved::of(changes.library, changes.insert(game, "")?, true),
        }
    })
}

/// Saves `record` over a game, provided that this is still at the revision `read`, if one is given.
/// `played` is the game of which it is the copy.
pub fn replace(
    library: &mut Connection,
    id: i64,
    record: &Record,
    read: Option<&str>,
    played: Option<&GameRecord>,
) -> Result<Saved, Error> {
    let game = NewGame::new(record);
    Changes::make(library, |changes| {
        let library = changes.library;
        // A request that is repeated because its answer was lost finds its own work.
        if saved_text(library, id)? != game.pgn {
            if read.is_some_and(|read| revision(library, id).is_ok_and(|now| now != read)) {
                let why = "this game has been saved from elsewhere since it was opened";
                return Err(Error::Stale(why));
            }
            match played {
                Some(played) => {
                    played::keep_notes(library, &played.id, &game.pgn)?;
                    played::copy(changes, played, Some(id))?;
                }
                None => changes.replace(id, game)?,
            }
        }
        Saved::of(library, id, false)
    })
}
