//! Large writes that leave the disk usable.
//!
//! SQLite writes to a log first, and copies that into the database later. Left to itself it keeps
//! the log's space, even that of a write which failed, and cannot give it back without room for the
//! copy.

use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use crate::database::BUSY_TIMEOUT;
use crate::error::Error;

/// How long a reader may hold up the emptying of the log. The next write tries again.
const READER_TIMEOUT: Duration = Duration::from_millis(500);

/// Makes the whole change or none of it, and then empties the log.
pub(crate) fn write<T>(
    connection: &mut Connection,
    change: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<T, Error> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let written = (|| {
        let value = change(&transaction)?;
        #[cfg(not(target_family = "wasm"))]
        crate::folder::require_room_to_copy(&transaction)?;
        transaction.commit()?;
        Ok(value)
    })();
    empty_log(connection);
    written
}

/// Copies the log into the database and gives its space back. Nothing is lost if that fails.
pub(crate) fn empty_log(connection: &Connection) {
    let _ = connection.busy_timeout(READER_TIMEOUT);
    let _ = connection.pragma_update(None, "wal_checkpoint", "TRUNCATE");
    let _ = connection.busy_timeout(BUSY_TIMEOUT);
}
