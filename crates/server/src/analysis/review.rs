//! Reviews. A socket takes one game, reports each position as it is searched, and ends with the
//! review; closing it stops the work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use chuhe_engine::review::{MoveReview, Review, USUAL_NODES};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Side};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::standing::StandingView;
use crate::app::App;
use crate::error::ApiError;
use crate::extract::Json;
use crate::position::{History, Step};
use crate::socket::{Closed, Socket, Upgrade};

const DEEP_NODES: u64 = 10 * USUAL_NODES;
const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
pub(super) struct ReviewRequest {
    #[serde(flatten)]
    history: History,
    #[serde(default)]
    deep: bool,
    /// Asks for [`ReviewAnswer::Working`], by which a page tells a slow review from a stalled one.
    #[serde(default)]
    heartbeat: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum ReviewAnswer {
    /// The position after `ply` plies has been searched.
    Progress {
        ply: usize,
        standing: StandingView,
    },
    /// There is nothing new. While `queued`, other searches are still ahead of this one.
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
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct ReviewView {
    start: StandingView,
    moves: Vec<MoveReviewView>,
    red_accuracy: Option<f64>,
    black_accuracy: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MoveReviewView {
    standing: StandingView,
    #[cfg_attr(test, ts(type = r#""inaccuracy" | "mistake" | "blunder" | null"#))]
    verdict: Option<&'static str>,
    better: Vec<Step>,
}

impl ReviewRequest {
    fn read(&self) -> Result<(Game, u64), ApiError> {
        let nodes = if self.deep { DEEP_NODES } else { USUAL_NODES };
        Ok((self.history.game()?, nodes))
    }
}

impl ReviewView {
    fn of(game: &Game, review: &Review) -> Self {
        let moves = game.positions().iter().zip(&review.moves);
        Self {
            start: review.start.into(),
            moves: moves.map(|(before, reviewed)| MoveReviewView::of(before, reviewed)).collect(),
            red_accuracy: review.accuracy(Side::Red),
            black_accuracy: review.accuracy(Side::Black),
        }
    }
}

impl MoveReviewView {
    fn of(before: &AnyPosition, reviewed: &MoveReview) -> Self {
        Self {
            standing: reviewed.after.into(),
            verdict: reviewed.verdict.map(|verdict| verdict.name()),
            better: Step::line(before, reviewed.better.iter().copied()),
        }
    }
}

pub(super) async fn connect(State(app): State<App>, upgrade: Upgrade) -> Response {
    upgrade.accept(|mut socket| async move {
        // The page closes the socket once it has the answer.
        while talk(&app, &mut socket).await.is_ok() {}
    })
}

async fn talk(app: &App, socket: &mut Socket) -> Result<(), Closed> {
    let request = socket.receive::<ReviewRequest>().await.ok_or(Closed)?;
    let task = request.and_then(|request| Ok((request.read()?, request.heartbeat)));
    let ((game, nodes), heartbeat) = match task {
        Ok(task) => task,
        Err(error) => return socket.send(&ReviewAnswer::Error { error }).await,
    };
    let (reporter, mut progress) = mpsc::unbounded_channel();
    let has_started = Arc::new(AtomicBool::new(false));
    let starting = has_started.clone();
    let mut running = std::pin::pin!(app.analysis_searches.run(move |engine, control| {
        starting.store(true, Ordering::Relaxed);
        engine.set_threads(1);
        let review = engine.review(&game, nodes, control, |ply, standing| {
            // Nobody listens once the page has gone.
            let _ = reporter.send(ReviewAnswer::Progress { ply, standing: standing.into() });
        });
        review.map(|review| ReviewView::of(&game, &review))
    }));
    loop {
        tokio::select! {
            biased;
            Some(answer) = progress.recv() => socket.send(&answer).await?,
            // A second request on the same socket is as good as leaving.
            _ = socket.receive::<serde::de::IgnoredAny>() => return Err(Closed),
            found = &mut running => {
                let answer = match found {
                    Ok(review) => ReviewAnswer::Done { review: review.ok_or(Closed)? },
                    Err(error) => ReviewAnswer::Error { error },
                };
                return socket.send(&answer).await;
            }
            () = sleep(HEARTBEAT), if heartbeat => {
                let queued = !has_started.load(Ordering::Relaxed);
                socket.send(&ReviewAnswer::Working { queued }).await?;
            }
        }
    }
}

/// Judges the last of the moves as a review would: a second try at a mistake.
pub(super) async fn attempt(
    State(app): State<App>,
    Json(request): Json<ReviewRequest>,
) -> Result<Json<MoveReviewView>, ApiError> {
    let (game, nodes) = request.read()?;
    let judged = app.analysis_searches.run(move |engine, control| {
        let before = game.positions().iter().rev().nth(1)?;
        engine.set_threads(1);
        Some(MoveReviewView::of(before, &engine.review_last_move(&game, nodes, control)?))
    });
    judged.await?.map(Json).ok_or_else(|| ApiError::bad_request("there is no move to judge"))
}
