//! The routes of live games.

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use chuhe_engine::Level;
use chuhe_rules::Move;
use chuhe_rules::referee::{GameResult, Reason};
use serde::Serialize;

use super::invitations::Invitations;
use super::new_game::{NewGame, TimeSetting};
use super::players::{BySide, Player};
use super::saved::{self, UnfinishedGame};
use super::{GameRecord, connection};
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Json, Path};
use crate::start::Start;
use crate::threads::blocking;
use crate::view::BoardView;

/// All that a guest can reach of a game.
pub(crate) fn guest_routes() -> Router<App> {
    Router::new().route("/games/{id}/socket", get(connection::open))
}

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/server", get(server_info))
        .route("/games", get(unfinished).post(create))
        .route("/games/preview", post(preview))
        .route("/games/{id}", get(show).delete(delete))
        .route("/games/{id}/invitations", get(invitations))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServerInfo {
    version: &'static str,
    /// Whether guests may come in.
    lan: bool,
    /// The computer's strongest level; the weakest is 1.
    levels: usize,
    /// The games that a page has open or whose clock is running.
    live_games: usize,
}

async fn server_info(State(app): State<App>) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        lan: app.guest_address.is_some(),
        levels: Level::ALL.len(),
        live_games: app.tables.count(),
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SavedGame {
    id: String,
    start: Start,
    players: BySide<Player>,
    time: Option<TimeSetting>,
    #[cfg_attr(test, ts(type = "Array<Move>"))]
    moves: Vec<Move>,
    #[cfg_attr(test, ts(type = "GameResult | null"))]
    result: Option<GameResult>,
    #[cfg_attr(test, ts(type = "Reason | null"))]
    reason: Option<Reason>,
}

impl From<&GameRecord> for SavedGame {
    fn from(record: &GameRecord) -> Self {
        let outcome = record.game.outcome();
        Self {
            id: record.id.clone(),
            start: Start::of(record.game.start()),
            players: record.players,
            time: record.time,
            moves: record.game.moves().to_vec(),
            result: outcome.map(|outcome| outcome.result()),
            reason: outcome.map(|outcome| outcome.reason()),
        }
    }
}

fn no_guests() -> ApiError {
    ApiError::bad_request("friends can join only if the server is started with --lan")
}

async fn create(
    State(app): State<App>,
    Json(new_game): Json<NewGame>,
) -> Result<(StatusCode, Json<SavedGame>), ApiError> {
    let record = new_game.into_record()?;
    if record.players.include_a_friend() && app.guest_address.is_none() {
        return Err(no_guests());
    }
    let game = SavedGame::from(&record);
    app.store.games_writer.write(move |store| saved::insert(store, &record)).await?;
    Ok((StatusCode::CREATED, Json(game)))
}

/// Checks a new game as `create` would, and shows its first position.
async fn preview(Json(new_game): Json<NewGame>) -> Result<Json<BoardView>, ApiError> {
    Ok(Json(BoardView::of(new_game.game()?.start())))
}

async fn unfinished(State(app): State<App>) -> Result<Json<Vec<UnfinishedGame>>, ApiError> {
    app.store.games.with(|store| saved::unfinished(store)).await.map(Json)
}

async fn show(State(app): State<App>, Path(id): Path<String>) -> Result<Json<SavedGame>, ApiError> {
    Ok(Json(SavedGame::from(&saved::fetch(&app, &id).await?)))
}

async fn delete(State(app): State<App>, Path(id): Path<String>) -> Result<StatusCode, ApiError> {
    let doomed = id.clone();
    app.store.games_writer.write(move |store| saved::delete(store, &doomed)).await?;
    app.tables.reload(&id);
    Ok(StatusCode::NO_CONTENT)
}

async fn invitations(
    State(app): State<App>,
    Path(id): Path<String>,
) -> Result<Json<Invitations>, ApiError> {
    let address = app.guest_address.ok_or_else(no_guests)?;
    let record = saved::fetch(&app, &id).await?;
    // QR codes take milliseconds, for which other games should not wait.
    blocking(move || Invitations::new(&record, address).map(Json)).await
}
