//! What each learner has solved. It only grows, so tabs and servers cannot undo each other's work.

use rusqlite::{Connection, TransactionBehavior};
use serde::{Deserialize, Serialize};

use super::catalogue::CATALOGUE;
use super::learner::Learner;
use crate::error::ApiError;

/// Past this number, the guests who have gone longest without solving anything are forgotten.
const MAX_GUESTS: i64 = 1000;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    /// The ids of lessons' steps and of puzzles.
    solved: Vec<String>,
}

impl Progress {
    pub(super) fn load(store: &Connection, learner: &Learner) -> Result<Self, ApiError> {
        let mut select = store
            .prepare_cached("SELECT exercise FROM solved WHERE learner = ? ORDER BY exercise")?;
        let solved = select.query_map([learner.key()], |row| row.get(0))?;
        Ok(Self { solved: solved.collect::<Result<_, _>>()? })
    }

    /// Adds this to what `learner` has, and returns the sum. Ids of no exercise are passed over.
    pub(super) fn add_to(
        mut self,
        store: &mut Connection,
        learner: &Learner,
    ) -> Result<Self, ApiError> {
        self.solved.retain(|id| CATALOGUE.exercises.contains_key(id));
        self.solved.sort_unstable();
        self.solved.dedup();
        let store = store.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let is_newcomer = Self::load(&store, learner)?.solved.is_empty();
        for id in &self.solved {
            store
                .prepare_cached("INSERT OR IGNORE INTO solved VALUES (?, ?, unixepoch())")?
                .execute([learner.key(), id])?;
        }
        if is_newcomer && !self.solved.is_empty() {
            forget_old_guests(&store, learner, MAX_GUESTS)?;
        }
        let sum = Self::load(&store, learner)?;
        store.commit()?;
        Ok(sum)
    }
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
        store.execute_batch(include_str!("../store/schema/learn-1.sql")).unwrap();
        let rows = "INSERT INTO solved VALUES
            ('owner', 'a', 1), ('idle', 'a', 3), ('busy', 'a', 2), ('busy', 'b', 4), ('new', 'a', 0)";
        store.execute_batch(rows).unwrap();
        forget_old_guests(&store, &Learner::Guest("new".into()), 2).unwrap();
        let left = "SELECT group_concat(learner ORDER BY learner) FROM solved";
        let left: String = store.query_one(left, [], |row| row.get(0)).unwrap();
        assert_eq!(left, "busy,busy,new,owner");
    }
}
