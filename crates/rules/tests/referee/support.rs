//! Setting up and transforming games.

use std::path::Path;

use chuhe_rules::referee::{Cycle, Details, Game, GameResult, Reason};
use chuhe_rules::{Move, RuleSet, Variant};

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

/// The game after `moves`, every one of which the referee must accept.
pub fn game(variant: Variant, switches: &str, fen: &str, moves: &str) -> Game {
    let rules = RuleSet::parse(variant, switches).unwrap();
    let start = rules.parse_fen(fen).unwrap_or_else(|error| panic!("{fen}: {error}"));
    let mut game = Game::from_position(start);
    for (ply, text) in moves.split_whitespace().enumerate() {
        game.play(mv(text)).unwrap_or_else(|error| panic!("{fen}, ply {ply}, {text}: {error}"));
    }
    game
}

pub fn xiangqi(fen: &str, moves: &str) -> Game {
    game(Variant::Xiangqi, "", fen, moves)
}

pub fn twice(moves: &str) -> String {
    format!("{moves} {moves}")
}

pub fn result(game: &Game) -> &'static str {
    game.outcome().map_or("*", |outcome| outcome.result().as_str())
}

pub fn ending(game: &Game) -> Option<(&'static str, Reason)> {
    game.outcome().map(|outcome| (outcome.result().as_str(), outcome.reason()))
}

pub fn cycle(game: &Game) -> Cycle {
    match game.explanation().unwrap().details {
        Details::Repetition(cycle) => cycle,
        details => panic!("no repetition: {details:?}"),
    }
}

/// The rows of a table with a header line, split into fields.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Every row of a shared collection in its four symmetries, each with the row's name.
pub fn published(file: &str) -> Vec<(String, Case)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases").join(file);
    let Ok(table) = std::fs::read_to_string(&path) else {
        assert!(std::env::var_os("CI").is_none(), "{} is missing", path.display());
        eprintln!("skipped: {} is missing", path.display());
        return Vec::new();
    };
    let cases: Vec<_> = rows(&table)
        .flat_map(|row| {
            Case::new(row[1], row[2], row[3]).symmetries().map(|case| (row[0].to_owned(), case))
        })
        .collect();
    assert!(!cases.is_empty());
    cases
}

/// A xiangqi game that must end in `result` on its last move.
#[derive(Clone, Debug)]
pub struct Case {
    pub fen: String,
    pub moves: String,
    pub result: GameResult,
}

impl Case {
    pub fn new(fen: &str, moves: &str, result: &str) -> Self {
        let results = [GameResult::RedWins, GameResult::BlackWins, GameResult::Draw];
        let result = results.into_iter().find(|known| known.as_str() == result).unwrap();
        Self { fen: fen.into(), moves: moves.into(), result }
    }

    /// The case itself, mirrored, with colours swapped, and both.
    pub fn symmetries(&self) -> [Self; 4] {
        [self.clone(), self.mirrored(), self.swapped(), self.swapped().mirrored()]
    }

    pub fn play(&self) -> Game {
        xiangqi(&self.fen, &self.moves)
    }

    fn mirrored(&self) -> Self {
        let (board, turn) = self.fen.split_once(' ').unwrap();
        let ranks: Vec<String> =
            board.split('/').map(|rank| rank.chars().rev().collect()).collect();
        Self {
            fen: format!("{} {turn}", ranks.join("/")),
            moves: reflect(&self.moves, b'a', b'i'),
            result: self.result,
        }
    }

    fn swapped(&self) -> Self {
        let (board, turn) = self.fen.split_once(' ').unwrap();
        let swap_case = |c: char| {
            if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() }
        };
        let ranks: Vec<String> =
            board.rsplit('/').map(|rank| rank.chars().map(swap_case).collect()).collect();
        Self {
            fen: format!("{} {}", ranks.join("/"), if turn == "w" { "b" } else { "w" }),
            moves: reflect(&self.moves, b'0', b'9'),
            result: GameResult::from_winner(self.result.winner().map(|side| !side)),
        }
    }
}

fn reflect(text: &str, low: u8, high: u8) -> String {
    let reflect = |byte| if (low..=high).contains(&byte) { high - (byte - low) } else { byte };
    text.bytes().map(|byte| char::from(reflect(byte))).collect()
}
