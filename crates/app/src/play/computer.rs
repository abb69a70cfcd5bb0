//! The computer's moves, its hints, and its answer to an offer of a draw.

use std::time::Duration;

use chuhe_engine::{Control, Engine, Level, Limits, Odds, TimeLeft};
use chuhe_rules::referee::Clock;
use chuhe_rules::{Side, Variant};
use chuhe_store::played::GameRecord;
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::new_game::Handicap;
use crate::error::ApiError;
use crate::job::{Job, Report, Search};
use crate::position::History;

/// The most that the computer takes over a move when no clock runs.
const UNTIMED_MOVE: Duration = Duration::from_secs(3);
const HINT_TIME: Duration = Duration::from_millis(800);
const DRAW_TIME: Duration = Duration::from_millis(300);
/// Allowed for the way from the engine to the clock on a busy machine.
const MOVE_OVERHEAD: Duration = Duration::from_millis(100);
/// An answer that comes at once is hard to follow.
const LEAST_PAUSE: Duration = Duration::from_millis(400);

/// What the engine is asked about a game in progress.
#[derive(Serialize, Deserialize)]
pub(crate) struct Question {
    history: History,
    aim: Aim,
}

#[derive(Serialize, Deserialize)]
enum Aim {
    Play {
        level: u8,
        clock: Option<RunningClock>,
    },
    /// At full strength, whatever the level.
    Study(Duration),
}

#[derive(Serialize, Deserialize)]
struct RunningClock {
    main: Duration,
    increment: Duration,
    byoyomi: Duration,
    /// When the turn began, by the calendar, as Workers share no other clock.
    since: Duration,
}

fn calendar_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl RunningClock {
    /// The wait for a free engine was on the clock too.
    fn time_left(&self) -> TimeLeft {
        let spent = calendar_time().saturating_sub(self.since);
        let overtime = spent.saturating_sub(self.main);
        TimeLeft::new(self.main.saturating_sub(spent))
            .increment(self.increment)
            .byoyomi(self.byoyomi.saturating_sub(overtime))
    }
}

impl Question {
    pub(crate) fn player(&self) -> (Variant, Level) {
        let level = match self.aim {
            Aim::Play { level, .. } => Level::new(level),
            Aim::Study(_) => None,
        };
        (self.history.start.variant, level.unwrap_or(Level::STRONGEST))
    }

    pub(crate) fn answer(
        &self,
        engine: &mut Engine,
        control: &Control,
    ) -> Result<Report, ApiError> {
        let (game, limits) = (self.history.game()?, Limits::default());
        let found = match &self.aim {
            Aim::Play { level: number, clock } => {
                engine.set_move_overhead(MOVE_OVERHEAD);
                let limits = match clock {
                    Some(clock) => limits.clock(clock.time_left()),
                    None => limits.move_time(UNTIMED_MOVE),
                };
                engine.play(&game, level(*number)?, &limits, control, fastrand::u64(..))
            }
            Aim::Study(time) => engine.search(&game, &limits.move_time(*time), control, |_| {}),
        };
        let (mv, score) = found
            .best_move()
            .zip(found.score())
            .ok_or_else(|| ApiError::internal("the engine found no move"))?;
        Ok(Report::Chosen { mv, prospects: Odds::of(game.position()).expected_result(score) })
    }
}

pub(super) fn level(number: u8) -> Result<Level, ApiError> {
    Level::new(number).ok_or_else(|| {
        let most = Level::ALL.len();
        ApiError::bad_request(format!("there is no level {number}; choose from 1 to {most}"))
    })
}

fn ask(record: &GameRecord, aim: Aim) -> Job {
    Job(Search::Play(Question { history: History::of(&record.game), aim }))
}

fn running_clock(record: &GameRecord) -> Option<Clock> {
    let clocks = record.game.clocks().filter(|_| record.is_on_the_clock())?;
    Some(clocks[record.game.turn()])
}

/// The search for a move, `spent` into the turn.
pub(super) fn choose(record: &GameRecord, level: u8, spent: Duration) -> Job {
    let clock = running_clock(record).map(|clock| RunningClock {
        main: clock.main_time(),
        increment: clock.control().increment(),
        byoyomi: clock.control().byoyomi(),
        since: calendar_time().saturating_sub(spent),
    });
    ask(record, Aim::Play { level, clock })
}

/// The least time that the computer takes over its move.
pub(super) fn pause(record: &GameRecord) -> Duration {
    running_clock(record).map_or(LEAST_PAUSE, |clock| LEAST_PAUSE.min(clock.allowance() / 100))
}

pub(super) fn hint(record: &GameRecord) -> Job {
    ask(record, Aim::Study(HINT_TIME))
}

pub(super) fn weigh_draw(record: &GameRecord) -> Job {
    ask(record, Aim::Study(DRAW_TIME))
}

/// Whether the computer, which plays `side`, is losing as the game stands, or a long game is level.
/// `prospects` are those of the side to move.
pub(super) fn takes_draw(record: &GameRecord, side: Side, prospects: f64) -> bool {
    // The pieces that it gave are no reason not to play at all.
    if record.plies() == 0 && Handicap::could_give(record.game.start()) {
        return false;
    }
    let content_below = if record.plies() >= 40 { 0.55 } else { 0.35 };
    (if record.game.turn() == side { prospects } else { 1.0 - prospects }) < content_below
}
