//! The Lab page: one self-play run at a time, kept in the data folder as `chuhe lab run` keeps it.

mod experiment;
mod saved;
mod view;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::route::{Answer, File, Id, Json, Part, Query, Route};
use chuhe_lab::report::{self, SavedRun};
use chuhe_lab::selfplay::LabError;
use chuhe_records::Language;
use serde::Deserialize;

use self::experiment::{Experiment, LabChoices};
use self::saved::RunSummary;
use self::view::LabView;
use crate::threads::lock;

chuhe_app::export_typescript!("lab":
    LabChoices, LabView, ReportQuery, RunSummary, view::Figures, view::Interval, view::MeasureView,
    view::EndingView, view::PieceValueView,
);

struct Lab {
    runs_folder: PathBuf,
    /// The latest experiment, running or not.
    latest: Mutex<Option<Arc<Experiment>>>,
}

pub(crate) fn routes(runs_folder: PathBuf) -> Vec<Route> {
    let lab = Arc::new(Lab { runs_folder, latest: Mutex::default() });
    vec![
        lab.route("GET /lab", Lab::show),
        lab.route("POST /lab", Lab::start),
        lab.route("POST /lab/stop", Lab::stop),
        lab.route("GET /lab/runs", Lab::list),
        lab.route("GET /lab/runs/{id}", Lab::show_run),
        lab.route("GET /lab/report", Lab::download),
    ]
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
struct ReportQuery {
    /// Every run in the data folder side by side, instead of the latest.
    all: bool,
    /// The id of the run, instead of the latest.
    run: Option<String>,
    language: Option<String>,
}

impl Lab {
    fn route<P: Part + 'static, A: Answer + 'static>(
        self: &Arc<Self>,
        name: &'static str,
        handler: fn(&Self, P) -> Result<A, ApiError>,
    ) -> Route {
        let lab = self.clone();
        Route::new(name, move |_, parts| handler(&lab, parts))
    }

    /// The experiment that was started last, which after a restart is the one that was saved last.
    fn latest_or_saved(&self) -> Option<Arc<Experiment>> {
        let mut latest = lock(&self.latest);
        if latest.is_none() {
            let runs = SavedRun::list(&self.runs_folder);
            // A run's parent may have ended after it.
            let last = runs.first().map(|run| run.manifest().id());
            let child = runs.get(1).filter(|run| saved::parent_id(run) == last);
            *latest =
                child.into_iter().chain(&runs).find_map(|run| Experiment::saved(run, &runs).ok());
        }
        latest.clone()
    }

    fn with_id(&self, id: &str) -> Result<Arc<Experiment>, ApiError> {
        let latest = lock(&self.latest).clone().filter(|latest| latest.id == id);
        let saved = || {
            let runs = SavedRun::list(&self.runs_folder);
            Experiment::saved(saved::find(&runs, id)?, &runs)
        };
        latest.map_or_else(saved, Ok)
    }

    fn show(&self, (): ()) -> Result<Json<Option<LabView>>, ApiError> {
        Ok(Json(self.latest_or_saved().map(|latest| latest.view())))
    }

    fn list(&self, (): ()) -> Result<Json<Vec<RunSummary>>, ApiError> {
        Ok(Json(SavedRun::list(&self.runs_folder).iter().map(RunSummary::of).collect()))
    }

    fn show_run(&self, Id(id): Id<String>) -> Result<Json<LabView>, ApiError> {
        Ok(Json(self.with_id(&id)?.view()))
    }

    /// Stops any run in progress. Choices that were made before resume their run.
    fn start(&self, Json(choices): Json<LabChoices>) -> Result<Json<LabView>, ApiError> {
        let experiment = Experiment::start(choices, &self.runs_folder)?;
        if let Some(earlier) = lock(&self.latest).replace(experiment.clone()) {
            earlier.stop();
        }
        Ok(Json(experiment.view()))
    }

    fn stop(&self, (): ()) -> Result<Json<Option<LabView>>, ApiError> {
        let experiment = lock(&self.latest).clone().inspect(|experiment| experiment.stop());
        Ok(Json(experiment.map(|experiment| experiment.view())))
    }

    fn download(&self, Query(query): Query<ReportQuery>) -> Result<File, ApiError> {
        let language = query.language.as_deref().map(str::parse::<Language>).transpose();
        let language = language.map_err(ApiError::bad_request)?.unwrap_or_default();
        let reports: Vec<_> = if query.all {
            let runs = SavedRun::list(&self.runs_folder);
            let reports = runs.iter().map(|run| Ok(run.sample()?.report()));
            reports.collect::<Result<_, _>>().map_err(refusal)?
        } else if let Some(id) = query.run {
            self.with_id(&id)?.reports()
        } else {
            self.latest_or_saved().iter().flat_map(|latest| latest.reports()).collect()
        };
        if reports.is_empty() {
            return Err(ApiError::not_found("no run has been started"));
        }
        Ok(File {
            media_type: "text/html; charset=utf-8",
            // Saved rather than shown: the content security policy would block its inline script.
            name: Some("chuhe-lab-report.html"),
            bytes: report::html_in(&reports, language).into_bytes(),
        })
    }
}

fn refusal(error: LabError) -> ApiError {
    use std::io::ErrorKind::{NotFound, StorageFull};
    let code = match &error {
        LabError::NothingToPlay => ErrorCode::GameOver,
        LabError::NoRun(_) => ErrorCode::NotFound,
        LabError::Io { cause, .. } if cause.kind() == NotFound => ErrorCode::NotFound,
        LabError::Io { cause, .. } if cause.kind() == StorageFull => ErrorCode::DiskFull,
        _ => ErrorCode::Store,
    };
    ApiError::new(code, error)
}
