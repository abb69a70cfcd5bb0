//! The Lab page: one self-play run at a time, kept in the data folder as `chuhe lab run` keeps it.

mod experiment;
mod saved;
mod view;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Router};
use chuhe_lab::report::{self, SavedRun};
use chuhe_lab::selfplay::LabError;
use chuhe_records::Language;
use serde::Deserialize;

use self::experiment::{Experiment, LabChoices};
use self::saved::RunSummary;
use self::view::LabView;
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::extract::{Json, Path, Query};
use crate::threads::{blocking, lock};

crate::typescript::export!("lab":
    LabChoices, LabView, RunSummary, view::Figures, view::Interval, view::MeasureView,
    view::EndingView, view::PieceValueView,
);

/// The latest experiment, running or not.
type Latest = Arc<Mutex<Option<Arc<Experiment>>>>;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/lab", get(show).post(start))
        .route("/lab/stop", post(stop))
        .route("/lab/runs", get(list))
        .route("/lab/runs/{id}", get(show_run))
        .route("/lab/report", get(download))
        .layer(Extension(Latest::default()))
}

fn runs_folder(app: &App) -> PathBuf {
    app.store.games.folder().join("lab")
}

/// The experiment that was started last, which after a restart is the one that was saved last.
fn latest_or_saved(app: &App, latest: &Latest) -> Option<Arc<Experiment>> {
    let mut latest = lock(latest);
    if latest.is_none() {
        let runs = SavedRun::list(&runs_folder(app));
        *latest = runs.iter().find_map(|run| Experiment::saved(run).ok());
    }
    latest.clone()
}

fn with_id(app: &App, latest: &Latest, id: &str) -> Result<Arc<Experiment>, ApiError> {
    let latest = lock(latest).clone().filter(|latest| latest.id == id);
    latest.map_or_else(|| Experiment::saved(&saved::find(&runs_folder(app), id)?), Ok)
}

async fn show(
    State(app): State<App>,
    Extension(latest): Extension<Latest>,
) -> Result<Json<Option<LabView>>, ApiError> {
    blocking(move || Ok(Json(latest_or_saved(&app, &latest).map(|latest| latest.view())))).await
}

async fn list(State(app): State<App>) -> Result<Json<Vec<RunSummary>>, ApiError> {
    let list = move || SavedRun::list(&runs_folder(&app)).iter().map(RunSummary::of).collect();
    blocking(move || Ok(Json(list()))).await
}

async fn show_run(
    State(app): State<App>,
    Extension(latest): Extension<Latest>,
    Path(id): Path<String>,
) -> Result<Json<LabView>, ApiError> {
    blocking(move || Ok(Json(with_id(&app, &latest, &id)?.view()))).await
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

async fn stop(Extension(latest): Extension<Latest>) -> Result<Json<Option<LabView>>, ApiError> {
    blocking(move || {
        let experiment = lock(&latest).clone().inspect(|experiment| experiment.stop());
        Ok(Json(experiment.map(|experiment| experiment.view())))
    })
    .await
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ReportQuery {
    /// Every run in the data folder side by side, instead of the latest.
    all: bool,
    /// The id of the run, instead of the latest.
    run: Option<String>,
    language: Option<String>,
}

async fn download(
    State(app): State<App>,
    Extension(latest): Extension<Latest>,
    Query(query): Query<ReportQuery>,
) -> Result<impl IntoResponse, ApiError> {
    let language = query.language.as_deref().map(str::parse::<Language>).transpose();
    let language = language.map_err(ApiError::bad_request)?.unwrap_or_default();
    let page = blocking(move || {
        let reports: Vec<_> = if query.all {
            let runs = SavedRun::list(&runs_folder(&app));
            runs.iter().map(|run| Ok(run.sample()?.report())).collect::<Result<_, LabError>>()?
        } else if let Some(id) = query.run {
            vec![with_id(&app, &latest, &id)?.report()]
        } else {
            latest_or_saved(&app, &latest).iter().map(|latest| latest.report()).collect()
        };
        if reports.is_empty() {
            return Err(ApiError::not_found("no run has been started"));
        }
        Ok(report::html_in(&reports, language))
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
