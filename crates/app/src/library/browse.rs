//! What there is to search by: folders, files and players.

use chuhe_store::library::folders::{self, FolderListing};
use chuhe_store::library::{self, NameTest, Namesake};
use serde::Deserialize;

use super::{Filter, fresh_library};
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
