//! The computer's moves, its hints, and its answer to an offer of a draw.

use std::time::Duration;

use chuhe_engine::{Control, Engine, Level, Limits, Odds, TimeLeft};
use chuhe_rules::referee::Clock;
use chuhe_rules::{Move, Side};
use chuhe_store::game_id::GameId;
use chuhe_store::played::{GameRecord, Player};
use serde::{Deserialize, Serialize};
use web_time::SystemTime;

use super::new_game::Handicap;
use crate::endings;
use crate::error::ApiError;
use crate::job::{Job, Report, Search};
use crate::openings;
use crate::own_engine::{self, Brief, OwnEngines};
use crate::position::History;

/// The most that the computer takes over a move when no clock runs.
const UNTIMED_MOVE: Duration = Duration::from_secs(3);
const HINT_TIME: Duration = Duration::from_millis(800);
const DRAW_TIME: Duration = Duration::from_millis(300);
/// Allowed for the way from the engine to the clock on a busy machine.
const MOVE_OVERHEAD: Duration = Duration::from_millis(100);
/// An answer that comes at once is hard to follow.
const LEAST_PAUSE: Duration = Duration::from_millis(400);
/// An engine of the user's gets this share of its main time for a move.
const MOVES_TO_GO: u32 = 30;
const LEAST_MOVE_TIME: Duration = Duration::from_millis(10);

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
        /// From the repertoire, which the site's engine Workers cannot fetch.
        book_move: Option<Move>,
    },
    /// At full strength, whatever the level.
    Study(Duration),
    WeighDraw,
    /// A move by one of the user's own engines.
    Delegate {
        engine: String,
        most: Duration,
        clock: Option<RunningClock>,
    },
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
    fn main_and_byoyomi(&self) -> (Duration, Duration) {
        let spent = calendar_time().saturating_sub(self.since);
        let overtime = spent.saturating_sub(self.main);
        (self.main.saturating_sub(spent), self.byoyomi.saturating_sub(overtime))
    }

    fn time_left(&self) -> TimeLeft {
        let (main, byoyomi) = self.main_and_byoyomi();
        TimeLeft::new(main).increment(self.increment).byoyomi(byoyomi)
    }

    /// Neither protocol knows byoyomi, so other engines are told how long to think.
    fn move_time(&self) -> Duration {
        let (main, byoyomi) = self.main_and_byoyomi();
        let share = main / MOVES_TO_GO + (self.increment + byoyomi).mul_f32(0.75);
        let safe = (main / 2 + byoyomi).saturating_sub(3 * MOVE_OVERHEAD);
        share.min(safe).max(LEAST_MOVE_TIME)
    }
}

impl Question {
    pub(crate) fn player(&self) -> (GameId, Level) {
        let level = match self.aim {
            Aim::Play { level, .. } => Level::new(level),
            _ => None,
        };
        (self.history.start.variant, level.unwrap_or(Level::STRONGEST))
    }

    pub(crate) fn own_engine(&self) -> Option<&str> {
        match &self.aim {
            Aim::Delegate { engine, .. } => Some(engine),
            _ => None,
        }
    }

    pub(crate) fn put_to(
        &self,
        engines: &dyn OwnEngines,
        control: &Control,
    ) -> Result<Report, ApiError> {
        let Aim::Delegate { engine, most, clock } = &self.aim else {
            return Err(ApiError::internal("the question names no engine"));
        };
        let game = self.history.game()?;
        let mut engine = engines.hire(engine, game.rule_set(), control)?;
        let time = clock.as_ref().map_or(*most, |clock| clock.move_time().min(*most));
        let found =
            engine.search(&game, Brief { time, lines: 1, may_use_book: true }, &mut |_| ())?;
        let odds = Odds::of(game.position());
        let prospects = found.report.score().map_or(0.5, |score| odds.expected_result(score));
        Ok(Report::Chosen { mv: found.best, prospects })
    }

    pub(crate) fn answer(
        &self,
        engine: &mut Engine,
        control: &Control,
    ) -> Result<Report, ApiError> {
        let (game, limits) = (self.history.game()?, Limits::default());
        let found = match &self.aim {
            &Aim::Play { book_move: Some(mv), .. } => {
                return Ok(Report::Chosen { mv, prospects: 0.5 });
            }
            Aim::Play { level: number, clock, .. } => {
                engine.set_move_overhead(MOVE_OVERHEAD);
                let limits = match clock {
                    Some(clock) => limits.clock(clock.time_left()),
                    None => limits.move_time(UNTIMED_MOVE),
                };
                engine.play(&game, level(*number)?, &limits, control, fastrand::u64(..))
            }
            Aim::Study(time) => engine.search(&game, &limits.move_time(*time), control, |_| {}),
            Aim::WeighDraw if endings::is_draw(&game, engine, control) => {
                return Ok(Report::TableDraw);
            }
            Aim::WeighDraw => engine.search(&game, &limits.move_time(DRAW_TIME), control, |_| {}),
            Aim::Delegate { .. } => return Err(own_engine::needs_program()),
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

/// The search for a move, `spent` into the turn, unless that is a person's.
pub(super) fn choose(record: &GameRecord, spent: Duration) -> Option<Job> {
    let clock = running_clock(record).map(|clock| RunningClock {
        main: clock.main_time(),
        increment: clock.control().increment(),
        byoyomi: clock.control().byoyomi(),
        since: calendar_time().saturating_sub(spent),
    });
    let turn = record.game.turn();
    let aim = match record.players[turn] {
        Player::Computer { level } => {
            let book_move = Level::new(level).and_then(|it| openings::book_move(&record.game, it));
            Aim::Play { level, clock, book_move }
        }
        Player::Engine { millis } => {
            let engine = record.names[turn].clone().unwrap_or_default();
            Aim::Delegate { engine, most: Duration::from_millis(millis.into()), clock }
        }
        Player::Human | Player::Friend => return None,
    };
    Some(ask(record, aim))
}

/// The least time that the computer takes over its move.
pub(super) fn pause(record: &GameRecord) -> Duration {
    running_clock(record).map_or(LEAST_PAUSE, |clock| LEAST_PAUSE.min(clock.allowance() / 100))
}

pub(super) fn hint(record: &GameRecord) -> Job {
    ask(record, Aim::Study(HINT_TIME))
}

pub(super) fn weigh_draw(record: &GameRecord) -> Job {
    ask(record, Aim::WeighDraw)
}

/// Whether the computer, which plays `side`, finds a table draw, a losing game or a long and level one.
pub(super) fn takes_draw(record: &GameRecord, side: Side, weighed: &Report) -> bool {
    // They are those of the side to move.
    let &Report::Chosen { prospects, .. } = weighed else {
        return matches!(weighed, Report::TableDraw);
    };
    // The pieces that it gave are no reason not to play at all.
    if record.plies() == 0 && Handicap::could_give(record.game.start()) {
        return false;
    }
    let content_below = if record.plies() >= 40 { 0.55 } else { 0.35 };
    (if record.game.turn() == side { prospects } else { 1.0 - prospects }) < content_below
}
