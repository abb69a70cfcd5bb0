//! The three databases, and bringing their schemas up to date.
//!
//! SQLite lets one connection at a time write to a file. Played games and the library therefore
//! have a file each, and a long import never holds up a move.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::error::is_disk_full;
use crate::room::empty_log;

/// How long to wait while another program writes to the same file.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Database {
    Library,
    Games,
    Learn,
}

/// Why the data folder cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The user has no home folder to keep games under.
    #[error("cannot find a home folder to keep games in; name a folder with --data")]
    NoHome,
    /// A later version of Chuhe has upgraded the file.
    #[error(
        "{} was written by a newer Chuhe (format {found}; this one reads up to {known}) and has \
         been left as it is; upgrade Chuhe, or name another folder with --data",
        path.display()
    )]
    #[non_exhaustive]
    Newer {
        /// The database file.
        path: PathBuf,
        /// The version of its schema.
        found: i64,
        /// The latest version that this program knows.
        known: i64,
    },
    /// There is no room to write.
    #[error("cannot write to {}: the disk is full; free some space and try again", .0.display())]
    DiskFull(PathBuf),
    /// Anything else, such as missing permissions or a damaged file.
    #[error("cannot use {}: {cause}", path.display())]
    #[non_exhaustive]
    Unusable {
        /// The file or folder.
        path: PathBuf,
        /// What went wrong.
        cause: String,
    },
}

impl Database {
    /// The library first, since opening it may free the room that the games need.
    pub const ALL: [Self; 3] = [Self::Library, Self::Games, Self::Learn];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Library => "library.sqlite",
            Self::Games => "games.sqlite",
            Self::Learn => "learn.sqlite",
        }
    }

    /// The script at index `n` takes the schema from version `n` to `n + 1`. Once released, a
    /// script is never changed.
    fn migrations(self) -> Vec<M<'static>> {
        match self {
            Self::Library => vec![
                M::up(include_str!("schema/library-1.sql")),
                M::up(include_str!("schema/library-2.sql")),
                M::up(include_str!("schema/library-3.sql")),
            ],
            Self::Games => vec![
                M::up(include_str!("schema/games-1.sql")),
                M::up(include_str!("schema/games-2.sql")),
                M::up(include_str!("schema/games-3.sql")),
            ],
            Self::Learn => vec![
                M::up(include_str!("schema/learn-1.sql")),
                M::up(include_str!("schema/learn-2.sql")),
                M::up(include_str!("schema/learn-3.sql")),
            ],
        }
    }

    /// An empty database that lasts as long as its connection.
    pub fn in_memory(self) -> Result<Connection, StoreError> {
        let path = Path::new(self.file_name());
        let mut connection = Connection::open_in_memory().map_err(|error| failure(path, error))?;
        configure(&connection).map_err(|error| failure(path, error))?;
        self.upgrade(&mut connection, path)?;
        Ok(connection)
    }

    /// Opens the database at `path`, making or upgrading it as needed.
    pub fn open_file(self, path: &Path) -> Result<Connection, StoreError> {
        let failed = |error| failure(path, error);
        let mut connection = Connection::open(path).map_err(failed)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(failed)?;
        if cfg!(target_family = "wasm") {
            // A browser has no shared memory for the log's index, which only a sole user can spare.
            connection.pragma_update(None, "locking_mode", "EXCLUSIVE").map_err(failed)?;
        }
        // Before anything is written, so that a newer file stays exactly as it was.
        let found = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(failed)?;
        let known = self.migrations().len() as i64;
        if found > known {
            return Err(StoreError::Newer { path: path.into(), found, known });
        }
        let journal = configure(&connection).map_err(failed)?;
        if journal != "wal" {
            let cause = "its file system cannot keep SQLite's write-ahead log; name a folder on a \
                         local disk with --data";
            return Err(unusable(path, cause));
        }
        if found < known {
            self.upgrade(&mut connection, path)?;
        }
        Ok(connection)
    }

    fn upgrade(self, connection: &mut Connection, path: &Path) -> Result<(), StoreError> {
        empty_log(connection);
        let upgraded = Migrations::new(self.migrations()).to_latest(connection);
        empty_log(connection);
        upgraded.map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => failure(path, err),
            other => unusable(path, other),
        })
    }
}

/// Returns the journal mode, since SQLite keeps the old one without a word if it cannot have WAL.
fn configure(connection: &Connection) -> rusqlite::Result<String> {
    // Every commit waits for the disk, and on macOS for the disk's own cache too.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    connection.pragma_update_and_check(None, "journal_mode", "WAL", |row| row.get(0))
}

pub(crate) fn unusable(path: &Path, cause: impl ToString) -> StoreError {
    StoreError::Unusable { path: path.into(), cause: cause.to_string() }
}

fn failure(path: &Path, error: rusqlite::Error) -> StoreError {
    match is_disk_full(&error) {
        true => StoreError::DiskFull(path.into()),
        false => unusable(path, error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_reach_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        for database in Database::ALL {
            let connection = crate::folder::open(folder.path(), database).unwrap();
            let value = |name| connection.pragma_query_value(None, name, |row| row.get(0));
            assert_eq!(["synchronous", "fullfsync"].map(value), [Ok(2), Ok(1)]);
        }
    }

    #[test]
    fn a_database_that_can_have_no_log_is_refused() {
        let error = Database::Games.open_file(Path::new(":memory:")).unwrap_err();
        assert!(error.to_string().contains("write-ahead log"), "{error}");
    }
}
