//! The library's routes.

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::{get, post, put};
use chuhe_records::limits;
use serde::{Deserialize, Serialize};

use super::filter::{Filter, Origin};
use super::games::{self, Changes};
use super::saving::{self, Saved, StoredRecord};
use super::search::{self, Found, Page};
use super::{export, played, upload};
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Json, Path, Query, rejection};
use crate::play::saved;

/// Mounted under `/api`, for the owner only.
pub(crate) fn routes() -> Router<App> {
    let one_game = DefaultBodyLimit::max(limits::GAME_BYTES);
    Router::new()
        .route("/library/games", post(add).layer(one_game).get(find).delete(delete_found))
        .route("/library/games/{id}", put(replace).layer(one_game).delete(delete_one))
        .route("/library/games/{id}/record", get(record))
        .route("/library/played/{id}/record", get(played_record))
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

async fn record(
    State(app): State<App>,
    Path(id): Path<i64>,
) -> Result<Json<StoredRecord>, ApiError> {
    played::refresh(&app).await?;
    app.store.library.with(move |library| saving::open(library, id)).await.map(Json)
}

async fn played_record(
    State(app): State<App>,
    Path(played): Path<String>,
) -> Result<Json<StoredRecord>, ApiError> {
    played::refresh(&app).await?;
    let open = move |library: &mut _| {
        let id = played::copy_id(library, &played)?;
        saving::open(library, id)
    };
    app.store.library.with(open).await.map(Json)
}

#[derive(Deserialize)]
struct Adding {
    #[serde(default)]
    copy: bool,
}

async fn add(
    State(app): State<App>,
    Query(Adding { copy }): Query<Adding>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Saved>, ApiError> {
    let body = body.map_err(|why| rejection(why.status(), why.body_text()))?;
    played::refresh(&app).await?;
    let add = move |library: &mut _| saving::add(library, &body, copy);
    app.store.library.with(add).await.map(Json)
}

#[derive(Deserialize)]
struct Replacing {
    revision: Option<String>,
}

async fn replace(
    State(app): State<App>,
    Path(id): Path<i64>,
    Query(Replacing { revision }): Query<Replacing>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Saved>, ApiError> {
    let body = body.map_err(|why| rejection(why.status(), why.body_text()))?;
    let played = match app.store.library.with(move |library| games::played_id(library, id)).await? {
        Some(played) => Some(saved::fetch(&app, &played).await?),
        None => None,
    };
    let replace = move |library: &mut _| {
        saving::replace(library, id, &body, revision.as_deref(), played.as_ref())
    };
    app.store.library.with(replace).await.map(Json)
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
        Changes::make(library, |changes| {
            let ids = filter.matches(changes.library, usize::MAX)?.ids;
            changes.remove(&ids)?;
            Ok(Deleted { games: ids.len() })
        })
    };
    app.store.library.with(delete).await.map(Json)
}

async fn delete_one(State(app): State<App>, Path(id): Path<i64>) -> Result<StatusCode, ApiError> {
    let delete = move |library: &mut _| {
        if let Some(played) = games::played_id(library, id)? {
            let message = format!("this game was played here; delete it at /api/games/{played}");
            return Err(ApiError::bad_request(message));
        }
        Changes::make(library, |changes| Ok(changes.remove(&[id])?))?;
        Ok(StatusCode::NO_CONTENT)
    };
    app.store.library.with(delete).await
}
