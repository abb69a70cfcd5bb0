//! The Lab page: one self-play run at a time, kept in the data folder as `chuhe lab run` keeps it.

mod experiment;
mod view;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Router};
use chuhe_lab::report::{self, Sample};
use chuhe_lab::selfplay::LabError;
use serde::Deserialize;

use self::experiment::{Experiment, LabChoices};
use self::view::LabView;
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::extract::{Json, Query};
use crate::threads::{blocking, lock};

crate::typescript::export!("lab":
    LabChoices, LabView, view::Figures, view::Interval, view::MeasureView, view::EndingView, view::PieceValueView,
);

/// The latest experiment, running or not.
type Latest = Arc<Mutex<Option<Arc<Experiment>>>>;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/lab", get(show).post(start))
        .route("/lab/stop", post(stop))
        .route("/lab/report", get(download))
        .layer(Extension(Latest::default()))
}

fn runs_folder(app: &App) -> PathBuf {
    app.store.games.folder().join("lab")
}

async fn show(Extension(latest): Extension<Latest>) -> Result<Json<Option<LabView>>, ApiError> {
    let experiment = lock(&latest).clone();
    blocking(move || Ok(Json(experiment.map(|experiment| experiment.view())))).await
}

/// Stops any run in progress. Choices that were made before resume their run.
async fn start(
    State(app): State<App>,
    Extension(latest): Extension<Latest>,
    Json(choices): Json<LabChoices>,
) -> Result<Json<LabView>, ApiError> {
    blocking(move || {
        let experiment = Experiment::start(choices, &runs_folder(&app))?;
        if let Some(earlier) = lock(&latest).replace(experiment.clone()) {
            earlier.stop();
        }
        Ok(Json(experiment.view()))
    })
    .await
}

async fn stop(latest: Extension<Latest>) -> Result<Json<Option<LabView>>, ApiError> {
    if let Some(experiment) = &*lock(&latest) {
        experiment.stop();
    }
    show(latest).await
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ReportQuery {
    /// Every run in the data folder side by side, instead of the latest.
    all: bool,
}

async fn download(
    State(app): State<App>,
    Extension(latest): Extension<Latest>,
    Query(query): Query<ReportQuery>,
) -> Result<impl IntoResponse, ApiError> {
    let experiment = lock(&latest).clone();
    let page = blocking(move || {
        let reports = if query.all {
            Sample::load_each(&[runs_folder(&app)], |_, _| {})?.iter().map(Sample::report).collect()
        } else {
            vec![experiment.ok_or_else(|| ApiError::not_found("no run has been started"))?.report()]
        };
        Ok(report::html(&reports))
    });
    // Saved rather than shown: the app's content security policy would block its inline script.
    let headers = [
        (header::CONTENT_TYPE, "text/html; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"chuhe-lab-report.html\""),
    ];
    Ok((headers, page.await?))
}

impl From<LabError> for ApiError {
    fn from(error: LabError) -> Self {
        use std::io::ErrorKind::{NotFound, StorageFull};
        let code = match &error {
            LabError::NothingToPlay => ErrorCode::GameOver,
            LabError::NoRun(_) => ErrorCode::NotFound,
            LabError::Io { cause, .. } if cause.kind() == NotFound => ErrorCode::NotFound,
            LabError::Io { cause, .. } if cause.kind() == StorageFull => ErrorCode::DiskFull,
            _ => ErrorCode::Store,
        };
        Self::new(code, error)
    }
}
