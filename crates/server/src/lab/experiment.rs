//! A run that plays in the background while the page watches.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use chuhe_engine::{Control, Evaluation};
use chuhe_lab::report::{Report, Sample, SavedRun};
use chuhe_lab::selfplay::{LabError, Plan, Run, Settings};
use chuhe_rules::AnyPosition;
use serde::{Deserialize, Serialize};

use super::refusal;
use super::saved::{self, RunSummary, keep_plan};
use super::view::LabView;
use crate::threads::lock;
use chuhe_app::error::ApiError;
use chuhe_app::start::Start;

/// Larger runs belong on the command line.
const MOST_GAMES: u64 = 20_000;
const MOST_NODES: u64 = 1_000_000;

const SEED: u64 = 1;

/// A pair of games at doubled nodes is added for every so many games.
const GAMES_PER_DOUBLING_PAIR: u64 = 10;

/// What the page asks for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct LabChoices {
    pub(super) start: Start,
    pub(super) games: u64,
    /// For each move.
    pub(super) nodes: u64,
    /// Evaluates with the game's network instead of the hand-written evaluation.
    #[serde(default)]
    pub(super) network: bool,
    /// Also plays the game that this one's file extends, with the same settings.
    #[serde(default)]
    pub(super) parent: bool,
}

impl LabChoices {
    pub(super) fn doubling_games(&self) -> u64 {
        2 * (self.games / GAMES_PER_DOUBLING_PAIR)
    }

    /// The parent is played from its file even if it is built in, so that it is evaluated alike.
    fn of_parent(&self) -> Option<Self> {
        let variant = self.start.variant.parent().filter(|_| self.parent)?.into();
        Some(Self { start: Start { variant, ..Start::default() }, parent: false, ..*self })
    }
}

pub(super) struct Experiment {
    pub(super) id: String,
    choices: LabChoices,
    folder: PathBuf,
    total: u64,
    control: Control,
    sample: Mutex<Sample>,
    failure: OnceLock<ApiError>,
    parent: Option<Arc<Experiment>>,
}

impl Experiment {
    pub(super) fn start(choices: LabChoices, runs_folder: &Path) -> Result<Arc<Self>, ApiError> {
        for (name, value, most) in
            [("games", choices.games, MOST_GAMES), ("nodes", choices.nodes, MOST_NODES)]
        {
            if !(1..=most).contains(&value) {
                return Err(ApiError::bad_request(format!("{name} must be from 1 to {most}")));
            }
        }
        let start = choices.start.position()?;
        let Some(of_parent) = choices.of_parent() else {
            return Self::launch(choices, start, None, 1, runs_folder);
        };
        let usual = of_parent.start.position()?;
        let parent = Self::launch(of_parent, usual, None, 2, runs_folder)?;
        Self::launch(choices, start, Some(parent.clone()), 2, runs_folder)
            .inspect_err(|_| parent.stop())
    }

    /// So many `runs` share the processor.
    fn launch(
        choices: LabChoices,
        start: AnyPosition,
        parent: Option<Arc<Self>>,
        runs: usize,
        runs_folder: &Path,
    ) -> Result<Arc<Self>, ApiError> {
        let mut settings = Settings::new(start, choices.nodes, SEED);
        if choices.network {
            settings.evaluation = Evaluation::Network;
        }
        let mut plan = Plan::new(choices.games);
        plan.doubling_games = choices.doubling_games();
        // One core is left for the browser.
        plan.threads = ((plan.threads - 1) / runs).max(1);

        let manifest = settings.manifest();
        let folder = runs_folder.join(format!("{}-{}", manifest.game_name(), manifest.id()));
        let run = Run::open(&folder, settings, plan).map_err(refusal)?;
        let parent_id = parent.as_ref().map(|parent| parent.id.clone());
        keep_plan(&folder, choices.games, parent_id).map_err(refusal)?;
        let id = manifest.id();
        let sample = Sample::new(manifest)
            .ok_or_else(|| ApiError::internal("the start does not read back"))?;
        let experiment = Arc::new(Self {
            id,
            choices,
            folder,
            total: run.total(),
            control: Control::new(),
            sample: Mutex::new(sample),
            failure: OnceLock::new(),
            parent,
        });
        let background = experiment.clone();
        let play = move || {
            if let Err(error) = background.play(&run) {
                background.failure.get_or_init(|| refusal(error));
            }
            background.control.stop();
        };
        thread::Builder::new().name("lab".into()).spawn(play).map_err(ApiError::internal)?;
        Ok(experiment)
    }

    /// A run that is on disk and not playing. If it cannot be read, its view says why.
    pub(super) fn saved(run: &SavedRun, all: &[SavedRun]) -> Result<Arc<Self>, ApiError> {
        let parent = saved::parent_id(run).and_then(|id| saved::find(all, &id).ok());
        let parent = parent.and_then(|parent| Self::saved(parent, &[]).ok());
        let RunSummary { id, choices, total, .. } = RunSummary::of(run);
        let (sample, failure) = match run.sample() {
            Ok(sample) => (sample, OnceLock::new()),
            Err(error) => match Sample::new(run.manifest().clone()) {
                Some(empty) => (empty, refusal(error).into()),
                None => return Err(refusal(error)),
            },
        };
        let (folder, control, sample) = (run.path().to_owned(), Control::new(), Mutex::new(sample));
        control.stop();
        Ok(Arc::new(Self { id, choices, folder, total, control, sample, failure, parent }))
    }

    fn play(&self, run: &Run) -> Result<(), LabError> {
        for played in run.saved_games() {
            lock(&self.sample).add(&played?);
        }
        run.play(&self.control, |played| lock(&self.sample).add(played))
    }

    pub(super) fn stop(&self) {
        self.control.stop();
        self.parent.iter().for_each(|parent| parent.stop());
    }

    /// Its own, and then its parent's.
    pub(super) fn reports(&self) -> Vec<Report> {
        [self].into_iter().chain(self.parent.as_deref()).map(Self::report).collect()
    }

    fn report(&self) -> Report {
        lock(&self.sample).report()
    }

    pub(super) fn view(&self) -> LabView {
        // Read first, so that a view of a finished run has every game.
        let running = !self.control.is_stopped();
        let report = self.report();
        LabView {
            id: self.id.clone(),
            choices: self.choices.clone(),
            folder: self.folder.display().to_string(),
            running,
            failure: self.failure.get().cloned(),
            played: report.games + report.doubling_games,
            total: self.total,
            figures: report.into(),
            parent: self.parent.as_ref().map(|parent| Box::new(parent.view())),
        }
    }
}
