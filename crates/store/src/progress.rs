//! What each learner has solved. It only grows, so tabs and servers cannot undo each other's work.

use rusqlite::{Connection, TransactionBehavior};

use crate::error::Error;

/// Past this number, the guests who have gone longest without solving anything are forgotten.
const MAX_GUESTS: i64 = 1000;

#[derive(Clone, Debug)]
pub enum Learner {
    Owner,
    /// Known by a secret key.
    Guest(String),
}

impl Learner {
    /// The name in the store. The owner's is too short to pass for a guest's.
    fn key(&self) -> &str {
        match self {
            Self::Owner => "owner",
            Self::Guest(key) => key,
        }
    }
}

/// The ids of the lessons' steps and of the puzzles that `learner` has solved.
pub fn solved(store: &Connection, learner: &Learner) -> Result<Vec<String>, Error> {
    let mut select =
        store.prepare_cached("SELECT exercise FROM solved WHERE learner = ? ORDER BY exercise")?;
    let solved = select.query_map([learner.key()], |row| row.get(0))?;
    Ok(solved.collect::<Result<_, _>>()?)
}

/// Adds to what `learner` has solved, and returns the sum.
pub fn add(
    store: &mut Connection,
    learner: &Learner,
    more: &[String],
) -> Result<Vec<String>, Error> {
    let store = store.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let is_newcomer = solved(&store, learner)?.is_empty();
    for id in more {
        store
            .prepare_cached("INSERT OR IGNORE INTO solved VALUES (?, ?, unixepoch())")?
            .execute([learner.key(), id])?;
    }
    if is_newcomer && !more.is_empty() {
        forget_old_guests(&store, learner, MAX_GUESTS)?;
    }
    let sum = solved(&store, learner)?;
    store.commit()?;
    Ok(sum)
}

fn forget_old_guests(store: &Connection, newcomer: &Learner, most: i64) -> rusqlite::Result<usize> {
    store.execute(
        "DELETE FROM solved WHERE learner IN (
             SELECT learner FROM solved WHERE learner != ?1
             GROUP BY learner ORDER BY learner = ?2 DESC, max(solved_at) DESC LIMIT -1 OFFSET ?3
         )",
        (Learner::Owner.key(), newcomer.key(), most),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_idle_guest_makes_room_and_the_owner_never_does() {
        let store = Connection::open_in_memory().unwrap();
        store.execute_batch(include_str!("schema/learn-1.sql")).unwrap();
        let rows = "INSERT INTO solved VALUES
            ('owner', 'a', 1), ('idle', 'a', 3), ('busy', 'a', 2), ('busy', 'b', 4), ('new', 'a', 0)";
        store.execute_batch(rows).unwrap();
        forget_old_guests(&store, &Learner::Guest("new".into()), 2).unwrap();
        let left = "SELECT group_concat(learner ORDER BY learner) FROM solved";
        let left: String = store.query_one(left, [], |row| row.get(0)).unwrap();
        assert_eq!(left, "busy,busy,new,owner");
    }
}
