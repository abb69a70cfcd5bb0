//! The runs in the data folder.

use std::path::Path;

use chuhe_engine::Evaluation;
use chuhe_lab::report::SavedRun;
use chuhe_lab::selfplay::{LabError, Series};
use chuhe_records::write_atomically;
use chuhe_rules::Position;
use chuhe_store::game_id::GameId;
use serde::{Deserialize, Serialize};

use super::experiment::LabChoices;
use chuhe_app::error::ApiError;
use chuhe_app::start::Start;

const PLAN_FILE: &str = "plan.json";

/// How far the page meant a run to go, which is no part of its settings.
#[derive(Serialize, Deserialize)]
struct Plan {
    version: u32,
    games: u64,
    /// The id of the run that it is compared with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    parent: Option<String>,
}

impl Plan {
    const VERSION: u32 = 1;
}

pub(super) fn keep_plan(folder: &Path, games: u64, parent: Option<String>) -> Result<(), LabError> {
    let path = folder.join(PLAN_FILE);
    let text = format!("{}\n", serde_json::json!(Plan { version: Plan::VERSION, games, parent }));
    write_atomically(&path, text.as_bytes()).map_err(|cause| LabError::Io { path, cause })
}

fn plan_in(folder: &Path) -> Option<Plan> {
    let plan: Plan = serde_json::from_slice(&std::fs::read(folder.join(PLAN_FILE)).ok()?).ok()?;
    (plan.version == Plan::VERSION).then_some(plan)
}

pub(super) fn parent_id(run: &SavedRun) -> Option<String> {
    plan_in(run.path())?.parent
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RunSummary {
    pub(super) id: String,
    pub(super) choices: LabChoices,
    /// With the games at doubled nodes.
    pub(super) played: u64,
    pub(super) total: u64,
}

impl RunSummary {
    pub(super) fn of(run: &SavedRun) -> Self {
        let manifest = run.manifest();
        let start = manifest.start();
        let variant =
            start.as_ref().map_or(manifest.variant.into(), |start| GameId::of(start.rule_set()));
        let is_usual = start.is_some_and(|start| start == start.rule_set().start());
        let fen = if is_usual { String::new() } else { manifest.fen.clone() };
        let [games, doubling] = [Series::Even, Series::Doubling].map(|series| run.count(series));
        let planned = plan_in(run.path()).map(|plan| plan.games);
        let choices = LabChoices {
            start: Start { variant, rules: manifest.rules.clone(), fen },
            games: planned.unwrap_or(0).max(games),
            nodes: manifest.nodes,
            network: manifest.evaluation == Evaluation::Network.name(),
            parent: parent_id(run).is_some(),
        };
        let planned_doubling = planned.map_or(0, |_| choices.doubling_games());
        let total = choices.games.saturating_add(planned_doubling.max(doubling));
        Self { id: manifest.id(), choices, played: games + doubling, total }
    }
}

pub(super) fn find<'a>(runs: &'a [SavedRun], id: &str) -> Result<&'a SavedRun, ApiError> {
    let found = runs.iter().find(|run| run.manifest().id() == id);
    found.ok_or_else(|| ApiError::not_found("there is no such run"))
}
