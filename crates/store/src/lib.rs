//! Where the Chuhe app keeps played games, the library and progress in lessons: three SQLite
//! databases, in a folder or in a browser's storage.
//!
//! Programs may add games to a library with an [`Import`]. The hidden modules are functions over a
//! connection that one of the app's hosts owns; they serve only those, and change without notice.

#[doc(hidden)]
pub mod backup;
#[doc(hidden)]
pub mod database;
#[doc(hidden)]
pub mod error;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod folder;
#[doc(hidden)]
pub mod game_id;
#[cfg(not(target_family = "wasm"))]
mod import;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod own_games;
#[doc(hidden)]
pub mod played;
#[doc(hidden)]
pub mod practice;
#[doc(hidden)]
pub mod progress;
mod room;
#[doc(hidden)]
pub mod secret;

pub use database::StoreError;
#[cfg(not(target_family = "wasm"))]
pub use import::{Import, ImportError};
pub use library::{ImportCounts, Source};
