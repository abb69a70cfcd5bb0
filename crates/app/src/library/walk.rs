//! The records of a search, one at a time.

use chuhe_records::Record;
use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::library;

use super::{Filter, fresh_library};
use crate::error::ApiError;
use crate::host::Host;

/// It holds no connection between its steps, so other requests get in.
pub(crate) struct Walk {
    ids: Vec<i64>,
    done: usize,
}

impl Walk {
    /// In the order in which the games were added, which is a book's own.
    pub(crate) fn of(host: &dyn Host, filter: Filter) -> Result<Self, ApiError> {
        let mut walk = Self::latest_first(host, filter)?;
        walk.ids.sort_unstable();
        Ok(walk)
    }

    pub(super) fn latest_first(host: &dyn Host, filter: Filter) -> Result<Self, ApiError> {
        let ids = filter.criteria()?.matches(&**fresh_library(host)?, usize::MAX)?.ids;
        Ok(Self { ids, done: 0 })
    }

    pub(crate) fn ids(&self) -> &[i64] {
        &self.ids
    }

    pub(crate) fn total(&self) -> usize {
        self.ids.len()
    }

    pub(crate) fn done(&self) -> usize {
        self.done
    }

    /// The next game's id and record. Games that were deleted since the search are passed over.
    pub(crate) fn next(&mut self, host: &dyn Host) -> Result<Option<(i64, Record)>, ApiError> {
        let library = host.connection(Database::Library)?;
        while let Some(&id) = self.ids.get(self.done) {
            self.done += 1;
            match library::record(&library, id) {
                Err(Error::NotFound(_)) => {}
                record => return Ok(Some((id, record?))),
            }
        }
        Ok(None)
    }
}
