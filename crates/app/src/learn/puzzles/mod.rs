//! The puzzles that come with the app, served to suit the solver.

mod choice;
mod collection;
mod rating;
#[cfg(test)]
mod tagging;
#[cfg(test)]
mod tests;

use chuhe_rules::Variant;
use chuhe_store::database::Database;
use chuhe_store::progress::{self, Learner};
use serde::{Deserialize, Serialize};

use self::choice::{PuzzleChoices, Solver};
pub(super) use self::collection::PUZZLES;
use self::collection::{Puzzle, PuzzleSummary};
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Id, Json, Query, Route};

crate::export_typescript!("puzzles":
    choice::PuzzleChoice, PuzzleChoices, PuzzleQuery, PuzzleSummary, collection::PuzzleTheme,
    PuzzleTry, RatingChange,
);

pub(super) fn routes() -> [Route; 4] {
    [
        Route::new("GET /learn/puzzles", mates),
        Route::new("GET /learn/puzzles/{id}", summary),
        Route::new("POST /learn/puzzles/{id}/try", note_try),
        Route::new("GET /learn/puzzle-choices", choices),
    ]
}

pub(super) fn find(id: &str) -> Result<&'static Puzzle, ApiError> {
    PUZZLES.get()?.find(id).ok_or_else(|| ApiError::not_found("there is no such exercise"))
}

fn mates(_: &dyn Host, (): ()) -> Result<Json<Vec<&'static PuzzleSummary>>, ApiError> {
    let summaries = PUZZLES.get()?.all.iter().map(|puzzle| &puzzle.summary);
    Ok(Json(summaries.filter(|summary| summary.mate_in.is_some()).collect()))
}

fn summary(_: &dyn Host, Id(id): Id<String>) -> Result<Json<&'static PuzzleSummary>, ApiError> {
    Ok(Json(&find(&id)?.summary))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PuzzleQuery {
    variant: Variant,
    /// The id of the puzzle that the solver is leaving.
    #[cfg_attr(feature = "typescript", ts(optional))]
    after: Option<String>,
}

fn choices(
    host: &dyn Host,
    (learner, Query(query)): (Learner, Query<PuzzleQuery>),
) -> Result<Json<PuzzleChoices>, ApiError> {
    let (puzzles, store) = (PUZZLES.get()?, host.connection(Database::Learn)?);
    let (solved, tries) = (progress::solved(&store, &learner)?, progress::tries(&store, &learner)?);
    let solver = Solver::new(puzzles, query.variant, solved, tries);
    Ok(Json(solver.choices(query.after.as_deref())))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PuzzleTry {
    /// Solved with no wrong move and no hint.
    clean: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct RatingChange {
    rating: i32,
    /// 0 unless this was the first try.
    change: i32,
}

fn note_try(
    host: &dyn Host,
    (Id(id), learner, Json(tried)): (Id<String>, Learner, Json<PuzzleTry>),
) -> Result<Json<RatingChange>, ApiError> {
    let (puzzles, variant) = (PUZZLES.get()?, find(&id)?.summary.variant);
    let mut store = host.connection(Database::Learn)?;
    let is_first = progress::add_try(&mut store, &learner, &id, tried.clean)?;
    let mut tries = progress::tries(&store, &learner)?;
    let rating = rating::after(puzzles, variant, &tries);
    tries.retain(|earlier| !is_first || earlier.puzzle != id);
    Ok(Json(RatingChange { rating, change: rating - rating::after(puzzles, variant, &tries) }))
}
