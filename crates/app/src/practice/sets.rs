//! Listing, renaming and deleting sets, and writing one as a file.

use chuhe_records::Notation;
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::practice::{self, ListedProblem, SetSummary};
use serde::{Deserialize, Serialize};

use super::challenge::{Challenge, SET_TAG};
use super::now;
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Download, Id, Json, Pieces, Query};

const MOST_NAME_CHARACTERS: usize = 200;
const PROBLEMS_AT_A_TIME: usize = 100;

/// On one line, and no longer than a heading can be.
pub(super) fn tidy_name(name: &str) -> String {
    let words: Vec<_> = name.split(char::is_control).filter(|part| !part.is_empty()).collect();
    let name: String = words.join(" ").trim().chars().take(MOST_NAME_CHARACTERS).collect();
    name.trim_end().into()
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct SetsView {
    sets: Vec<SetSummary>,
    /// The due problem that has waited longest.
    first_due: Option<i64>,
}

pub(super) fn list(host: &dyn Host, (): ()) -> Result<Json<SetsView>, ApiError> {
    let (store, now) = (host.connection(Database::Learn)?, now());
    let sets = practice::summaries(&store, now)?;
    Ok(Json(SetsView { sets, first_due: practice::next_due(&store, None, now)? }))
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct SetView {
    #[serde(flatten)]
    summary: SetSummary,
    problems: Vec<ListedProblem>,
}

pub(super) fn show(host: &dyn Host, Id(id): Id<i64>) -> Result<Json<SetView>, ApiError> {
    let (store, now) = (host.connection(Database::Learn)?, now());
    let summary = practice::summary(&store, id, now)?;
    Ok(Json(SetView { summary, problems: practice::problems(&store, id, now)? }))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Naming {
    name: String,
}

pub(super) fn rename(
    host: &dyn Host,
    (Id(id), Json(Naming { name })): (Id<i64>, Json<Naming>),
) -> Result<(), ApiError> {
    Ok(practice::rename(&**host.connection(Database::Learn)?, id, &tidy_name(&name))?)
}

pub(super) fn delete(host: &dyn Host, Id(id): Id<i64>) -> Result<(), ApiError> {
    Ok(practice::delete_set(&mut **host.connection(Database::Learn)?, id)?)
}

pub(super) fn delete_problem(host: &dyn Host, Id(id): Id<i64>) -> Result<(), ApiError> {
    Ok(practice::delete_problem(&mut **host.connection(Database::Learn)?, id)?)
}

/// The numbers of the first and the last problem wanted, counted from 1.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Span {
    from: Option<usize>,
    to: Option<usize>,
}

pub(super) fn file(
    host: &dyn Host,
    (Id(id), Query(span)): (Id<i64>, Query<Span>),
) -> Result<Download, ApiError> {
    let Json(SetView { summary, problems }) = show(host, Id(id))?;
    let (from, to) = (span.from.unwrap_or(1).max(1), span.to.unwrap_or(usize::MAX));
    let ids: Vec<_> = problems.iter().take(to).skip(from - 1).map(|problem| problem.id).collect();
    let name = match ids.len() {
        0 => return Err(ApiError::not_found("the set has no problems with those numbers")),
        all if all == problems.len() => summary.name,
        1 => format!("{} ({from})", summary.name),
        some => format!("{} ({from}–{})", summary.name, from + some - 1),
    };
    Ok(Download {
        media_type: "application/x-chess-pgn; charset=utf-8",
        name: "chuhe-problems.pgn",
        pieces: Box::new(SetFile { name, ids: ids.into_iter() }),
    })
}

struct SetFile {
    name: String,
    ids: std::vec::IntoIter<i64>,
}

impl Pieces for SetFile {
    fn next(&mut self, host: &dyn Host) -> Result<Option<Vec<u8>>, ApiError> {
        if self.ids.as_slice().is_empty() {
            return Ok(None);
        }
        let (store, mut text) = (host.connection(Database::Learn)?, String::new());
        for id in self.ids.by_ref().take(PROBLEMS_AT_A_TIME) {
            let mut record = match practice::problem(&store, id) {
                Err(Error::NotFound(_)) => continue,
                found => Challenge::read(&found?.2.pgn)?.record,
            };
            record.tags_mut().set(SET_TAG, &self.name);
            text.extend([record.to_pgn(Notation::Iccs).trim_end(), "\n\n"]);
        }
        Ok(Some(text.into_bytes()))
    }
}
