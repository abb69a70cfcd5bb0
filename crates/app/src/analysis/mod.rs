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

pub(crate) use live::{AnalysisRequest, AnalysisRoom};
pub(crate) use picture::{PictureFormat, PictureWish};
pub(crate) use record::RecordView;
pub(crate) use review::{ReviewRequest, ReviewRoom};
#[cfg(feature = "typescript")]
pub(crate) use {live::AnalysisAnswer, review::ReviewAnswer};

use crate::error::ApiError;
use crate::route::Route;

/// Larger collections belong in the library, which streams them.
const MAX_RECORD_BYTES: usize = 64 << 20;

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /records/read", read::read).taking_bytes(MAX_RECORD_BYTES),
        Route::new("POST /records/write", write::write).taking_bytes(MAX_RECORD_BYTES),
        Route::new("POST /review/annotate", annotation::annotate).taking_bytes(MAX_RECORD_BYTES),
        Route::new("POST /review/attempt", review::attempt),
        Route::new("POST /picture", picture::order),
    ]
}

/// The choice that has this name, or the default one.
fn named<T: Default + FromStr<Err: Display>>(name: Option<&str>) -> Result<T, ApiError> {
    name.map_or_else(|| Ok(T::default()), |name| name.parse().map_err(ApiError::bad_request))
}

crate::export_typescript!("analysis":
    crate::position::History,
    crate::position::PositionAnswer,
    crate::position::PositionQuestion,
    annotation::AnnotationWish,
    annotation::MoveData,
    annotation::ReviewData,
    annotation::StandingData,
    annotation::StepData,
    annotation::FaultView,
    annotation::ReviewedView,
    annotation::SavedReviewView,
    live::AnalysisAnswer,
    live::AnalysisRequest,
    live::LineView,
    live::SearchView,
    picture::PictureFormat,
    picture::PictureWish,
    read::ReadWish,
    read::FileView,
    read::GameSummary,
    record::NodeData,
    record::RecordData,
    record::NodeView,
    record::NotesView,
    record::RecordView,
    review::MoveReviewView,
    review::ReviewAnswer,
    review::ReviewRequest,
    review::ReviewView,
    standing::StandingView,
    write::WriteWish,
    write::LossKind,
    write::LossView,
    write::WrittenFile
);
