//! Which games a search means.

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Side, Variant};
use rusqlite::{Connection, ToSql, params_from_iter};
use serde::Deserialize;

use super::facts::StoredResult;
use super::keys::search_key;
use super::names::ShownNames;
use super::positions::{self, PositionKey, Visit};
use crate::error::Error;

/// Up to this many games are looked up one by one. For more, reading the whole index is faster.
const FEW_GAMES: usize = 2000;

const MOST_WORDS: usize = 100;

/// A game must meet every condition that is given.
#[derive(Default)]
pub struct Criteria {
    pub variant: Variant,
    /// A position of the main line.
    pub position: Option<AnyPosition>,
    /// Words, each a part of one name.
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
        let Some(position) = &self.position else {
            let ids = query.ids(library, usize::MAX, |_| true)?;
            return Ok(Matches { total: ids.len(), ids, visits: Vec::new() });
        };
        let mut visits = positions::visits(library, PositionKey::of(position))?;
        let all_pass = query.conditions.is_empty();
        let wanted = if all_pass { wanted.min(visits.len()) } else { visits.len() };
        if visits.len() <= FEW_GAMES {
            query.among(visits.iter().map(|visit| visit.game));
        }
        let reached = IdSet::new(visits.iter().map(|visit| visit.game));
        let ids = query.ids(library, wanted, |id| reached.contains(id))?;
        if !all_pass {
            let passed = IdSet::new(ids.iter().copied());
            visits.retain(|visit| passed.contains(visit.game));
        }
        Ok(Matches { total: visits.len(), ids, visits })
    }

    fn query(&self, library: &Connection) -> Result<Query, Error> {
        let mut query = Query::new(self.variant);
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
        let (player, opponent) = (words(&self.player)?, words(&self.opponent)?);
        if player.is_empty() && opponent.is_empty() {
            return Ok(());
        }
        let english = ShownNames::in_english(self.variant);
        let shown = self.names.as_ref().unwrap_or(&english).keys(library)?;
        let mut seating = |side: Side| {
            let named = [(side, &player), (!side, &opponent)].into_iter();
            let named = named.filter(|(_, words)| !words.is_empty());
            let tests: Vec<_> =
                named.map(|(side, words)| query.is_named(side, words, &shown)).collect();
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

/// The search key of each word.
fn words(text: &str) -> Result<Vec<String>, Error> {
    let keys = text.split_whitespace().map(search_key);
    let words: Vec<_> = keys.filter(|word| !word.is_empty()).collect();
    if words.len() > MOST_WORDS {
        return Err(Error::Refused(format!("a search takes at most {MOST_WORDS} words")));
    }
    Ok(words)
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
    fn new(variant: Variant) -> Self {
        let tables = "games INDEXED BY games_by_day".to_owned();
        Self { tables, conditions: Vec::new(), values: vec![Box::new(variant.name())] }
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

    /// The test that `side`'s name has all the words, as it is stored or as it is `shown`.
    fn is_named(&mut self, side: Side, words: &[String], shown: &[(i64, Side, String)]) -> String {
        let tests: Vec<_> =
            words.iter().map(|word| self.contains(name_column(side), word)).collect();
        let has_words = |key: &str| words.iter().all(|word| key.contains(word));
        let played = shown.iter().filter(|(_, seat, key)| *seat == side && has_words(key));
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

/// Ids are small and dense, so a flag for each is the quickest set.
struct IdSet(Vec<bool>);

impl IdSet {
    fn new(ids: impl Iterator<Item = i64> + Clone) -> Self {
        let mut flags = vec![false; ids.clone().max().map_or(0, |last| last as usize + 1)];
        ids.for_each(|id| flags[id as usize] = true);
        Self(flags)
    }

    fn contains(&self, id: i64) -> bool {
        self.0.get(id as usize) == Some(&true)
    }
}
