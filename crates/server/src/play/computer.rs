//! The computer's moves and hints.

use std::sync::Arc;
use std::time::Duration;

use chuhe_engine::{Level, Limits, Report, TimeLeft};
use chuhe_rules::Move;
use chuhe_rules::referee::Clock;
use tokio::time::{Instant, sleep_until};

use super::actions::Sitting;
use super::record::GameRecord;
use crate::app::App;
use crate::error::ApiError;
use crate::searches;

/// The most that the computer takes over a move when no clock runs.
const UNTIMED_MOVE: Duration = Duration::from_secs(3);
const HINT_TIME: Duration = Duration::from_millis(800);
/// Allowed for the way from the engine to the clock on a busy machine.
const MOVE_OVERHEAD: Duration = Duration::from_millis(100);
/// An answer that comes at once is hard to follow.
const LEAST_PAUSE: Duration = Duration::from_millis(400);

pub(super) struct Choice {
    pub(super) mv: Move,
    /// The score that the mover expects, from 0 to 1.
    pub(super) outlook: f64,
}

impl TryFrom<Report> for Choice {
    type Error = ApiError;

    fn try_from(report: Report) -> Result<Self, ApiError> {
        let mv =
            report.best_move().ok_or_else(|| ApiError::internal("the engine found no move"))?;
        Ok(Self { mv, outlook: report.lines[0].score.expected_result() })
    }
}

pub(super) fn level(number: u8) -> Result<Level, ApiError> {
    Level::new(number).ok_or_else(|| {
        let most = Level::ALL.len();
        ApiError::bad_request(format!("there is no level {number}; choose from 1 to {most}"))
    })
}

pub(super) async fn choose(
    app: App,
    sitting: Arc<Sitting>,
    number: u8,
) -> Result<Choice, ApiError> {
    let level = level(number)?;
    let began = Instant::now();
    let clock = running_clock(&sitting.record);
    let pause = clock.map_or(LEAST_PAUSE, |clock| LEAST_PAUSE.min(clock.allowance() / 100));
    let search = app.play_searches.run(move |engine, control| {
        engine.set_threads(searches::threads());
        engine.set_move_overhead(MOVE_OVERHEAD);
        // The wait for a free engine was on the clock too.
        let limits = match clock {
            Some(clock) => Limits::default().clock(time_left(clock, began.elapsed())),
            None => Limits::default().move_time(UNTIMED_MOVE),
        };
        engine.play(&sitting.record.game, level, &limits, control, fastrand::u64(..))
    });
    let report = search.await?;
    sleep_until(began + pause).await;
    report.try_into()
}

pub(super) async fn hint(app: App, sitting: Arc<Sitting>) -> Result<Choice, ApiError> {
    let search = app.play_searches.run(move |engine, control| {
        engine.search(
            &sitting.record.game,
            &Limits::default().move_time(HINT_TIME),
            control,
            |_| {},
        )
    });
    search.await?.try_into()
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
