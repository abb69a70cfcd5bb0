//! Self-play under one rule set, for [`report`](crate::report) to measure.
//!
//! A game depends only on the run's [`Settings`] and its own number. So a run gives the same games
//! on any number of threads or machines, and can be stopped, resumed and extended.
//!
//! ```
//! use chuhe_lab::selfplay::{Plan, Run, Settings};
//! use chuhe_rules::{RuleSet, Variant};
//!
//! let folder = tempfile::tempdir()?;
//! let start = RuleSet::parse(Variant::Asakura, "princes=off")?.start();
//! let run = Run::open(folder.path(), Settings::new(start, 50, 7), Plan::new(2))?;
//! run.play(&Default::default(), |_game| {})?;
//! assert!(folder.path().join("game-000002.pgn").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod folder;
mod game;
mod run;
mod settings;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use folder::Folder;
pub(crate) use game::for_red;
pub use game::{GameId, LabGame, Series};
pub use run::{Plan, Run};
pub use settings::{Manifest, Settings};

/// Why a run could not be played or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LabError {
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{}: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} holds no lab run", .0.display())]
    NoRun(PathBuf),
    #[error("{} holds a run with other settings ({difference})", path.display())]
    OtherSettings { path: PathBuf, difference: String },
    #[error("{game} would count twice: it is in {} and in {}", first.display(), second.display())]
    Duplicate { game: GameId, first: PathBuf, second: PathBuf },
    #[error("the game is over in the starting position")]
    NothingToPlay,
}

impl LabError {
    pub(crate) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }

    pub(crate) fn damaged(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged { path: path.to_owned(), cause: cause.to_string() }
    }
}
