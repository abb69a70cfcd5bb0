//! Which games a search means.

use chuhe_openings::EccoRange;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Side};
use rusqlite::{Connection, ToSql, params_from_iter};
use serde::Deserialize;

use super::facts::StoredResult;
use super::folders;
use super::ids::IdSet;
use super::name_test::{NameTest, words};
use super::names::ShownNames;
use super::period::Period;
use super::positions::{self, PositionKey, Visit};
use crate::error::Error;
use crate::game_id::GameId;

/// Up to this many games are looked up one by one. For more, reading the whole index is faster.
const FEW_GAMES: usize = 2000;

/// A game must meet every condition that is given.
#[derive(Clone, Default)]
pub struct Criteria {
    pub variant: GameId,
    /// A position of the main line.
    pub position: Option<AnyPosition>,
    /// Whether its mirror image will do too.
    pub mirrors: bool,
    /// As a [`NameTest`] reads it.
    pub player: String,
    pub opponent: String,
    /// The side that `player` had.
    pub side: Option<Side>,
    /// Words, each a part of the event or the title, or the year.
    pub event: String,
    pub result: Option<GameResult>,
    pub origin: Option<Origin>,
    /// The file that the game was imported from.
    pub source: Option<String>,
    /// A folder that it was in, at any depth.
    pub folder: String,
    /// A file that it was in, in `folder` itself.
    pub file: String,
    pub period: Period,
    pub ecco: Option<EccoRange>,
    /// English ones by default.
    pub names: Option<ShownNames>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Played,
    Imported,
}

/// The games that pass a filter.
pub struct Matches {
    pub total: usize,
    /// At least as many as were asked for, the latest first.
    pub ids: Vec<i64>,
    /// How each of them went on from the filter's position, if it has one.
    pub visits: Vec<Visit>,
}

impl Criteria {
    /// Counts all the games that pass, and names the first `wanted`.
    pub fn matches(&self, library: &Connection, wanted: usize) -> Result<Matches, Error> {
        let mut query = self.query(library)?;
        let filed = folders::games(library, &self.folder, &self.file)?;
        let is_filed = |id| filed.as_ref().is_none_or(|filed| filed.contains(id));
        let Some(position) = &self.position else {
            let ids = query.ids(library, usize::MAX, is_filed)?;
            return Ok(Matches { total: ids.len(), ids, visits: Vec::new() });
        };
        let mut visits = match self.mirrors {
            true => positions::visits_either_way(library, position)?,
            false => positions::visits(library, PositionKey::of(position))?,
        };
        visits.retain(|visit| is_filed(visit.game));
        let all_pass = query.conditions.is_empty();
        let wanted = if all_pass { wanted.min(visits.len()) } else { visits.len() };
        if visits.len() <= FEW_GAMES {
            query.among(visits.iter().map(|visit| visit.game));
        }
        let reached: IdSet = visits.iter().map(|visit| visit.game).collect();
        let ids = query.ids(library, wanted, |id| reached.contains(id))?;
        if !all_pass {
            let passed: IdSet = ids.iter().copied().collect();
            visits.retain(|visit| passed.contains(visit.game));
        }
        Ok(Matches { total: visits.len(), ids, visits })
    }

    fn query(&self, library: &Connection) -> Result<Query, Error> {
        let tests_texts = !self.event.is_empty() || self.source.is_some();
        let index = if tests_texts { "games_with_texts" } else { "games_by_day" };
        let mut query = Query::new(self.variant, index);
        if let Some(days) = self.period.days() {
            query.require_between("day", *days.start(), *days.end());
        }
        if let Some(codes) = self.ecco {
            query.require_between(
                "ecco",
                codes.first().number().into(),
                codes.last().number().into(),
            );
        }
        self.require_players(&mut query, library)?;
        for word in words(&self.event)? {
            let mut test = query.contains("event_key", &word);
            if let Some(year) = word.parse::<u32>().ok().filter(|year| (1000..=9999).contains(year))
            {
                test += &format!(" OR day / 10000 = {}", query.bind(year));
            }
            query.conditions.push(test);
        }
        if self.result.is_some() {
            query.require("result", StoredResult(self.result));
        }
        if let Some(origin) = self.origin {
            query.require("(played IS NOT NULL)", origin == Origin::Played);
        }
        if let Some(source) = &self.source {
            query.require("source", source.clone());
        }
        Ok(query)
    }

