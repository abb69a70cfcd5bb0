//! The task that runs one game: it takes commands in turn, keeps the clock and asks the computer.
//!
//! Every change is made on a copy, saved, and only then shown. Pages therefore never see a move
//! that a crash could lose, and a failed write leaves the game as it was.

use std::sync::Arc;
use std::time::{Duration, Instant};

use chuhe_rules::Move;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::{mpsc, oneshot, watch};

use super::actions::{Change, Sitting};
use super::computer;
use super::players::{Player, Seat};
use super::record::GameRecord;
use super::saved;
use super::tables::Command;
use crate::app::App;
use crate::error::{ApiError, ErrorCode};
use crate::threads::or_never;

/// How long the computer waits before trying again to make a move that could not be saved.
const RETRY_AFTER: Duration = Duration::from_secs(3);

type Reply = oneshot::Sender<Result<(), ApiError>>;

/// A game as its pages see it.
pub(super) struct Snapshot {
    pub(super) sitting: Arc<Sitting>,
    pub(super) seats: Vec<Seat>,
    /// When the clock of the side to move last started, if it is running.
    pub(super) turn_started: Option<Instant>,
    /// Why the game stands still, if the last change could not be saved.
    pub(super) trouble: Option<ApiError>,
}

pub(super) struct Table {
    app: App,
    sitting: Arc<Sitting>,
    seats: Vec<Seat>,
    turn_started: Option<Instant>,
    trouble: Option<ApiError>,
    /// Dropping it stops the search.
    thinking: Option<BoxFuture<'static, Result<Move, ApiError>>>,
    /// Whether the computer takes the draw that it has been offered.
    weighing: Option<BoxFuture<'static, bool>>,
    pages: Option<watch::Sender<Arc<Snapshot>>>,
    /// What came of an action, held back until the pages can see it.
    answer: Option<(Reply, Result<(), ApiError>)>,
}

impl Table {
    pub(super) async fn run(app: App, id: String, mut commands: mpsc::UnboundedReceiver<Command>) {
        let failure = match saved::fetch(&app, &id).await {
            Ok(record) => {
                Self::new(app.clone(), Sitting::new(record)).serve(&mut commands).await.err()
            }
            Err(error) => Some(error),
        };
        let Some(error) = failure else { return };
        while !app.tables.close(&id, &commands) {
            if let Some(Command::Join(_, reply)) = commands.recv().await {
                let _ = reply.send(Err(error.clone()));
            }
        }
    }

    fn new(app: App, sitting: Sitting) -> Self {
        Self {
            app,
            sitting: Arc::new(sitting),
            seats: Vec::new(),
            turn_started: None,
            trouble: None,
            thinking: None,
            weighing: None,
            pages: None,
            answer: None,
        }
    }

    /// Runs until the table is idle and closed, or the game can no longer be read.
    async fn serve(
        mut self,
        commands: &mut mpsc::UnboundedReceiver<Command>,
    ) -> Result<(), ApiError> {
        loop {
            let flag_fall = self.flag_fall().map(|at| tokio::time::sleep_until(at.into()));
            let done = tokio::select! {
                biased;
                () = or_never(flag_fall) => self.call_flag().await,
                choice = or_never(self.thinking.as_mut()) => self.play_choice(choice).await,
                agrees = or_never(self.weighing.as_mut()) => self.answer_draw(agrees).await,
                Some(command) = commands.recv() => self.obey(command).await,
            };
            if done == Next::Reload {
                self.reload().await?;
            }
            self.settle();
            if let Some((reply, done)) = self.answer.take() {
                let _ = reply.send(done);
            }
            let idle = self.seats.is_empty() && self.turn_started.is_none();
            if idle
                && self.thinking.is_none()
                && self.app.tables.close(&self.sitting.record.id, commands)
            {
                return Ok(());
            }
        }
    }

    async fn obey(&mut self, command: Command) -> Next {
        match command {
            Command::Join(seat, reply) => {
                // Another server on the same folder may have moved on.
                let next = if self.pages.is_some() { Next::Reload } else { Next::Continue };
                self.seats.push(seat);
                let snapshot = self.snapshot();
                let pages = self.pages.get_or_insert_with(|| watch::Sender::new(snapshot));
                let _ = reply.send(Ok(pages.subscribe()));
                return next;
            }
            Command::Leave(seat) => {
                if let Some(index) = self.seats.iter().position(|&seated| seated == seat) {
                    self.seats.swap_remove(index);
                }
            }
            Command::Act(seat, action, reply) => {
                let spent = self.spent();
                let mut next = Sitting::clone(&self.sitting);
                let (done, then) = match next.act(seat, action, spent) {
                    Ok(change) => self.commit(next, change).await,
                    Err(refusal) => (Err(refusal), Next::Continue),
                };
                self.answer = Some((reply, done));
                return then;
            }
            Command::Reload => return Next::Reload,
        }
        Next::Continue
    }

