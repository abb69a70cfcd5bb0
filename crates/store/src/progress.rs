//! What each learner has solved and tried. It only grows, so tabs and servers cannot undo each
//! other's work.

use rusqlite::{Connection, Row, TransactionBehavior};

use crate::error::Error;

/// Past this number, the guests who have gone longest without solving or trying anything are forgotten.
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

/// How a first try at a built-in puzzle went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstTry {
    pub puzzle: String,
    /// Solved with no wrong move and no hint.
    pub is_clean: bool,
}

/// The earliest first.
pub fn tries(store: &Connection, learner: &Learner) -> Result<Vec<FirstTry>, Error> {
    let mut select = store.prepare_cached(
        "SELECT puzzle, is_clean FROM first_tries WHERE learner = ? ORDER BY tried_at, puzzle",
    )?;
    let read = |row: &Row| Ok(FirstTry { puzzle: row.get(0)?, is_clean: row.get(1)? });
    let tries = select.query_map([learner.key()], read)?;
    Ok(tries.collect::<Result<_, _>>()?)
}

/// Keeps a try if it is the learner's first at that puzzle, and says whether it was.
pub fn add_try(
    store: &mut Connection,
    learner: &Learner,
    puzzle: &str,
    is_clean: bool,
) -> Result<bool, Error> {
    let store = store.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let is_newcomer = tries(&store, learner)?.is_empty();
    let added = store.execute(
        "INSERT OR IGNORE INTO first_tries VALUES (?, ?, ?, unixepoch('subsec'))",
        (learner.key(), puzzle, is_clean),
    )?;
    if is_newcomer {
        forget_old_guests(&store, learner, MAX_GUESTS)?;
    }
    store.commit()?;
    Ok(added > 0)
}

fn forget_old_guests(store: &Connection, newcomer: &Learner, most: i64) -> rusqlite::Result<()> {
    let mut select = store.prepare(
        "SELECT learner FROM (
             SELECT learner, solved_at AS at FROM solved
             UNION ALL SELECT learner, tried_at FROM first_tries
         ) WHERE learner != ?1
         GROUP BY learner ORDER BY learner = ?2 DESC, max(at) DESC LIMIT -1 OFFSET ?3",
    )?;
    let idle = select.query_map((Learner::Owner.key(), newcomer.key(), most), |row| row.get(0))?;
    for guest in idle.collect::<Result<Vec<String>, _>>()? {
        store.execute("DELETE FROM solved WHERE learner = ?", [&guest])?;
        store.execute("DELETE FROM first_tries WHERE learner = ?", [&guest])?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_idle_guest_makes_room_and_the_owner_never_does() {
        let store = crate::database::Database::Learn.in_memory().unwrap();
        let rows = "INSERT INTO solved VALUES
            ('owner', 'a', 1), ('idle', 'a', 3), ('busy', 'a', 2), ('new', 'a', 0);
            INSERT INTO first_tries VALUES ('busy', 'b', 0, 4), ('idle', 'b', 0, 1)";
        store.execute_batch(rows).unwrap();
        forget_old_guests(&store, &Learner::Guest("new".into()), 2).unwrap();
        let left = "SELECT group_concat(learner ORDER BY learner) FROM solved";
        let left: String = store.query_one(left, [], |row| row.get(0)).unwrap();
        assert_eq!(left, "busy,new,owner");
        assert_eq!(tries(&store, &Learner::Guest("idle".into())).unwrap(), []);
    }
}
