//! Putting games into the library and taking them out.

use chuhe_records::{Notation, Record};
use chuhe_rules::Variant;
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use super::facts::{Facts, search_key};
use super::merge::merge;
use super::positions::{self, NewVisits, Stop};
use crate::error::{ApiError, ErrorCode};

/// A game made ready for the tables, so that none of that work holds the write lock.
pub(super) struct NewGame {
    variant: Variant,
    facts: Facts,
    fingerprint: [u8; 20],
    source: String,
    pgn: String,
    stops: Vec<Stop>,
}

impl NewGame {
    pub(super) fn new(record: &Record, source: &str) -> Self {
        let facts = Facts::of(record);
        Self {
            variant: record.rule_set().variant(),
            fingerprint: facts.fingerprint(record),
            facts,
            source: source.to_owned(),
            pgn: record.to_pgn(Notation::Iccs),
            stops: positions::stops(record),
        }
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.pgn.len() + size_of_val(&self.stops[..])
    }
}

/// What became of a game that was offered to the library.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    New,
    Duplicate,
    /// It was there, but has gained tags, variations or comments.
    Enriched,
}

/// Changes that are made together or not at all.
pub(super) struct Changes<'a> {
    transaction: Transaction<'a>,
    positions: NewVisits,
}

impl<'a> Changes<'a> {
    pub(super) fn begin(library: &'a mut Connection) -> rusqlite::Result<Self> {
        let transaction = library.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Ok(Self { transaction, positions: NewVisits::default() })
    }

    pub(super) fn library(&self) -> &Connection {
        &self.transaction
    }

    /// Adds a game unless it is there already, and returns its id either way.
    pub(super) fn offer(&mut self, game: NewGame) -> Result<(i64, Arrival), ApiError> {
        let twin = self
            .transaction
            .prepare_cached(
                "SELECT id, pgn, played IS NOT NULL AS is_played
                 FROM games JOIN records ON game = id
                 WHERE fingerprint = ? ORDER BY is_played LIMIT 1",
            )?
            .query_row([game.fingerprint], |row| <(i64, String, bool)>::try_from(row))
            .optional()?;
        let Some((id, pgn, is_played)) = twin else {
            return Ok((self.insert(game, None)?, Arrival::New));
        };
        if pgn == game.pgn {
            return Ok((id, Arrival::Duplicate));
        }
        let mut record = parse(&pgn)?;
        if !merge(&mut record, &parse(&game.pgn)?) {
            Ok((id, Arrival::Duplicate))
        } else if is_played {
            // The copy of a played game is made anew when that changes, so it can keep no notes.
            Ok((self.insert(game, None)?, Arrival::New))
        } else {
            self.rewrite(id, &record)?;
            Ok((id, Arrival::Enriched))
        }
    }

    /// Adds a game, under a new id unless one is given.
    pub(super) fn insert(&mut self, game: NewGame, id: Option<i64>) -> rusqlite::Result<i64> {
        let NewGame { variant, facts, fingerprint, source, pgn, stops } = game;
        let mut insert = self.transaction.prepare_cached(
            "INSERT INTO games (id, fingerprint, variant, red, black, event, title, day, result,
                                plies, source, red_key, black_key, event_key)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        let id = insert.insert(params![
            id,
            fingerprint,
            variant.name(),
            facts.red,
            facts.black,
            facts.event,
            facts.title,
            facts.day,
            facts.result,
            stops.len() as i64 - 1,
            source,
            search_key(&facts.red),
            search_key(&facts.black),
            facts.event_key(),
        ])?;
        self.transaction
            .prepare_cached("INSERT INTO records VALUES (?, ?)")?
            .execute(params![id, pgn])?;
        self.positions.add(id, facts.result, stops);
        Ok(id)
    }

    /// Replaces a record by one with the same fingerprint.
    fn rewrite(&self, id: i64, record: &Record) -> rusqlite::Result<()> {
        let facts = Facts::of(record);
        self.transaction
            .prepare_cached("UPDATE games SET event = ?, title = ?, event_key = ? WHERE id = ?")?
            .execute(params![facts.event, facts.title, facts.event_key(), id])?;
        self.transaction
            .prepare_cached("UPDATE records SET pgn = ? WHERE game = ?")?
            .execute(params![record.to_pgn(Notation::Iccs), id])?;
        Ok(())
    }

    pub(super) fn remove(&self, ids: &[i64]) -> rusqlite::Result<()> {
        let mut delete = self.transaction.prepare_cached("DELETE FROM games WHERE id = ?")?;
        for id in ids {
            delete.execute([id])?;
        }
        positions::remove(&self.transaction, ids)
    }

    pub(super) fn commit(self) -> rusqlite::Result<()> {
        self.positions.write(&self.transaction)?;
        self.transaction.commit()
    }
}

fn no_such_game() -> ApiError {
    ApiError::not_found("the library has no such game")
}

/// The game in the app of which this one is the copy, if it is one.
pub(super) fn played_id(library: &Connection, id: i64) -> Result<Option<String>, ApiError> {
    let mut select = library.prepare_cached("SELECT played FROM games WHERE id = ?")?;
    select.query_row([id], |row| row.get(0)).optional()?.ok_or_else(no_such_game)
}

pub(super) fn record(library: &Connection, id: i64) -> Result<Record, ApiError> {
    let mut select = library.prepare_cached("SELECT pgn FROM records WHERE game = ?")?;
    let pgn: Option<String> = select.query_row([id], |row| row.get(0)).optional()?;
    parse(&pgn.ok_or_else(no_such_game)?)
}

fn parse(pgn: &str) -> Result<Record, ApiError> {
    let damaged = |why| ApiError::new(ErrorCode::Store, format!("the library is damaged: {why}"));
    pgn.parse().map_err(damaged)
}
