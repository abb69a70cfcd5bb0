//! The masters' explorer: the first moves of a collection of games that ships with the app.

mod file;
mod packer;

use chuhe_openings::Ecco;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Position, Side, Variant, Xiangqi};
use chuhe_store::library::{Criteria, NameTest, mirror, search_key};

use self::file::Collection;
pub use self::packer::Packer;
use crate::bundled::{Bundled, bundled};
use crate::error::ApiError;
use crate::host::Host;
use crate::library::{Filter, Opening};
use crate::route::{Json, Query};

static MASTERS: Bundled<Option<Masters>> = bundled!("masters.bin", Masters::read);

/// What is known of a game besides its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Game {
    /// Red's and Black's places in the list of names.
    players: [u16; 2],
    /// As `yyyymmdd`, with zeros for what is unknown.
    day: u32,
    ecco: Ecco,
    pub(super) result: Option<GameResult>,
}

pub(super) struct Masters {
    collection: Collection,
    name_keys: Vec<String>,
    /// The position after each move that a game does not share with the one before. There are few
    /// enough to look through them all, which is quicker than making an index.
    hashes: Vec<u64>,
    /// The game and the ply of each hash.
    places: Vec<(u32, u8)>,
}

impl Masters {
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let collection = Collection::read(bytes)?;
        let mut position = Xiangqi::default();
        let (mut hashes, mut places, mut made) = (vec![position.hash()], vec![(0, 0)], Vec::new());
        for (index, line) in (0..).zip(&collection.lines) {
            for (mv, undo) in made.drain(line.shared..).rev() {
                position.unmake(mv, undo);
            }
            for &mv in &line.moves[line.shared..] {
                made.push((mv, position.play(mv).ok()?));
                hashes.push(position.hash());
                places.push((index, made.len() as u8));
            }
        }
        let name_keys = collection.names.iter().map(|name| search_key(name)).collect();
        Some(Self { collection, name_keys, hashes, places })
    }

    /// Each game that reached `position` or its mirror image, with the move that it first played
    /// there, as seen in `position`.
    pub(super) fn passages(&self, position: &AnyPosition) -> Vec<(Option<Move>, &Game)> {
        if position.rule_set().variant() != Variant::Xiangqi {
            return Vec::new();
        }
        let plain = position.hash();
        let mirrored = mirror::position(position).map_or(plain, |image| image.hash());
        let lines = &self.collection.lines;
        let (mut passages, mut is_counted) = (Vec::new(), vec![false; lines.len()]);
        for (node, &hash) in self.hashes.iter().enumerate() {
            if hash != plain && hash != mirrored {
                continue;
            }
            let (first, ply) = (self.places[node].0 as usize, usize::from(self.places[node].1));
            for (index, line) in lines.iter().enumerate().skip(first) {
                if index > first && line.shared < ply {
                    break;
                }
                if !std::mem::replace(&mut is_counted[index], true) {
                    let next = line.moves.get(ply).copied();
                    passages.push((
                        if hash == plain { next } else { next.map(mirror::mv) },
                        &line.game,
                    ));
                }
            }
        }
        passages
    }

    fn opening(&self, criteria: &Criteria, position: &AnyPosition) -> Result<Opening, ApiError> {
        let passing = |text| {
            NameTest::new(text).map(|test| {
                Vec::from_iter(self.name_keys.iter().map(|key| test.is_empty() || test.passes(key)))
            })
        };
        let (is_player, is_opponent) = (passing(&criteria.player)?, passing(&criteria.opponent)?);
        let is_seated = |game: &Game, side: Side| {
            let name = |side: Side| usize::from(game.players[side.index()]);
            criteria.side.is_none_or(|wanted| wanted == side)
                && is_player[name(side)]
                && is_opponent[name(!side)]
        };
        let passes = |game: &Game| {
            (is_seated(game, Side::Red) || is_seated(game, Side::Black))
                && criteria.period.contains(game.day)
                && criteria.ecco.is_none_or(|codes| codes.contains(game.ecco))
                && criteria.result.is_none_or(|result| game.result == Some(result))
        };
        let passages = self.passages(position).into_iter().filter(|(_, game)| passes(game));
        Ok(Opening::of(position, passages.map(|(next, game)| (next, game.result))))
    }
}

fn masters() -> Result<&'static Masters, ApiError> {
    MASTERS.get()?.as_ref().ok_or_else(|| ApiError::internal("the masters' games are damaged"))
}

/// The first moves of each game.
///
/// # Errors
/// If the games are out of reach.
pub fn master_lines() -> Result<Vec<Vec<Move>>, ApiError> {
    Ok(masters()?.collection.lines.iter().map(|line| line.moves.clone()).collect())
}

pub(super) fn explore(
    _: &dyn Host,
    Query(filter): Query<Filter>,
) -> Result<Json<Opening>, ApiError> {
    let criteria = filter.criteria()?;
    let usual = || criteria.variant.with_switches("").map(|rules| rules.start());
    let position = criteria.position.clone().map_or_else(usual, Ok)?;
    // The site need not fetch the games to know that.
    if criteria.variant.variant() != Variant::Xiangqi {
        return Ok(Json(Opening::of(&position, [])));
    }
    Ok(Json(masters()?.opening(&criteria, &position)?))
}

#[cfg(test)]
mod tests;
