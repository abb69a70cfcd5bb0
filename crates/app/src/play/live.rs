//! A game in memory: its clock, its computer players, and the change that is being saved.
//!
//! Every change is made on a copy, saved, and only then shown. Pages therefore never see a move
//! that a crash could lose, and a failed write leaves the game as it was.

use std::time::Duration;

use chuhe_rules::Move;
use chuhe_store::played::{self, GameRecord, Seat};
use web_time::Instant;

use super::actions::{Action, Change, Sitting};
use super::computer;
use crate::error::{ApiError, ErrorCode};
use crate::job::Report;
use crate::room::{Effect, Effects, JobId};

/// How long the computer waits before trying again to make a move that could not be saved.
const RETRY_AFTER: Duration = Duration::from_secs(3);
/// A flag has fallen only once its time is past, and a browser's clock moves in steps.
const CLOCK_STEP: Duration = Duration::from_millis(1);

pub(super) struct Live {
    pub(super) sitting: Sitting,
    /// Why the game stands still, if the last change could not be saved or an engine has failed.
    pub(super) trouble: Option<ApiError>,
    saving: Option<Sitting>,
    /// Whether that changes only names.
    is_renaming: bool,
    /// When the clock of the side to move last started, if it is running.
    turn_started: Option<Instant>,
    /// The search for the computer's move, or else what it has found.
    thinking: Option<JobId>,
    choice: Option<Move>,
    /// The computer neither moves nor tries again before this.
    not_before: Option<Instant>,
    /// The search for the computer's answer to an offer of a draw.
    weighing: Option<JobId>,
}

impl Live {
    pub(super) fn new(record: GameRecord) -> Self {
        Self::of(Sitting::new(record))
    }

    fn of(sitting: Sitting) -> Self {
        Self {
            sitting,
            trouble: None,
            saving: None,
            is_renaming: false,
            turn_started: None,
            thinking: None,
            choice: None,
            not_before: None,
            weighing: None,
        }
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.turn_started.is_some()
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Whether nothing would happen without a page.
    pub(super) fn is_at_rest(&self) -> bool {
        !self.is_clock_running()
            && !self.is_saving()
            && self.thinking.is_none()
            && self.choice.is_none()
    }

    pub(super) fn spent(&self, now: Instant) -> Duration {
        let running = self.turn_started.map_or(Duration::ZERO, |started| now - started);
        self.sitting.record.stopped_after + running
    }

    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.flag_fall().into_iter().chain(self.not_before).min()
    }

    fn flag_fall(&self) -> Option<Instant> {
        let GameRecord { game, stopped_after, .. } = &self.sitting.record;
        let left = game.clocks()?[game.turn()].allowance().saturating_sub(*stopped_after);
        Some(self.turn_started? + left + CLOCK_STEP)
    }

    pub(super) fn act(
        &mut self,
        seat: Seat,
        action: Action,
        now: Instant,
        effects: &mut Effects,
    ) -> Result<(), ApiError> {
        let retries = matches!(action, Action::RetryEngine) && self.has_failed_engine();
        self.change(now, effects, |next, spent| next.act(seat, action, spent))?;
        if retries {
            (self.trouble, self.not_before) = (None, None);
        }
        Ok(())
    }

    /// Such an engine is left alone until the owner says what is to be done. The site, to which
    /// a backup may bring its game, cannot run it at all.
    fn has_failed_engine(&self) -> bool {
        self.trouble.as_ref().is_some_and(|trouble| {
            trouble.engine_trouble().is_some() || trouble.code == ErrorCode::NeedsProgram
        })
    }

    /// Makes a change on a copy, and has that saved if it is worth saving.
    fn change(
        &mut self,
        now: Instant,
        effects: &mut Effects,
        change: impl FnOnce(&mut Sitting, Duration) -> Result<Change, ApiError>,
    ) -> Result<(), ApiError> {
        let mut next = self.sitting.clone();
        let change = change(&mut next, self.spent(now))?;
        self.is_renaming = matches!(change, Change::Names);
        let rematch = match change {
            Change::Nothing => {
                self.sitting = next;
                return Ok(());
            }
            Change::Record | Change::Names => None,
            Change::Rematch(rematch) => Some(rematch),
        };
        next.record.revision += 1;
        // One action either adds a move or takes moves back.
        let kept = next.record.plies().min(self.sitting.record.plies());
        let update = played::Change::Update { record: next.record.clone(), kept, rematch };
        effects.push(Effect::Save(Box::new(update)));
        self.saving = Some(next);
        Ok(())
    }

