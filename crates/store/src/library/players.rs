//! The people whose games the library has.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chuhe_rules::Side;
use rusqlite::Connection;
use serde::Serialize;

use super::career::seat;
use super::name_test::NameTest;
use super::names::ShownNames;
use crate::error::Error;
use crate::game_id::GameId;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Namesake {
    pub name: String,
    pub games: usize,
}

/// Up to `most` names that pass the test, those with the most games first.
pub fn players(
    library: &Connection,
    variant: GameId,
    test: &NameTest,
    most: usize,
) -> Result<Vec<Namesake>, Error> {
    let nameless = ShownNames::in_english(variant).keys(library)?;
    let nameless: HashSet<_> = nameless.into_iter().map(|(id, side, _)| (id, side)).collect();
    let mut select = library.prepare_cached(
        "SELECT red_key, black_key, id, played IS NOT NULL FROM games INDEXED BY games_by_day
         WHERE variant = ?",
    )?;
    // For each key, the count of its games and the latest of them.
    let mut counts = HashMap::<Box<[u8]>, (usize, i64, Side)>::new();
    let mut rows = select.query([variant.key()])?;
    while let Some(row) = rows.next()? {
        let (id, is_played): (i64, bool) = (row.get(2)?, row.get(3)?);
        for side in Side::ALL {
            let key = row.get_ref(side.index())?.as_bytes().map_err(Error::failed)?;
            if key.is_empty() || is_played && nameless.contains(&(id, side)) {
                continue;
            }
            match counts.get_mut(key) {
                Some(count) => *count = (count.0 + 1, id, side),
                None => drop(counts.insert(key.into(), (1, id, side))),
            }
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.retain(|(key, _)| str::from_utf8(key).is_ok_and(|key| test.passes(key)));
    counts.sort_unstable_by_key(|&(_, (games, id, side))| (Reverse(games), id, side.index()));
    let named =
        |(_, (games, id, side))| Ok(Namesake { name: seat(library, id, side)?.name, games });
    counts.into_iter().take(most).map(named).collect()
}
