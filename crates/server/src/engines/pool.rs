//! Running engines, kept between searches for their tables and the time that they take to start.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use chuhe_app::error::ApiError;
use chuhe_app::own_engine::{Brief, Found, OwnEngine, OwnEngines};
use chuhe_engine::protocol::Protocol;
use chuhe_engine::{Control, Report};
use chuhe_rules::RuleSet;
use chuhe_rules::referee::Game;
use chuhe_uci::{Client, Order};

use super::{Entry, Registry, trial};
use crate::threads::lock;

const MOST_IDLE: usize = 4;
/// An engine holds its table's memory for no longer than this without work.
const IDLE_TIME: Duration = Duration::from_secs(5 * 60);
const GLANCE: Duration = Duration::from_millis(5);
/// A room stops one search and starts the next, but the two may get here the other way round.
const STOP_IN_TRANSIT: Duration = Duration::from_millis(100);
const BOOK_OPTIONS: [&str; 2] = ["OwnBook", "usebook"];

pub(crate) struct Pool {
    registry: Registry,
    state: Arc<Mutex<State>>,
    sweeper: Once,
}

/// A running engine serves only the very same wish.
#[derive(Clone, PartialEq)]
struct Wish {
    entry: Entry,
    modified: Option<SystemTime>,
    rules: RuleSet,
}

#[derive(Default)]
struct State {
    /// The latest to be used is last.
    idle: Vec<(Wish, Client, Instant)>,
    hired: Vec<(u64, Wish, Control)>,
    protocols: Vec<(Wish, Protocol)>,
}

impl Pool {
    pub(crate) fn new(registry: Registry) -> Self {
        Self { registry, state: Arc::default(), sweeper: Once::new() }
    }

    fn sweep_from_now_on(&self) {
        let state = Arc::downgrade(&self.state);
        thread::spawn(move || {
            while let Some(state) = state.upgrade() {
                let is_old = |(.., since): &mut (_, _, Instant)| since.elapsed() > IDLE_TIME;
                let old: Vec<_> = lock(&state).idle.extract_if(.., is_old).collect();
                drop((old, state));
                thread::sleep(IDLE_TIME / 10);
            }
        });
    }

    /// Waits for an engine whose search has been given up, so that stepping through a game does not
    /// start a process for each move.
    fn engage(&self, wish: Wish, control: &Control) -> Result<Hired<'_>, ApiError> {
        static HIRES: AtomicU64 = AtomicU64::new(0);
        let began = Instant::now();
        while !control.is_stopped() {
            let mut state = lock(&self.state);
            let idle = state.idle.iter().rposition(|(own, ..)| *own == wish);
            let is_ending = |(_, own, control): &(_, Wish, Control)| {
                *own == wish && (control.is_stopped() || began.elapsed() < STOP_IN_TRANSIT)
            };
            if idle.is_some() || !state.hired.iter().any(is_ending) {
                let id = HIRES.fetch_add(1, Ordering::Relaxed);
                state.hired.push((id, wish.clone(), control.clone()));
                let client = idle.map(|index| state.idle.remove(index).1);
                return Ok(Hired { pool: self, id, wish, control: control.clone(), client });
            }
            drop(state);
            thread::sleep(GLANCE);
        }
        Err(ApiError::internal("the search was stopped"))
    }

    fn start(&self, wish: &Wish) -> Result<Client, ApiError> {
        let known =
            lock(&self.state).protocols.iter().find(|(own, _)| own == wish).map(|row| row.1);
        let client = trial::start(&wish.entry, wish.rules, known)?;
        let protocols = &mut lock(&self.state).protocols;
        protocols.retain(|(own, _)| own.entry.name != wish.entry.name);
        protocols.push((wish.clone(), client.protocol()));
        Ok(client)
    }
}

impl OwnEngines for Pool {
    fn hire(
        &self,
        name: &str,
        rules: RuleSet,
        control: &Control,
    ) -> Result<Box<dyn OwnEngine + '_>, ApiError> {
        let entry = self.registry.find(name)?;
        self.sweeper.call_once(|| self.sweep_from_now_on());
        let modified = entry.path.metadata().and_then(|file| file.modified()).ok();
        let mut hired = self.engage(Wish { entry, modified, rules }, control)?;
        // One that has died while idle has spoilt nothing, and gets a fresh start.
        if hired.client.as_mut().is_none_or(|client| client.synchronize().is_err()) {
            hired.client = None;
            hired.client = Some(self.start(&hired.wish)?);
        }
        Ok(Box::new(hired))
    }
}

struct Hired<'a> {
    pool: &'a Pool,
    id: u64,
    wish: Wish,
    control: Control,
    /// An engine that fails is ended at once.
    client: Option<Client>,
}

impl OwnEngine for Hired<'_> {
    fn name(&self) -> &str {
        &self.wish.entry.name
    }

    fn search(
        &mut self,
        game: &Game,
        Brief { time, lines, may_use_book }: Brief,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Found, ApiError> {
        let entry = &self.wish.entry;
        let mut client = self.client.take().ok_or(ApiError::internal("the engine has failed"))?;
        for name in BOOK_OPTIONS {
            let usual = entry.option(name).or(client.declared(name).map(|option| &*option.default));
            let is_on = may_use_book && usual != Some("false");
            client.suggest(name, &is_on.to_string());
        }
        client.suggest("UCI_AnalyseMode", &(!may_use_book).to_string());
        // Contempt for both sides would make every move of a review look like a loss.
        client.suggest("Analysis Contempt", "Off");
        let order = Order { time, lines, patience: trial::TIME_TO_STOP };
        let thought = client.think(game, order, &self.control, progress);
        let thought = thought.map_err(|fault| trial::blame(entry, fault))?;
        let best = trial::legal_move(entry, &thought);
        // An engine that is stopped at once may well have no move.
        if best.is_ok() || self.control.is_stopped() {
            self.client = Some(client);
        }
        Ok(Found { best: best?, report: thought.report })
    }
}

impl Drop for Hired<'_> {
    fn drop(&mut self) {
        let mut state = lock(&self.pool.state);
        state.hired.retain(|(id, ..)| *id != self.id);
        let Some(client) = self.client.take() else { return };
        let Wish { entry, modified, .. } = &self.wish;
        let is_outdated = |(own, ..): &mut (Wish, _, _)| {
            own.entry.name == entry.name && (&own.entry, &own.modified) != (entry, modified)
        };
        let mut dismissed: Vec<_> = state.idle.extract_if(.., is_outdated).collect();
        state.idle.push((self.wish.clone(), client, Instant::now()));
        if state.idle.len() > MOST_IDLE {
            dismissed.push(state.idle.remove(0));
        }
        // Ending a process takes a moment, which nobody else should wait for.
        drop(state);
        drop(dismissed);
    }
}
