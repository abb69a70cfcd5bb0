//! The index from positions to the games that reached them. The schema explains its shelves.

use std::collections::{BTreeSet, HashSet};

use chuhe_records::Record;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Position, RuleSet};
use rusqlite::{Connection, Rows, params};
use sha1::{Digest, Sha1};

use super::facts::StoredResult;
use super::mirror;

pub(super) const GAMES_ON_A_SHELF: i64 = 4096;

/// A position under its rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PositionKey(i64);

impl PositionKey {
    pub(super) fn of(position: &AnyPosition) -> Self {
        Self::salted(position, salt(position.rule_set()))
    }

    fn salted(position: &AnyPosition, salt: u64) -> Self {
        Self((position.hash() ^ salt) as i64)
    }
}

/// Keeps apart games whose pieces move differently.
pub(super) fn salt(rules: RuleSet) -> u64 {
    if let RuleSet::Defined(definition) = rules {
        return definition.fingerprint();
    }
    let mut digest = Sha1::new_with_prefix(rules.variant().name());
    for switch in rules.switches().iter().filter(|switch| !switch.is_default()) {
        // Janggi's scoring changes no move, but it is in the keys that libraries hold.
        if switch.changes_moves || switch.name == "scoring" {
            digest.update(switch.to_string());
        }
    }
    digest.finalize()[..8].iter().fold(0, |salt, &byte| salt << 8 | u64::from(byte))
}

/// A game's first passage through a position.
#[derive(Clone, Copy)]
pub struct Visit {
    pub game: i64,
    result: StoredResult,
    pub next: Option<Move>,
    /// Counts no further than its type does.
    pub ply: u16,
    /// Whether the game had the mirror image. `next` is then turned to suit the position itself.
    pub is_mirrored: bool,
}

impl Visit {
    const BYTES: usize = 6;

    pub fn result(self) -> Option<GameResult> {
        self.result.0
    }

    fn shelf(self) -> i64 {
        self.game / GAMES_ON_A_SHELF
    }

    fn to_bytes(self) -> impl Iterator<Item = u8> {
        let slot = self.game % GAMES_ON_A_SHELF + GAMES_ON_A_SHELF * i64::from(self.result.code());
        let words = [slot as u16, self.next.map_or(0, Move::to_bits), self.ply];
        words.into_iter().flat_map(u16::to_le_bytes)
    }

    fn read_all(shelf: i64, bytes: &[u8]) -> impl Iterator<Item = Self> + Clone {
        bytes.as_chunks::<{ Self::BYTES }>().0.iter().map(move |bytes| {
            let word = |index: usize| u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
            let slot = i64::from(word(0));
            Self {
                game: shelf * GAMES_ON_A_SHELF + slot % GAMES_ON_A_SHELF,
                result: StoredResult::from_code(slot / GAMES_ON_A_SHELF),
                next: Move::from_bits_with_choice(word(1)),
                ply: word(2),
                is_mirrored: false,
            }
        })
    }
}

/// A position in a main line, and the move played there.
pub(super) type Stop = (PositionKey, Option<Move>);

pub(super) fn stops(record: &Record) -> Vec<Stop> {
    let mut position = record.start().clone();
    let salt = salt(record.rule_set());
    let stop = |next: Option<Move>| {
        let key = PositionKey::salted(&position, salt);
        if let Some(mv) = next {
            position.make(mv);
        }
        (key, next)
    };
    record.main_moves().map(Some).chain([None]).map(stop).collect()
}

/// Visits for the index, gathered so that they can be written in its order.
#[derive(Default)]
pub(super) struct NewVisits(Vec<(PositionKey, Visit)>);

impl NewVisits {
    pub(super) fn add(&mut self, game: i64, result: StoredResult, stops: Vec<Stop>) {
        self.0.extend(stops.into_iter().enumerate().map(|(ply, (key, next))| {
            let ply = ply.try_into().unwrap_or(u16::MAX);
            (key, Visit { game, result, next, ply, is_mirrored: false })
        }));
    }

    /// As [`Self::add`], for a game that may have been added already.
    pub(super) fn replace(&mut self, game: i64, result: StoredResult, stops: Vec<Stop>) {
        self.0.retain(|(_, visit)| visit.game != game);
        self.add(game, result, stops);
    }

    pub(super) fn write(mut self, library: &Connection) -> rusqlite::Result<()> {
        self.0.sort_unstable_by_key(|&(key, visit)| (visit.shelf(), key, visit.game, visit.ply));
        self.0.dedup_by_key(|(key, visit)| (*key, visit.game));
        let mut append = library.prepare_cached(
            "INSERT INTO positions VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET visits = CAST(visits || excluded.visits AS BLOB)",
        )?;
        for row in self.0.chunk_by(|a, b| a.0 == b.0 && a.1.shelf() == b.1.shelf()) {
            let (key, first) = row[0];
            let bytes: Vec<u8> = row.iter().flat_map(|(_, visit)| visit.to_bytes()).collect();
            append.execute(params![first.shelf(), key.0, bytes])?;
        }
        Ok(())
    }
}

