//! Played games in the store.

use std::time::Duration;

use chuhe_rules::referee::{Clock, Clocks, Game, GameResult, Reason};
use chuhe_rules::{AnyPosition, Position, Side};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::names::{NamedPlayer, Names, shortened_name};
use super::players::{BySide, Keys, Player};
use super::record::{GameRecord, Rematch, unix_time};
use crate::error::Error;
use crate::game_id::GameId;

const NO_SUCH_GAME: Error = Error::NotFound("there is no such game");

/// A change to the played games.
#[derive(Debug)]
pub enum Change {
    Insert(GameRecord),
    /// Saves `record` over the revision before it, whose first `kept` moves it shares, and the
    /// rematch that it has come to link to.
    Update {
        record: GameRecord,
        kept: usize,
        rematch: Option<Box<GameRecord>>,
    },
    Delete(String),
}

impl Change {
    pub(super) fn apply(&self, store: &Connection) -> Result<(), Error> {
        match self {
            Self::Insert(record) => insert(store, record),
            Self::Update { record, kept, rematch } => {
                rematch.iter().try_for_each(|rematch| insert(store, rematch))?;
                update(store, record, *kept)
            }
            Self::Delete(id) => match store.execute("DELETE FROM games WHERE id = ?", [id])? {
                0 => Err(NO_SUCH_GAME),
                _ => Ok(()),
            },
        }
    }
}

fn damaged(cause: impl ToString) -> Error {
    Error::Damaged("saved game", cause.to_string())
}

fn to_json(value: impl Serialize) -> Result<String, Error> {
    serde_json::to_string(&value).map_err(Error::failed)
}

fn from_json<T: DeserializeOwned>(text: String) -> Result<T, Error> {
    serde_json::from_str(&text).map_err(damaged)
}

fn milliseconds(count: i64) -> Duration {
    Duration::from_millis(count.unsigned_abs())
}

fn read_players(row: &Row) -> Result<(BySide<Player>, Names), Error> {
    let both: BySide<NamedPlayer> =
        BySide { red: from_json(row.get("red")?)?, black: from_json(row.get("black")?)? };
    let names = Names::from_fn(|side| both[side].name.as_deref().and_then(shortened_name));
    Ok((BySide::from_fn(|side| both[side].player), names))
}

fn player_json(record: &GameRecord, side: Side) -> Result<String, Error> {
    to_json(NamedPlayer { player: record.players[side], name: record.names[side].clone() })
}

fn read_position(row: &Row, fen_column: &str) -> Result<AnyPosition, Error> {
    let text = |column| row.get::<_, String>(column);
    let game: GameId = text("variant")?.parse().map_err(damaged)?;
    let rules = game.with_switches(&text("rules")?).map_err(damaged)?;
    rules.parse_fen(&text(fen_column)?).map_err(damaged)
}

fn read_keys(row: &Row) -> rusqlite::Result<Keys> {
    let seats = BySide { red: row.get("red_key")?, black: row.get("black_key")? };
    Ok(Keys { seats, watch: row.get("watch_key")? })
}

fn insert(store: &Connection, record: &GameRecord) -> Result<(), Error> {
    let rules = record.game.rule_set();
    let mut insert = store.prepare_cached(
        "INSERT INTO games (id, revision, created_at, updated_at, variant, rules, start_fen, fen,
                            red, black, time_control, red_key, black_key, watch_key, plies,
                            arranging)
         VALUES (?1, ?2, ?3, ?3, ?4, ?5, ?6, ?6, ?7, ?8, ?9, ?10, ?11, ?12, 0, ?13)",
    )?;
    insert.execute(params![
        record.id,
        record.revision,
        record.created_at,
        GameId::of(rules).to_string(),
        rules.changed_switches(),
        record.game.start().fen(),
        player_json(record, Side::Red)?,
        player_json(record, Side::Black)?,
        record.time.map(to_json).transpose()?,
        record.keys.seats.red,
        record.keys.seats.black,
        record.keys.watch,
        record.arranging.map(to_json).transpose()?,
    ])?;
    Ok(())
}

fn update(store: &Connection, record: &GameRecord, kept: usize) -> Result<(), Error> {
    let outcome = record.game.outcome();
    let mut update = store.prepare_cached(
        "UPDATE games
         SET revision = ?2, updated_at = ?3, plies = ?4, fen = ?5, result = ?6, reason = ?7,
             rematch = (SELECT id FROM games WHERE id = ?8), start_fen = ?9, arranging = ?10,
             last_turn_ms = ?11, red = ?12, black = ?13
         WHERE id = ?1 AND revision = ?2 - 1",
    )?;
    let updated = update.execute(params![
        record.id,
        record.revision,
        unix_time(),
        record.plies() as i64,
        record.game.position().fen(),
        outcome.map(|outcome| outcome.result().as_str()),
        outcome.map(|outcome| outcome.reason().name()),
        record.rematch.as_ref().map(|rematch| &rematch.id),
        record.game.start().fen(),
        record.arranging.map(to_json).transpose()?,
        record.stopped_after.as_millis() as i64,
        player_json(record, Side::Red)?,
        player_json(record, Side::Black)?,
    ])?;
    if updated == 0 {
        return Err(Error::Stale("another server has changed this game"));
    }
    store
        .prepare_cached("DELETE FROM moves WHERE game = ? AND ply >= ?")?
        .execute(params![record.id, kept as i64])?;
    let mut insert = store.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?, ?)")?;
    let played = record.game.positions().iter().zip(record.game.moves());
    for (ply, (before, &mv)) in played.enumerate().skip(kept) {
        let clock = record.clock_readings.get(ply);
        let main_ms = clock.map(|clock| clock.main_time().as_millis() as i64);
        let periods = clock.map(|clock| clock.periods());
        insert.execute(params![record.id, ply as i64, before.write_move(mv), main_ms, periods])?;
    }
    Ok(())
}

