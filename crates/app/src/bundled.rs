//! Data that ships with the app, from the folder `data`.
//!
//! The program carries it. The site fetches each file when it is first wanted, so that the first
//! board does not wait for it.

use std::sync::OnceLock;

use crate::error::{ApiError, ErrorCode};

/// Gives the bytes of a file of `data`, by its name.
pub type Fetch = fn(&str) -> Option<Vec<u8>>;

static FETCH: OnceLock<Fetch> = OnceLock::new();

/// For a host that does not carry the files.
pub fn fetch_with(fetch: Fetch) {
    FETCH.get_or_init(|| fetch);
}

/// A file, read into a `T` on first use.
pub(crate) struct Bundled<T> {
    pub(crate) name: &'static str,
    pub(crate) carried: Option<&'static [u8]>,
    pub(crate) read: fn(&'static [u8]) -> T,
    pub(crate) value: OnceLock<T>,
}

impl<T> Bundled<T> {
    /// Fails if the file is out of reach, and tries again next time.
    pub(crate) fn get(&self) -> Result<&T, ApiError> {
        if let Some(value) = self.value.get() {
            return Ok(value);
        }
        let fetched = || FETCH.get()?(self.name).map(|bytes| &*bytes.leak());
        let bytes = self.carried.or_else(fetched).ok_or_else(|| {
            ApiError::new(ErrorCode::Busy, format!("{} could not be fetched", self.name))
        })?;
        Ok(self.value.get_or_init(|| (self.read)(bytes)))
    }
}

/// `static PUZZLES: Bundled<Puzzles> = bundled!("puzzles.tsv", Puzzles::read);`
macro_rules! bundled {
    ($name:literal, $read:expr) => {
        $crate::bundled::Bundled {
            name: $name,
            #[cfg(target_family = "wasm")]
            carried: None,
            #[cfg(not(target_family = "wasm"))]
            carried: Some(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name))),
            read: $read,
            value: std::sync::OnceLock::new(),
        }
    };
}
pub(crate) use bundled;
