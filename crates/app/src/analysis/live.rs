//! Engine lines, sent as they improve. Each request ends the search before it, and so does
//! closing the page.

use std::time::Duration;

use chuhe_engine::review::Standing;
use chuhe_engine::{Control, Engine, Limits, Report};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::standing::StandingView;
use crate::endings::{EndingWish, TablesView};
use crate::error::{ApiError, ErrorCode};
use crate::job::{self, Job, Search};
use crate::own_engine::{self, OwnEngines};
use crate::position::{History, Step};
use crate::room::{Effect, Effects, Event, JobId, PageId, Room, from_json, to_json};

const MAX_LINES: usize = 5;
const SHOWN_PLIES: usize = 16;
/// A board left open should not keep a laptop's fan running.
const USUAL_TIME: Duration = Duration::from_secs(20);
const DEEP_TIME: Duration = Duration::from_secs(30 * 60);
/// The first depths come faster than anyone can read.
const UPDATE_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct AnalysisRequest {
    /// Comes back with every answer, so that the page can tell which position it is about.
    id: u32,
    #[serde(flatten)]
    pub(crate) history: History,
    lines: usize,
    #[serde(default)]
    deep: bool,
    /// Asks what the side that has just moved would do if it could move again.
    #[serde(default)]
    threat: bool,
    /// The name of one of the user's own engines, in place of Chuhe's.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) engine: Option<String>,
    /// Asks the endgame tables, in place of an engine.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) ending: Option<EndingWish>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum AnalysisAnswer {
    Lines { id: u32, search: SearchView },
    Ending { id: u32, ending: TablesView },
    Error { id: Option<u32>, error: ApiError },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SearchView {
    depth: u32,
    nodes_per_second: u64,
    /// The best first.
    lines: Vec<LineView>,
    done: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct LineView {
    standing: StandingView,
    steps: Vec<Step>,
}

/// One page's analysis.
#[derive(Default)]
pub(crate) struct AnalysisRoom {
    page: Option<PageId>,
    job: Option<JobId>,
    /// The id of the request that the job is for.
    request: u32,
    /// The latest lines, if the page has not had them.
    unsent: Option<String>,
    sent_at: Option<Instant>,
}

impl Room for AnalysisRoom {
    fn handle(&mut self, event: Event, now: Instant, effects: &mut Effects) {
        match event {
            Event::Joined { page, .. } => self.page = Some(page),
            Event::Left(_) => {
                effects.stop(&mut self.job);
                *self = Self::default();
            }
            Event::Heard(page, text) => self.begin(page, &text, effects),
            Event::Reported(job, report) if self.job == Some(job) => self.hear(report),
            _ => {}
        }
        let is_due = self.job.is_none() || self.wake_at().is_none_or(|at| now >= at);
        if let Some((page, text)) = self.page.zip(self.unsent.take_if(|_| is_due)) {
            effects.push(Effect::Send(page, text));
            self.sent_at = Some(now);
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        self.unsent.as_ref().and(self.sent_at).map(|at| at + UPDATE_INTERVAL)
    }

    fn is_idle(&self) -> bool {
        self.page.is_none()
    }
}

impl AnalysisRoom {
    fn begin(&mut self, page: PageId, text: &str, effects: &mut Effects) {
        effects.stop(&mut self.job);
        self.unsent = None;
        let request = from_json::<AnalysisRequest>(text);
        let id = request.as_ref().ok().map(|request| request.id);
        match request.and_then(|request| request.limits().and(request.game()).map(|_| request)) {
            Ok(request) => {
                self.request = request.id;
                self.job = Some(effects.start(Job(Search::Analysis(request))));
            }
            Err(error) => effects.send(page, &AnalysisAnswer::Error { id, error }),
        }
    }

    fn hear(&mut self, report: job::Report) {
        self.job.take_if(|_| report.is_last());
        self.unsent = match report {
            job::Report::Progress(text) | job::Report::Finished(text) => Some(text),
            other => other
                .error()
                .map(|error| to_json(&AnalysisAnswer::Error { id: Some(self.request), error })),
        };
    }
}

impl AnalysisRequest {
    pub(crate) fn search(
        &self,
        engine: &mut Engine,
        control: &Control,
        tell: &dyn Fn(job::Report),
    ) -> Result<job::Report, ApiError> {
        let game = self.game()?;
        if let Some(wish) = self.ending {
            let answer = |ending| to_json(&AnalysisAnswer::Ending { id: self.id, ending });
            let meanwhile = |ending| tell(job::Report::Progress(answer(ending)));
            return Ok(job::Report::Finished(answer(
                wish.fulfil(&game, engine, control, &meanwhile)?,
            )));
        }
        let found = engine.search(&game, &self.limits()?, control, |report| {
            tell(job::Report::Progress(self.answer(&game, report, false)));
        });
        Ok(job::Report::Finished(self.answer(&game, &found, true)))
    }

    pub(crate) fn search_with(
        &self,
        engines: &dyn OwnEngines,
        control: &Control,
        tell: &dyn Fn(job::Report),
    ) -> Result<job::Report, ApiError> {
        let (game, name) = (self.game()?, self.engine.as_deref().unwrap_or_default());
        let mut engine = engines.hire(name, game.rule_set(), control)?;
        let found =
            own_engine::evaluate(&mut *engine, &game, self.time(), self.lines, &mut |report| {
                tell(job::Report::Progress(self.answer(&game, report, false)));
            })?;
        Ok(job::Report::Finished(self.answer(&game, &found, true)))
    }

    fn answer(&self, game: &Game, report: &Report, done: bool) -> String {
        let search = SearchView::of(game.position(), report, done);
        to_json(&AnalysisAnswer::Lines { id: self.id, search })
    }

    fn time(&self) -> Duration {
        if self.deep { DEEP_TIME } else { USUAL_TIME }
    }

    fn limits(&self) -> Result<Limits, ApiError> {
        if !(1..=MAX_LINES).contains(&self.lines) {
            return Err(ApiError::bad_request(format!("lines must be from 1 to {MAX_LINES}")));
        }
        Ok(Limits::default().lines(self.lines).move_time(self.time()))
    }

    fn game(&self) -> Result<Game, ApiError> {
        let game = self.history.game()?;
        if let Some(outcome) = game.outcome() {
            return Err(ApiError::new(ErrorCode::GameOver, outcome.text_under(game.rule_set())));
        }
        if !self.threat {
            return Ok(game);
        }
        if game.rule_set().is_defined() && !game.position().is_check() {
            // A set-up would keep the point that a pawn has just passed.
            let mut position = game.position().clone();
            position.make_null();
            return Ok(Game::from_position(position));
        }
        let mut setup = game.position().setup();
        setup.turn = !setup.turn;
        Ok(Game::from_position(game.rule_set().position(&setup)?))
    }
}

impl SearchView {
    fn of(position: &AnyPosition, report: &Report, done: bool) -> Self {
        let lines = report.lines.iter().map(|line| LineView {
            standing: StandingView::of(position, Standing::from_score(line.score, position.turn())),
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
