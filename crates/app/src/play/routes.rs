//! The routes of live games.

use chuhe_engine::{Control, Level};
use chuhe_rules::referee::{GameResult, Reason};
use chuhe_rules::{Position, Side};
use chuhe_store::database::Database;
use chuhe_store::game_id::GameId;
use chuhe_store::played::{self, BySide, Change, GameRecord, Player, TimeSetting, Unfinished};
use serde::Serialize;

use super::new_game::NewGame;
use crate::error::ApiError;
use crate::host::{Host, HostFacts};
use crate::position::WrittenMove;
use crate::route::{Created, Id, Json, Route};
use crate::start::Start;
use crate::view::BoardView;

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /server", server_info),
        Route::new("GET /games", unfinished),
        Route::new("POST /games", create),
        Route::new("POST /games/preview", preview),
        Route::new("GET /games/{id}", show),
        Route::new("DELETE /games/{id}", delete),
    ]
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServerInfo {
    version: &'static str,
    /// Whether guests may come in.
    lan: bool,
    /// The computer's strongest level; the weakest is 1.
    levels: usize,
    /// The games that a page has open or whose clock is running.
    live_games: usize,
    /// False where the app runs in the browser alone.
    native: bool,
    /// The address of the site that links to positions and games should lead to.
    site: Option<String>,
}

fn server_info(host: &dyn Host, (): ()) -> Result<Json<ServerInfo>, ApiError> {
    let HostFacts { is_native, has_guests, site, live_games } = host.facts();
    let (version, levels) = (env!("CARGO_PKG_VERSION"), Level::ALL.len());
    Ok(Json(ServerInfo { version, lan: has_guests, levels, live_games, native: is_native, site }))
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct SavedGame {
    id: String,
    start: Start,
    players: BySide<Player>,
    names: BySide<Option<String>>,
    time: Option<TimeSetting>,
    moves: Vec<WrittenMove>,
    result: Option<GameResult>,
    reason: Option<Reason>,
}

impl From<&GameRecord> for SavedGame {
    fn from(record: &GameRecord) -> Self {
        let outcome = record.game.outcome();
        Self {
            id: record.id.clone(),
            start: Start::of(record.game.start()),
            players: record.players,
            names: record.names.clone(),
            time: record.time,
            moves: WrittenMove::line(record.game.start(), record.game.moves()),
            result: outcome.map(|outcome| outcome.result()),
            reason: outcome.map(|outcome| outcome.reason()),
        }
    }
}

fn create(host: &dyn Host, Json(new_game): Json<NewGame>) -> Result<Created<SavedGame>, ApiError> {
    let record = new_game.into_record()?;
    if record.players.include_a_friend() && !host.facts().has_guests {
        return Err(host.facts().no_guests());
    }
    for side in Side::ALL.into_iter().filter(|&side| record.players[side].is_engine()) {
        // An engine that cannot play is refused now, and one that can is ready for its first move.
        let name = record.names[side].as_deref().unwrap_or_default();
        host.own_engines()?.hire(name, record.game.rule_set(), &Control::new())?;
    }
    let game = SavedGame::from(&record);
    host.save(Change::Insert(record))?;
    Ok(Created(game))
}

/// Checks a new game as `create` would, and shows its first position.
fn preview(_: &dyn Host, Json(new_game): Json<NewGame>) -> Result<Json<BoardView>, ApiError> {
    Ok(Json(BoardView::of(new_game.game()?.start())))
}

/// A game that can be resumed.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct UnfinishedGame {
    id: String,
    variant: GameId,
    rules: String,
    /// The position now.
    board: BoardView,
    players: BySide<Player>,
    names: BySide<Option<String>>,
    plies: u32,
    /// Seconds since 1970.
    updated_at: i64,
}

fn unfinished(host: &dyn Host, (): ()) -> Result<Json<Vec<UnfinishedGame>>, ApiError> {
    let view = |Unfinished { id, position, players, names, plies, updated_at }| {
        let (variant, rules) =
            (GameId::of(position.rule_set()), position.rule_set().changed_switches());
        UnfinishedGame {
            id,
            variant,
            rules,
            board: BoardView::of(&position),
            players,
            names,
            plies,
            updated_at,
        }
    };
    let games = played::unfinished(&**host.connection(Database::Games)?)?;
    Ok(Json(games.into_iter().map(view).collect()))
}

fn show(host: &dyn Host, Id(id): Id<String>) -> Result<Json<SavedGame>, ApiError> {
    Ok(Json(SavedGame::from(&host.load(&id)?)))
}

fn delete(host: &dyn Host, Id(id): Id<String>) -> Result<(), ApiError> {
    host.save(Change::Delete(id.clone()))?;
    host.game_changed(&id);
    Ok(())
}
