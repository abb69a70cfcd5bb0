//! Search results as one PGN file, sent while it is written.

use chuhe_records::Notation;
use serde::Deserialize;

use super::filter::Filter;
use super::walk::Walk;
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
    let games = Walk::latest_first(host, filter)?;
    Ok(Download {
        media_type: "application/x-chess-pgn; charset=utf-8",
        name: "chuhe-library.pgn",
        pieces: Box::new(Export { games, notation }),
    })
}

struct Export {
    games: Walk,
    notation: Notation,
}

impl Pieces for Export {
    fn next(&mut self, host: &dyn Host) -> Result<Option<Vec<u8>>, ApiError> {
        let mut text = String::new();
        for _ in 0..GAMES_AT_A_TIME {
            let Some((_, record)) = self.games.next(host)? else { break };
            text.extend([record.to_pgn(self.notation).trim_end(), "\n\n"]);
        }
        Ok((!text.is_empty()).then(|| text.into_bytes()))
    }
}
