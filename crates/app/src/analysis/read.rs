//! Opening a pasted text or a dropped file.

use chuhe_records::{Cause, Entry, Reader, Record};
use chuhe_rules::Variant;
use chuhe_store::game_id::GameId;
use serde::{Deserialize, Serialize};

use super::RecordView;
use crate::error::{ApiError, ErrorCode};
use crate::host::Host;
use crate::problem::ProblemView;
use crate::route::{Bytes, Json, Query};

const MAX_LISTED_GAMES: usize = 10_000;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct ReadWish {
    /// The game and its switches, for records that name none.
    variant: Option<GameId>,
    rules: String,
    /// Makes that game only the likeliest, so that a record which fits only another is taken for it.
    guess: bool,
    /// The one game wanted, counted from 1. Without it: the first readable one, and a list of all.
    game: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct FileView {
    record: RecordView,
    /// The record's place in the file.
    number: usize,
    /// What is wrong with the record or with the games before it.
    problems: Vec<ProblemView>,
    games: Vec<GameSummary>,
    /// Whether the file has more games than are listed.
    more: bool,
    /// The other games that the record fits as well, if it names none.
    #[serde(rename = "otherGames")]
    other_games: Vec<Variant>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

pub(super) fn read(
    _: &dyn Host,
    (Query(wish), Bytes(file)): (Query<ReadWish>, Bytes),
) -> Result<Json<FileView>, ApiError> {
    open(&file, &wish).map(Json)
}

fn open(bytes: &[u8], wish: &ReadWish) -> Result<FileView, ApiError> {
    let mut reader = Reader::from_bytes(bytes).with_defined_games();
    if let Some(variant) = wish.variant {
        let rules = variant.with_switches(&wish.rules)?;
        reader = if wish.guess { reader.likely_rules(rules) } else { reader.rules(rules) };
    }
    let mut entries = reader.take(MAX_LISTED_GAMES + 1);
    let mut file = match wish.game {
        Some(number) => first_readable(entries.find(|entry| entry.number == number).into_iter())?,
        None => first_readable(&mut entries)?,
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
fn first_readable(entries: impl Iterator<Item = Entry>) -> Result<FileView, ApiError> {
    let mut problems = Vec::new();
    let mut refusal = None;
    let is_heading = |entry: &Entry| entry.problems.iter().any(|p| p.cause == Cause::Heading);
    for entry in entries.filter(|entry| !is_heading(entry)) {
        let (number, error) = (entry.number, entry.error());
        let worth_showing =
            entry.record.as_ref().filter(|record| error.is_none() || record.move_count() > 0);
        // The board itself shows which game the record was taken for.
        let told = entry.problems.iter().filter(|p| !matches!(p.cause, Cause::GuessedGame { .. }));
        if problems.is_empty() || worth_showing.is_some() {
            problems.extend(told.map(ProblemView::from));
        }
        match worth_showing.map(|record| (record, RecordView::of(record))) {
            Some((record, Ok(view))) => {
                let (games, other_games) =
                    (vec![GameSummary::of(number, record)], entry.other_games.clone());
                return Ok(FileView {
                    record: view,
                    number,
                    problems,
                    games,
                    more: false,
                    other_games,
                });
            }
            Some((_, Err(too_large))) => {
                problems.push(ProblemView::too_large_to_show(number, &too_large));
                refusal.get_or_insert(too_large);
            }
            None => refusal = refusal.or(error.map(ApiError::from)),
        }
    }
    Err(refusal
        .unwrap_or_else(|| ApiError::new(ErrorCode::BadRecord, "there is no such game in it")))
}
