//! Large writes that leave the disk usable.
//!
//! SQLite writes to a log first, and copies that into the database later. Left to itself it keeps
//! the log's space, even that of a write which failed, and cannot give it back without room for the
//! copy.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::database::BUSY_TIMEOUT;
use crate::error::ApiError;

/// Left free for the games being played.
const SPARE_BYTES: u64 = 256 << 10;

/// How long a reader may hold up the emptying of the log. The next write tries again.
const READER_TIMEOUT: Duration = Duration::from_millis(500);

/// Makes the whole change or none of it, and then empties the log.
pub(crate) fn write<T>(
    connection: &mut Connection,
    change: impl FnOnce(&Connection) -> Result<T, ApiError>,
) -> Result<T, ApiError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let written = (|| {
        let value = change(&transaction)?;
        require_room_to_copy(&transaction)?;
        transaction.commit()?;
        Ok(value)
    })();
    empty_log(connection);
    written
}

fn require_room_to_copy(database: &Connection) -> Result<(), ApiError> {
    let Some(path) = database.path() else { return Ok(()) };
    // So that the log has taken its share of the disk.
    database.cache_flush()?;
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let size = database.query_one(size, [], |row| row.get::<_, i64>(0))?.unsigned_abs();
    let growth = size.saturating_sub(std::fs::metadata(path).map_err(ApiError::store)?.len());
    if growth > 0 && fs4::available_space(path).map_err(ApiError::store)? < growth + SPARE_BYTES {
        return Err(ApiError::disk_full());
    }
    Ok(())
}

/// Copies the log into the database and gives its space back. Nothing is lost if that fails.
pub(super) fn empty_log(connection: &Connection) {
    let _ = connection.busy_timeout(READER_TIMEOUT);
    let _ = connection.pragma_update(None, "wal_checkpoint", "TRUNCATE");
    let _ = connection.busy_timeout(BUSY_TIMEOUT);
}
