//! Large things that stay in memory from one request to the next.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::ApiError;

/// A page that is closed gives nothing back, so the oldest make way.
const ROOM: usize = 2;

pub(super) struct Shelf<T>(Mutex<Vec<(u32, T)>>);

impl<T> Shelf<T> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    fn items(&self) -> MutexGuard<'_, Vec<(u32, T)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ids are random, so that one from before a restart finds nothing.
    pub(super) fn put(&self, item: T) -> u32 {
        let (mut items, id) = (self.items(), fastrand::u32(..));
        items.insert(0, (id, item));
        items.truncate(ROOM);
        id
    }

    pub(super) fn with<R>(&self, id: u32, read: impl FnOnce(&T) -> R) -> Result<R, ApiError> {
        self.items().iter().find(|it| it.0 == id).map(|it| read(&it.1)).ok_or_else(gone)
    }

    pub(super) fn take(&self, id: u32) -> Result<T, ApiError> {
        let mut items = self.items();
        let place = items.iter().position(|it| it.0 == id).ok_or_else(gone)?;
        Ok(items.remove(place).1)
    }
}

fn gone() -> ApiError {
    ApiError::not_found("that book is no longer in memory")
}
