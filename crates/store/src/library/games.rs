//! Putting games into the library and taking them out.

use chuhe_records::{Notation, Reader, Record};
use rusqlite::{Connection, OptionalExtension, params};

use super::filter::{Criteria, Origin};
use super::positions::{self, NewVisits, Stop};
use super::summary::Summary;
use super::{folders, source};
use crate::error::Error;
use crate::game_id::GameId;
use crate::room;

/// A game made ready for the tables, so that none of that work holds the write lock.
pub(crate) struct NewGame {
    pub(super) summary: Summary,
    pub(super) pgn: String,
    stops: Vec<Stop>,
}

impl NewGame {
    pub(crate) fn new(record: &Record) -> Self {
        Self {
            summary: Summary::of(record),
            pgn: record.to_pgn(Notation::Iccs),
            stops: positions::stops(record),
        }
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.pgn.len() + size_of_val(&self.stops[..])
    }
}

/// Changes that are made together or not at all.
pub(crate) struct Changes<'a> {
    pub(crate) library: &'a Connection,
    positions: NewVisits,
}

impl Changes<'_> {
    pub(crate) fn make<T>(
        library: &mut Connection,
        change: impl FnOnce(&mut Changes) -> Result<T, Error>,
    ) -> Result<T, Error> {
        room::write(library, |library| {
            let mut changes = Changes { library, positions: NewVisits::default() };
            let value = change(&mut changes)?;
            changes.positions.write(library)?;
            Ok(value)
        })
    }

    /// Adds a game from the source with that label, and returns its id.
    pub(crate) fn insert(&mut self, game: NewGame, source: &str) -> rusqlite::Result<i64> {
        let id = self.write(None, &game, source)?;
        self.positions.add(id, game.summary.facts.result, game.stops);
        Ok(id)
    }

    /// Puts another record in a game's place. It keeps its id and its origin.
    pub(super) fn replace(&mut self, id: i64, game: NewGame) -> Result<(), Error> {
        let old = record(self.library, id).ok();
        let old = old.map(|old| (old.result(), positions::stops(&old)));
        self.write(Some(id), &game, "")?;
        match old {
            Some((result, stops))
                if result == game.summary.facts.result.0 && stops == game.stops =>
            {
                return Ok(());
            }
            Some((_, stops)) => positions::remove_at(self.library, id, &stops)?,
            None => positions::remove(self.library, &[id])?,
        }
        self.positions.replace(id, game.summary.facts.result, game.stops);
        Ok(())
    }

    fn write(&self, id: Option<i64>, game: &NewGame, source: &str) -> rusqlite::Result<i64> {
        let id = game.summary.write(self.library, id, source)?;
        self.library
            .prepare_cached("REPLACE INTO records VALUES (?, ?)")?
            .execute(params![id, game.pgn])?;
        Ok(id)
    }

    pub(super) fn remove(&self, ids: &[i64]) -> rusqlite::Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let mut delete = self.library.prepare_cached("DELETE FROM games WHERE id = ?")?;
        for id in ids {
            delete.execute([id])?;
        }
        source::forget_unused(self.library)?;
        folders::forget_unused(self.library)?;
        positions::remove(self.library, ids)
    }
}

pub(super) const NO_SUCH_GAME: Error = Error::NotFound("the library has no such game");

pub fn delete(library: &mut Connection, id: i64) -> Result<(), Error> {
    if let Some(played) = played_id(library, id)? {
        let why = format!("this game was played here; delete it at /api/games/{played}");
        return Err(Error::Refused(why));
    }
    Changes::make(library, |changes| Ok(changes.remove(&[id])?))
}

/// Deletes the imported games that meet `criteria`, and counts them.
pub fn delete_all(library: &mut Connection, criteria: Criteria) -> Result<usize, Error> {
    let criteria = Criteria { origin: Some(Origin::Imported), ..criteria };
    Changes::make(library, |changes| {
        let ids = criteria.matches(changes.library, usize::MAX)?.ids;
        changes.remove(&ids)?;
        Ok(ids.len())
    })
}

/// The game in the app of which this one is the copy, if it is one.
pub fn played_id(library: &Connection, id: i64) -> Result<Option<String>, Error> {
    let mut select = library.prepare_cached("SELECT played FROM games WHERE id = ?")?;
    select.query_row([id], |row| row.get(0)).optional()?.ok_or(NO_SUCH_GAME)
}

/// A game whose record is the same as this one in every part.
pub(crate) fn identical(library: &Connection, game: &NewGame) -> rusqlite::Result<Option<i64>> {
    library
        .prepare_cached(
            "SELECT id FROM games JOIN records ON game = id WHERE fingerprint = ? AND pgn = ?",
        )?
        .query_row(params![game.summary.fingerprint, game.pgn], |row| row.get(0))
        .optional()
}

pub(super) fn pgn(library: &Connection, id: i64) -> Result<String, Error> {
    let mut select = library.prepare_cached("SELECT pgn FROM records WHERE game = ?")?;
    select.query_row([id], |row| row.get(0)).optional()?.ok_or(NO_SUCH_GAME)
}

pub fn record(library: &Connection, id: i64) -> Result<Record, Error> {
    parse(&pgn(library, id)?)
}

pub(crate) fn parse(pgn: &str) -> Result<Record, Error> {
    let damaged = |why: String| Error::Damaged("library", why);
    let entry = Reader::from_text(pgn).with_defined_games().next();
    let entry = entry.ok_or_else(|| damaged("a record is empty".to_owned()))?;
    entry.into_record().map_err(|why| damaged(why.to_string()))
}

/// The games from files that it has records of, each with their number, the latest first.
pub fn defined_games(library: &Connection) -> Result<Vec<(GameId, u32)>, Error> {
    let mut select = library.prepare_cached(
        "SELECT max(id), count(*) FROM games INDEXED BY games_by_day
         WHERE instr(variant, '.') GROUP BY variant ORDER BY 1 DESC",
    )?;
    let rows: Vec<(i64, u32)> =
        select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let game = |(id, count)| Some((GameId::of(record(library, id).ok()?.rule_set()), count));
    Ok(rows.into_iter().filter_map(game).collect())
}
