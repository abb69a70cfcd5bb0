//! Writing a backup piece by piece, so that games can go on meanwhile.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;

use super::played::PlayedRow;
use super::{Connections, FORMAT, Heading, Item, VERSION};
use crate::error::Error;
use crate::{library, practice};

const GAMES_IN_A_PIECE: usize = 500;

pub struct Writer {
    /// None once the last piece has been given.
    output: Option<GzEncoder<Vec<u8>>>,
    /// The ids that are still to be written, from the end.
    played: Vec<String>,
    library: Vec<i64>,
    problems: Vec<i64>,
}

impl Writer {
    pub fn new(store: &Connections, page: serde_json::Value) -> Result<Self, Error> {
        let mut output = GzEncoder::new(Vec::new(), Compression::fast());
        write_line(&mut output, &Heading { format: FORMAT.into(), version: VERSION, page })?;
        let mut select = store.learn.prepare("SELECT learner, exercise, solved_at FROM solved")?;
        for row in select.query_map([], |row| row.try_into())? {
            let (learner, exercise, at) = row?;
            write_line(&mut output, &Item::Solved { learner, exercise, at })?;
        }
        let mut select =
            store.learn.prepare("SELECT learner, puzzle, is_clean, tried_at FROM first_tries")?;
        for row in select.query_map([], |row| row.try_into())? {
            let (learner, puzzle, clean, at) = row?;
            write_line(&mut output, &Item::Tried { learner, puzzle, clean, at })?;
        }
        for card in practice::all_cards(store.learn)? {
            write_line(&mut output, &Item::Card(card))?;
        }
        for text in column(store.games, "SELECT text FROM own_games ORDER BY rowid")? {
            write_line(&mut output, &Item::Definition { text })?;
        }
        Ok(Self {
            output: Some(output),
            // The latest is written first, so that a rematch precedes the game that links to it.
            played: column(store.games, "SELECT id FROM games ORDER BY created_at, rowid")?,
            library: column(
                store.library,
                "SELECT id FROM games WHERE played IS NULL ORDER BY id DESC",
            )?,
            problems: column(store.learn, "SELECT id FROM problems ORDER BY id DESC")?,
        })
    }

    /// The next bytes of the file. A game that has been deleted since the start is left out.
    pub fn piece(&mut self, store: &mut Connections) -> Result<Option<Vec<u8>>, Error> {
        let Some(mut output) = self.output.take() else { return Ok(None) };
        for _ in 0..GAMES_IN_A_PIECE {
            let item = if let Some(id) = self.played.pop() {
                played_game(store, &id)?
            } else if let Some(id) = self.library.pop() {
                library_game(store.library, id)?
            } else if let Some(id) = self.problems.pop() {
                problem(store.learn, id)?
            } else {
                return output.finish().map(Some).map_err(Error::failed);
            };
            item.map(|item| write_line(&mut output, &item)).transpose()?;
        }
        Ok(Some(std::mem::take(self.output.insert(output).get_mut())))
    }
}

fn column<T: FromSql>(store: &Connection, select: &str) -> rusqlite::Result<Vec<T>> {
    store.prepare(select)?.query_map([], |row| row.get(0))?.collect()
}

fn write_line(output: &mut impl Write, value: &impl Serialize) -> Result<(), Error> {
    let mut line = serde_json::to_vec(value).map_err(Error::failed)?;
    line.push(b'\n');
    output.write_all(&line).map_err(Error::failed)
}

fn played_game(store: &mut Connections, id: &str) -> rusqlite::Result<Option<Item>> {
    let (snapshot, notes) = (store.games.transaction()?, library::notes(store.library, id)?);
    Ok(PlayedRow::read(&snapshot, id)?.map(|game| Item::Played { game: Box::new(game), notes }))
}

fn problem(learn: &Connection, id: i64) -> Result<Option<Item>, Error> {
    match practice::problem(learn, id) {
        Err(Error::NotFound(_)) => Ok(None),
        found => found.map(|(_, set, problem)| Some(Item::Problem { set, problem })),
    }
}

fn library_game(library: &Connection, id: i64) -> rusqlite::Result<Option<Item>> {
    let mut select = library.prepare_cached(
        "SELECT pgn, name, identity
         FROM games JOIN records ON game = id LEFT JOIN sources ON label = source WHERE id = ?",
    )?;
    let game = select.query_row([id], |row| {
        let source = row.get::<_, Option<_>>(1)?.zip(row.get(2)?);
        Ok(Item::Library { pgn: row.get(0)?, source, paths: library::folders::paths(library, id)? })
    });
    game.optional()
}
