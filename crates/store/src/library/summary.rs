//! A game's row in the table `games`: all that is listed and searched of its record.

use chuhe_openings::Ecco;
use chuhe_records::Record;
use chuhe_rules::Position;
use rusqlite::{Connection, params};
use sha1::{Digest, Sha1};

use super::facts::{Facts, event_key};
use super::keys::search_key;
use super::outset::Outset;
use crate::game_id::GameId;

pub(super) struct Summary {
    variant: GameId,
    pub(super) facts: Facts,
    pub(super) fingerprint: [u8; 20],
    plies: u32,
    ecco: Option<Ecco>,
    outset: Option<Outset>,
    line: i64,
}

impl Summary {
    pub(super) fn of(record: &Record) -> Self {
        let facts = Facts::of(record);
        Self {
            variant: GameId::of(record.rule_set()),
            fingerprint: facts.fingerprint(record),
            facts,
            plies: record.main_moves().count() as u32,
            ecco: Ecco::of_record(record),
            outset: Outset::of(record),
            line: line_digest(record),
        }
    }

    /// Writes a new row, or else over the one with that id, which keeps its source. Gives the id.
    pub(super) fn write(
        &self,
        library: &Connection,
        id: Option<i64>,
        source: &str,
    ) -> rusqlite::Result<i64> {
        let Self { variant, facts, fingerprint, plies, ecco, outset, line } = self;
        let mut write = library.prepare_cached(
            "INSERT INTO games (id, fingerprint, variant, red, black, event, title, day, result,
                                plies, red_key, black_key, event_key, ecco, outset, line, source)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
             ON CONFLICT (id) DO UPDATE
             SET (fingerprint, variant, red, black, event, title, day, result, plies, red_key,
                  black_key, event_key, ecco, outset, line)
               = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)",
        )?;
        write.execute(params![
            id,
            fingerprint,
            variant.key(),
            facts.red,
            facts.black,
            facts.event,
            facts.title,
            facts.day,
            facts.result,
            plies,
            search_key(&facts.red),
            search_key(&facts.black),
            event_key(&facts.event, &facts.title),
            ecco.map(Ecco::number),
            outset,
            line,
            source,
        ])?;
        Ok(id.unwrap_or_else(|| library.last_insert_rowid()))
    }
}

fn line_digest(record: &Record) -> i64 {
    let mut digest = Sha1::new_with_prefix(record.start().hash().to_le_bytes());
    record.main_moves().for_each(|mv| digest.update(mv.to_bits().to_le_bytes()));
    digest.finalize()[..8].iter().fold(0, |line, &byte| line << 8 | i64::from(byte))
}
