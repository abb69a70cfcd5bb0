//! Adding whole collections.

use std::path::Path;

use chuhe_records::{Cause, Entry, Problem};
use rusqlite::Connection;
use serde::Serialize;

use super::duplicates::{Arrival, offer};
use super::games::{Changes, NewGame};
use super::positions::GAMES_ON_A_SHELF;
use super::source::Source;
use crate::error::ApiError;
use crate::store::{self, LIBRARY, StoreError};

/// Games are saved when this many, or this many bytes of them, have gathered.
const BATCH_GAMES: usize = GAMES_ON_A_SHELF as usize;
const BATCH_BYTES: usize = 32 << 20;
/// Room for the pages that one batch changes.
const CACHE_KIBIBYTES: i64 = 48 << 10;

/// Adds games to the library in a data folder. A server may be using that folder meanwhile.
///
/// Games are saved in batches, each of them whole or not at all, and the last by
/// [`finish`](Self::finish). To complete an import that was cut short, run it again.
///
/// ```
/// use chuhe_records::Reader;
/// use chuhe_server::Import;
///
/// # let folder = tempfile::tempdir()?;
/// let mut import = Import::open(Some(folder.path()))?;
/// for text in ["1. h2e2 h9g7 1-0", "1. 炮二平五 马８进７ 1-0"] {
///     for entry in Reader::from_text(text) {
///         import.add(&entry, "pasted")?;
///     }
/// }
/// let counts = import.finish()?;
/// assert_eq!((counts.added, counts.duplicates), (1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Import {
    library: Connection,
    batch: Vec<(NewGame, Source)>,
    batch_bytes: usize,
    counts: ImportCounts,
}

/// What has become of the games of an [`Import`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// Why a batch of games could not be saved. Earlier batches stay in the library.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ImportError(pub(super) ApiError);

impl Import {
    /// Opens the library in `data_folder`, or else in the user's own, making it if need be.
    pub fn open(data_folder: Option<&Path>) -> Result<Self, StoreError> {
        let library = match data_folder {
            Some(folder) => LIBRARY.open(folder)?,
            None => LIBRARY.open(&store::default_folder()?)?,
        };
        // A smaller cache is only slower.
        let _ = library.pragma_update(None, "cache_size", -CACHE_KIBIBYTES);
        Ok(Self { library, batch: Vec::new(), batch_bytes: 0, counts: ImportCounts::default() })
    }

    /// As [`add_from`](Self::add_from), where all that has the name `source` is one source.
    pub fn add<'a>(
        &mut self,
        entry: &'a Entry,
        source: &str,
    ) -> Result<Option<&'a Problem>, ImportError> {
        self.add_from(entry, &Source::named(source))
    }

    /// Takes a game that was read from `source`, unless its main line is damaged.
    /// Returns the problem to tell the user of: that damage, or else the first warning.
    pub fn add_from<'a>(
        &mut self,
        entry: &'a Entry,
        source: &Source,
    ) -> Result<Option<&'a Problem>, ImportError> {
        if entry.problems.iter().any(|problem| problem.cause == Cause::Heading) {
            return Ok(None);
        }
        let (Some(record), None) = (&entry.record, entry.error()) else {
            self.counts.damaged += 1;
            return Ok(entry.error().or(entry.problems.first()));
        };
        self.counts.warned += u64::from(!entry.problems.is_empty());
        let game = NewGame::new(record);
        self.batch_bytes += game.bytes();
        self.batch.push((game, source.clone()));
        if self.batch.len() >= BATCH_GAMES || self.batch_bytes >= BATCH_BYTES {
            self.save().map_err(ImportError)?;
        }
        Ok(entry.problems.first())
    }

    /// The counts so far, without the games that wait to be saved.
    pub fn counts(&self) -> ImportCounts {
        self.counts
    }

    /// Saves the last games.
    pub fn finish(mut self) -> Result<ImportCounts, ImportError> {
        self.save().map_err(ImportError)?;
        Ok(self.counts)
    }

    fn save(&mut self) -> Result<(), ApiError> {
        let mut counts = self.counts;
        self.batch_bytes = 0;
        self.counts = Changes::make(&mut self.library, |changes| {
            for (game, source) in self.batch.drain(..) {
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
