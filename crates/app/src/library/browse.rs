//! What there is to search by: games, folders, files and players.

use chuhe_store::game_id::GameId;
use chuhe_store::library::folders::{self, FolderListing};
use chuhe_store::library::{self, NameTest, Namesake};
use serde::{Deserialize, Serialize};

use super::{Filter, fresh_library};
use crate::descriptor::{Phrase, title_of};
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Json, Query};

const MOST_PLAYERS: usize = 24;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(super) struct Sought {
    /// Words of a folder's or a file's name.
    name: String,
}

pub(super) fn folders(
    host: &dyn Host,
    (Query(filter), Query(Sought { name })): (Query<Filter>, Query<Sought>),
) -> Result<Json<FolderListing>, ApiError> {
    Ok(Json(folders::list(&**fresh_library(host)?, filter.criteria()?, &name)?))
}

pub(super) fn players(
    host: &dyn Host,
    Query(filter): Query<Filter>,
) -> Result<Json<Vec<Namesake>>, ApiError> {
    let criteria = filter.criteria()?;
    let test = NameTest::new(&criteria.player)?;
    Ok(Json(library::players(&**fresh_library(host)?, criteria.variant, &test, MOST_PLAYERS)?))
}

/// A game from a file that the library has records of.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct StoredGame {
    variant: GameId,
    /// The same for all files with the same rules.
    key: String,
    title: Phrase,
    games: u32,
}

pub(super) fn variants(host: &dyn Host, (): ()) -> Result<Json<Vec<StoredGame>>, ApiError> {
    let stored = |(variant, games): (GameId, _)| StoredGame {
        variant,
        key: variant.key(),
        title: title_of(variant),
        games,
    };
    Ok(Json(library::defined_games(&**fresh_library(host)?)?.into_iter().map(stored).collect()))
}
