//! Running the rooms on one thread.

use std::collections::{HashMap, VecDeque};

use chuhe_engine::Level;
use chuhe_store::game_id::GameId;
use chuhe_store::played;
use serde::Serialize;
use web_time::Instant;

use super::Connections;
use crate::error::ApiError;
use crate::host::Visitor;
use crate::job::{Errand, Job, Lane, Report};
use crate::room::{Effect, Effects, Event, JobId, PageId, Room, to_json};
use crate::sockets::Destination;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Instruction {
    Send {
        page: PageId,
        text: String,
    },
    Close {
        page: PageId,
    },
    Start {
        job: JobId,
        order: Order,
    },
    Stop {
        job: JobId,
    },
    /// Takes the place of the one before.
    Wake {
        after_ms: f64,
    },
}

/// A job or an errand, for another Worker.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Order {
    pub lane: Lane,
    /// The file of the network that it needs.
    pub network: Option<String>,
    pub work: String,
}

impl Order {
    fn new(lane: Lane, player: Option<(GameId, Level)>, work: &impl Serialize) -> Self {
        let network = player.and_then(|(game, level)| level.network_file_for(game.rule_set()));
        Self { lane, network, work: to_json(work) }
    }
}

impl From<&Job> for Order {
    fn from(job: &Job) -> Self {
        Self::new(job.lane(), Some(job.player()), job)
    }
}

impl From<&Errand> for Order {
    fn from(errand: &Errand) -> Self {
        Self::new(errand.lane(), errand.player(), errand)
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum RoomKey {
    Game(String),
    Private(PageId),
}

#[derive(Default)]
pub(super) struct Rooms {
    rooms: HashMap<RoomKey, Box<dyn Room>>,
    pages: HashMap<PageId, RoomKey>,
    jobs: HashMap<JobId, RoomKey>,
    instructions: Vec<Instruction>,
}

impl Rooms {
    pub(super) fn connect(&mut self, store: &Connections, page: PageId, path: &str, query: &str) {
        let Ok(Some(destination)) = Destination::find(path, query, Visitor::Owner) else {
            return self.instructions.push(Instruction::Close { page });
        };
        let key = destination.game().map_or(RoomKey::Private(page), |id| RoomKey::Game(id.into()));
        self.rooms.entry(key.clone()).or_insert_with(|| destination.new_room());
        self.pages.insert(page, key.clone());
        self.tell(store, &key, destination.arrival(page, Visitor::Owner));
    }

    pub(super) fn receive(&mut self, store: &Connections, page: PageId, text: String) {
        if let Some(key) = self.pages.get(&page).cloned() {
            self.tell(store, &key, Event::Heard(page, text));
        }
    }

    pub(super) fn disconnect(&mut self, store: &Connections, page: PageId) {
        if let Some(key) = self.pages.remove(&page) {
            self.tell(store, &key, Event::Left(page));
        }
    }

    pub(super) fn report(&mut self, store: &Connections, job: JobId, report: Report) {
        let key =
            if report.is_last() { self.jobs.remove(&job) } else { self.jobs.get(&job).cloned() };
        if let Some(key) = key {
            self.tell(store, &key, Event::Reported(job, report));
        }
    }

    pub(super) fn reload(&mut self, store: &Connections, id: &str) {
        self.tell(store, &RoomKey::Game(id.into()), Event::Changed);
    }

    pub(super) fn wake(&mut self, store: &Connections) {
        for key in Vec::from_iter(self.rooms.keys().cloned()) {
            self.tell(store, &key, Event::Woken);
        }
    }

    pub(super) fn live_games(&self) -> usize {
        self.rooms.keys().filter(|key| matches!(key, RoomKey::Game(_))).count()
    }

    pub(super) fn instructions(&mut self) -> Vec<Instruction> {
        if let Some(at) = self.rooms.values().filter_map(|room| room.wake_at()).min() {
            let after = at.saturating_duration_since(Instant::now());
            self.instructions
                .push(Instruction::Wake { after_ms: (after.as_secs_f64() * 1e3).ceil() });
        }
        std::mem::take(&mut self.instructions)
    }

    fn tell(&mut self, store: &Connections, key: &RoomKey, event: Event) {
        let Some(mut room) = self.rooms.remove(key) else { return };
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            let mut effects = Effects::default();
            room.handle(event, Instant::now(), &mut effects);
            events.extend(
                effects.0.into_iter().filter_map(|effect| self.carry_out(store, key, effect)),
            );
        }
        if !room.is_idle() {
            self.rooms.insert(key.clone(), room);
        }
    }

    /// Returns the store's answer, if it was asked.
    fn carry_out(&mut self, store: &Connections, key: &RoomKey, effect: Effect) -> Option<Event> {
        let instruction = match effect {
            Effect::Send(page, text) => Instruction::Send { page, text },
            Effect::Dismiss(page) => {
                self.pages.remove(&page).map(|_| Instruction::Close { page })?
            }
            Effect::Start(job, work) => {
                self.jobs.insert(job, key.clone());
                Instruction::Start { job, order: Order::from(&*work) }
            }
            Effect::Stop(job) => self.jobs.remove(&job).map(|_| Instruction::Stop { job })?,
            Effect::Load(id) => {
                let stored = played::load(&mut store.games(), &id);
                return Some(Event::Loaded(Box::new(stored.map_err(ApiError::from))));
            }
            Effect::Save(change) => {
                return Some(Event::Saved(store.save(*change).map_err(ApiError::from)));
            }
        };
        self.instructions.push(instruction);
        None
    }
}
