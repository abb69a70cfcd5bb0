//! The user's data folder, which other programs may be using too.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::Connection;

use crate::database::{Database, StoreError, unusable};
use crate::error::Error;
use crate::room::empty_log;

/// Left free for the games being played.
const SPARE_BYTES: u64 = 256 << 10;

/// The folder in which games are kept unless another is named.
pub fn default() -> Result<PathBuf, StoreError> {
    let system = etcetera::base_strategy::choose_native_strategy();
    Ok(system.map_err(|_| StoreError::NoHome)?.data_dir().join("chuhe"))
}

/// Opens a database, making or upgrading it as needed.
pub fn open(folder: &Path, database: Database) -> Result<Connection, StoreError> {
    let connection = connect(folder, database)?;
    // A program that was killed, or ran out of room, may have left a large one.
    empty_log(&connection);
    Ok(connection)
}

/// One more connection to a database that is open.
pub fn connect(folder: &Path, database: Database) -> Result<Connection, StoreError> {
    std::fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::StorageFull => StoreError::DiskFull(folder.into()),
        io::ErrorKind::AlreadyExists => unusable(folder, "it is not a folder"),
        _ => unusable(folder, error),
    })?;
    // Absolute, because SQLite takes a name that starts with `file:` for a URI.
    let path = std::path::absolute(folder.join(database.file_name()))
        .map_err(|error| unusable(folder, error))?;
    // Two programs that start together both try to make the tables. The loser looks again.
    let mut attempts = 1;
    loop {
        match database.open_file(&path) {
            Err(StoreError::Unusable { .. }) if attempts < 4 => attempts += 1,
            opened => return opened,
        }
        std::thread::sleep(Duration::from_millis(fastrand::u64(20..100)));
    }
}

/// Fails if the disk could not take the open transaction's copy from the log into the database.
pub(crate) fn require_room_to_copy(database: &Connection) -> Result<(), Error> {
    let Some(path) = database.path().filter(|path| !path.is_empty()) else { return Ok(()) };
    // So that the log has taken its share of the disk.
    database.cache_flush()?;
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let size = database.query_one(size, [], |row| row.get::<_, i64>(0))?.unsigned_abs();
    let growth = size.saturating_sub(std::fs::metadata(path).map_err(Error::failed)?.len());
    if growth > 0 && fs4::available_space(path).map_err(Error::failed)? < growth + SPARE_BYTES {
        return Err(Error::DiskFull);
    }
    Ok(())
}
