//! Search results as one PGN file, sent while it is written.

use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use chuhe_records::Notation;
use futures_util::{StreamExt, stream};
use rusqlite::Connection;
use serde::Deserialize;

use super::filter::Filter;
use super::{games, played};
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::extract::Query;

const GAMES_AT_A_TIME: usize = 200;

#[derive(Deserialize)]
pub(super) struct Style {
    notation: Option<String>,
}

pub(super) async fn export(
    State(app): State<App>,
    Query(filter): Query<Filter>,
    Query(style): Query<Style>,
) -> Result<impl IntoResponse, ApiError> {
    let notation = style.notation.map_or(Ok(Notation::Iccs), |name| name.parse());
    let notation = notation.map_err(ApiError::bad_request)?;
    played::refresh(&app).await?;
    let pool = app.store.library.clone();
    let ids = pool.with(move |library| Ok(filter.matches(library, usize::MAX)?.ids)).await?;
    let chunks = stream::iter(ids).chunks(GAMES_AT_A_TIME).then(move |ids| {
        let pool = pool.clone();
        async move { pool.with(move |library| pgn(library, &ids, notation)).await }
    });
    let headers = [
        (CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8"),
        (CONTENT_DISPOSITION, "attachment; filename=\"chuhe-library.pgn\""),
    ];
    Ok((headers, Body::from_stream(chunks)))
}

fn pgn(library: &Connection, ids: &[i64], notation: Notation) -> Result<String, ApiError> {
    let mut text = String::new();
    for &id in ids {
        match games::record(library, id) {
            Ok(record) => text.extend([record.to_pgn(notation).trim_end(), "\n\n"]),
            // It has been deleted since the export began.
            Err(error) if error.code == ErrorCode::NotFound => {}
            Err(error) => return Err(error),
        }
    }
    Ok(text)
}
