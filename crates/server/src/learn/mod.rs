//! Lessons and mate puzzles.
//!
//! The server keeps only which have been solved. The page sends all of the learner's moves so far,
//! and is told how the exercise then stands.

mod attempt;
mod catalogue;
mod contrast;
mod goal;
mod learner;
mod progress;
#[cfg(test)]
mod proof;
mod stars;
#[cfg(test)]
mod tests;

use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use chuhe_rules::Move;
use serde::Deserialize;

use self::attempt::Attempt;
use self::catalogue::{CATALOGUE, PuzzleSummary};
use self::learner::Learner;
use self::progress::Progress;
use crate::app::App;
use crate::error::ApiError;
use crate::extract::{Json, Path};
use crate::threads::blocking;

crate::typescript::export!("learn":
    Attempt, attempt::AttemptStatus, contrast::Reach, Progress, PuzzleSummary,
);

/// Mounted under `/api`, for the owner and for guests.
pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/learn/puzzles", get(puzzles))
        .route("/learn/exercises/{id}", post(play))
        .route("/learn/progress", get(progress).post(add_progress))
}

async fn progress(State(app): State<App>, learner: Learner) -> Result<impl IntoResponse, ApiError> {
    let cookie = learner.cookie();
    let progress = app.store.learn.with(move |store| Progress::load(store, &learner)).await?;
    Ok((cookie, Json(progress)))
}

async fn add_progress(
    State(app): State<App>,
    learner: Learner,
    Json(more): Json<Progress>,
) -> Result<impl IntoResponse, ApiError> {
    let cookie = learner.cookie();
    let progress = app.store.learn.with(move |store| more.add_to(store, &learner)).await?;
    Ok((cookie, Json(progress)))
}

async fn puzzles() -> Json<&'static [PuzzleSummary]> {
    Json(&CATALOGUE.puzzles)
}

#[derive(Deserialize)]
struct Played {
    /// The learner's moves, without the replies.
    #[serde(default)]
    moves: Vec<Move>,
}

async fn play(
    Path(id): Path<String>,
    Json(played): Json<Played>,
) -> Result<Json<Attempt>, ApiError> {
    let exercise = CATALOGUE.exercises.get(&id);
    let exercise = exercise.ok_or_else(|| ApiError::not_found("there is no such exercise"))?;
    blocking(move || Attempt::of(exercise, &played.moves).map(Json)).await
}
