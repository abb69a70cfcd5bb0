//! What the analysis board asks for: engine lines, reviews, and records in and out.

mod annotation;
mod live;
mod picture;
mod read;
mod record;
mod review;
mod standing;
mod write;

use std::fmt::Display;
use std::str::FromStr;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

pub(crate) use record::RecordView;

use crate::app::App;
use crate::error::ApiError;

/// Larger collections belong in the library, which streams them.
const MAX_RECORD_BYTES: usize = 64 << 20;

/// Mounted under `/api`, for the owner only.
pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/records/read", post(read::read))
        .route("/records/write", post(write::write))
        .route("/review/annotate", post(annotation::annotate))
        .layer(DefaultBodyLimit::max(MAX_RECORD_BYTES))
        .route("/picture", post(picture::draw))
        .route("/analysis", get(live::connect))
        .route("/review", get(review::connect))
        .route("/review/attempt", post(review::attempt))
}

/// The choice that has this name, or the default one.
fn named<T: Default + FromStr<Err: Display>>(name: Option<String>) -> Result<T, ApiError> {
    name.map_or_else(|| Ok(T::default()), |name| name.parse().map_err(ApiError::bad_request))
}

crate::typescript::export!("analysis":
    crate::position::History,
    crate::position::PositionAnswer,
    annotation::FaultView,
    annotation::ReviewedView,
    annotation::SavedReviewView,
    live::AnalysisAnswer,
    live::AnalysisRequest,
    live::LineView,
    live::SearchView,
    read::FileView,
    read::GameSummary,
    record::NodeView,
    record::NotesView,
    record::RecordView,
    review::MoveReviewView,
    review::ReviewAnswer,
    review::ReviewView,
    standing::StandingView,
    write::LossKind,
    write::LossView,
    write::WrittenFile
);
