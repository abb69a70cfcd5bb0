//! Engine lines, sent as they improve. Each request ends the search before it, and so does
//! closing the page.

use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use chuhe_engine::review::Standing;
use chuhe_engine::{Limits, Report};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval};

use super::standing::StandingView;
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::position::{History, Step};
use crate::searches::threads;
use crate::socket::{Closed, Socket, Upgrade};

const MAX_LINES: usize = 5;
const SHOWN_PLIES: usize = 16;
/// A board left open should not keep a laptop's fan running.
const USUAL_TIME: Duration = Duration::from_secs(20);
const DEEP_TIME: Duration = Duration::from_secs(30 * 60);
/// The first depths come faster than anyone can read.
const UPDATE_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct AnalysisRequest {
    /// Comes back with every answer, so that the page can tell which position it is about.
    id: u32,
    #[serde(flatten)]
    history: History,
    lines: usize,
    #[serde(default)]
    deep: bool,
    /// Asks what the side that has just moved would do if it could move again.
    #[serde(default)]
    threat: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum AnalysisAnswer {
    Lines { id: u32, search: SearchView },
    Error { id: Option<u32>, error: ApiError },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct SearchView {
    depth: u32,
    nodes_per_second: u64,
    /// The best first.
    lines: Vec<LineView>,
    done: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LineView {
    standing: StandingView,
    steps: Vec<Step>,
}

type Received = Result<AnalysisRequest, ApiError>;

pub(super) async fn connect(State(app): State<App>, upgrade: Upgrade) -> Response {
    upgrade.accept(|mut socket| async move {
        let Err(Closed) = talk(&app, &mut socket).await;
    })
}

async fn talk(app: &App, socket: &mut Socket) -> Result<std::convert::Infallible, Closed> {
    let mut waiting: Option<Received> = None;
    loop {
        let received = match waiting.take() {
            Some(received) => received,
            None => socket.receive().await.ok_or(Closed)?,
        };
        let id = received.as_ref().ok().map(|request| request.id);
        match received.and_then(|request| Ok((request.id, request.limits()?, request.game()?))) {
            Ok((id, limits, game)) => waiting = search(app, socket, id, game, limits).await?,
            Err(error) => socket.send(&AnalysisAnswer::Error { id, error }).await?,
        }
    }
}

/// Reports on one search until it ends, or until the page sends the request that is returned.
async fn search(
    app: &App,
    socket: &mut Socket,
    id: u32,
    game: Game,
    limits: Limits,
) -> Result<Option<Received>, Closed> {
    let position = game.position().clone();
    let lines = |report: &Report, done| AnalysisAnswer::Lines {
        id,
        search: SearchView::of(&position, report, done),
    };
    let (reporter, mut latest) = watch::channel(None);
    let mut running = std::pin::pin!(app.analysis_searches.run(move |engine, control| {
        engine.set_threads(threads());
        engine.search(&game, &limits, control, |report: &Report| {
            reporter.send_replace(Some(report.clone()));
        })
    }));
    let mut ticks = interval(UPDATE_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            received = socket.receive() => return received.map(Some).ok_or(Closed),
            found = &mut running => {
                let error = |error| AnalysisAnswer::Error { id: Some(id), error };
                socket.send(&found.map_or_else(error, |report| lines(&report, true))).await?;
                return Ok(None);
            }
            _ = ticks.tick() => {
                let is_new = latest.has_changed().unwrap_or(false);
                let report = is_new.then(|| latest.borrow_and_update().clone()).flatten();
                if let Some(report) = report {
                    socket.send(&lines(&report, false)).await?;
                }
            }
        }
    }
}

impl AnalysisRequest {
    fn limits(&self) -> Result<Limits, ApiError> {
        if !(1..=MAX_LINES).contains(&self.lines) {
            return Err(ApiError::bad_request(format!("lines must be from 1 to {MAX_LINES}")));
        }
        let time = if self.deep { DEEP_TIME } else { USUAL_TIME };
        Ok(Limits::default().lines(self.lines).move_time(time))
    }

    fn game(&self) -> Result<Game, ApiError> {
        let game = self.history.game()?;
        if let Some(outcome) = game.outcome() {
            return Err(ApiError::new(ErrorCode::GameOver, outcome));
        }
        if !self.threat {
            return Ok(game);
        }
        let mut setup = game.position().setup();
        setup.turn = !setup.turn;
        Ok(Game::from_position(game.rule_set().position(&setup)?))
    }
}

impl SearchView {
    fn of(position: &AnyPosition, report: &Report, done: bool) -> Self {
        let lines = report.lines.iter().map(|line| LineView {
            standing: Standing::from_score(line.score, position.turn()).into(),
            steps: Step::line(position, line.moves.iter().copied().take(SHOWN_PLIES)),
        });
        Self {
            depth: report.depth,
            nodes_per_second: report.nodes_per_second(),
            lines: lines.collect(),
            done,
        }
    }
}
