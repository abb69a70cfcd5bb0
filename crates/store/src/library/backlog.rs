//! The part of upgrading a library that SQL cannot do: reading every record again.
//!
//! Each step is a transaction, so the work shows its progress and goes on where it was stopped.

use rusqlite::{Connection, OptionalExtension};

use super::summary::Summary;
use super::{folders, games};
use crate::error::Error;
use crate::room;

const GAMES_IN_A_STEP: u32 = 1000;

/// How many games have yet to be brought up to date.
pub fn left(library: &Connection) -> Result<u64, Error> {
    let mut count = library.prepare_cached("SELECT count(*) FROM backlog")?;
    Ok(count.query_one([], |row| row.get::<_, i64>(0))?.unsigned_abs())
}

/// Brings some games up to date, and says how many are left.
pub fn step(library: &mut Connection) -> Result<u64, Error> {
    let before = left(library)?;
    if before == 0 {
        return Ok(0);
    }
    let done = room::write(library, |library| {
        let mut select =
            library.prepare_cached("SELECT game FROM backlog ORDER BY game LIMIT ?")?;
        let ids = select.query_map([GAMES_IN_A_STEP], |row| row.get(0))?;
        ids.collect::<Result<Vec<i64>, _>>()?.into_iter().try_for_each(|id| renew(library, id))
    });
    let now = left(library)?;
    match done {
        // Another program or request is doing the same work.
        Err(Error::Busy) if now < before => Ok(now),
        done => done.map(|()| now),
    }
}

pub fn finish(library: &mut Connection) -> Result<(), Error> {
    while step(library)? > 0 {}
    Ok(())
}

/// Games that turn out to be duplicates all stay.
fn renew(library: &Connection, id: i64) -> Result<(), Error> {
    match games::record(library, id) {
        Ok(record) => drop(Summary::of(&record).write(library, Some(id), "")?),
        // One damaged record must not lock the user out of the others.
        Err(Error::Damaged(..) | Error::NotFound(_)) => {}
        Err(error) => return Err(error),
    }
    let file: Option<String> = library
        .prepare_cached("SELECT name FROM games JOIN sources ON label = source WHERE id = ?")?
        .query_row([id], |row| row.get(0))
        .optional()?;
    file.map(|path| folders::file(library, id, &path)).transpose()?;
    library.prepare_cached("DELETE FROM backlog WHERE game = ?")?.execute([id])?;
    Ok(())
}
