//! The library of games: import, search and the opening explorer.

mod duplicates;
mod explorer;
mod export;
mod facts;
mod filter;
mod games;
mod import;
mod keys;
mod merge;
mod migration;
mod names;
mod occasion;
mod played;
mod positions;
mod routes;
mod saving;
mod search;
mod source;
mod upload;

pub use import::{Import, ImportCounts, ImportError};
pub(crate) use migration::refold_keys;
pub(crate) use routes::routes;
pub use source::Source;

crate::typescript::export!("library":
    explorer::Continuation, explorer::Opening, explorer::Tally, import::ImportCounts,
    names::ShownNames, routes::Deleted, saving::Saved, saving::StoredRecord, search::Found,
    search::GameSummary, search::Occurrence, search::PlayedGame, upload::ImportProblem,
    upload::ImportProgress,
);
