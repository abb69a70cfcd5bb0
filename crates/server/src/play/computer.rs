//! The computer's moves, its hints, and its answer to an offer of a draw.

use std::sync::Arc;
use std::time::Duration;

use chuhe_engine::{Level, Limits, Report, TimeLeft};
use chuhe_rules::referee::Clock;
use chuhe_rules::{Move, Side};
use tokio::time::{Instant, sleep_until};

use super::actions::Sitting;
use super::new_game::Handicap;
use super::record::GameRecord;
use crate::app::App;
use crate::error::ApiError;
use crate::searches;

/// The most that the computer takes over a move when no clock runs.
const UNTIMED_MOVE: Duration = Duration::from_secs(3);
const HINT_TIME: Duration = Duration::from_millis(800);
const DRAW_TIME: Duration = Duration::from_millis(300);
/// Allowed for the way from the engine to the clock on a busy machine.
const MOVE_OVERHEAD: Duration = Duration::from_millis(100);
/// An answer that comes at once is hard to follow.
const LEAST_PAUSE: Duration = Duration::from_millis(400);

fn best_move(report: &Report) -> Result<Move, ApiError> {
    report.best_move().ok_or_else(|| ApiError::internal("the engine found no move"))
}

pub(super) fn level(number: u8) -> Result<Level, ApiError> {
    Level::new(number).ok_or_else(|| {
        let most = Level::ALL.len();
        ApiError::bad_request(format!("there is no level {number}; choose from 1 to {most}"))
    })
}

pub(super) async fn choose(app: App, sitting: Arc<Sitting>, number: u8) -> Result<Move, ApiError> {
    let level = level(number)?;
    let began = Instant::now();
    let clock = running_clock(&sitting.record);
    let pause = clock.map_or(LEAST_PAUSE, |clock| LEAST_PAUSE.min(clock.allowance() / 100));
    let search = app.play_searches.run(move |engine, control| {
        engine.set_threads(searches::threads());
        engine.set_move_overhead(MOVE_OVERHEAD);
        // The wait for a free engine was on the clock too.
        let spent = sitting.record.stopped_after + began.elapsed();
        let limits = match clock {
            Some(clock) => Limits::default().clock(time_left(clock, spent)),
            None => Limits::default().move_time(UNTIMED_MOVE),
        };
        engine.play(&sitting.record.game, level, &limits, control, fastrand::u64(..))
    });
    let report = search.await?;
    sleep_until(began + pause).await;
    best_move(&report)
}

pub(super) async fn hint(app: App, sitting: Arc<Sitting>) -> Result<Move, ApiError> {
    best_move(&study(app, sitting, HINT_TIME).await?)
}

/// Whether the computer, which plays `side`, is losing as the game stands, or a long game is level.
pub(super) async fn takes_draw(app: App, sitting: Arc<Sitting>, side: Side) -> bool {
    let record = &sitting.record;
    // The pieces that it gave are no reason not to play at all.
    if record.plies() == 0 && Handicap::could_give(record.game.start()) {
        return false;
    }
    let content_below = if record.plies() >= 40 { 0.55 } else { 0.35 };
    let is_to_move = record.game.turn() == side;
    let Ok(report) = study(app, sitting, DRAW_TIME).await else { return false };
    report.lines.first().is_some_and(|line| {
        let movers = line.score.expected_result();
        (if is_to_move { movers } else { 1.0 - movers }) < content_below
    })
}

/// A search at full strength, whatever the level.
async fn study(app: App, sitting: Arc<Sitting>, time: Duration) -> Result<Report, ApiError> {
    let search = app.play_searches.run(move |engine, control| {
        engine.search(&sitting.record.game, &Limits::default().move_time(time), control, |_| {})
    });
    search.await
}

fn running_clock(record: &GameRecord) -> Option<Clock> {
    let clocks = record.game.clocks().filter(|_| record.is_on_the_clock())?;
    Some(clocks[record.game.turn()])
}

fn time_left(clock: Clock, spent: Duration) -> TimeLeft {
    let control = clock.control();
    let overtime = spent.saturating_sub(clock.main_time());
    TimeLeft::new(clock.main_time().saturating_sub(spent))
        .increment(control.increment())
        .byoyomi(control.byoyomi().saturating_sub(overtime))
}
