//! A book from the games of a search.

use chuhe_openings::Book;
use serde::{Deserialize, Serialize};

use super::shelf::Shelf;
use crate::error::{ApiError, ErrorCode};
use crate::host::Host;
use crate::library::{Filter, Walk};
use crate::route::{File, Id, Lines, Query, Report};

/// About 200 MB of memory, and as much of file.
const MOST_MOVES: usize = 2_000_000;
const MOST_PLIES: usize = 200;

static MADE: Shelf<Vec<u8>> = Shelf::new();

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(super) struct BookShape {
    /// How much of each game to take.
    plies: usize,
    /// Moves played in fewer games are left out.
    min_games: u32,
}

impl Default for BookShape {
    fn default() -> Self {
        Self { plies: 20, min_games: 1 }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct BookProgress {
    /// The share of the games that has been read, from 0 to 1.
    read: f64,
    moves: usize,
    /// Names the file, once it is made. A book without moves has none.
    id: Option<u32>,
    done: bool,
    error: Option<ApiError>,
}

pub(super) struct Making {
    games: Walk,
    shape: BookShape,
    book: Book,
    id: Option<u32>,
}

pub(super) fn make(
    host: &dyn Host,
    (Query(filter), Query(shape)): (Query<Filter>, Query<BookShape>),
) -> Result<Lines<Making>, ApiError> {
    if !(1..=MOST_PLIES).contains(&shape.plies) {
        return Err(ApiError::bad_request(format!("plies must be from 1 to {MOST_PLIES}")));
    }
    Ok(Lines::of(Making { games: Walk::of(host, filter)?, shape, book: Book::default(), id: None }))
}

impl Report for Making {
    type Progress = BookProgress;

    fn step(&mut self, host: &dyn Host) -> Result<bool, ApiError> {
        if self.book.len() > MOST_MOVES {
            let why = format!("the app makes books of up to {MOST_MOVES} moves; take fewer plies");
            return Err(ApiError::new(ErrorCode::TooLarge, why));
        }
        if let Some((_, record)) = self.games.next(host)? {
            self.book.add_game(&record, self.shape.plies);
            return Ok(true);
        }
        self.book.keep_played_in(self.shape.min_games);
        if !self.book.is_empty() {
            self.id = Some(MADE.put(self.book.to_xqb().map_err(ApiError::internal)?));
        }
        Ok(false)
    }

    fn progress(&mut self, end: Option<Result<(), ApiError>>) -> BookProgress {
        BookProgress {
            read: self.games.done() as f64 / self.games.total().max(1) as f64,
            moves: self.book.len(),
            id: self.id,
            done: end.is_some(),
            error: end.and_then(Result::err),
        }
    }
}

pub(super) fn hand_over(_: &dyn Host, Id(id): Id<u32>) -> Result<File, ApiError> {
    let bytes = MADE.take(id)?;
    Ok(File { media_type: "application/vnd.sqlite3", name: Some("chuhe-book.xqb"), bytes })
}