    async fn call_flag(&mut self) -> Next {
        let mut next = Sitting::clone(&self.sitting);
        let spent = self.spent();
        next.record.game.check_time(spent);
        let change = next.stop(spent);
        self.commit(next, change).await.1
    }

    async fn answer_draw(&mut self, agrees: bool) -> Next {
        self.weighing = None;
        let mut next = Sitting::clone(&self.sitting);
        let change = next.answer_for_computer(agrees, self.spent());
        self.commit(next, change).await.1
    }

    async fn play_choice(&mut self, choice: Result<Move, ApiError>) -> Next {
        self.thinking = None;
        let mut next = Sitting::clone(&self.sitting);
        match choice.and_then(|mv| next.play(mv, self.spent())) {
            Ok(change) => return self.commit(next, change).await.1,
            // The flag has fallen, and is called next.
            Err(error) if error.code == ErrorCode::GameOver => {}
            Err(error) => self.trouble = Some(error),
        }
        Next::Continue
    }

    /// Saves `next`, and makes it the game if that worked.
    async fn commit(&mut self, mut next: Sitting, change: Change) -> (Result<(), ApiError>, Next) {
        let rematch = match change {
            Change::Nothing => {
                self.sitting = Arc::new(next);
                return (Ok(()), Next::Continue);
            }
            Change::Record => None,
            Change::Rematch(rematch) => Some(rematch),
        };
        next.record.revision += 1;
        // One action either adds a move or takes moves back.
        let kept = next.record.plies().min(self.sitting.record.plies());
        let next = Arc::new(next);
        let saving = next.clone();
        let saved = self.app.store.games_writer.write(move |store| {
            rematch.map(|rematch| saved::insert(store, &rematch)).transpose()?;
            saved::update(store, &saving.record, kept)
        });
        match saved.await {
            Ok(()) => {
                self.begin_turn(next);
                (Ok(()), Next::Continue)
            }
            Err(error) if error.code == ErrorCode::Stale => (Err(error), Next::Reload),
            Err(error) => {
                self.trouble = Some(error.clone());
                (Err(error), Next::Continue)
            }
        }
    }

    async fn reload(&mut self) -> Result<(), ApiError> {
        let stored = saved::fetch(&self.app, &self.sitting.record.id).await?;
        if stored.revision != self.sitting.record.revision {
            self.begin_turn(Arc::new(Sitting::new(stored)));
        }
        Ok(())
    }

    fn begin_turn(&mut self, sitting: Arc<Sitting>) {
        self.sitting = sitting;
        self.turn_started = None;
        self.trouble = None;
        self.thinking = None;
        self.weighing = None;
    }

    /// Starts or stops the clock and the computer as the game now requires, and tells the pages.
    fn settle(&mut self) {
        let record = &self.sitting.record;
        let unwatched = self.seats.is_empty();
        let resting = self.sitting.paused
            || record.chooser().is_some()
            || unwatched && (record.players.are_both_computers() || self.trouble.is_some());
        // Nobody loses on time because the disk is full.
        if record.is_on_the_clock() && !resting && self.trouble.is_none() {
            self.turn_started.get_or_insert_with(Instant::now);
        } else {
            self.turn_started = None;
        }
        let wait = if self.trouble.is_some() { RETRY_AFTER } else { Duration::ZERO };
        match record.players[record.game.turn()] {
            Player::Computer { level } if !resting && !record.game.is_over() => {
                self.thinking.get_or_insert_with(|| {
                    let choice = computer::choose(self.app.clone(), self.sitting.clone(), level);
                    tokio::time::sleep(wait).then(|()| choice).boxed()
                });
            }
            _ => self.thinking = None,
        }
        match self.sitting.computer_asked_for_draw() {
            Some(side) if !unwatched => {
                self.weighing.get_or_insert_with(|| {
                    let agrees = computer::takes_draw(self.app.clone(), self.sitting.clone(), side);
                    tokio::time::sleep(wait).then(|()| agrees).boxed()
                });
            }
            _ => self.weighing = None,
        }
        if let Some(pages) = &self.pages {
            pages.send_replace(self.snapshot());
        }
    }

    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(Snapshot {
            sitting: self.sitting.clone(),
            seats: self.seats.clone(),
            turn_started: self.turn_started,
            trouble: self.trouble.clone(),
        })
    }

    fn spent(&self) -> Duration {
        let running = self.turn_started.map_or(Duration::ZERO, |started| started.elapsed());
        self.sitting.record.stopped_after + running
    }

    fn flag_fall(&self) -> Option<Instant> {
        let GameRecord { game, stopped_after, .. } = &self.sitting.record;
        let left = game.clocks()?[game.turn()].allowance().saturating_sub(*stopped_after);
        Some(self.turn_started? + left)
    }
}

/// What the table does after an event.
#[derive(PartialEq, Eq)]
enum Next {
    Continue,
    /// The store may hold a later revision than the table.
    Reload,
}
