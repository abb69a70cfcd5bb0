//! A book that the user has opened. It is kept in memory only, as the file is theirs.

use chuhe_openings::{BookError, BookFile, BookMove};
use chuhe_rules::{AnyPosition, Move};
use serde::Serialize;

use super::shelf::Shelf;
use crate::error::{ApiError, Detail, ErrorCode};
use crate::host::Host;
use crate::position::MoveText;
use crate::route::{Created, Id, Json, Query, Upload};
use crate::start::Start;

const MOST_MEBIBYTES: u64 = 512;

static OPENED: Shelf<BookFile> = Shelf::new();

/// Why a file was not opened as a book.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub(crate) enum BookRefusal {
    NoBook,
    /// With its extension.
    OtherFormat(String),
    OtherGame(String),
    Newer,
    Damaged,
    /// With the limit in mebibytes.
    TooLarge(u64),
}

impl From<BookError> for ApiError {
    fn from(error: BookError) -> Self {
        let refusal = match &error {
            BookError::NoBook => BookRefusal::NoBook,
            BookError::OtherFormat(name) => BookRefusal::OtherFormat((*name).to_owned()),
            BookError::OtherGame(name) => BookRefusal::OtherGame(name.clone()),
            BookError::Version(_) => BookRefusal::Newer,
            _ => BookRefusal::Damaged,
        };
        Self::bad_request(error).with(Detail::Book(refusal))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct OpenedBook {
    id: u32,
}

/// The results are the mover's.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct BookRow {
    r#move: Move,
    text: MoveText,
    score: i32,
    wins: u32,
    draws: u32,
    losses: u32,
    memo: String,
}

impl BookRow {
    fn of(position: &AnyPosition, found: BookMove) -> Self {
        let BookMove { mv, score, wins, draws, losses, memo, .. } = found;
        Self { r#move: mv, text: MoveText::of(position, mv), score, wins, draws, losses, memo }
    }
}

pub(super) fn open(_: &dyn Host, upload: Upload) -> Result<Created<OpenedBook>, ApiError> {
    let size = upload.size();
    if size > MOST_MEBIBYTES << 20 {
        let why = format!("the app opens books of up to {MOST_MEBIBYTES} MiB");
        let refusal = BookRefusal::TooLarge(MOST_MEBIBYTES);
        return Err(ApiError::new(ErrorCode::TooLarge, why).with(Detail::Book(refusal)));
    }
    let book = BookFile::from_reader(upload.section(0, size), size as usize)?;
    Ok(Created(OpenedBook { id: OPENED.put(book) }))
}

pub(super) fn moves(
    _: &dyn Host,
    (Id(id), Query(start)): (Id<u32>, Query<Start>),
) -> Result<Json<Vec<BookRow>>, ApiError> {
    let position = start.position()?;
    let moves = OPENED.with(id, |book| book.moves(&position))??;
    Ok(Json(moves.into_iter().map(|found| BookRow::of(&position, found)).collect()))
}

pub(super) fn close(_: &dyn Host, Id(id): Id<u32>) -> Result<(), ApiError> {
    OPENED.take(id).map(drop)
}
