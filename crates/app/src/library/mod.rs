//! The library's routes: search and the opening explorer, saving, import and export.

mod browse;
mod explorer;
mod export;
mod filter;
mod preparation;
mod saving;
mod search;
mod upgrade;
mod upload;
mod walk;

use chuhe_records::limits::GAME_BYTES;
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::library::{self, Origin, backlog};
use serde::Serialize;

pub(crate) use self::explorer::Opening;
pub(crate) use self::filter::Filter;
pub(crate) use self::upload::{ImportProblem, Part, list_of_parts};
pub(crate) use self::walk::Walk;
use crate::error::ApiError;
use crate::host::{Host, Loan};
use crate::route::{Id, Json, Query, Route};

crate::export_typescript!("library":
    Deleted, Filter, Origin, library::ImportCounts, library::ListedGame, library::PlayedGame,
    library::ShownNames, explorer::Continuation, explorer::Opening, explorer::Tally,
    export::ExportStyle, saving::Adding, saving::Replacing, saving::Saved, saving::StoredRecord,
    search::Found, search::FoundGame, search::Occurrence, search::Paging, upload::ImportProblem,
    upload::ImportProgress, upgrade::UpgradeProgress, browse::Sought, browse::StoredGame, library::Namesake,
    library::folders::FolderEntry, library::folders::FolderListing, preparation::Preparation,
    preparation::Repertoire, preparation::FirstMoves, preparation::Topic, preparation::OpeningLine,
);

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /library/games", search::search),
        Route::new("POST /library/games", saving::add).taking_bytes(GAME_BYTES),
        Route::new("DELETE /library/games", delete_found),
        Route::new("PUT /library/games/{id}", saving::replace).taking_bytes(GAME_BYTES),
        Route::new("DELETE /library/games/{id}", delete_one),
        Route::new("GET /library/games/{id}/record", saving::open),
        Route::new("GET /library/played/{id}/record", saving::open_played),
        Route::new("GET /library/export", export::export),
        Route::new("POST /library/import", upload::import),
        Route::new("GET /library/folders", browse::folders),
        Route::new("GET /library/variants", browse::variants),
        Route::new("GET /library/players", browse::players),
        Route::new("GET /library/preparation", preparation::prepare),
        Route::new("POST /library/upgrade", upgrade::upgrade),
    ]
}

/// The library, ready to be searched. On a full disk, that is as far as it could be upgraded.
pub(crate) fn fresh_library(host: &dyn Host) -> Result<Loan<'_>, ApiError> {
    let mut library = with_played_games(host)?;
    match backlog::finish(&mut library) {
        Ok(()) | Err(Error::DiskFull) => Ok(library),
        Err(error) => Err(error.into()),
    }
}

/// The library, with its copies of the played games brought up to date.
fn with_played_games(host: &dyn Host) -> Result<Loan<'_>, ApiError> {
    let mut library = host.connection(Database::Library)?;
    library::refresh(&mut library, &mut **host.connection(Database::Games)?)?;
    Ok(library)
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Deleted {
    games: usize,
}

/// Deletes the imported games that pass a filter. Played games are deleted one by one.
fn delete_found(host: &dyn Host, Query(filter): Query<Filter>) -> Result<Json<Deleted>, ApiError> {
    let criteria = filter.criteria()?;
    // Also keeps a request without any filter from emptying the library by mistake.
    if criteria.origin != Some(Origin::Imported) {
        return Err(ApiError::bad_request("to delete games by a filter, add origin=imported"));
    }
    let games = library::delete_all(&mut **fresh_library(host)?, criteria)?;
    Ok(Json(Deleted { games }))
}

fn delete_one(host: &dyn Host, Id(id): Id<i64>) -> Result<(), ApiError> {
    Ok(library::delete(&mut **host.connection(Database::Library)?, id)?)
}
