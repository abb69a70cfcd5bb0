//! Running the app's rooms: a task for each, and one for each page's socket.

use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use chuhe_app::error::ApiError;
use chuhe_app::host::{Host, Visitor};
use chuhe_app::job::Job;
use chuhe_app::room::{Effect, Effects, Event, JobId, PageId, Room};
use chuhe_app::sockets::Destination;
use tokio::sync::mpsc;
use tokio::task::AbortHandle;

use crate::host::NativeHost;
use crate::searches;
use crate::socket::Socket;
use crate::threads::{blocking, lock, or_never};

/// A page that is this many messages behind is given up, and catches up by connecting again.
const TABLE_BACKLOG: usize = 512;
/// Room for a report on each position of the longest review.
const PRIVATE_BACKLOG: usize = 1 << 15;

enum Message {
    /// A page's first event, and the way to it.
    Arrival(PageId, mpsc::Sender<String>, Event),
    Event(Event),
}

/// A socket's rate is limited, which bounds it.
type Inbox = mpsc::UnboundedSender<Message>;

/// The room of each game that is in memory, by its id.
#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<String, Inbox>>);

impl Tables {
    pub(crate) fn reload(&self, id: &str) {
        if let Some(table) = lock(&self.0).get(id) {
            tell(table, Event::Changed);
        }
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.0).len()
    }
}

fn tell(inbox: &Inbox, event: Event) {
    // A room that has closed has dismissed its pages and stopped its searches.
    let _ = inbox.send(Message::Event(event));
}

/// Carries messages between a page and its room, until one of them goes.
pub(crate) async fn attend(
    host: Arc<NativeHost>,
    destination: Destination,
    visitor: Visitor,
    mut socket: Socket,
) {
    static ARRIVALS: AtomicU32 = AtomicU32::new(0);
    let page = ARRIVALS.fetch_add(1, Ordering::Relaxed);
    let backlog = if destination.game().is_some() { TABLE_BACKLOG } else { PRIVATE_BACKLOG };
    let (to_page, mut outgoing) = mpsc::channel(backlog);
    let inbox = {
        let mut tables = lock(&host.tables.0);
        let game = destination.game();
        let table = game.and_then(|id| tables.get(id)).filter(|table| !table.is_closed()).cloned();
        let inbox = table.unwrap_or_else(|| Driver::start(host.clone(), &destination));
        tables.extend(game.map(|id| (id.to_owned(), inbox.clone())));
        // Sent under the lock, so that the table cannot close in between.
        let _ = inbox.send(Message::Arrival(page, to_page, destination.arrival(page, visitor)));
        inbox
    };
    loop {
        tokio::select! {
            biased;
            text = outgoing.recv() => {
                let Some(text) = text else { break };
                if socket.send(text).await.is_err() {
                    break;
                }
            }
            text = socket.receive() => match text {
                Some(text) => tell(&inbox, Event::Heard(page, text)),
                None => break,
            },
        }
    }
    tell(&inbox, Event::Left(page));
}

struct Driver {
    host: Arc<NativeHost>,
    room: Box<dyn Room>,
    game: Option<String>,
    inbox: Inbox,
    pages: HashMap<PageId, mpsc::Sender<String>>,
    jobs: HashMap<JobId, AbortHandle>,
}

impl Driver {
    fn start(host: Arc<NativeHost>, destination: &Destination) -> Inbox {
        let (inbox, messages) = mpsc::unbounded_channel();
        let driver = Self {
            host,
            room: destination.new_room(),
            game: destination.game().map(str::to_owned),
            inbox: inbox.clone(),
            pages: HashMap::new(),
            jobs: HashMap::new(),
        };
        tokio::spawn(driver.run(messages));
        inbox
    }

    async fn run(mut self, mut messages: mpsc::UnboundedReceiver<Message>) {
        loop {
            let alarm = self.room.wake_at().map(|at| tokio::time::sleep_until(at.into()));
            let event = tokio::select! {
                biased;
                () = or_never(alarm) => Event::Woken,
                Some(message) = messages.recv() => self.open(message),
            };
            let mut events = VecDeque::from([event]);
            while let Some(event) = events.pop_front() {
                let mut effects = Effects::default();
                self.room.handle(event, Instant::now(), &mut effects);
                for effect in effects.0 {
                    events.extend(self.carry_out(effect).await);
                }
            }
            if self.room.is_idle() {
                let mut tables = lock(&self.host.tables.0);
                if messages.is_empty() {
                    self.game.iter().for_each(|id| drop(tables.remove(id)));
                    return;
                }
            }
        }
    }

    fn open(&mut self, message: Message) -> Event {
        match message {
            Message::Arrival(page, to_page, event) => {
                self.pages.insert(page, to_page);
                event
            }
            Message::Event(event) => {
                match &event {
                    Event::Left(page) => drop(self.pages.remove(page)),
                    Event::Reported(job, report) if report.is_last() => drop(self.jobs.remove(job)),
                    _ => {}
                }
                event
            }
        }
    }

    /// Returns the store's answer, if it was asked.
    async fn carry_out(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Send(page, text) => {
                if self.pages.get(&page)?.try_send(text).is_err() {
                    self.pages.remove(&page);
                }
            }
            Effect::Dismiss(page) => drop(self.pages.remove(&page)),
            Effect::Start(id, job) => {
                let search = tokio::spawn(search(self.host.clone(), id, job, self.inbox.clone()));
                self.jobs.insert(id, search.abort_handle());
            }
            Effect::Stop(id) => self.jobs.remove(&id)?.abort(),
            Effect::Load(id) => {
                let host = self.host.clone();
                return Some(Event::Loaded(Box::new(blocking(move || host.load(&id)).await)));
            }
            Effect::Save(change) => {
                let saved = self.host.store.games_writer.write(*change).await;
                let saved = saved.map_err(ApiError::internal).and_then(|saved| Ok(saved?));
                return Some(Event::Saved(saved));
            }
        }
        None
    }
}

async fn search(host: Arc<NativeHost>, id: JobId, job: Box<Job>, inbox: Inbox) {
    let report = move |report| tell(&inbox, Event::Reported(id, report));
    let from_search = report.clone();
    let searched = if job.own_engine().is_some() {
        let (lane, host) = (host.lanes.of_own_engines(job.lane()), host.clone());
        lane.in_turn(move |control| job.run_on_own_engine(&host.engines, control, &from_search))
            .await
    } else {
        let (lane, threads) = (host.lanes.of(job.lane()), searches::threads());
        lane.run(move |engine, control| job.run(engine, threads, control, &from_search)).await
    };
    if let Err(error) = searched {
        report(error.into());
    }
}
