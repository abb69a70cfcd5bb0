//! Making `masters.bin` from records.

use std::cmp::max_by_key;
use std::collections::BTreeMap;

use chuhe_openings::Ecco;
use chuhe_records::Record;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Move, Position, Role};
use chuhe_store::library::{day, mirror, search_key};

use super::Game;
use super::file::{Collection, Line};

/// Copies of a game often differ near its end, but not as early as this.
const PLIES_THAT_COPIES_SHARE: usize = 40;
/// Games that agree for this long are one game, however their players' names are spelt.
const PLIES_OF_A_UNIQUE_GAME: usize = 60;

/// Gathers games of xiangqi from its usual start, each once.
#[derive(Default)]
pub struct Packer {
    /// By the moves that copies share.
    games: BTreeMap<Vec<Move>, Vec<Found>>,
}

struct Found {
    moves: Vec<Move>,
    players: [String; 2],
    day: u32,
    ecco: Ecco,
    result: Option<GameResult>,
}

impl Found {
    fn of(record: &Record) -> Option<Self> {
        let tag = |name| record.tags().get(name).unwrap_or_default();
        Some(Self {
            ecco: Ecco::of_record(record)?,
            moves: usual_way_round(record),
            players: ["Red", "Black"].map(|side| tag(side).split_whitespace().collect()),
            day: likely_day(tag("Date"), tag("Event")),
            result: record.result(),
        })
    }

    /// For a game that begins alike.
    fn is_copy_of(&self, other: &Self) -> bool {
        // A name may come after its team's, or be missing.
        let has_same_player = |side: usize| {
            let (one, other) = (search_key(&self.players[side]), search_key(&other.players[side]));
            one.ends_with(&other) || other.ends_with(&one)
        };
        let shared = shared_plies(&self.moves, &other.moves);
        let shorter = self.moves.len().min(other.moves.len());
        shared >= shorter.clamp(PLIES_THAT_COPIES_SHARE, PLIES_OF_A_UNIQUE_GAME)
            || (0..2).all(has_same_player)
                && self.result.zip(other.result).is_none_or(|(one, other)| one == other)
    }

    fn learn_from(&mut self, copy: Self) {
        for (name, other) in self.players.iter_mut().zip(copy.players) {
            if name.is_empty() {
                *name = other;
            }
        }
        let precision = |day: &u32| (*day > 0, !day.is_multiple_of(10_000));
        self.day = max_by_key(copy.day, self.day, precision);
        self.result = self.result.or(copy.result);
    }
}

impl Packer {
    /// A copy of a known game only adds the facts that were missing.
    pub fn add(&mut self, record: &Record) {
        let Some(game) = Found::of(record) else { return };
        let beginning = game.moves.iter().copied().take(PLIES_THAT_COPIES_SHARE).collect();
        let alike = self.games.entry(beginning).or_default();
        match alike.iter_mut().find(|known| game.is_copy_of(known)) {
            Some(known) => known.learn_from(game),
            None => alike.push(game),
        }
    }

    pub fn games(&self) -> usize {
        self.all().count()
    }

    fn all(&self) -> impl Iterator<Item = &Found> {
        self.games.values().flatten()
    }

    /// The file with the first `plies` of each game. None if there are over 65,535 names.
    pub fn pack(&self, plies: u8) -> Option<Vec<u8>> {
        let mut names = Vec::from_iter(self.all().flat_map(|game| game.players.clone()));
        names.sort();
        names.dedup();
        u16::try_from(names.len()).ok()?;
        let mut lines: Vec<Line> = Vec::new();
        for Found { moves, players, day, ecco, result } in self.all() {
            let moves = moves[..moves.len().min(plies.into())].to_vec();
            let shared = lines.last().map_or(0, |before| shared_plies(&before.moves, &moves));
            let players =
                players.each_ref().map(|name| names.partition_point(|it| it < name) as u16);
            let game = Game { players, day: *day, ecco: *ecco, result: *result };
            lines.push(Line { game, moves, shared });
        }
        Some(Collection { names, lines }.write())
    }
}

fn shared_plies(one: &[Move], other: &[Move]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// Many records write a date as `85-10-6`, or have one only in the name of their event.
fn likely_day(date: &str, event: &str) -> u32 {
    let numbers = |text| str::split(text, |c: char| !c.is_ascii_digit());
    // A number over 31 can only be the year.
    let has_short_year = numbers(date).next().is_some_and(|it| it.len() == 2 && it > "31");
    let stated = if has_short_year { day(&format!("19{date}")) } else { day(date) };
    let in_event = numbers(event).filter(|it| it.starts_with("19") || it.starts_with("20"));
    [stated].into_iter().chain(in_event.map(day)).find(|&day| day > 0).unwrap_or_default()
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
