//! The games that are in memory, and how pages get to them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{mpsc, oneshot, watch};

use super::actions::Action;
use super::players::Seat;
use super::saved::no_such_game;
use super::table::{Snapshot, Table};
use crate::app::App;
use crate::error::ApiError;
use crate::threads::lock;

pub(super) type Snapshots = watch::Receiver<Arc<Snapshot>>;

pub(super) enum Command {
    Join(Seat, oneshot::Sender<Result<Snapshots, ApiError>>),
    Leave(Seat),
    Act(Seat, Action, oneshot::Sender<Result<(), ApiError>>),
    /// The game has changed in the store.
    Reload,
}

/// The queue of each table, by game id. A page has one command under way at a time, which bounds
/// the queues.
#[derive(Default)]
pub(crate) struct Tables(Mutex<HashMap<String, mpsc::UnboundedSender<Command>>>);

impl Tables {
    /// Seats a page at the game's table, which is set up if the game is not in memory.
    pub(super) async fn join(
        app: &App,
        id: &str,
        seat: Seat,
    ) -> Result<(Chair, Snapshots), ApiError> {
        let (reply, joined) = oneshot::channel();
        let chair = {
            let mut tables = lock(&app.tables.0);
            if tables.get(id).is_none_or(|table| table.is_closed()) {
                let (table, commands) = mpsc::unbounded_channel();
                tokio::spawn(Table::run(app.clone(), id.to_owned(), commands));
                tables.insert(id.to_owned(), table);
            }
            // Sent under the lock, so that the table cannot close in between.
            let chair = Chair { table: tables[id].clone(), seat };
            chair.send(Command::Join(seat, reply));
            chair
        };
        Ok((chair, joined.await.map_err(|_| no_such_game())??))
    }

    pub(super) fn reload(&self, id: &str) {
        if let Some(table) = lock(&self.0).get(id) {
            let _ = table.send(Command::Reload);
        }
    }

    /// Forgets a table, unless a command for it has just come in.
    pub(super) fn close(&self, id: &str, commands: &mpsc::UnboundedReceiver<Command>) -> bool {
        let mut tables = lock(&self.0);
        let idle = commands.is_empty();
        if idle {
            tables.remove(id);
        }
        idle
    }

    pub(super) fn count(&self) -> usize {
        lock(&self.0).len()
    }
}

/// A page's place at a table, given up when dropped.
pub(super) struct Chair {
    table: mpsc::UnboundedSender<Command>,
    seat: Seat,
}

impl Chair {
    /// Returns once the action has been saved.
    pub(super) async fn act(&self, action: Action) -> Result<(), ApiError> {
        let (reply, done) = oneshot::channel();
        self.send(Command::Act(self.seat, action, reply));
        done.await.map_err(|_| no_such_game())?
    }

    /// A closed table drops the command, and so its reply.
    fn send(&self, command: Command) {
        let _ = self.table.send(command);
    }
}

impl Drop for Chair {
    fn drop(&mut self) {
        self.send(Command::Leave(self.seat));
    }
}
