//! The format of `masters.bin`. Numbers are little-endian.
//!
//! After the header come the names, each ended by a line feed, and the 255 commonest moves. Then
//! each game has its facts, how many moves it shares with the game before, and its other moves. Those
//! are a byte each, or `RARE` and two bytes. Black's are stored as if Red made them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_openings::Ecco;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Move, Point};

use super::Game;

/// With the version.
const HEADER: &[u8] = b"Chuhe masters 1\n";
const RARE: u8 = u8::MAX;
const RESULTS: [Option<GameResult>; 4] =
    [None, Some(GameResult::RedWins), Some(GameResult::Draw), Some(GameResult::BlackWins)];

pub(super) struct Collection {
    pub(super) names: Vec<String>,
    /// In the order of their moves.
    pub(super) lines: Vec<Line>,
}

pub(super) struct Line {
    pub(super) game: Game,
    pub(super) moves: Vec<Move>,
    /// How many of the moves the line before has too.
    pub(super) shared: usize,
}

/// Its own inverse.
fn as_reds(ply: usize, mv: Move) -> Move {
    if ply.is_multiple_of(2) { mv } else { mv.map_points(Point::flipped) }
}

impl Line {
    fn stored_moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().enumerate().skip(self.shared).map(|(ply, &mv)| as_reds(ply, mv))
    }
}

impl Collection {
    pub(super) fn write(&self) -> Vec<u8> {
        let mut counts = BTreeMap::<Move, u32>::new();
        for mv in self.lines.iter().flat_map(Line::stored_moves) {
            *counts.entry(mv).or_default() += 1;
        }
        let mut common: Vec<Move> = counts.keys().copied().collect();
        common.sort_by_key(|mv| Reverse(counts[mv]));
        common.truncate(RARE.into());

        let mut bytes = HEADER.to_vec();
        bytes.extend((self.names.len() as u16).to_le_bytes());
        bytes.extend(self.names.iter().flat_map(|name| name.bytes().chain([b'\n'])));
        bytes.push(common.len() as u8);
        bytes.extend(common.iter().flat_map(|mv| mv.to_bits().to_le_bytes()));
        for line in &self.lines {
            let Game { players: [red, black], day, ecco, result } = line.game;
            let result = RESULTS.iter().position(|&it| it == result).unwrap_or_default() as u16;
            let numbers = [
                red,
                black,
                (day / 10_000) as u16,
                (day % 10_000) as u16,
                ecco.number() * 4 + result,
            ];
            bytes.extend(numbers.into_iter().flat_map(u16::to_le_bytes));
            bytes.extend([line.shared as u8, line.moves.len() as u8]);
            for mv in line.stored_moves() {
                match common.iter().position(|&it| it == mv) {
                    Some(place) => bytes.push(place as u8),
                    None => bytes.extend([RARE].into_iter().chain(mv.to_bits().to_le_bytes())),
                }
            }
        }
        bytes
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let mut input = Input(bytes.strip_prefix(HEADER)?);
        let names = (0..input.number()?).map(|_| input.name()).collect::<Option<Vec<_>>>()?;
        let common = (0..input.byte()?).map(|_| input.mv()).collect::<Option<Vec<_>>>()?;
        let mut lines: Vec<Line> = Vec::new();
        while !input.0.is_empty() {
            let game = input.game(names.len())?;
            let (shared, length) = (usize::from(input.byte()?), usize::from(input.byte()?));
            let mut moves = Vec::with_capacity(length);
            moves
                .extend_from_slice(lines.last().map_or(&[][..], |last| &last.moves).get(..shared)?);
            for ply in shared..length {
                let mv = match input.byte()? {
                    RARE => input.mv()?,
                    place => *common.get(usize::from(place))?,
                };
                moves.push(as_reds(ply, mv));
            }
            lines.push(Line { game, moves, shared });
        }
        Some(Self { names, lines })
    }
}

struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.byte()?, self.byte()?]))
    }

    fn mv(&mut self) -> Option<Move> {
        Move::from_bits(self.number()?)
    }

    fn name(&mut self) -> Option<String> {
        let name = self.0.split_off(..self.0.iter().position(|&byte| byte == b'\n')?)?;
        self.byte()?;
        String::from_utf8(name.to_vec()).ok()
    }

    fn game(&mut self, names: usize) -> Option<Game> {
        let mut player = || self.number().filter(|&place| usize::from(place) < names);
        let players = [player()?, player()?];
        let day = u32::from(self.number()?) * 10_000 + u32::from(self.number()?);
        let both = self.number()?;
        let (ecco, result) = (Ecco::from_number(both / 4)?, RESULTS[usize::from(both % 4)]);
        Some(Game { players, day, ecco, result })
    }
}
