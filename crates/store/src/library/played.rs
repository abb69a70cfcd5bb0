//! Copies of the games played in the app, so that they are listed, searched and explored too.
//!
//! A copy is made anew from the game's moves and the user's notes whenever either changes.

use std::collections::HashMap;

use chuhe_records::{Notation, Record};
use chuhe_rules::{Position, Side};
use rusqlite::{Connection, OptionalExtension, params};

use super::games::{self, Changes, NewGame};
use super::merge::merge;
use super::names::{name_in_record, stored_name};
use crate::error::Error;
use crate::played::{self, GameRecord};

/// The id and the revision of each copy, by the played game's id.
type Copies = HashMap<String, (i64, i64)>;

/// What has happened to the played games since they were copied.
#[derive(Default)]
struct News {
    changed: Vec<GameRecord>,
    /// The copies of games that were deleted, or taken back to their start.
    gone: Vec<i64>,
    deleted: Vec<String>,
}

/// Brings the copies up to date, if the library can be written to just now.
pub fn refresh(library: &mut Connection, games: &mut Connection) -> Result<(), Error> {
    let news = news(games, copies(library)?)?;
    if news.changed.is_empty() && news.gone.is_empty() {
        return Ok(());
    }
    match Changes::make(library, |changes| update(changes, &news)) {
        Err(Error::Busy | Error::DiskFull) => Ok(()),
        done => done,
    }
}

fn copies(library: &Connection) -> rusqlite::Result<Copies> {
    library
        .prepare_cached("SELECT played, id, revision FROM games WHERE played IS NOT NULL")?
        .query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?
        .collect()
}

fn news(store: &mut Connection, mut copies: Copies) -> Result<News, Error> {
    let mut news = News::default();
    for (id, revision) in played::revisions(store)? {
        if copies.remove(&id).is_none_or(|copy| copy.1 != revision) {
            // One game that cannot be read must not hide the whole library.
            news.changed.extend(played::load(store, &id).ok());
        }
    }
    for (id, (copy, _)) in copies {
        news.gone.push(copy);
        if matches!(played::load(store, &id), Err(Error::NotFound(_))) {
            news.deleted.push(id);
        }
    }
    Ok(news)
}

fn update(changes: &mut Changes, news: &News) -> Result<(), Error> {
    changes.remove(&news.gone)?;
    for id in &news.deleted {
        changes.library.execute("DELETE FROM played_notes WHERE played = ?", [id])?;
    }
    // Read again under the lock: another request may have done the same work meanwhile.
    let copies = copies(changes.library)?;
    for game in &news.changed {
        let known = copies.get(&game.id);
        if known.is_none_or(|&(_, revision)| revision < game.revision) {
            copy(changes, game, known.map(|&(id, _)| id))?;
        }
    }
    Ok(())
}

/// Makes the copy of a game, in place of the one with that id if there is one.
pub(super) fn copy(changes: &mut Changes, game: &GameRecord, id: Option<i64>) -> Result<(), Error> {
    let copy = NewGame::new(&to_record(changes.library, game)?);
    let id = match id {
        Some(id) => changes.replace(id, copy).map(|()| id)?,
        None => changes.insert(copy, "")?,
    };
    let players = serde_json::to_string(&game.players).map_err(Error::failed)?;
    changes
        .library
        .prepare_cached("UPDATE games SET played = ?, revision = ?, players = ? WHERE id = ?")?
        .execute(params![game.id, game.revision, players, id])?;
    Ok(())
}

pub fn copy_id(library: &Connection, played: &str) -> Result<i64, Error> {
    let mut select = library.prepare_cached("SELECT id FROM games WHERE played = ?")?;
    select.query_row([played], |row| row.get(0)).optional()?.ok_or(games::NO_SUCH_GAME)
}

/// The PGN that the user last saved of a played game.
pub(crate) fn notes(library: &Connection, played: &str) -> rusqlite::Result<Option<String>> {
    let mut select = library.prepare_cached("SELECT pgn FROM played_notes WHERE played = ?")?;
    select.query_row([played], |row| row.get(0)).optional()
}

pub(super) fn keep_notes(library: &Connection, played: &str, pgn: &str) -> rusqlite::Result<()> {
    library.execute("REPLACE INTO played_notes VALUES (?, ?)", [played, pgn]).map(drop)
}

/// Gives a played game the notes in `pgn` besides those that it has, and says if any were new.
pub(crate) fn add_notes(library: &Connection, played: &str, pgn: &str) -> Result<bool, Error> {
    let mut record = games::parse(pgn)?;
    let own = notes(library, played)?.and_then(|own| games::parse(&own).ok());
    if let Some(mut own) = own {
        if own.start().hash() != record.start().hash() || !merge(&mut own, &record) {
            return Ok(false);
        }
        record = own;
    }
    keep_notes(library, played, &record.to_pgn(Notation::Iccs))?;
    // Has its copy made anew.
    library.execute("UPDATE games SET revision = -1 WHERE played = ?", [played])?;
    Ok(true)
}

pub fn has_start_of(record: &Record, played: &GameRecord) -> bool {
    let start = played.game.start();
    record.rule_set() == start.rule_set() && record.start().hash() == start.hash()
}

/// The moves played are the main line, and the result is the referee's once there is one.
fn to_record(library: &Connection, game: &GameRecord) -> Result<Record, Error> {
    let mut record = Record::from(&game.game);
    let notes = notes(library, &game.id)?.and_then(|pgn| games::parse(&pgn).ok());
    if let Some(notes) = notes.filter(|notes| has_start_of(notes, game)) {
        let result = record.result().or(notes.result());
        record.tags_mut().clone_from(notes.tags());
        merge(&mut record, &notes);
        record.set_result(result);
    }
    // SQLite knows the calendar and the time zone.
    let date: String = library
        .prepare_cached("SELECT strftime('%Y.%m.%d', ?, 'unixepoch', 'localtime')")?
        .query_row([game.created_at], |row| row.get(0))?;
    if record.tags().get("Date").is_none() {
        record.tags_mut().set("Date", date);
    }
    for (tag, side) in [("Red", Side::Red), ("Black", Side::Black)] {
        if record.tags().get(tag).is_none_or(|saved| saved == stored_name(game.players[side])) {
            record.tags_mut().set(tag, name_in_record(game, side));
        }
    }
    Ok(record)
}
