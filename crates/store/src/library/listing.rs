//! A game as a list of search results shows it.

use chuhe_openings::Ecco;
use chuhe_rules::Side;
use chuhe_rules::referee::GameResult;
use rusqlite::Connection;
use serde::Serialize;

use super::facts::StoredResult;
use super::folders;
use super::names::players_in;
use crate::error::Error;
use crate::played::Players;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListedGame {
    pub id: i64,
    red: String,
    black: String,
    event: String,
    title: String,
    /// `2019-01-27`, `2019-01`, `2019` or empty.
    date: String,
    result: Option<GameResult>,
    plies: u32,
    /// The file that it was imported from.
    source: String,
    /// Each file in which an import has met it, with the folders above that.
    paths: Vec<String>,
    /// The opening's code, as the moves name it.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    ecco: Option<Ecco>,
    played: Option<PlayedGame>,
}

/// The game in the app of which a library game is the copy.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedGame {
    id: String,
    players: Players,
    /// The sides whose names the user has written.
    renamed: Vec<Side>,
}

impl ListedGame {
    /// Who played it, if it was played in the app.
    pub fn players(&self) -> Option<Players> {
        self.played.as_ref().map(|played| played.players)
    }
}

pub fn listed(library: &Connection, id: i64) -> Result<ListedGame, Error> {
    let mut select = library.prepare_cached("SELECT * FROM games WHERE id = ?")?;
    let game = select.query_row([id], |row| {
        let played = row.get::<_, Option<String>>("played")?.zip(players_in(row)?);
        Ok(ListedGame {
            id,
            red: row.get("red")?,
            black: row.get("black")?,
            event: row.get("event")?,
            title: row.get("title")?,
            date: date(row.get("day")?),
            result: row.get::<_, StoredResult>("result")?.0,
            plies: row.get("plies")?,
            source: row.get("source")?,
            paths: folders::paths(library, id)?,
            ecco: row.get::<_, Option<u16>>("ecco")?.and_then(Ecco::from_number),
            played: played.map(|(id, (players, renamed))| PlayedGame { id, players, renamed }),
        })
    });
    Ok(game?)
}

fn date(day: u32) -> String {
    match (day / 10_000, day / 100 % 100, day % 100) {
        (0, ..) => String::new(),
        (year, 0, _) => format!("{year:04}"),
        (year, month, 0) => format!("{year:04}-{month:02}"),
        (year, month, day) => format!("{year:04}-{month:02}-{day:02}"),
    }
}
