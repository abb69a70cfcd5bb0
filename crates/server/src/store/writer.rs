//! The thread that writes the played games.
//!
//! A commit waits for the disk. Changes that arrive meanwhile share the next commit, so many
//! games at once cost little more than one.

use std::sync::mpsc;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::room::empty_log;
use crate::error::{ApiError, ErrorCode};

type Change = Box<dyn FnOnce(&Connection) -> Result<(), ApiError> + Send>;
type Reply = oneshot::Sender<Result<(), ApiError>>;

pub(crate) struct Writer(mpsc::Sender<(Change, Reply)>);

impl Writer {
    pub(super) fn start(mut connection: Connection) -> Self {
        let (sender, queue) = mpsc::channel::<(Change, Reply)>();
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let (changes, replies): (Vec<_>, Vec<_>) =
                    std::iter::once(first).chain(queue.try_iter()).unzip();
                let results = commit(&mut connection, changes)
                    .unwrap_or_else(|error| vec![Err(error); replies.len()]);
                let mut errors = results.iter().filter_map(|result| result.as_ref().err());
                if errors.any(|error| error.code == ErrorCode::DiskFull) {
                    // The next change can then use the log's space again.
                    empty_log(&connection);
                }
                for (reply, result) in replies.into_iter().zip(results) {
                    // Nobody may be waiting any more; the change stands all the same.
                    let _ = reply.send(result);
                }
            }
        });
        Self(sender)
    }

    /// Makes the whole change or none of it, and returns once it is on the disk.
    pub(crate) async fn write(
        &self,
        change: impl FnOnce(&Connection) -> Result<(), ApiError> + Send + 'static,
    ) -> Result<(), ApiError> {
        let (reply, written) = oneshot::channel();
        self.0.send((Box::new(change), reply)).map_err(ApiError::internal)?;
        written.await.map_err(ApiError::internal)?
    }
}

fn commit(
    connection: &mut Connection,
    changes: Vec<Change>,
) -> Result<Vec<Result<(), ApiError>>, ApiError> {
    let mut transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut results = Vec::with_capacity(changes.len());
    for change in changes {
        let savepoint = transaction.savepoint()?;
        match change(&savepoint) {
            // On some errors, such as a full disk, SQLite gives up the whole transaction.
            Err(error) if savepoint.is_autocommit() => return Err(error),
            Err(error) => {
                savepoint.finish()?;
                results.push(Err(error));
            }
            Ok(()) => {
                savepoint.commit()?;
                results.push(Ok(()));
            }
        }
    }
    transaction.commit()?;
    Ok(results)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn insert(bytes: u32) -> Change {
        Box::new(move |store| {
            Ok(store.execute("INSERT INTO t VALUES (zeroblob(?))", [bytes]).map(drop)?)
        })
    }

    fn sizes(store: &Connection) -> String {
        store.query_one("SELECT group_concat(length(b)) FROM t", [], |row| row.get(0)).unwrap()
    }

    fn small_store() -> Connection {
        let store = Connection::open_in_memory().unwrap();
        store.execute_batch("CREATE TABLE t (b BLOB); PRAGMA max_page_count = 8").unwrap();
        store
    }

    #[test]
    fn a_refused_change_is_undone_and_its_neighbours_stand() {
        let mut store = small_store();
        let half_done: Change =
            Box::new(|store| insert(2)(store).and(Err(ApiError::bad_request("no"))));
        let results = commit(&mut store, vec![insert(1), half_done, insert(3)]).unwrap();
        assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
        assert_eq!(sizes(&store), "1,3");
    }

    #[test]
    fn a_full_disk_is_named_and_writing_goes_on_after_it() {
        let mut store = small_store();
        let full = commit(&mut store, vec![insert(1 << 20)]).and_then(|mut all| all.remove(0));
        assert_eq!(full.unwrap_err().code, ErrorCode::DiskFull);
        commit(&mut store, vec![insert(4)]).unwrap();
        assert_eq!(sizes(&store), "4");
    }
}
