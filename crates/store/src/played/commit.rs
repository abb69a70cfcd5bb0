//! Several changes in one commit, each of them whole or not at all.

use rusqlite::{Connection, TransactionBehavior};

use super::Change;
use crate::error::Error;
use crate::room::empty_log;

/// Returns what came of each change, once they are on the disk.
pub fn commit(store: &mut Connection, changes: &[Change]) -> Vec<Result<(), Error>> {
    let each = changes.iter().map(|change| |store: &Connection| change.apply(store)).collect();
    let results = commit_each(store, each).unwrap_or_else(|error| vec![Err(error); changes.len()]);
    if results.contains(&Err(Error::DiskFull)) {
        // The next change can then use the log's space again.
        empty_log(store);
    }
    results
}

fn commit_each(
    connection: &mut Connection,
    changes: Vec<impl FnOnce(&Connection) -> Result<(), Error>>,
) -> Result<Vec<Result<(), Error>>, Error> {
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

    type Change = Box<dyn FnOnce(&Connection) -> Result<(), Error>>;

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
        let half_done: Change = Box::new(|store| insert(2)(store).and(Err(Error::Busy)));
        let results = commit_each(&mut store, vec![insert(1), half_done, insert(3)]).unwrap();
        assert_eq!(results.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
        assert_eq!(sizes(&store), "1,3");
    }

    #[test]
    fn a_full_disk_is_named_and_writing_goes_on_after_it() {
        let mut store = small_store();
        let full = commit_each(&mut store, vec![insert(1 << 20)]).and_then(|mut all| all.remove(0));
        assert_eq!(full.unwrap_err(), Error::DiskFull);
        commit_each(&mut store, vec![insert(4)]).unwrap();
        assert_eq!(sizes(&store), "4");
    }
}
