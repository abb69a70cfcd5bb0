//! The part of upgrading a library that SQL cannot do.

use chuhe_records::Record;
use rusqlite::{Connection, params};

use super::facts::{Facts, event_key};
use super::keys::search_key;

/// Makes the stored keys anew, and the fingerprints that rest on them. Games that turn out to be
/// duplicates all stay.
pub(crate) fn refold_keys(library: &Connection) -> rusqlite::Result<()> {
    let mut select = library.prepare(
        "SELECT id, red, black, event, title, red_key, black_key, event_key FROM games NOT INDEXED",
    )?;
    let mut rows = select.query([])?;
    let mut read = library.prepare("SELECT pgn FROM records WHERE game = ?")?;
    let mut update = library.prepare(
        "UPDATE games
         SET red_key = ?, black_key = ?, event_key = ?, fingerprint = coalesce(?, fingerprint)
         WHERE id = ?",
    )?;
    while let Some(row) = rows.next()? {
        let id: i64 = row.get("id")?;
        let text = |column| row.get::<_, String>(column);
        let keys = [
            search_key(&text("red")?),
            search_key(&text("black")?),
            event_key(&text("event")?, &text("title")?),
        ];
        if keys != [text("red_key")?, text("black_key")?, text("event_key")?] {
            // One damaged record must not lock the user out of the others.
            let record =
                read.query_one([id], |row| row.get::<_, String>(0))?.parse::<Record>().ok();
            let fingerprint = record.map(|record| Facts::of(&record).fingerprint(&record));
            update.execute(params![keys[0], keys[1], keys[2], fingerprint, id])?;
        }
    }
    Ok(())
}
