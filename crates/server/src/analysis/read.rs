//! Opening a pasted text or a dropped file.

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use chuhe_records::{Cause, Entry, MoveError, Problem, Reader, Record, Severity};
use chuhe_rules::{IllegalMove, Move, RuleSet, Variant};
use serde::{Deserialize, Serialize};

use super::RecordView;
use crate::error::{ApiError, ErrorCode};
use crate::extract::{Json, Query, rejection};
use crate::threads::blocking;

const MAX_LISTED_GAMES: usize = 10_000;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wish {
    /// The game and its switches, for records that name none.
    variant: Option<Variant>,
    rules: String,
    /// The one game wanted, counted from 1. Without it: the first readable one, and a list of all.
    game: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FileView {
    record: RecordView,
    /// The record's place in the file.
    number: usize,
    /// What is wrong with the record or with the games before it.
    problems: Vec<ProblemView>,
    games: Vec<GameSummary>,
    /// Whether the file has more games than are listed.
    more: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GameSummary {
    number: usize,
    red: String,
    black: String,
    title: String,
    event: String,
    date: String,
    result: String,
    plies: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct ProblemView {
    game: usize,
    ply: Option<usize>,
    in_variation: bool,
    line: Option<u64>,
    /// In English.
    cause: String,
    /// The commonest cause, which the page can put in its own language.
    #[cfg_attr(test, ts(type = "[Move, IllegalMove] | null"))]
    illegal: Option<(Move, IllegalMove)>,
}

impl From<&Problem> for ProblemView {
    fn from(problem: &Problem) -> Self {
        let &Problem { game, ply, in_variation, line, ref cause, .. } = problem;
        let illegal = match *cause {
            Cause::Move { error: MoveError::Illegal { mv, reason }, .. } => Some((mv, reason)),
            _ => None,
        };
        Self { game, ply, in_variation, line, cause: cause.to_string(), illegal }
    }
}

impl GameSummary {
    fn of(number: usize, record: &Record) -> Self {
        let known = |value: &&str| !value.chars().all(|c| "?.*".contains(c));
        let tag = |name| record.tags().get(name).filter(known).unwrap_or_default().to_owned();
        Self {
            number,
            red: tag("Red"),
            black: tag("Black"),
            title: tag("Title"),
            event: tag("Event"),
            date: tag("Date"),
            result: tag("Result"),
            plies: record.main_line().count(),
        }
    }
}

pub(super) async fn read(
    Query(wish): Query<Wish>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<FileView>, ApiError> {
    let bytes = body.map_err(|why| rejection(why.status(), why.body_text()))?;
    blocking(move || open(&bytes, &wish).map(Json)).await
}

fn open(bytes: &[u8], wish: &Wish) -> Result<FileView, ApiError> {
    let mut reader = Reader::from_bytes(bytes);
    if let Some(variant) = wish.variant {
        reader = reader.rules(RuleSet::parse(variant, &wish.rules)?);
    }
    let mut entries = reader.take(MAX_LISTED_GAMES + 1);
    let (number, record, problems) = match wish.game {
        Some(number) => first_readable(entries.find(|entry| entry.number == number).into_iter())?,
        None => first_readable(&mut entries)?,
    };
    let mut file = FileView {
        record: RecordView::of(&record)?,
        number,
        problems: problems.iter().map(ProblemView::from).collect(),
        games: vec![GameSummary::of(number, &record)],
        more: false,
    };
    if wish.game.is_none() {
        for Entry { number, record, .. } in entries {
            file.more = number > MAX_LISTED_GAMES;
            let listed = record.filter(|_| !file.more);
            file.games.extend(listed.map(|record| GameSummary::of(number, &record)));
        }
    }
    Ok(file)
}

/// A damaged game is opened as far as it goes, unless that is nowhere.
fn first_readable(
    entries: impl Iterator<Item = Entry>,
) -> Result<(usize, Record, Vec<Problem>), ApiError> {
    let mut problems = Vec::new();
    let is_heading = |entry: &Entry| entry.problems.iter().any(|p| p.cause == Cause::Heading);
    for entry in entries.filter(|entry| !is_heading(entry)) {
        let is_sound = entry.error().is_none();
        let worth_showing = entry.record.filter(|record| is_sound || record.move_count() > 0);
        if problems.is_empty() || worth_showing.is_some() {
            problems.extend(entry.problems);
        }
        if let Some(record) = worth_showing {
            return Ok((entry.number, record, problems));
        }
    }
    let cause = problems.iter().find(|problem| problem.severity == Severity::Error);
    let message = cause.map_or("there is no such game in it".to_owned(), Problem::to_string);
    Err(ApiError::new(ErrorCode::BadRecord, message))
}
