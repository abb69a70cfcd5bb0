//! Making, changing and deleting sets.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, ToSql, params};
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

use crate::error::Error;
use crate::room;

pub(super) const NO_SET: Error = Error::NotFound("there is no such set");
pub(super) const NO_PROBLEM: Error = Error::NotFound("there is no such problem");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum SetKind {
    #[default]
    Problems,
    /// Lines to know by heart.
    Repertoire,
    /// The one set that collects the mistakes from reviews.
    Mistakes,
    /// The one set that collects the problems taken up one at a time.
    Singles,
}

impl SetKind {
    const ALL: [Self; 4] = [Self::Problems, Self::Repertoire, Self::Mistakes, Self::Singles];

    fn name(self) -> &'static str {
        ["problems", "repertoire", "mistakes", "singles"][self as usize]
    }
}

impl ToSql for SetKind {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.name().into())
    }
}

impl FromSql for SetKind {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        Self::ALL.into_iter().find(|kind| kind.name() == name).ok_or(FromSqlError::InvalidType)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SetHeading {
    key: String,
    pub name: String,
    pub kind: SetKind,
}

impl SetHeading {
    /// The same name and problems make the same set, so a link that is opened twice adds one.
    pub fn new(name: &str, kind: SetKind, problems: &[KeptProblem]) -> Self {
        let key = match kind {
            SetKind::Mistakes | SetKind::Singles => kind.name().into(),
            _ => key_of(problems.iter().map(|problem| problem.key.as_str()).chain([name])),
        };
        Self { key, name: name.into(), kind }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptProblem {
    /// Progress is kept under it, and so is shared by all sets that have the problem.
    pub key: String,
    pub title: String,
    pub pgn: String,
}

/// A digest of texts that hold no line breaks.
pub fn key_of<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let digest = parts
        .into_iter()
        .fold(Sha1::new(), |digest, part| digest.chain_update(part).chain_update("\n"));
    format!("{:x}", digest.finalize())
}

/// Makes the set if it is new, and adds the problems that it lacks. Returns its id and their number.
pub fn add(
    store: &mut Connection,
    heading: &SetHeading,
    problems: &[KeptProblem],
) -> Result<(i64, usize), Error> {
    room::write(store, |store| append(store, heading, problems))
}

/// As [`add`], within a transaction.
pub(crate) fn append(
    store: &Connection,
    SetHeading { key, name, kind }: &SetHeading,
    problems: &[KeptProblem],
) -> Result<(i64, usize), Error> {
    let known = store.query_one("SELECT id FROM sets WHERE key = ?", [key], |row| row.get(0));
    let set = match known.optional()? {
        Some(set) => set,
        None => store
            .prepare_cached("INSERT INTO sets (key, name, kind) VALUES (?, ?, ?)")?
            .insert(params![key, name, kind])?,
    };
    let mut list = store
        .prepare_cached("INSERT OR IGNORE INTO problems (set_id, key, title) VALUES (?, ?, ?)")?;
    let mut keep = store.prepare_cached("INSERT INTO solutions VALUES (last_insert_rowid(), ?)")?;
    let mut added = 0;
    for KeptProblem { key, title, pgn } in problems {
        if list.execute(params![set, key, title])? == 1 {
            added += keep.execute([pgn])?;
        }
    }
    Ok((set, added))
}

/// The id of the set's problem that has `key`.
pub fn problem_with(store: &Connection, set: i64, key: &str) -> Result<i64, Error> {
    let select = "SELECT id FROM problems WHERE set_id = ? AND key = ?";
    store.query_one(select, params![set, key], |row| row.get(0)).optional()?.ok_or(NO_PROBLEM)
}

/// A problem, with its set's id and heading.
pub fn problem(store: &Connection, id: i64) -> Result<(i64, SetHeading, KeptProblem), Error> {
    let mut select = store.prepare_cached(
        "SELECT set_id, sets.key, name, kind, problems.key, title, pgn
         FROM problems JOIN sets ON sets.id = set_id JOIN solutions ON problem = problems.id
         WHERE problems.id = ?",
    )?;
    let found = select.query_one([id], |row| {
        let heading = SetHeading { key: row.get(1)?, name: row.get(2)?, kind: row.get(3)? };
        let problem = KeptProblem { key: row.get(4)?, title: row.get(5)?, pgn: row.get(6)? };
        Ok((row.get(0)?, heading, problem))
    });
    found.optional()?.ok_or(NO_PROBLEM)
}

pub fn rename(store: &Connection, set: i64, name: &str) -> Result<(), Error> {
    let changed = store.execute("UPDATE sets SET name = ? WHERE id = ?", params![name, set])?;
    (changed == 1).then_some(()).ok_or(NO_SET)
}

pub fn delete_set(store: &mut Connection, set: i64) -> Result<(), Error> {
    delete(store, "DELETE FROM sets WHERE id = ?", set, NO_SET)
}

/// A set goes with its last problem.
pub fn delete_problem(store: &mut Connection, id: i64) -> Result<(), Error> {
    delete(store, "DELETE FROM problems WHERE id = ?", id, NO_PROBLEM)
}

fn delete(store: &mut Connection, statement: &str, id: i64, missing: Error) -> Result<(), Error> {
    room::write(store, |store| {
        if store.execute(statement, [id])? == 0 {
            return Err(missing);
        }
        Ok(store.execute_batch(
            "DELETE FROM sets WHERE id NOT IN (SELECT set_id FROM problems);
             DELETE FROM cards WHERE key NOT IN (SELECT key FROM problems)",
        )?)
    })
}
