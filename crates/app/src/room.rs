//! What sockets lead to: state machines that are told of events, and say what is to be done.

use std::sync::atomic::{AtomicU32, Ordering};

use chuhe_store::played::{Change, GameRecord};
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_time::Instant;

use crate::error::ApiError;
use crate::host::Visitor;
use crate::job::{Job, Report};

/// One socket.
pub type PageId = u32;
pub type JobId = u32;

pub enum Event {
    /// With the key from a guest's link, if the page has one.
    Joined {
        page: PageId,
        visitor: Visitor,
        key: Option<String>,
    },
    Heard(PageId, String),
    Left(PageId),
    Loaded(Box<Result<GameRecord, ApiError>>),
    Saved(Result<(), ApiError>),
    Reported(JobId, Report),
    /// The store holds another revision of the game.
    Changed,
    Woken,
}

pub enum Effect {
    Send(PageId, String),
    /// Closes the page's socket, after what has been sent.
    Dismiss(PageId),
    Start(JobId, Box<Job>),
    Stop(JobId),
    /// The room's next event has to be [`Event::Loaded`].
    Load(String),
    /// The room's next event has to be [`Event::Saved`].
    Save(Box<Change>),
}

pub trait Room: Send {
    fn handle(&mut self, event: Event, now: Instant, effects: &mut Effects);

    /// When it wants [`Event::Woken`].
    fn wake_at(&self) -> Option<Instant>;

    /// Whether the host may forget it.
    fn is_idle(&self) -> bool;
}

/// What a host is to do, in order.
#[derive(Default)]
pub struct Effects(pub Vec<Effect>);

impl Effects {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    pub(crate) fn send(&mut self, page: PageId, message: &impl Serialize) {
        self.push(Effect::Send(page, to_json(message)));
    }

    pub(crate) fn start(&mut self, job: Job) -> JobId {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let id = STARTED.fetch_add(1, Ordering::Relaxed);
        self.push(Effect::Start(id, Box::new(job)));
        id
    }

    /// Stops the job, if there is one, and forgets it.
    pub(crate) fn stop(&mut self, job: &mut Option<JobId>) {
        self.0.extend(job.take().map(Effect::Stop));
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("messages are plain data")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, ApiError> {
    serde_json::from_str(text).map_err(ApiError::unreadable)
}
