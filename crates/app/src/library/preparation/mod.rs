//! Preparing for an opponent: what they play with each colour, how they score, and where badly.

mod atlas;
mod weak;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_openings::Ecco;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Position, Side};
use chuhe_store::error::Error;
use chuhe_store::library::{self, Career, Criteria, ListedGame, NameTest, Namesake, Seat};
use rusqlite::Connection;
use serde::Serialize;

use self::atlas::{Atlas, Route, Stop};
use super::explorer::{Opening, Tally};
use super::{Filter, fresh_library};
use crate::error::ApiError;
use crate::host::Host;
use crate::position::Step;
use crate::route::{Json, Query};
use crate::view::BoardView;

/// With each colour. Few careers are longer, and the latest games say the most.
const MOST_RECORDS: usize = 2000;
const MOST_NAMES: usize = 12;
const MOST_CHOICES: usize = 4;
const MOST_OPENINGS: usize = 12;
const MOST_LOSSES: usize = 4;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Preparation {
    /// The names that the search has taken for this player, those with the most games first.
    names: Vec<Namesake>,
    red: Repertoire,
    black: Repertoire,
}

/// A player's games with one colour.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Repertoire {
    /// The records that were found. The rest describes the latest of them.
    total: usize,
    /// Records that `tally` leaves out, because it has counted another of the same game.
    repeats: usize,
    tally: Tally,
    /// The player's share of the points, unless no game has a result.
    score: Option<f64>,
    /// Their first move, in the positions where they had to choose one most often.
    choices: Vec<FirstMoves>,
    /// The most played first.
    openings: Vec<Topic>,
    /// Positions from which they scored clearly less than usual, the clearest first.
    weak: Vec<Topic>,
    /// The latest first.
    losses: Vec<ListedGame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct FirstMoves {
    line: OpeningLine,
    opening: Opening,
}

/// Some of the games, and a position that stands for them.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Topic {
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    ecco: Option<Ecco>,
    tally: Tally,
    score: Option<f64>,
    line: OpeningLine,
    /// How many of the moves all these games share, where no code says what they have in common.
    shared: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct OpeningLine {
    start: BoardView,
    steps: Vec<Step>,
}

impl OpeningLine {
    fn of(Route { start, moves }: &Route) -> Self {
        Self { start: BoardView::of(start), steps: Step::line(start, moves.iter().copied()) }
    }
}

pub(super) fn prepare(
    host: &dyn Host,
    Query(filter): Query<Filter>,
) -> Result<Json<Preparation>, ApiError> {
    let criteria = filter.criteria()?;
    if NameTest::new(&criteria.player)?.is_empty() {
        return Err(ApiError::bad_request("name the `player` to prepare for"));
    }
    let mut library = fresh_library(host)?;
    let snapshot = library.transaction().map_err(Error::from)?;
    let mut names = BTreeMap::new();
    let [red, black] = Side::ALL.map(|side| {
        let found =
            Criteria { side: Some(side), ..criteria.clone() }.matches(&snapshot, usize::MAX)?;
        let career = Career::of(&snapshot, &found.ids, side, MOST_RECORDS)?;
        for Seat { key, name, .. } in career.games.iter().chain(&career.repeats) {
            let first = || Namesake { name: name.clone(), games: 0 };
            names.entry(key.clone()).or_insert_with(first).games += 1;
        }
        let starts = criteria.variant.rule_set().starts();
        Repertoire::of(&snapshot, found.total, &career, side, &starts)
    });
    let mut names: Vec<_> = names.into_values().collect();
    names.sort_by_key(|name| Reverse(name.games));
    names.truncate(MOST_NAMES);
    Ok(Json(Preparation { names, red: red?, black: black? }))
}

impl Repertoire {
    fn of(
        library: &Connection,
        total: usize,
        Career { games: seats, repeats }: &Career,
        side: Side,
        starts: &[AnyPosition],
    ) -> Result<Self, Error> {
        let tally: Tally = seats.iter().map(|seat| seat.result).collect();
        let atlas = Atlas::of(seats, starts);
        let loss = [GameResult::BlackWins, GameResult::RedWins][side.index()];
        let losses = seats.iter().filter(|seat| seat.result == Some(loss)).take(MOST_LOSSES);
        let weak = |place: &[Stop]| {
            let (route, tally) = (atlas.route(place), atlas.tally(place));
            let ecco = Ecco::of(route.start, route.moves.iter().copied());
            let (line, shared) = (OpeningLine::of(&route), Some(route.moves.len()));
            Topic { ecco, tally, score: tally.score(side), line, shared }
        };
        Ok(Self {
            total,
            repeats: repeats.len(),
            tally,
            score: tally.score(side),
            choices: choices(&atlas, side),
            openings: openings(&atlas, seats, side),
            weak: weak::places(&atlas, side).into_iter().map(weak).collect(),
            losses: losses
                .map(|seat| library::listed(library, seat.id))
                .collect::<Result<_, _>>()?,
        })
    }
}

fn choices(atlas: &Atlas, side: Side) -> Vec<FirstMoves> {
    let choice = |place: Vec<Stop>| {
        let route = atlas.route(&place);
        let mut position = route.start.clone();
        for &mv in route.moves {
            position.make(mv);
        }
        let opening = Opening::of(&position, atlas.passages(&place));
        FirstMoves { line: OpeningLine::of(&route), opening }
    };
    atlas.commonest_at(side.index()).into_iter().take(MOST_CHOICES).map(choice).collect()
}

/// By their codes, or in a game that has none, by the first move of each side.
fn openings(atlas: &Atlas, seats: &[Seat], side: Side) -> Vec<Topic> {
    const FIRST_PLIES: usize = 2;
    let mut by_code = BTreeMap::<Ecco, Vec<usize>>::new();
    for (game, seat) in seats.iter().enumerate() {
        seat.ecco.into_iter().for_each(|code| by_code.entry(code).or_default().push(game));
    }
    let mut groups: Vec<_> = by_code.into_iter().map(|(code, games)| (Some(code), games)).collect();
    if groups.is_empty() {
        let games = |place: Vec<Stop>| (None, place.iter().map(|stop| stop.game()).collect());
        groups = atlas.commonest_at(FIRST_PLIES).into_iter().map(games).collect();
    }
    groups.sort_by_key(|(_, games)| Reverse(games.len()));
    let topic = |(ecco, games): (Option<Ecco>, Vec<usize>)| {
        let tally: Tally = games.iter().map(|&game| seats[game].result).collect();
        let line = OpeningLine::of(&atlas.typical_route(&games)?);
        let shared = ecco.is_none().then_some(FIRST_PLIES);
        Some(Topic { ecco, tally, score: tally.score(side), line, shared })
    };
    groups.into_iter().filter_map(topic).take(MOST_OPENINGS).collect()
}
