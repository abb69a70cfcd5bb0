//! The library's routes.

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::{delete, get, post};
use chuhe_records::{Reader, limits};
use serde::Serialize;

use super::filter::{Filter, Origin};
use super::games::{self, Arrival, Changes, NewGame};
use super::search::{self, Found, Page};
use super::{export, played, upload};
use crate::analysis::RecordView;
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::extract::{Json, Path, Query, rejection};

/// Mounted under `/api`, for the owner only.
pub(crate) fn routes() -> Router<App> {
    let save = post(save).layer(DefaultBodyLimit::max(limits::GAME_BYTES));
    Router::new()
        .route("/library/games", save.get(find).delete(delete_found))
        .route("/library/games/{id}", delete(delete_one))
        .route("/library/games/{id}/record", get(record))
        .route("/library/export", get(export::export))
        .route("/library/import", post(upload::import))
}

async fn find(
    State(app): State<App>,
    Query(filter): Query<Filter>,
    Query(page): Query<Page>,
) -> Result<Json<Found>, ApiError> {
    played::refresh(&app).await?;
    app.store.library.with(move |library| search::search(library, &filter, &page)).await.map(Json)
}

async fn record(State(app): State<App>, Path(id): Path<i64>) -> Result<Json<RecordView>, ApiError> {
    played::refresh(&app).await?;
    let view = move |library: &mut _| RecordView::of(&games::record(library, id)?);
    app.store.library.with(view).await.map(Json)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Saved {
    id: i64,
    /// False if the library had the game already.
    added: bool,
}

fn bad_record(why: impl ToString) -> ApiError {
    ApiError::new(ErrorCode::BadRecord, why)
}

/// Adds the first game of a record in any format.
async fn save(
    State(app): State<App>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Saved>, ApiError> {
    let body = body.map_err(|why| rejection(why.status(), why.body_text()))?;
    played::refresh(&app).await?;
    let save = move |library: &mut _| {
        let entry =
            Reader::from_bytes(&body).next().ok_or_else(|| bad_record("there is no game"))?;
        let record = entry.into_record().map_err(bad_record)?;
        let game = NewGame::new(&record, "");
        let mut changes = Changes::begin(library)?;
        let (id, arrival) = changes.offer(game)?;
        changes.commit()?;
        Ok(Saved { id, added: arrival == Arrival::New })
    };
    app.store.library.with(save).await.map(Json)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Deleted {
    games: usize,
}

/// Deletes the imported games that pass a filter. Played games are deleted one by one.
async fn delete_found(
    State(app): State<App>,
    Query(filter): Query<Filter>,
) -> Result<Json<Deleted>, ApiError> {
    // Also keeps a request without any filter from emptying the library by mistake.
    if filter.origin != Some(Origin::Imported) {
        return Err(ApiError::bad_request("to delete games by a filter, add origin=imported"));
    }
    let delete = move |library: &mut _| {
        let changes = Changes::begin(library)?;
        let ids = filter.matches(changes.library(), usize::MAX)?.ids;
        changes.remove(&ids)?;
        changes.commit()?;
        Ok(Deleted { games: ids.len() })
    };
    app.store.library.with(delete).await.map(Json)
}

async fn delete_one(State(app): State<App>, Path(id): Path<i64>) -> Result<StatusCode, ApiError> {
    let delete = move |library: &mut _| {
        let changes = Changes::begin(library)?;
        if let Some(played) = games::played_id(changes.library(), id)? {
            let message = format!("this game was played here; delete it at /api/games/{played}");
            return Err(ApiError::bad_request(message));
        }
        changes.remove(&[id])?;
        changes.commit()?;
        Ok(StatusCode::NO_CONTENT)
    };
    app.store.library.with(delete).await
}
