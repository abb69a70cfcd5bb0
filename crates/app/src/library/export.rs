//! Search results as one PGN file, sent while it is written.

use chuhe_records::Notation;
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::library;
use serde::Deserialize;

use super::filter::Filter;
use super::fresh_library;
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Download, Pieces, Query};

const GAMES_AT_A_TIME: usize = 200;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct ExportStyle {
    notation: Option<String>,
}

pub(super) fn export(
    host: &dyn Host,
    (Query(filter), Query(style)): (Query<Filter>, Query<ExportStyle>),
) -> Result<Download, ApiError> {
    let notation = style.notation.map_or(Ok(Notation::Iccs), |name| name.parse());
    let notation = notation.map_err(ApiError::bad_request)?;
    let ids = filter.criteria()?.matches(&**fresh_library(host)?, usize::MAX)?.ids.into_iter();
    Ok(Download {
        media_type: "application/x-chess-pgn; charset=utf-8",
        name: "chuhe-library.pgn",
        pieces: Box::new(Export { ids, notation }),
    })
}

struct Export {
    ids: std::vec::IntoIter<i64>,
    notation: Notation,
}

impl Pieces for Export {
    fn next(&mut self, host: &dyn Host) -> Result<Option<Vec<u8>>, ApiError> {
        if self.ids.as_slice().is_empty() {
            return Ok(None);
        }
        let (library, mut text) = (host.connection(Database::Library)?, String::new());
        for id in self.ids.by_ref().take(GAMES_AT_A_TIME) {
            match library::record(&library, id) {
                Ok(record) => text.extend([record.to_pgn(self.notation).trim_end(), "\n\n"]),
                // It has been deleted since the export began.
                Err(Error::NotFound(_)) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Some(text.into_bytes()))
    }
}
