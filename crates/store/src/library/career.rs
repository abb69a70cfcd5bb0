//! A player's games with one colour, each of them once.
//!
//! Collections have the same game under `許銀川` and under `廣東許銀川`, with a date and without. The
//! library keeps both records, but a player's results must not count that game twice.

use std::collections::HashMap;

use chuhe_openings::Ecco;
use chuhe_rules::Side;
use chuhe_rules::referee::GameResult;
use rusqlite::Connection;

use super::facts::StoredResult;
use super::occasion::could_be_repeated;
use super::outset::Outset;
use crate::error::Error;

/// One side's part in a game.
pub struct Seat {
    pub id: i64,
    pub name: String,
    pub key: String,
    pub result: Option<GameResult>,
    pub ecco: Option<Ecco>,
    pub outset: Option<Outset>,
    day: u32,
    plies: u32,
    /// None if the record is damaged, or if the game was played in the app and so is no copy.
    line: Option<i64>,
}

#[derive(Default)]
pub struct Career {
    pub games: Vec<Seat>,
    /// Further records of those games.
    pub repeats: Vec<Seat>,
}

impl Career {
    /// Reads the first `most` of one player's records, which come with the latest first.
    pub fn of(library: &Connection, ids: &[i64], side: Side, most: usize) -> Result<Self, Error> {
        let mut career = Self::default();
        let mut days_by_line = HashMap::<i64, Vec<u32>>::new();
        for &id in ids.iter().take(most) {
            let seat = seat(library, id, side)?;
            match seat.line.map(|line| days_by_line.entry(line).or_default()) {
                Some(days) if days.iter().any(|&day| seat.is_game_of(day)) => {
                    career.repeats.push(seat);
                }
                days => {
                    days.into_iter().for_each(|days| days.push(seat.day));
                    career.games.push(seat);
                }
            }
        }
        Ok(career)
    }
}

impl Seat {
    /// Whether this is the game that the player played with the same moves on that day.
    fn is_game_of(&self, day: u32) -> bool {
        match could_be_repeated(self.plies as usize, self.result) {
            true => self.day == day && !day.is_multiple_of(100),
            false => self.day == 0 || self.day / 10_000 == day / 10_000,
        }
    }
}

pub(super) fn seat(library: &Connection, id: i64, side: Side) -> Result<Seat, Error> {
    let mut select = library.prepare_cached(
        "SELECT red, black, red_key, black_key, result, ecco, outset, day, plies,
                iif(played IS NULL, line, NULL)
         FROM games WHERE id = ?",
    )?;
    let seat = select.query_row([id], |row| {
        Ok(Seat {
            id,
            name: row.get(side.index())?,
            key: row.get(2 + side.index())?,
            result: row.get::<_, StoredResult>(4)?.0,
            ecco: row.get::<_, Option<u16>>(5)?.and_then(Ecco::from_number),
            outset: row.get(6)?,
            day: row.get(7)?,
            plies: row.get(8)?,
            line: row.get(9)?,
        })
    });
    Ok(seat?)
}