    pub(super) fn saved(
        &mut self,
        saved: &Result<(), ApiError>,
        now: Instant,
        effects: &mut Effects,
    ) {
        match (self.saving.take(), saved) {
            (Some(next), Ok(())) if self.is_renaming => self.sitting = next,
            // Nothing hangs on a name, so the clock runs on.
            (_, Err(_)) if self.is_renaming => {}
            (Some(next), Ok(())) => {
                self.stop_searches(effects);
                *self = Self::of(next);
            }
            (_, Err(error)) if error.code != ErrorCode::Stale => {
                self.stand_still(error.clone(), now)
            }
            _ => {}
        }
    }

    fn stand_still(&mut self, trouble: ApiError, now: Instant) {
        self.trouble = Some(trouble);
        self.not_before = Some(now + RETRY_AFTER);
        // Nobody loses on time because the disk is full.
        self.turn_started = None;
    }

    pub(super) fn stop_searches(&mut self, effects: &mut Effects) {
        effects.stop(&mut self.thinking);
        effects.stop(&mut self.weighing);
    }

    /// Takes the last report of a search, and says whether the pages should hear of it.
    pub(super) fn hear(
        &mut self,
        job: JobId,
        report: Report,
        now: Instant,
        effects: &mut Effects,
    ) -> bool {
        let heard = if self.thinking.take_if(|own| *own == job).is_some() {
            report.choice().map(|(mv, _)| self.choice = Some(mv))
        } else if self.weighing.take_if(|own| *own == job).is_some() {
            let asked = self.sitting.computer_asked_for_draw();
            let agrees =
                asked.is_some_and(|side| computer::takes_draw(&self.sitting.record, side, &report));
            self.change(now, effects, |next, spent| Ok(next.answer_for_computer(agrees, spent)))
        } else {
            return false;
        };
        if let Err(error) = heard {
            self.stand_still(error, now);
        }
        self.choice.is_none()
    }

    /// Does what is due, then starts or stops the clock and the computer as the game requires.
    pub(super) fn advance(&mut self, seats: &[Seat], now: Instant, effects: &mut Effects) {
        self.not_before.take_if(|at| *at <= now);
        let done = if self.flag_fall().is_some_and(|at| at <= now) {
            self.change(now, effects, |next, spent| {
                next.record.game.check_time(spent);
                Ok(next.stop(spent))
            })
        } else if let Some(mv) =
            self.choice.take_if(|_| self.not_before.is_none() && !self.sitting.paused)
        {
            self.change(now, effects, |next, spent| next.play(mv, spent))
        } else {
            Ok(())
        };
        if let Err(error) = done {
            self.stand_still(error, now);
        }
        if !self.is_saving() {
            self.settle(seats, now, effects);
        }
    }

    /// `seats` are those of all the pages.
    fn settle(&mut self, seats: &[Seat], now: Instant, effects: &mut Effects) {
        let (record, is_watched) = (&self.sitting.record, !seats.is_empty());
        let mover = record.players[record.game.turn()];
        let resting = self.sitting.paused
            || mover.is_engine() && (self.has_failed_engine() || !seats.contains(&Seat::Owner))
            || record.chooser().is_some()
            || !is_watched && (record.players.are_both_computers() || self.trouble.is_some());
        if record.is_on_the_clock() && !resting && self.trouble.is_none() {
            self.turn_started.get_or_insert(now);
        } else {
            self.turn_started = None;
        }
        let may_start = self.not_before.is_none();
        match self.sitting.computer_asked_for_draw() {
            Some(_) if is_watched => {
                if self.weighing.is_none() && (may_start || self.trouble.is_none()) {
                    self.weighing = Some(effects.start(computer::weigh_draw(record)));
                }
            }
            _ => effects.stop(&mut self.weighing),
        }
        if !mover.is_computer() || resting || record.game.is_over() {
            effects.stop(&mut self.thinking);
            self.choice = None;
        } else if self.thinking.is_none() && self.choice.is_none() && may_start {
            self.thinking = computer::choose(record, self.spent(now)).map(|job| effects.start(job));
            self.not_before = Some(now + computer::pause(record));
        }
    }
}
