//! A game's row in the table `games`: all that is listed and searched of its record.

use chuhe_openings::Ecco;
use chuhe_records::Record;
use chuhe_rules::Variant;
use rusqlite::{Connection, params};

use super::facts::{Facts, event_key};
use super::keys::search_key;
use super::outset::Outset;

pub(super) struct Summary {
    variant: Variant,
    pub(super) facts: Facts,
    pub(super) fingerprint: [u8; 20],
    plies: u32,
    ecco: Option<Ecco>,
    outset: Option<Outset>,
}

impl Summary {
    pub(super) fn of(record: &Record) -> Self {
        let facts = Facts::of(record);
        Self {
            variant: record.rule_set().variant(),
            fingerprint: facts.fingerprint(record),
            facts,
            plies: record.main_moves().count() as u32,
            ecco: Ecco::of_record(record),
            outset: Outset::of(record),
        }
    }

    /// Writes a new row, or else over the one with that id, which keeps its source. Gives the id.
    pub(super) fn write(
        &self,
        library: &Connection,
        id: Option<i64>,
        source: &str,
    ) -> rusqlite::Result<i64> {
        let Self { variant, facts, fingerprint, plies, ecco, outset } = self;
        let mut write = library.prepare_cached(
            "INSERT INTO games (id, fingerprint, variant, red, black, event, title, day, result,
                                plies, red_key, black_key, event_key, ecco, outset, source)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
             ON CONFLICT (id) DO UPDATE
             SET (fingerprint, variant, red, black, event, title, day, result, plies, red_key,
                  black_key, event_key, ecco, outset)
               = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
        )?;
        write.execute(params![
            id,
            fingerprint,
            variant.name(),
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
            source,
        ])?;
        Ok(id.unwrap_or_else(|| library.last_insert_rowid()))
    }
}
