//! The user's data folder: three SQLite databases.
//!
//! SQLite lets one connection at a time write to a file. Played games and the library therefore
//! have a file each, and a long import never holds up a move.

mod database;
mod room;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use etcetera::BaseStrategy;
use rusqlite::Connection;

pub use database::StoreError;
pub(crate) use database::{Database, LIBRARY, is_disk_full};
pub(crate) use room::write;

use crate::error::ApiError;
use crate::threads::{blocking, lock};

/// The folder in which games are kept unless another is named.
pub(crate) fn default_folder() -> Result<PathBuf, StoreError> {
    let system = etcetera::base_strategy::choose_native_strategy();
    Ok(system.map_err(|_| StoreError::NoHome)?.data_dir().join("chuhe"))
}

pub(crate) struct Store {
    /// The only way to change the played games.
    pub(crate) games_writer: writer::Writer,
    /// For reading the played games.
    pub(crate) games: Pool,
    /// For reading and writing the library.
    pub(crate) library: Pool,
    /// For reading and writing what learners have solved.
    pub(crate) learn: Pool,
}

impl Store {
    /// Opens the databases, making or upgrading them as needed.
    pub(crate) fn open(folder: &Path) -> Result<Self, StoreError> {
        // The library first, since opening it may free the room that the games need.
        let library = LIBRARY.open(folder)?;
        let games = database::GAMES.open(folder)?;
        let learn = database::LEARN.open(folder)?;
        Ok(Self {
            games_writer: writer::Writer::start(games),
            games: Pool::new(&database::GAMES, folder, Vec::new()),
            library: Pool::new(&LIBRARY, folder, vec![library]),
            learn: Pool::new(&database::LEARN, folder, vec![learn]),
        })
    }
}

/// Connections to one database, opened as they are needed.
#[derive(Clone)]
pub(crate) struct Pool {
    database: &'static Database,
    folder: Arc<Path>,
    idle: Arc<Mutex<Vec<Connection>>>,
}

impl Pool {
    const MAX_IDLE: usize = 4;

    fn new(database: &'static Database, folder: &Path, idle: Vec<Connection>) -> Self {
        Self { database, folder: folder.into(), idle: Arc::new(Mutex::new(idle)) }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Runs `work` with a connection of its own, off the async threads.
    pub(crate) async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let pool = self.clone();
        blocking(move || {
            let idle = lock(&pool.idle).pop();
            let mut connection = idle.map_or_else(|| pool.database.connect(&pool.folder), Ok)?;
            let result = work(&mut connection);
            let mut idle = lock(&pool.idle);
            if idle.len() < Self::MAX_IDLE {
                idle.push(connection);
            }
            result
        })
        .await
    }
}
