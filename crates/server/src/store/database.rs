//! Opening a database file and bringing its schema up to date.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};
use rusqlite_migration::{M, Migrations};

use super::room::empty_log;
use crate::library::refold_keys;

/// How long to wait while another program writes to the same file.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Database {
    file_name: &'static str,
    /// The script at index `n` takes the schema from version `n` to `n + 1`. Once released, a
    /// script is never changed.
    migrations: fn() -> Vec<M<'static>>,
}

pub(super) static GAMES: Database = Database {
    file_name: "games.sqlite",
    migrations: || {
        vec![M::up(include_str!("schema/games-1.sql")), M::up(include_str!("schema/games-2.sql"))]
    },
};

pub(super) static LEARN: Database = Database {
    file_name: "learn.sqlite",
    migrations: || vec![M::up(include_str!("schema/learn-1.sql"))],
};

pub(crate) static LIBRARY: Database = Database {
    file_name: "library.sqlite",
    migrations: || {
        vec![
            M::up(include_str!("schema/library-1.sql")),
            M::up_with_hook(include_str!("schema/library-2.sql"), |library| {
                Ok(refold_keys(library)?)
            }),
        ]
    },
};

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
    /// Opens the database in `folder`, making or upgrading it as needed.
    pub(crate) fn open(&self, folder: &Path) -> Result<Connection, StoreError> {
        let connection = self.connect(folder)?;
        // A program that was killed, or ran out of room, may have left a large one.
        empty_log(&connection);
        Ok(connection)
    }

    /// One more connection to a database that is open.
    pub(super) fn connect(&self, folder: &Path) -> Result<Connection, StoreError> {
        std::fs::create_dir_all(folder).map_err(|error| match error.kind() {
            io::ErrorKind::StorageFull => StoreError::DiskFull(folder.into()),
            io::ErrorKind::AlreadyExists => unusable(folder, "it is not a folder"),
            _ => unusable(folder, error),
        })?;
        // Absolute, because SQLite takes a name that starts with `file:` for a URI.
        let path = std::path::absolute(folder.join(self.file_name))
            .map_err(|error| unusable(folder, error))?;
        // Two programs that start together both try to make the tables. The loser looks again.
        let mut attempts = 1;
        loop {
            match self.open_file(&path) {
                Err(StoreError::Unusable { .. }) if attempts < 4 => attempts += 1,
                opened => return opened,
            }
            std::thread::sleep(Duration::from_millis(fastrand::u64(20..100)));
        }
    }

    fn open_file(&self, path: &Path) -> Result<Connection, StoreError> {
        let failed = |error: rusqlite::Error| match is_disk_full(&error) {
            true => StoreError::DiskFull(path.into()),
            false => unusable(path, error),
        };
        let mut connection = Connection::open(path).map_err(failed)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(failed)?;
        // Before anything is written, so that a newer file stays exactly as it was.
        let found = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(failed)?;
        let migrations = (self.migrations)();
        let known = migrations.len() as i64;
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
            empty_log(&connection);
            let upgraded = Migrations::new(migrations).to_latest(&mut connection);
            empty_log(&connection);
            upgraded.map_err(|error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => failed(err),
                other => unusable(path, other),
            })?;
        }
        Ok(connection)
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

fn unusable(path: &Path, cause: impl ToString) -> StoreError {
    StoreError::Unusable { path: path.into(), cause: cause.to_string() }
}

/// SQLite reports a full disk as such, but a spent quota or a file size limit as a failed write.
pub(crate) fn is_disk_full(error: &rusqlite::Error) -> bool {
    use rusqlite::ffi::{SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};
    error.sqlite_error().is_some_and(|error| {
        error.code == ErrorCode::DiskFull
            || [SQLITE_IOERR_WRITE, SQLITE_IOERR_SHMSIZE].contains(&error.extended_code)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commits_reach_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        for database in [&GAMES, &LIBRARY] {
            let connection = database.open(folder.path()).unwrap();
            let value = |name| connection.pragma_query_value(None, name, |row| row.get(0));
            assert_eq!(["synchronous", "fullfsync"].map(value), [Ok(2), Ok(1)]);
        }
    }

    #[test]
    fn a_database_that_can_have_no_log_is_refused() {
        let error = GAMES.open_file(Path::new(":memory:")).unwrap_err();
        assert!(error.to_string().contains("write-ahead log"), "{error}");
    }
}
