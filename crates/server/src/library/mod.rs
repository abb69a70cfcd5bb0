//! The library of games: import, search and the opening explorer.

mod explorer;
mod export;
mod facts;
mod filter;
mod games;
mod import;
mod merge;
mod played;
mod positions;
mod routes;
mod search;
mod upload;

pub use import::{Import, ImportCounts, ImportError};
pub(crate) use routes::routes;

crate::typescript::export!("library":
    explorer::Continuation, explorer::Opening, explorer::Tally, import::ImportCounts,
    routes::Deleted, routes::Saved, search::Found, search::GameSummary, search::Occurrence,
    search::PlayedGame, upload::ImportProblem, upload::ImportProgress,
);
