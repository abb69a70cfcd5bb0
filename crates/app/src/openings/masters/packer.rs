//! Making `masters.bin` from records.

use std::collections::BTreeMap;

use chuhe_openings::Ecco;
use chuhe_records::Record;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Move, Position, Role};
use chuhe_store::library::{day, mirror, search_key};

use super::Game;
use super::file::{Collection, Line};

/// Games this long with the same moves are one game, however their players' names are spelt.
const PLIES_OF_A_UNIQUE_GAME: usize = 40;

/// Gathers games of xiangqi from its usual start, each once.
#[derive(Default)]
pub struct Packer {
    /// By their moves, and for a short game its players too.
    games: BTreeMap<(Vec<Move>, [String; 2]), Facts>,
}

struct Facts {
    players: [String; 2],
    day: u32,
    ecco: Ecco,
    result: Option<GameResult>,
}

impl Facts {
    fn fullness(&self) -> impl Ord + use<> {
        let named = self.players.iter().filter(|name| !name.is_empty()).count();
        (self.result.is_some(), named, self.day > 0, self.day % 10_000 > 0)
    }
}

impl Packer {
    /// Of several copies of a game, it keeps the one that says most.
    pub fn add(&mut self, record: &Record) {
        let Some(ecco) = Ecco::of_record(record) else { return };
        let tag = |name| record.tags().get(name).unwrap_or_default();
        let players =
            ["Red", "Black"].map(|side| Vec::from_iter(tag(side).split_whitespace()).join(" "));
        let moves = usual_way_round(record);
        let is_unique = moves.len() >= PLIES_OF_A_UNIQUE_GAME;
        let keys = players.each_ref().map(|name| search_key(if is_unique { "" } else { name }));
        let (key, facts) = (
            (moves, keys),
            Facts { players, day: day(tag("Date")), ecco, result: record.result() },
        );
        if self.games.get(&key).is_none_or(|known| known.fullness() < facts.fullness()) {
            self.games.insert(key, facts);
        }
    }

    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// The file with the first `plies` of each game. None if there are over 65,535 names.
    pub fn pack(&self, plies: u8) -> Option<Vec<u8>> {
        let mut names = Vec::from_iter(self.games.values().flat_map(|facts| facts.players.clone()));
        names.sort();
        names.dedup();
        u16::try_from(names.len()).ok()?;
        let mut lines: Vec<Line> = Vec::new();
        for ((moves, _), Facts { players, day, ecco, result }) in &self.games {
            let moves = moves[..moves.len().min(plies.into())].to_vec();
            let before = lines.last().map_or(&[][..], |line| &line.moves);
            let shared = before.iter().zip(&moves).take_while(|(one, other)| one == other).count();
            let players =
                players.each_ref().map(|name| names.partition_point(|it| it < name) as u16);
            let game = Game { players, day: *day, ecco: *ecco, result: *result };
            lines.push(Line { game, moves, shared });
        }
        Some(Collection { names, lines }.write())
    }
}

/// The main line as books print it: Red begins on the right, or with a soldier on the left.
fn usual_way_round(record: &Record) -> Vec<Move> {
    let first = record.main_moves().next().and_then(Move::from);
    let is_mirrored = first.is_some_and(|from| {
        let role = record.start().board().piece_at(from).map(|piece| piece.role());
        (from.file().index() < 4) != (role == Some(Role::Soldier))
    });
    record.main_moves().map(|mv| if is_mirrored { mirror::mv(mv) } else { mv }).collect()
}