/// Takes games out of the index, which means reading all of their shelves.
pub(super) fn remove(library: &Connection, games: &[i64]) -> rusqlite::Result<()> {
    let doomed: HashSet<i64> = games.iter().copied().collect();
    let shelves: BTreeSet<i64> = games.iter().map(|game| game / GAMES_ON_A_SHELF).collect();
    let mut select = library.prepare("SELECT hash, visits FROM positions WHERE shelf = ?")?;
    shelves.into_iter().try_for_each(|shelf| {
        remove_from(library, shelf, select.query([shelf])?, |game| doomed.contains(&game))
    })
}

/// Takes one game out of the index, given the stops that it was put in with.
pub(super) fn remove_at(library: &Connection, game: i64, stops: &[Stop]) -> rusqlite::Result<()> {
    let shelf = game / GAMES_ON_A_SHELF;
    let keys: serde_json::Value = stops.iter().map(|(key, _)| key.0).collect();
    let mut select = library.prepare_cached(
        "SELECT hash, visits FROM positions
         WHERE shelf = ? AND hash IN (SELECT value FROM json_each(?))",
    )?;
    remove_from(library, shelf, select.query((shelf, keys.to_string()))?, |other| other == game)
}

fn remove_from(
    library: &Connection,
    shelf: i64,
    mut rows: Rows,
    is_doomed: impl Fn(i64) -> bool,
) -> rusqlite::Result<()> {
    let mut shortened = Vec::new();
    while let Some(row) = rows.next()? {
        let visits = Visit::read_all(shelf, row.get_ref(1)?.as_blob()?);
        if visits.clone().any(|visit| is_doomed(visit.game)) {
            let kept = visits.filter(|visit| !is_doomed(visit.game)).flat_map(Visit::to_bytes);
            shortened.push((row.get::<_, i64>(0)?, kept.collect::<Vec<u8>>()));
        }
    }
    let mut delete =
        library.prepare_cached("DELETE FROM positions WHERE shelf = ? AND hash = ?")?;
    let mut replace = library.prepare_cached("REPLACE INTO positions VALUES (?, ?, ?)")?;
    for (hash, kept) in shortened {
        match kept.is_empty() {
            true => delete.execute([shelf, hash])?,
            false => replace.execute(params![shelf, hash, kept])?,
        };
    }
    Ok(())
}

/// One for each game that reached a position.
pub(super) fn visits(library: &Connection, key: PositionKey) -> rusqlite::Result<Vec<Visit>> {
    let last_shelf: Option<i64> = library
        .prepare_cached("SELECT max(shelf) FROM positions")?
        .query_row([], |row| row.get(0))?;
    let mut select =
        library.prepare_cached("SELECT visits FROM positions WHERE shelf = ? AND hash = ?")?;
    let mut visits = Vec::new();
    for shelf in 0..=last_shelf.unwrap_or(0) {
        if let Some(row) = select.query([shelf, key.0])?.next()? {
            visits.extend(Visit::read_all(shelf, row.get_ref(0)?.as_blob()?));
        }
    }
    Ok(visits)
}

/// As [`visits`], where the position's mirror image counts too.
pub(super) fn visits_either_way(
    library: &Connection,
    position: &AnyPosition,
) -> rusqlite::Result<Vec<Visit>> {
    let mut all = visits(library, PositionKey::of(position))?;
    if let Some(image) = mirror::position(position) {
        let turned =
            |visit: Visit| Visit { next: visit.next.map(mirror::mv), is_mirrored: true, ..visit };
        all.extend(visits(library, PositionKey::of(&image))?.into_iter().map(turned));
        all.sort_by_key(|visit| (visit.game, visit.ply));
        all.dedup_by_key(|visit| visit.game);
    }
    Ok(all)
}

#[cfg(test)]
mod tests {
    use chuhe_rules::Variant;

    use super::*;

    #[test]
    fn keys_are_stored_and_so_never_change() {
        let start = RuleSet::default().start();
        // The first eight bytes of the SHA-1 of `xiangqi`.
        assert_eq!(PositionKey::of(&start).0 as u64 ^ start.hash(), 0xf905_58ee_5f0e_b1ea);
        for (variant, switches, salted) in [
            (Variant::Xiangqi, "limit=50,limit-result=material", "xiangqi"),
            (Variant::Xiangqi, "repetition=cxa", "xiangqi"),
            (Variant::Janggi, "repetition=kakao,limit=100", "janggi"),
            (Variant::Asakura, "drops=off,general=king", "asakurageneral=kingdrops=off"),
            (
                Variant::Janggi,
                "scoring=traditional,bikjang=off",
                "janggiscoring=traditionalbikjang=off",
            ),
        ] {
            let salt = salt(RuleSet::parse(variant, switches).unwrap());
            assert_eq!(salt.to_be_bytes(), Sha1::digest(salted)[..8]);
        }
    }
}
