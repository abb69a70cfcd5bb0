//! A page of search results.

use std::collections::BTreeMap;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Position, Side};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::explorer::Opening;
use super::facts::StoredResult;
use super::filter::Filter;
use super::names::players_in;
use super::positions::Visit;
use crate::error::ApiError;
use crate::play::Players;
use crate::position::MoveText;

#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Page {
    offset: usize,
    limit: usize,
}

impl Page {
    const MOST_GAMES: usize = 500;
}

impl Default for Page {
    fn default() -> Self {
        Self { offset: 0, limit: 50 }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Found {
    total: usize,
    /// The latest first.
    games: Vec<GameSummary>,
    /// In a search by position, what all the games found played there.
    opening: Option<Opening>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameSummary {
    id: i64,
    red: String,
    black: String,
    event: String,
    title: String,
    /// `2019-01-27`, `2019-01`, `2019` or empty.
    date: String,
    #[cfg_attr(test, ts(type = "GameResult | null"))]
    result: Option<GameResult>,
    plies: u32,
    /// The file that it was imported from.
    source: String,
    played: Option<PlayedGame>,
    occurrence: Option<Occurrence>,
}

/// The game in the app of which a library game is the copy.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayedGame {
    id: String,
    players: Players,
    /// The sides whose names the user has written.
    #[cfg_attr(test, ts(type = "Array<Side>"))]
    renamed: Vec<Side>,
}

/// Where a game has the position that was searched for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Occurrence {
    ply: u16,
    next: Option<MoveText>,
}

impl Occurrence {
    fn of(position: &AnyPosition, visit: &Visit) -> Self {
        let next = visit.next.filter(|&mv| position.is_legal(mv));
        Self { ply: visit.ply, next: next.map(|mv| MoveText::of(position, mv)) }
    }
}

pub(super) fn search(
    library: &mut Connection,
    filter: &Filter,
    page: &Page,
) -> Result<Found, ApiError> {
    if page.limit > Page::MOST_GAMES {
        return Err(ApiError::bad_request(format!("limit may be at most {}", Page::MOST_GAMES)));
    }
    let position = filter.position()?;
    let snapshot = library.transaction()?;
    let matches = filter.matches(&snapshot, page.offset.saturating_add(page.limit))?;
    let ids = matches.ids.iter().skip(page.offset).take(page.limit);
    let mut games = ids.map(|&id| summary(&snapshot, id)).collect::<Result<Vec<_>, _>>()?;
    if let Some(position) = &position {
        let mut listed: BTreeMap<_, _> = games.iter_mut().map(|game| (game.id, game)).collect();
        for visit in &matches.visits {
            if let Some(game) = listed.get_mut(&visit.game) {
                game.occurrence = Some(Occurrence::of(position, visit));
            }
        }
    }
    let opening = position.map(|position| Opening::of(&position, &matches.visits));
    Ok(Found { total: matches.total, games, opening })
}

fn summary(library: &Connection, id: i64) -> rusqlite::Result<GameSummary> {
    library.prepare_cached("SELECT * FROM games WHERE id = ?")?.query_row([id], |row| {
        let played = row.get::<_, Option<String>>("played")?.zip(players_in(row)?);
        Ok(GameSummary {
            id,
            red: row.get("red")?,
            black: row.get("black")?,
            event: row.get("event")?,
            title: row.get("title")?,
            date: date(row.get("day")?),
            result: row.get::<_, StoredResult>("result")?.0,
            plies: row.get("plies")?,
            source: row.get("source")?,
            played: played.map(|(id, (players, renamed))| PlayedGame { id, players, renamed }),
            occurrence: None,
        })
    })
}

fn date(day: u32) -> String {
    match (day / 10_000, day / 100 % 100, day % 100) {
        (0, ..) => String::new(),
        (year, 0, _) => format!("{year:04}"),
        (year, month, 0) => format!("{year:04}-{month:02}"),
        (year, month, day) => format!("{year:04}-{month:02}-{day:02}"),
    }
}