    fn require_players(&self, query: &mut Query, library: &Connection) -> Result<(), Error> {
        let (player, opponent) = (NameTest::new(&self.player)?, NameTest::new(&self.opponent)?);
        if player.is_empty() && opponent.is_empty() {
            return Ok(());
        }
        let english = ShownNames::in_english(self.variant);
        let shown = self.names.as_ref().unwrap_or(&english).keys(library)?;
        let mut seating = |side: Side| {
            let named = [(side, &player), (!side, &opponent)].into_iter();
            let named = named.filter(|(_, test)| !test.is_empty());
            let tests: Vec<_> =
                named.map(|(side, test)| query.is_named(side, test, &shown)).collect();
            tests.join(" AND ")
        };
        let test = match self.side {
            Some(side) => seating(side),
            None => Side::ALL.map(seating).join(" OR "),
        };
        query.conditions.push(test);
        Ok(())
    }
}

fn name_column(side: Side) -> &'static str {
    match side {
        Side::Red => "red_key",
        Side::Black => "black_key",
    }
}

/// A `SELECT` of game ids. Users' text gets into it only as bound values.
struct Query {
    tables: String,
    conditions: Vec<String>,
    values: Vec<Box<dyn ToSql>>,
}

impl Query {
    fn new(variant: GameId, index: &str) -> Self {
        let tables = format!("games INDEXED BY {index}");
        Self { tables, conditions: Vec::new(), values: vec![Box::new(variant.key())] }
    }

    /// The placeholder for a value.
    fn bind(&mut self, value: impl ToSql + 'static) -> String {
        self.values.push(Box::new(value));
        format!("?{}", self.values.len())
    }

    fn bind_ids(&mut self, ids: impl Iterator<Item = i64>) -> String {
        self.bind(ids.collect::<serde_json::Value>().to_string())
    }

    fn contains(&mut self, column: &str, part: &str) -> String {
        format!("instr({column}, {})", self.bind(part.to_owned()))
    }

    /// The test that `side`'s name passes, as it is stored or as it is `shown`.
    fn is_named(&mut self, side: Side, test: &NameTest, shown: &[(i64, Side, String)]) -> String {
        let column = name_column(side);
        let has = |word: &String| match test.is_whole {
            true => format!("{column} = {}", self.bind(word.clone())),
            false => self.contains(column, word),
        };
        let tests: Vec<_> = test.words.iter().map(has).collect();
        let played = shown.iter().filter(|(_, seat, key)| *seat == side && test.passes(key));
        let played = self.bind_ids(played.map(|&(id, ..)| id));
        format!(
            "({} OR played IS NOT NULL AND games.id IN (SELECT value FROM json_each({played})))",
            tests.join(" AND ")
        )
    }

    fn require(&mut self, column: &str, value: impl ToSql + 'static) {
        let value = self.bind(value);
        self.conditions.push(format!("{column} = {value}"));
    }

    fn require_between(&mut self, column: &str, least: u32, most: u32) {
        let (least, most) = (self.bind(least), self.bind(most));
        self.conditions.push(format!("{column} BETWEEN {least} AND {most}"));
    }

    fn among(&mut self, ids: impl Iterator<Item = i64>) {
        let ids = self.bind_ids(ids);
        self.tables = format!("json_each({ids}) CROSS JOIN games ON games.id = value");
    }

    /// The first `wanted` games that meet the conditions and pass `keep`.
    fn ids(
        &self,
        library: &Connection,
        wanted: usize,
        keep: impl Fn(i64) -> bool,
    ) -> rusqlite::Result<Vec<i64>> {
        let tests = self.conditions.iter().fold(String::new(), |all, it| all + " AND (" + it + ")");
        let mut select = library.prepare_cached(&format!(
            "SELECT games.id FROM {} WHERE variant = ?1 {tests} ORDER BY day DESC, games.id DESC",
            self.tables
        ))?;
        let ids = select.query_map(params_from_iter(&self.values), |row| row.get(0))?;
        ids.filter(|id| id.as_ref().map_or(true, |&id| keep(id))).take(wanted).collect()
    }
}
