//! The index from positions to the games that reached them. The schema explains its shelves.

use chuhe_records::Record;
use chuhe_rules::{AnyPosition, Move, Position, RuleSet};
use rusqlite::{Connection, params};
use sha1::{Digest, Sha1};

use super::facts::StoredResult;

pub(super) const GAMES_ON_A_SHELF: i64 = 4096;

/// A position under its rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PositionKey(i64);

impl PositionKey {
    pub(super) fn of(position: &AnyPosition) -> Self {
        Self::salted(position, salt(position.rule_set()))
    }

    fn salted(position: &AnyPosition, salt: u64) -> Self {
        Self((position.hash() ^ salt) as i64)
    }
}

/// Keeps apart games whose pieces move differently. The move limit changes no move.
fn salt(rules: RuleSet) -> u64 {
    let switches = rules.changed_switches();
    let mut digest = Sha1::new_with_prefix(rules.variant().name());
    for switch in switches.split(',').filter(|switch| !switch.starts_with("limit")) {
        digest.update(switch);
    }
    digest.finalize()[..8].iter().fold(0, |salt, &byte| salt << 8 | u64::from(byte))
}

/// A position in a main line.
pub(super) struct Stop {
    key: PositionKey,
    ply: u32,
    next: Option<Move>,
}

pub(super) fn stops(record: &Record) -> Vec<Stop> {
    let mut position = record.start().clone();
    let salt = salt(record.rule_set());
    let moves = record.main_moves().map(Some).chain([None]);
    let stop = |(ply, next): (u32, Option<Move>)| {
        let key = PositionKey::salted(&position, salt);
        if let Some(mv) = next {
            position.make(mv);
        }
        Stop { key, ply, next }
    };
    (0..).zip(moves).map(stop).collect()
}

/// Rows for the index, gathered so that they can be written in its order.
#[derive(Default)]
pub(super) struct NewRows(Vec<(i64, StoredResult, Stop)>);

impl NewRows {
    pub(super) fn add(&mut self, game: i64, result: StoredResult, stops: Vec<Stop>) {
        self.0.extend(stops.into_iter().map(|stop| (game, result, stop)));
    }

    pub(super) fn write(mut self, library: &Connection) -> rusqlite::Result<()> {
        self.0.sort_unstable_by_key(|(game, _, stop)| {
            (game / GAMES_ON_A_SHELF, stop.key, *game, stop.ply)
        });
        self.0.dedup_by_key(|(game, _, stop)| (*game, stop.key));
        let mut insert =
            library.prepare_cached("INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?)")?;
        for (game, result, Stop { key, ply, next }) in self.0 {
            let (shelf, slot) = place(game);
            insert.execute(params![
                shelf,
                key.0,
                slot,
                next.map_or(0, Move::to_bits),
                result,
                ply
            ])?;
        }
        Ok(())
    }
}

fn place(game: i64) -> (i64, i64) {
    (game / GAMES_ON_A_SHELF, game % GAMES_ON_A_SHELF)
}

pub(super) fn remove(library: &Connection, games: &[i64]) -> rusqlite::Result<()> {
    let mut places: Vec<_> = games.iter().copied().map(place).collect();
    places.sort_unstable();
    let mut delete = library.prepare_cached(
        "DELETE FROM positions WHERE shelf = ? AND slot IN (SELECT value FROM json_each(?))",
    )?;
    for shelf in places.chunk_by(|a, b| a.0 == b.0) {
        let slots: serde_json::Value = shelf.iter().map(|&(_, slot)| slot).collect();
        delete.execute(params![shelf[0].0, slots.to_string()])?;
    }
    Ok(())
}

/// A game's passage through a position.
pub(super) struct Visit {
    pub(super) game: i64,
    pub(super) next: Option<Move>,
    pub(super) result: StoredResult,
}

/// The games that reached a position, in the order of their ids.
pub(super) fn visits(library: &Connection, key: PositionKey) -> rusqlite::Result<Vec<Visit>> {
    let last_shelf: Option<i64> = library
        .prepare_cached("SELECT max(shelf) FROM positions")?
        .query_row([], |row| row.get(0))?;
    let mut select = library.prepare_cached(
        "SELECT slot, move, result FROM positions WHERE shelf = ? AND hash = ? ORDER BY slot",
    )?;
    let mut visits = Vec::new();
    for shelf in 0..=last_shelf.unwrap_or(0) {
        let mut rows = select.query([shelf, key.0])?;
        while let Some(row) = rows.next()? {
            let game = shelf * GAMES_ON_A_SHELF + row.get::<_, i64>(0)?;
            visits.push(Visit { game, next: Move::from_bits(row.get(1)?), result: row.get(2)? });
        }
    }
    Ok(visits)
}

/// After how many plies a game first reached a position, and the move that followed.
pub(super) fn first_visit(
    library: &Connection,
    key: PositionKey,
    game: i64,
) -> rusqlite::Result<(u32, Option<Move>)> {
    let (shelf, slot) = place(game);
    library
        .prepare_cached(
            "SELECT ply, move FROM positions WHERE shelf = ? AND hash = ? AND slot = ?",
        )?
        .query_row([shelf, key.0, slot], |row| Ok((row.get(0)?, Move::from_bits(row.get(1)?))))
}
