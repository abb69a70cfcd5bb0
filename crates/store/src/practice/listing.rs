//! Sets and their problems, with how far the user has got. `now` is in seconds since 1970.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;

use super::sets::{NO_SET, SetKind};
use crate::error::Error;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SetSummary {
    pub id: i64,
    pub name: String,
    pub kind: SetKind,
    pub total: u32,
    pub solved: u32,
    /// The problems whose time to come back has come.
    pub due: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedProblem {
    pub id: i64,
    pub title: String,
    pub solved: bool,
    /// In how many seconds it comes back, if it does; 0 once it is due.
    pub due_in: Option<i64>,
}

/// The newest first.
pub fn summaries(store: &Connection, now: i64) -> Result<Vec<SetSummary>, Error> {
    select_summaries(store, None, now)
}

pub fn summary(store: &Connection, set: i64, now: i64) -> Result<SetSummary, Error> {
    select_summaries(store, Some(set), now)?.pop().ok_or(NO_SET)
}

fn select_summaries(
    store: &Connection,
    only: Option<i64>,
    now: i64,
) -> Result<Vec<SetSummary>, Error> {
    let mut select = store.prepare_cached(
        "SELECT sets.id, name, kind, count(*), count(*) FILTER (WHERE solved),
                count(*) FILTER (WHERE due_at <= ?2)
         FROM sets JOIN problems ON set_id = sets.id LEFT JOIN cards ON cards.key = problems.key
         WHERE sets.id = coalesce(?1, sets.id) GROUP BY sets.id ORDER BY sets.id DESC",
    )?;
    let rows = select.query_map((only, now), |row| {
        let (id, name, kind, total, solved, due) = row.try_into()?;
        Ok(SetSummary { id, name, kind, total, solved, due })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub fn problems(store: &Connection, set: i64, now: i64) -> Result<Vec<ListedProblem>, Error> {
    let mut select = store.prepare_cached(
        "SELECT id, title, coalesce(solved, 0), max(due_at - ?2, 0)
         FROM problems LEFT JOIN cards USING (key) WHERE set_id = ?1 ORDER BY id",
    )?;
    let rows = select.query_map((set, now), |row| {
        let (id, title, solved, due_in) = row.try_into()?;
        Ok(ListedProblem { id, title, solved, due_in })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

/// The due problem of any set that has waited longest. After a problem that is still due comes the
/// next in line, so that skipping leads through them all, and then to none.
pub fn next_due(store: &Connection, after: Option<i64>, now: i64) -> Result<Option<i64>, Error> {
    let mut select = store.prepare_cached(
        "WITH due AS (SELECT id, key, due_at FROM cards JOIN problems USING (key) WHERE due_at <= ?2)
         SELECT id FROM due
         WHERE coalesce((due_at, key) > (SELECT due_at, key FROM due WHERE id = ?1), true)
         ORDER BY due_at, key, id LIMIT 1",
    )?;
    Ok(select.query_one((after, now), |row| row.get(0)).optional()?)
}
