//! Adding whole collections to the library in a data folder.

use std::path::Path;

use chuhe_records::{Entry, Problem};
use rusqlite::Connection;

use crate::database::{Database, StoreError};
use crate::error::Error;
use crate::folder;
use crate::library::{Batch, ImportCounts, Source, backlog};

/// Adds games to the library in a data folder. A server may be using that folder meanwhile.
///
/// Games are saved in batches, each of them whole or not at all, and the last by
/// [`finish`](Self::finish). To complete an import that was cut short, run it again.
///
/// ```
/// use chuhe_records::Reader;
/// use chuhe_store::Import;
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
    batch: Batch,
}

/// Why a batch of games could not be saved. Earlier batches stay in the library.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ImportError(Error);

impl Import {
    /// Opens the library in `data_folder`, or else in the user's own, making it if need be.
    pub fn open(data_folder: Option<&Path>) -> Result<Self, StoreError> {
        let data_folder = data_folder.map_or_else(folder::default, |named| Ok(named.into()))?;
        Ok(Self {
            library: folder::open(&data_folder, Database::Library)?,
            batch: Batch::default(),
        })
    }

    /// Brings a library from an earlier version up to date, telling `progress` how many of how many
    /// games are done. Otherwise the first batch of games does that, without a word.
    pub fn upgrade(&mut self, mut progress: impl FnMut(u64, u64)) -> Result<(), ImportError> {
        let total = backlog::left(&self.library).map_err(ImportError)?;
        let mut left = total;
        while left > 0 {
            left = backlog::step(&mut self.library).map_err(ImportError)?;
            progress(total.saturating_sub(left), total);
        }
        Ok(())
    }

    /// As [`add_from`](Self::add_from), where all that has the name `source` is one source.
    pub fn add<'a>(
        &mut self,
        entry: &'a Entry,
        source: &str,
    ) -> Result<Option<&'a Problem>, ImportError> {
        self.add_from(entry, &Source::known_as(source, &[]))
    }

    /// Takes a game that was read from `source`, unless its main line is damaged.
    /// Returns the problem to tell the user of: that damage, or else the first warning.
    pub fn add_from<'a>(
        &mut self,
        entry: &'a Entry,
        source: &Source,
    ) -> Result<Option<&'a Problem>, ImportError> {
        let problem = self.batch.add(entry, source);
        if self.batch.is_full() {
            self.batch.save(&mut self.library).map_err(ImportError)?;
        }
        Ok(problem)
    }

    /// The counts so far, without the games that wait to be saved.
    pub fn counts(&self) -> ImportCounts {
        self.batch.counts()
    }

    /// Saves the last games.
    pub fn finish(mut self) -> Result<ImportCounts, ImportError> {
        self.batch.save(&mut self.library).map_err(ImportError)?;
        Ok(self.batch.counts())
    }
}