fn keys(store: &Connection, id: &str) -> Result<Option<Keys>, Error> {
    let mut select =
        store.prepare_cached("SELECT red_key, black_key, watch_key FROM games WHERE id = ?")?;
    Ok(select.query_row([id], read_keys).optional()?)
}

pub fn load(store: &mut Connection, id: &str) -> Result<GameRecord, Error> {
    let snapshot = store.transaction()?;
    read(&snapshot, id)
}

/// Call it in a transaction, so that the game and its moves are of one revision.
pub(crate) fn read(store: &Connection, id: &str) -> Result<GameRecord, Error> {
    let mut select = store.prepare_cached("SELECT * FROM games WHERE id = ?")?;
    let mut rows = select.query([id])?;
    let row = rows.next()?.ok_or(NO_SUCH_GAME)?;
    let rematch = match row.get::<_, Option<String>>("rematch")? {
        Some(id) => keys(store, &id)?.map(|keys| Rematch { id, keys }),
        None => None,
    };
    let (players, names) = read_players(row)?;
    let mut record = GameRecord {
        id: id.to_owned(),
        revision: row.get("revision")?,
        created_at: row.get("created_at")?,
        players,
        names,
        time: row.get::<_, Option<String>>("time_control")?.map(from_json).transpose()?,
        game: Game::from_position(read_position(row, "start_fen")?),
        clock_readings: Vec::new(),
        stopped_after: milliseconds(row.get("last_turn_ms")?),
        arranging: row.get::<_, Option<String>>("arranging")?.map(from_json).transpose()?,
        keys: read_keys(row)?,
        rematch,
    };
    replay(store, &mut record)?;
    restore_ending(&mut record.game, row.get("result")?, row.get("reason")?)?;
    Ok(record)
}

fn replay(store: &Connection, record: &mut GameRecord) -> Result<(), Error> {
    let game = &mut record.game;
    if let Some(time) = record.time {
        game.set_clocks(Clocks::new(time.control()));
    }
    let mut select = store
        .prepare_cached("SELECT move, main_ms, periods FROM moves WHERE game = ? ORDER BY ply")?;
    let mut rows = select.query([&record.id])?;
    while let Some(row) = rows.next()? {
        let mover = game.turn();
        let mv = game.position().read_move(&row.get::<_, String>(0)?).map_err(damaged)?;
        game.play_on(mv).map_err(damaged)?;
        if let Some(mut clocks) = game.clocks() {
            let main_time = milliseconds(row.get(1)?);
            clocks[mover] = Clock::restore(clocks[mover].control(), main_time, row.get(2)?);
            record.clock_readings.push(clocks[mover]);
            game.set_clocks(clocks);
        }
    }
    Ok(())
}

/// Replaying finds the endings on the board. The others are only in the store.
fn restore_ending(
    game: &mut Game,
    result: Option<String>,
    reason: Option<String>,
) -> Result<(), Error> {
    let red_won = result.as_deref() == Some(GameResult::RedWins.as_str());
    let ended = match reason.as_deref().and_then(Reason::from_name) {
        _ if game.is_over() => return Ok(()),
        Some(Reason::Resignation) => game.resign(if red_won { Side::Black } else { Side::Red }),
        Some(Reason::Agreement) => game.agree_draw(),
        Some(Reason::Timeout | Reason::TimeoutDraw) => game.time_out(game.turn()),
        _ => return Ok(()),
    };
    ended.map(drop).map_err(damaged)
}

/// A game that can be resumed.
pub struct Unfinished {
    pub id: String,
    pub position: AnyPosition,
    pub players: BySide<Player>,
    pub names: Names,
    pub plies: u32,
    /// Seconds since 1970.
    pub updated_at: i64,
}

/// The latest unfinished games that have begun, or whose links may have been given out.
pub fn unfinished(store: &Connection) -> Result<Vec<Unfinished>, Error> {
    let mut select = store.prepare_cached(
        "SELECT * FROM games
         WHERE result IS NULL AND (plies > 0 OR 'friend' IN (red ->> 'kind', black ->> 'kind'))
         ORDER BY updated_at DESC, rowid DESC LIMIT 50",
    )?;
    let read = |row: &Row| -> Result<_, Error> {
        let (players, names) = read_players(row)?;
        Ok(Unfinished {
            id: row.get("id")?,
            position: read_position(row, "fen")?,
            players,
            names,
            plies: row.get("plies")?,
            updated_at: row.get("updated_at")?,
        })
    };
    // One damaged game should not hide the others.
    Ok(select
        .query_map([], |row| Ok(read(row).ok()))?
        .filter_map(Result::transpose)
        .collect::<Result<_, _>>()?)
}

/// The id and revision of every game that has a move, oldest first.
pub(crate) fn revisions(store: &Connection) -> Result<Vec<(String, i64)>, Error> {
    let mut select =
        store.prepare_cached("SELECT id, revision FROM games WHERE plies > 0 ORDER BY rowid")?;
    select.query_and_then([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
}
