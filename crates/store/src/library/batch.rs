//! Imported games, gathered so that many share a transaction.

use chuhe_records::{Cause, Entry, Problem};
use rusqlite::Connection;
use serde::Serialize;

use super::backlog;
use super::duplicates::{Arrival, offer};
use super::games::{Changes, NewGame};
use super::positions::GAMES_ON_A_SHELF;
use super::source::Source;
use crate::error::Error;

/// Games are saved when this many, or this many bytes of them, have gathered.
const MOST_GAMES: usize = GAMES_ON_A_SHELF as usize;
const MOST_BYTES: usize = 32 << 20;
/// Room for the pages that one batch changes.
const CACHE_KIBIBYTES: i64 = 48 << 10;

/// What has become of the games of an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ImportCounts {
    /// New games that have been saved.
    pub added: u64,
    /// Games that the library had already.
    pub duplicates: u64,
    /// Those of the duplicates that gave the library's game new tags, variations or comments.
    pub enriched: u64,
    /// Games whose main line could not be read in full, and which were left out.
    pub damaged: u64,
    /// Games that were taken although something in them had to be skipped or guessed.
    pub warned: u64,
}

#[derive(Default)]
pub struct Batch {
    games: Vec<(NewGame, Source)>,
    bytes: usize,
    counts: ImportCounts,
}

impl Batch {
    /// Takes a game that was read from `source`, unless its main line is damaged.
    /// Returns the problem to tell the user of: that damage, or else the first warning.
    pub fn add<'a>(&mut self, entry: &'a Entry, source: &Source) -> Option<&'a Problem> {
        if entry.problems.iter().any(|problem| problem.cause == Cause::Heading) {
            return None;
        }
        let (Some(record), None) = (&entry.record, entry.error()) else {
            self.counts.damaged += 1;
            return entry.error().or(entry.problems.first());
        };
        self.counts.warned += u64::from(!entry.problems.is_empty());
        let game = NewGame::new(record);
        self.bytes += game.bytes();
        self.games.push((game, source.clone()));
        entry.problems.first()
    }

    pub fn is_full(&self) -> bool {
        self.games.len() >= MOST_GAMES || self.bytes >= MOST_BYTES
    }

    /// The counts so far, without the games that wait to be saved.
    pub fn counts(&self) -> ImportCounts {
        self.counts
    }

    /// Saves all of the games that wait, or none.
    pub fn save(&mut self, library: &mut Connection) -> Result<(), Error> {
        // A smaller cache is only slower.
        let _ = library.pragma_update(None, "cache_size", -CACHE_KIBIBYTES);
        // Duplicates are known by fingerprints, which an old library has yet to make anew.
        backlog::finish(library)?;
        let mut counts = self.counts;
        self.bytes = 0;
        self.counts = Changes::make(library, |changes| {
            for (game, source) in self.games.drain(..) {
                let arrival = offer(changes, game, &source)?;
                counts.added += u64::from(arrival == Arrival::New);
                counts.duplicates += u64::from(arrival != Arrival::New);
                counts.enriched += u64::from(arrival == Arrival::Enriched);
            }
            Ok(counts)
        })?;
        Ok(())
    }
}
