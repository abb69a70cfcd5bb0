//! A host with one thread and one connection to each database, such as a browser's Worker.
//!
//! It does at once what needs the store, and leaves sockets, searches and timers to its caller.

mod rooms;

use std::cell::RefCell;
use std::sync::Arc;

use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::played::{self, Change};
use chuhe_store::progress::Learner;
use rusqlite::Connection;

use self::rooms::Rooms;
pub use self::rooms::{Instruction, Order};
use crate::error::{ApiError, ErrorCode};
use crate::host::{Host, HostFacts, Loan};
use crate::job::Report;
use crate::room::{JobId, PageId};
use crate::route::{Body, Request, Response, Route};

crate::export_typescript!("host": Instruction, Order, crate::job::Lane);

pub struct Solo {
    connections: Connections,
    routes: Vec<Route>,
    rooms: RefCell<Rooms>,
}

/// In the order of [`Database::ALL`].
struct Connections([RefCell<Connection>; Database::ALL.len()]);

impl Connections {
    fn games(&self) -> std::cell::RefMut<'_, Connection> {
        self.0[Database::Games as usize].borrow_mut()
    }

    fn save(&self, change: Change) -> Result<(), Error> {
        played::commit(&mut self.games(), &[change]).remove(0)
    }
}

fn path_and_query(url: &str) -> (&str, &str) {
    url.split_once('?').unwrap_or((url, ""))
}

impl Solo {
    pub fn open<E>(open: impl Fn(Database) -> Result<Connection, E>) -> Result<Self, E> {
        let [library, games, learn] = Database::ALL;
        let connections =
            Connections([open(library)?, open(games)?, open(learn)?].map(RefCell::new));
        Ok(Self { connections, routes: crate::routes(), rooms: RefCell::default() })
    }

    pub fn call(&self, method: &str, url: &str, body: Arc<dyn Body>) -> Response {
        let (path, query) = path_and_query(url);
        let found =
            self.routes.iter().find_map(|route| Some((route, route.matches(method, path)?)));
        let Some((route, id)) = found else {
            return ApiError::new(ErrorCode::NeedsProgram, "only the native program does this")
                .into();
        };
        route.answer(self, &Request { id, query: query.into(), body, learner: Learner::Owner })
    }

    pub fn connect(&self, page: PageId, url: &str) {
        let (path, query) = path_and_query(url);
        self.rooms.borrow_mut().connect(&self.connections, page, path, query);
    }

    pub fn receive(&self, page: PageId, text: String) {
        self.rooms.borrow_mut().receive(&self.connections, page, text);
    }

    pub fn disconnect(&self, page: PageId) {
        self.rooms.borrow_mut().disconnect(&self.connections, page);
    }

    pub fn report(&self, job: JobId, report: Report) {
        self.rooms.borrow_mut().report(&self.connections, job, report);
    }

    pub fn wake(&self) {
        self.rooms.borrow_mut().wake(&self.connections);
    }

    /// What the caller is to do, after any of the other calls.
    pub fn instructions(&self) -> Vec<Instruction> {
        self.rooms.borrow_mut().instructions()
    }
}

impl Host for Solo {
    fn connection(&self, database: Database) -> Result<Loan<'_>, ApiError> {
        let connection = self.connections.0[database as usize].try_borrow_mut();
        Ok(Box::new(connection.map_err(ApiError::internal)?))
    }

    fn save(&self, change: Change) -> Result<(), Error> {
        self.connections.save(change)
    }

    fn game_changed(&self, id: &str) {
        self.rooms.borrow_mut().reload(&self.connections, id);
    }

    fn facts(&self) -> HostFacts {
        HostFacts { live_games: self.rooms.borrow().live_games(), ..HostFacts::default() }
    }
}
