//! How a game began, kept beside its row so that thousands can be compared without their records.

use chuhe_records::Record;
use chuhe_rules::{Move, Position};
use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};

use super::positions::salt;
use crate::game_id::GameId;

const PLIES: usize = 20;

pub struct Outset {
    /// Which of [`chuhe_rules::RuleSet::starts`] the game has.
    pub start: u8,
    pub moves: Vec<Move>,
}

impl Outset {
    /// None for a position that was set up, and for rules that the explorer keeps apart.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let usual = GameId::of(record.rule_set()).rule_set();
        if record.rule_set() != usual && salt(record.rule_set()) != salt(usual) {
            return None;
        }
        let start =
            usual.starts().iter().position(|start| start.hash() == record.start().hash())?;
        Some(Self {
            start: start.try_into().ok()?,
            moves: record.main_moves().take(PLIES).collect(),
        })
    }
}

impl ToSql for Outset {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let moves = self.moves.iter().flat_map(|mv| mv.to_bits().to_le_bytes());
        Ok([self.start].into_iter().chain(moves).collect::<Vec<u8>>().into())
    }
}

impl FromSql for Outset {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let (&start, moves) = value.as_blob()?.split_first().ok_or(FromSqlError::InvalidType)?;
        let moves = moves.as_chunks().0.iter();
        let moves =
            moves.map_while(|&bytes| Move::from_bits_with_choice(u16::from_le_bytes(bytes)));
        Ok(Self { start, moves: moves.collect() })
    }
}
