//! Describing games, and keeping the list of the user's own.

use chuhe_rules::RuleSet;
use chuhe_rules::defined::Definition;
use chuhe_store::database::Database;
use chuhe_store::game_id::GameId;
use chuhe_store::own_games;
use chuhe_store::progress::Learner;
use serde::{Deserialize, Serialize};

use super::rules_in_pictures::FileGuide;
use super::{VariantInfo, title_of, variants};
use crate::error::ApiError;
use crate::host::Host;
use crate::route::{Id, Json, Query, Route};

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /variants", built_in).for_guests_too(),
        Route::new("POST /variants", open),
        Route::new("GET /variants/more", more),
        Route::new("GET /variants/{id}", describe).for_guests_too(),
        Route::new("DELETE /variants/{id}", forget),
        Route::new("GET /variants/{id}/guide", guide).for_guests_too(),
    ]
}

fn built_in(_: &dyn Host, (): ()) -> Result<Json<Vec<VariantInfo>>, ApiError> {
    Ok(Json(variants()))
}

/// One run of a program holds only so many files, so a guest cannot bring any.
fn game_for(asker: &Learner, id: &str) -> Result<GameId, ApiError> {
    match asker {
        Learner::Owner => {
            id.parse().map_err(|why| ApiError::not_found(format!("no such game: {why}")))
        }
        Learner::Guest(_) => GameId::known(id).ok_or_else(|| ApiError::not_found("no such game")),
    }
}

fn describe(
    _: &dyn Host,
    (Id(id), asker): (Id<String>, Learner),
) -> Result<Json<VariantInfo>, ApiError> {
    Ok(Json(VariantInfo::of(game_for(&asker, &id)?)))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Switched {
    #[serde(default)]
    rules: String,
}

fn guide(
    _: &dyn Host,
    (Id(id), Query(Switched { rules }), asker): (Id<String>, Query<Switched>, Learner),
) -> Result<Json<FileGuide>, ApiError> {
    match game_for(&asker, &id)?.with_switches(&rules)? {
        RuleSet::Defined(game) => Ok(Json(FileGuide::of(game))),
        _ => Err(ApiError::not_found("a built-in game's guide is in its descriptor")),
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct GameFile {
    text: String,
    /// Lists it among the user's own games, in place of any with its name.
    #[serde(default)]
    keep: bool,
}

fn open(host: &dyn Host, Json(file): Json<GameFile>) -> Result<Json<VariantInfo>, ApiError> {
    let game = Definition::parse(&file.text)?;
    if file.keep {
        own_games::keep(&mut **host.connection(Database::Games)?, game)?;
    }
    Ok(Json(VariantInfo::of(game.into())))
}

/// A game from a file, for a menu.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct OfferedGame {
    #[cfg_attr(feature = "typescript", ts(as = "GameId"))]
    variant: String,
    /// As a `Phrase`.
    title: [String; 6],
    own: bool,
}

/// The shipped games that are not built in, and then the user's own.
fn more(host: &dyn Host, (): ()) -> Result<Json<Vec<OfferedGame>>, ApiError> {
    let shipped = Definition::game_names().filter_map(GameId::known).map(|game| OfferedGame {
        variant: game.to_string(),
        title: title_of(game).0.map(str::to_owned),
        own: false,
    });
    let own = own_games::list(&**host.connection(Database::Games)?)?;
    let own = own.into_iter().map(|(variant, title)| OfferedGame {
        variant,
        title: std::array::from_fn(|_| title.clone()),
        own: true,
    });
    Ok(Json(shipped.chain(own).collect()))
}

fn forget(host: &dyn Host, Id(id): Id<String>) -> Result<(), ApiError> {
    Ok(own_games::forget(&**host.connection(Database::Games)?, &id)?)
}
