//! A page of search results.

use std::collections::BTreeMap;

use chuhe_rules::{AnyPosition, Position};
use chuhe_store::error::Error;
use chuhe_store::library::{self, ListedGame, Visit};
use serde::{Deserialize, Serialize};

use super::explorer::Opening;
use super::filter::Filter;
use super::fresh_library;
use crate::error::ApiError;
use crate::host::Host;
use crate::position::MoveText;
use crate::route::{Json, Query};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Paging {
    offset: usize,
    limit: usize,
}

impl Paging {
    const MOST_GAMES: usize = 500;
}

impl Default for Paging {
    fn default() -> Self {
        Self { offset: 0, limit: 50 }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Found {
    total: usize,
    /// The latest first.
    games: Vec<FoundGame>,
    /// In a search by position, what all the games found played there.
    opening: Option<Opening>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct FoundGame {
    #[serde(flatten)]
    game: ListedGame,
    occurrence: Option<Occurrence>,
}

/// Where a game has the position that was searched for.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Occurrence {
    ply: u16,
    /// As it would be played in the position that was searched for.
    next: Option<MoveText>,
    /// Whether the game has the mirror image.
    mirrored: bool,
}

impl Occurrence {
    fn of(position: &AnyPosition, visit: &Visit) -> Self {
        let next = visit.next.filter(|&mv| position.is_legal(mv));
        let next = next.map(|mv| MoveText::of(position, mv));
        Self { ply: visit.ply, next, mirrored: visit.is_mirrored }
    }
}

pub(super) fn search(
    host: &dyn Host,
    (Query(filter), Query(page)): (Query<Filter>, Query<Paging>),
) -> Result<Json<Found>, ApiError> {
    if page.limit > Paging::MOST_GAMES {
        return Err(ApiError::bad_request(format!("limit may be at most {}", Paging::MOST_GAMES)));
    }
    let criteria = filter.criteria()?;
    let mut library = fresh_library(host)?;
    let snapshot = library.transaction().map_err(Error::from)?;
    let matches = criteria.matches(&snapshot, page.offset.saturating_add(page.limit))?;
    let ids = matches.ids.iter().skip(page.offset).take(page.limit);
    let found = |&id| Ok(FoundGame { game: library::listed(&snapshot, id)?, occurrence: None });
    let mut games = ids.map(found).collect::<Result<Vec<_>, Error>>()?;
    if let Some(position) = &criteria.position {
        let mut listed: BTreeMap<_, _> =
            games.iter_mut().map(|found| (found.game.id, found)).collect();
        for visit in &matches.visits {
            if let Some(game) = listed.get_mut(&visit.game) {
                game.occurrence = Some(Occurrence::of(position, visit));
            }
        }
    }
    let passages = matches.visits.iter().map(|visit| (visit.next, visit.result()));
    let opening = criteria.position.map(|position| match criteria.mirrors {
        true => Opening::of(&position, passages),
        false => Opening::apart(&position, passages),
    });
    Ok(Json(Found { total: matches.total, games, opening }))
}
