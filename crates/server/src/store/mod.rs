//! The connections to the databases in the user's data folder.

mod writer;

use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use chuhe_store::database::Database;
use chuhe_store::{StoreError, folder};
use rusqlite::Connection;

use crate::threads::lock;

/// For each database.
const MAX_IDLE: usize = 4;

pub(crate) struct Store {
    folder: PathBuf,
    /// How moves reach the disk.
    pub(crate) games_writer: writer::Writer,
    idle: [Mutex<Vec<Connection>>; Database::ALL.len()],
}

impl Store {
    /// Opens the databases, making or upgrading them as needed.
    pub(crate) fn open(folder: &Path) -> Result<Self, StoreError> {
        let idle: [Mutex<Vec<_>>; _] = Default::default();
        for database in Database::ALL {
            lock(&idle[database as usize]).push(folder::open(folder, database)?);
        }
        let games_writer = writer::Writer::start(folder::connect(folder, Database::Games)?);
        Ok(Self { folder: folder.into(), games_writer, idle })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Connections are opened as they are needed.
    pub(crate) fn lend(&self, database: Database) -> Result<Lent<'_>, StoreError> {
        let pool = &self.idle[database as usize];
        let idle = lock(pool).pop();
        let connection = idle.map_or_else(|| folder::connect(&self.folder, database), Ok)?;
        Ok(Lent { connection: Some(connection), pool })
    }
}

pub(crate) struct Lent<'a> {
    connection: Option<Connection>,
    pool: &'a Mutex<Vec<Connection>>,
}

impl Deref for Lent<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        self.connection.as_ref().expect("it is given back only when dropped")
    }
}

impl DerefMut for Lent<'_> {
    fn deref_mut(&mut self) -> &mut Connection {
        self.connection.as_mut().expect("it is given back only when dropped")
    }
}

impl Drop for Lent<'_> {
    fn drop(&mut self) {
        let mut idle = lock(self.pool);
        if idle.len() < MAX_IDLE {
            idle.extend(self.connection.take());
        }
    }
}
