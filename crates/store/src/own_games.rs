//! The games from files that the user has opened, for the lobby to offer.

use chuhe_rules::defined::Definition;
use rusqlite::Connection;

use crate::error::Error;
use crate::game_id::GameId;
use crate::room;

/// Lists a game, in place of any other with its name. A shipped game needs no listing.
pub fn keep(games: &mut Connection, game: &'static Definition) -> Result<(), Error> {
    room::write(games, |games| {
        if !game.is_known_by_name() {
            games.execute("DELETE FROM own_games WHERE name = ?", [game.name()])?;
        }
        add(games, game)
    })
}

pub(crate) fn add(games: &Connection, game: &'static Definition) -> Result<(), Error> {
    if !game.is_known_by_name() {
        let row = [&GameId::from(game).to_string(), game.name(), game.title(), game.text()];
        games.execute("INSERT OR IGNORE INTO own_games VALUES (?, ?, ?, ?)", row)?;
    }
    Ok(())
}

/// The id and the title of each, the latest first. None of the files is read.
pub fn list(games: &Connection) -> Result<Vec<(String, String)>, Error> {
    let mut select = games.prepare("SELECT id, title FROM own_games ORDER BY rowid DESC")?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Games that were played by its rules stay as they are.
pub fn forget(games: &Connection, id: &str) -> Result<(), Error> {
    games.execute("DELETE FROM own_games WHERE id = ?", [id])?;
    Ok(())
}
