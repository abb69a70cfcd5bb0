//! Reviews. A socket takes one game, reports each position as it is searched, and ends with the
//! review; closing it stops the work.

use std::time::Duration;

use chuhe_engine::review::{Analyst, MoveReview, Review, USUAL_NODES};
use chuhe_engine::{Control, Engine};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position, Side};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::standing::StandingView;
use crate::error::ApiError;
use crate::host::Host;
use crate::job::{Errand, Job, Report, Search, Task};
use crate::own_engine::{OwnAnalyst, OwnEngines};
use crate::position::{History, Step};
use crate::room::{Effect, Effects, Event, JobId, PageId, Room, from_json, to_json};
use crate::route::{FromErrand, Json};

const DEEP_NODES: u64 = 10 * USUAL_NODES;
const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ReviewRequest {
    #[serde(flatten)]
    pub(crate) history: History,
    #[serde(default)]
    deep: bool,
    /// Asks for [`ReviewAnswer::Working`], by which a page tells a slow review from a stalled one.
    #[serde(default)]
    heartbeat: bool,
    /// The name of one of the user's own engines, in place of Chuhe's.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub(crate) engine: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ReviewAnswer {
    /// The position after `ply` plies has been searched.
    Progress {
        ply: usize,
        standing: StandingView,
    },
    /// The review is under way. While `queued`, other searches are still ahead of this one.
    Working {
        queued: bool,
    },
    Done {
        review: ReviewView,
    },
    Error {
        error: ApiError,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReviewView {
    start: StandingView,
    moves: Vec<MoveReviewView>,
    red_accuracy: Option<f64>,
    black_accuracy: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MoveReviewView {
    standing: StandingView,
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""inaccuracy" | "mistake" | "blunder" | null"#)
    )]
    verdict: Option<&'static str>,
    better: Vec<Step>,
}

impl ReviewRequest {
    /// So that a bad request is refused before it has waited its turn.
    fn checked(self) -> Result<Self, ApiError> {
        self.history.game().map(|_| self)
    }

    fn nodes(&self) -> u64 {
        if self.deep { DEEP_NODES } else { USUAL_NODES }
    }

    pub(crate) fn review(
        &self,
        engine: &mut Engine,
        control: &Control,
        tell: &dyn Fn(Report),
    ) -> Result<Report, ApiError> {
        engine.set_threads(1);
        self.review_by(engine, control, tell)
    }

    pub(crate) fn review_with(
        &self,
        engines: &dyn OwnEngines,
        control: &Control,
        tell: &dyn Fn(Report),
    ) -> Result<Report, ApiError> {
        self.consult(engines, control, |analyst| self.review_by(analyst, control, tell))
    }

    /// Has the user's engine do some work, and blames it if it fails.
    fn consult<T>(
        &self,
        engines: &dyn OwnEngines,
        control: &Control,
        work: impl FnOnce(&mut dyn Analyst) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let name = self.engine.as_deref().unwrap_or_default();
        let mut engine = engines.hire(name, self.history.start.rule_set()?, control)?;
        let mut analyst = OwnAnalyst { engine: &mut *engine, failure: None };
        let done = work(&mut analyst);
        analyst.failure.map_or(done, Err)
    }

    fn review_by(
        &self,
        analyst: &mut dyn Analyst,
        control: &Control,
        tell: &dyn Fn(Report),
    ) -> Result<Report, ApiError> {
        let game = self.history.game()?;
        let review = Review::by(analyst, &game, self.nodes(), control, |ply, standing| {
            tell(Report::Progress(to_json(&ReviewAnswer::Progress {
                ply,
                standing: StandingView::of(&game.positions()[ply], standing),
            })));
        });
        let review = review.ok_or_else(|| ApiError::internal("the review was stopped"))?;
        Ok(Report::Finished(to_json(&ReviewAnswer::Done {
            review: ReviewView::of(&game, &review),
        })))
    }

    pub(crate) fn judge_last_move(
        &self,
        engine: &mut Engine,
        control: &Control,
    ) -> Result<MoveReviewView, ApiError> {
        engine.set_threads(1);
        self.judge_last_move_by(engine, control)
    }

    pub(crate) fn judge_last_move_with(
        &self,
        engines: &dyn OwnEngines,
        control: &Control,
    ) -> Result<MoveReviewView, ApiError> {
        self.consult(engines, control, |analyst| self.judge_last_move_by(analyst, control))
    }

    fn judge_last_move_by(
        &self,
        analyst: &mut dyn Analyst,
        control: &Control,
    ) -> Result<MoveReviewView, ApiError> {
        let game = self.history.game()?;
        let before = game.positions().iter().rev().nth(1);
        let judged = before.zip(MoveReview::by(analyst, &game, self.nodes(), control));
        let (before, judged) =
            judged.ok_or_else(|| ApiError::bad_request("there is no move to judge"))?;
        Ok(MoveReviewView::of(before, &judged))
    }
}

impl ReviewView {
    fn of(game: &Game, review: &Review) -> Self {
        let moves = game.positions().iter().zip(&review.moves);
        Self {
            start: StandingView::of(game.start(), review.start),
            moves: moves.map(|(before, reviewed)| MoveReviewView::of(before, reviewed)).collect(),
            red_accuracy: review.accuracy(Side::Red),
            black_accuracy: review.accuracy(Side::Black),
        }
    }
}

impl MoveReviewView {
    fn of(before: &AnyPosition, reviewed: &MoveReview) -> Self {
        let mut after = before.clone();
        after.make(reviewed.played);
        Self {
            standing: StandingView::of(&after, reviewed.after),
            verdict: reviewed.verdict.map(|verdict| verdict.name()),
            better: Step::line(before, reviewed.better.iter().copied()),
        }
    }
}

/// One page's reviews.
#[derive(Default)]
pub(crate) struct ReviewRoom {
    page: Option<PageId>,
    job: Option<JobId>,
    has_started: bool,
    next_heartbeat: Option<Instant>,
}

impl Room for ReviewRoom {
    fn handle(&mut self, event: Event, now: Instant, effects: &mut Effects) {
        match (event, self.page) {
            (Event::Joined { page, .. }, _) => self.page = Some(page),
            (Event::Heard(_, text), Some(page)) if self.job.is_none() => {
                match from_json(&text).and_then(ReviewRequest::checked) {
                    Ok(request) => {
                        self.has_started = false;
                        self.next_heartbeat = request.heartbeat.then_some(now + HEARTBEAT);
                        self.job = Some(effects.start(Job(Search::Review(request))));
                    }
                    Err(error) => effects.send(page, &ReviewAnswer::Error { error }),
                }
            }
            // A second request on the same socket is as good as leaving.
            (Event::Heard(..) | Event::Left(_), Some(page)) => {
                effects.stop(&mut self.job);
                effects.push(Effect::Dismiss(page));
                self.page = None;
            }
            (Event::Reported(job, report), Some(page)) if self.job == Some(job) => {
                self.job.take_if(|_| report.is_last());
                self.has_started = true;
                match report {
                    Report::Progress(text) | Report::Finished(text) => {
                        effects.push(Effect::Send(page, text))
                    }
                    other => {
                        if let Some(error) = other.error() {
                            effects.send(page, &ReviewAnswer::Error { error });
                        }
                    }
                }
            }
            (Event::Woken, Some(page)) if self.wake_at().is_some_and(|at| now >= at) => {
                effects.send(page, &ReviewAnswer::Working { queued: !self.has_started });
                self.next_heartbeat = Some(now + HEARTBEAT);
            }
            _ => {}
        }
    }

    fn wake_at(&self) -> Option<Instant> {
        self.job.and(self.next_heartbeat)
    }

    fn is_idle(&self) -> bool {
        self.page.is_none()
    }
}

/// Judges the last of the moves as a review would: a second try at a mistake.
pub(super) fn attempt(
    _: &dyn Host,
    Json(request): Json<ReviewRequest>,
) -> Result<FromErrand<Json<MoveReviewView>>, ApiError> {
    Ok(Errand(Task::Attempt(request.checked()?)).into())
}
