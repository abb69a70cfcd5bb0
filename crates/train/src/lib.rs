//! Making networks: [`generate`] plays games into a folder, and [`Trainer`] fits a network to them.
//! A [`Loop`] does both over and over. [`tune`] improves the search's margins by games too.

mod blend;
mod book;
mod chunk;
mod dataset;
mod duel;
mod folder;
mod games;
mod generate;
mod generations;
mod lesson;
mod model;
mod play;
mod policy;
mod relations;
mod spsa;
mod starts;
mod stored_rules;
mod target;
mod trainer;

use std::io;
use std::path::PathBuf;

pub use blend::blend;
pub use book::Book;
use chuhe_engine::Network;
use chuhe_rules::RuleSet;
pub use games::{Games, TrainingGame};
pub use generate::{GAMES_PER_CHUNK, GenerateProgress, Generation, generate};
pub use generations::{Loop, LoopPlan, LoopProgress, Stage, Trial};
pub use spsa::{Tuning, tune};
pub use trainer::{Epoch, Recipe, Trainer};

/// Why data could not be made or learnt from.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainingError {
    /// A file or folder cannot be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// A file or folder holds something else than it should.
    #[error("{}: {problem}", path.display())]
    Content {
        /// Which.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// The settings make no sense.
    #[error("{0}")]
    Settings(String),
}

impl TrainingError {
    fn check_game(network: Option<&Network>, wanted: RuleSet) -> Result<(), Self> {
        let checked = network.map_or(Ok(()), |network| network.check_game(wanted));
        checked.map_err(|why| Self::Settings(why.to_string()))
    }

    fn io(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Io { path: path.into(), cause }
    }

    fn content(path: impl Into<PathBuf>, problem: impl ToString) -> Self {
        Self::Content { path: path.into(), problem: problem.to_string() }
    }
}
