//! Running another engine and speaking to it, as a GUI does.

mod handshake;
mod lines;
mod options;
mod process;
mod search;
mod tether;
mod thinking;

use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use chuhe_engine::protocol::{Protocol, Ranks};

pub use handshake::{Client, Launcher};
pub use lines::Findings;
pub use options::{Declared, Kind};
pub use search::{Reply, Request};
pub use thinking::{Order, Thought};

/// How to start an engine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The executable.
    pub path: PathBuf,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// `None` tries UCI, then UCCI.
    pub protocol: Option<Protocol>,
    /// `None` finds out from the engine's first move.
    pub ranks: Option<Ranks>,
    /// Options to set, as names and values.
    pub options: Vec<(String, String)>,
    /// The folder that it runs in, if not ours.
    pub folder: Option<PathBuf>,
}

impl Program {
    /// A program that needs no arguments and keeps its default options.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let (arguments, options) = Default::default();
        Self { path: path.into(), arguments, protocol: None, ranks: None, options, folder: None }
    }
}

/// What an engine did wrong.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It could not be started.
    #[error("cannot be started: {0}")]
    Start(io::Error),
    /// It exited or closed its output.
    #[error("exited{}", .0.as_ref().map(|line| format!(" after saying {line:?}")).unwrap_or_default())]
    Exited(Option<String>),
    /// The system ended it, as it does a build for another processor.
    #[error("exited with {0}")]
    Died(ExitStatus),
    /// It did not answer.
    #[error("sent no {awaited} within {waited:.1?}")]
    Silent {
        /// The reply that never came.
        awaited: &'static str,
        /// How long it was given.
        waited: Duration,
    },
    /// It printed far more than any search gives cause for.
    #[error("printed without end")]
    Flood,
    /// It cannot be set up as asked.
    #[error("{0}")]
    Unsuitable(String),
}

/// A [`Fault`], and whose it is.
#[derive(Debug, thiserror::Error)]
#[error("the engine {} {fault}", path.display())]
#[non_exhaustive]
pub struct EngineError {
    /// The engine's executable.
    pub path: PathBuf,
    /// What it did wrong.
    pub fault: Fault,
}

impl Program {
    #[doc(hidden)]
    pub fn blame(&self, fault: Fault) -> EngineError {
        EngineError { path: self.path.clone(), fault }
    }
}
