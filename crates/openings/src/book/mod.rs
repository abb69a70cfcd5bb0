//! Opening books.

mod choice;
mod key;
mod xqb;

use std::collections::BTreeMap;

use chuhe_records::Record;
use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Point, Position, Side};

pub use self::choice::BookMove;
use self::key::{Key, Stored};
pub use self::xqb::{BookError, BookFile};

/// The moves of xiangqi games, counted by position. Transpositions and mirror images are merged.
///
/// A move's score is two for each game that its side won, and one for each that was drawn or has
/// no result.
#[derive(Clone, Debug, Default)]
pub struct Book {
    rows: BTreeMap<(Key, u16), Tally>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    fn score(self) -> i32 {
        let half_points = i64::from(self.games) + i64::from(self.wins) - i64::from(self.losses);
        half_points.try_into().unwrap_or(i32::MAX)
    }
}

impl Book {
    /// Counts the first `plies` moves of the main line, each once. Returns whether there were
    /// any, which only a game of xiangqi has.
    pub fn add_game(&mut self, record: &Record, plies: usize) -> bool {
        let (mut position, mut counted) = (record.start().clone(), Vec::new());
        for mv in record.main_moves().take(plies) {
            let Some(row) = self.row(&position, mv) else { break };
            if !counted.contains(&row) {
                counted.push(row);
                let tally = self.rows.entry(row).or_default();
                tally.games += 1;
                match (record.result(), position.turn()) {
                    (None, _) => {}
                    (Some(GameResult::Draw), _) => tally.draws += 1,
                    (Some(GameResult::RedWins), Side::Red)
                    | (Some(GameResult::BlackWins), Side::Black) => tally.wins += 1,
                    _ => tally.losses += 1,
                }
            }
            position.make(mv);
        }
        !counted.is_empty()
    }

    fn row(&self, position: &AnyPosition, mv: Move) -> Option<(Key, u16)> {
        let stored = Stored::of(position)?;
        let twin = stored.encode(mv.map_points(Point::mirrored)).map(|code| (stored.key, code));
        let known_twin = twin.filter(|row| stored.is_symmetrical && self.rows.contains_key(row));
        known_twin.or(Some((stored.key, stored.encode(mv)?)))
    }

    /// Drops the moves that were played in fewer than `games`.
    pub fn keep_played_in(&mut self, games: u32) {
        self.rows.retain(|_, tally| tally.games >= games);
    }

    /// The number of its moves, in all positions.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The bytes of an `.xqb` file.
    pub fn to_xqb(&self) -> Result<Vec<u8>, BookError> {
        Ok(xqb::write(self)?)
    }
}
