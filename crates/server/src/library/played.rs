//! Copies of the games played in the app, so that they are listed, searched and explored too.

use std::collections::HashMap;

use chuhe_records::Record;
use rusqlite::{Connection, params};

use super::games::{Changes, NewGame};
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::play::{GameRecord, Player, saved};

/// The id and the revision of each copy, by the played game's id.
type Copies = HashMap<String, (i64, i64)>;

/// Brings the copies up to date, if the library can be written to just now.
pub(super) async fn refresh(app: &App) -> Result<(), ApiError> {
    let mut copies = app.store.library.with(|library| Ok(copies(library)?)).await?;
    let (changed, gone) = app
        .store
        .games
        .with(move |store| {
            let mut changed = Vec::new();
            for (id, revision) in saved::revisions(store)? {
                if copies.remove(&id).is_none_or(|copy| copy.1 != revision) {
                    // One game that cannot be read must not hide the whole library.
                    changed.extend(saved::load(store, &id).ok());
                }
            }
            Ok((changed, copies.into_values().map(|copy| copy.0).collect::<Vec<_>>()))
        })
        .await?;
    if changed.is_empty() && gone.is_empty() {
        return Ok(());
    }
    match app.store.library.with(move |library| replace(library, &changed, gone)).await {
        Err(error) if matches!(error.code, ErrorCode::Busy | ErrorCode::DiskFull) => Ok(()),
        done => done,
    }
}

fn copies(library: &Connection) -> rusqlite::Result<Copies> {
    library
        .prepare_cached("SELECT played, id, revision FROM games WHERE played IS NOT NULL")?
        .query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?
        .collect()
}

fn replace(
    library: &mut Connection,
    changed: &[GameRecord],
    mut gone: Vec<i64>,
) -> Result<(), ApiError> {
    let mut changes = Changes::begin(library)?;
    // Read again under the lock: another request may have done the same work meanwhile.
    let copies = copies(changes.library())?;
    let is_newer = |game: &&GameRecord| copies.get(&game.id).is_none_or(|c| c.1 < game.revision);
    let changed: Vec<_> = changed.iter().filter(is_newer).collect();
    let id_of = |game: &GameRecord| copies.get(&game.id).map(|copy| copy.0);
    gone.extend(changed.iter().filter_map(|game| id_of(game)));
    changes.remove(&gone)?;
    for game in changed {
        let record = to_record(changes.library(), game)?;
        let id = changes.insert(NewGame::new(&record, ""), id_of(game))?;
        let players = serde_json::to_string(&game.players).map_err(ApiError::internal)?;
        changes.library().execute(
            "UPDATE games SET played = ?, revision = ?, players = ? WHERE id = ?",
            params![game.id, game.revision, players, id],
        )?;
    }
    Ok(changes.commit()?)
}

fn to_record(library: &Connection, game: &GameRecord) -> rusqlite::Result<Record> {
    let name = |player| match player {
        Player::Human => "Player".to_owned(),
        Player::Friend => "Friend".to_owned(),
        Player::Computer { level } => format!("Chuhe level {level}"),
    };
    // SQLite knows the calendar and the time zone.
    let date: String = library
        .prepare_cached("SELECT strftime('%Y.%m.%d', ?, 'unixepoch', 'localtime')")?
        .query_row([game.created_at], |row| row.get(0))?;
    let mut record = Record::from(&game.game);
    let tags = record.tags_mut();
    tags.set("Date", date);
    tags.set("Red", name(game.players.red));
    tags.set("Black", name(game.players.black));
    Ok(record)
}
