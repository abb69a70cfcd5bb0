//! One file with all that the user keeps, which either host of the app can write and restore.
//!
//! It is gzipped lines of JSON, so that it is written and read in pieces, holds no index, and
//! outlasts changes of the schemas. `docs/server.md` describes the lines.

mod played;
mod reader;
mod restore;
mod writer;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

pub use reader::{Reader, Unrestorable};
pub use restore::{RestoreCounts, restore};
pub use writer::Writer;

use crate::practice::{Card, KeptProblem, SetHeading};

const FORMAT: &str = "chuhe-backup";
/// Version 2 added problems, their cards, the paths of games and games from files.
const VERSION: u32 = 2;

/// A connection to each database.
pub struct Connections<'a> {
    pub library: &'a mut Connection,
    pub games: &'a mut Connection,
    pub learn: &'a mut Connection,
}

/// The first line.
#[derive(Serialize, Deserialize)]
struct Heading {
    format: String,
    version: u32,
    /// What the page keeps by itself, such as settings and drafts.
    #[serde(default)]
    page: serde_json::Value,
}

/// Any further line.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Played {
        game: Box<played::PlayedRow>,
        notes: Option<String>,
    },
    Library {
        pgn: String,
        source: Option<(String, Vec<u8>)>,
        /// The files that it was met in. Without any, its source's name stands for them.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        paths: Vec<String>,
    },
    Solved {
        learner: String,
        exercise: String,
        at: i64,
    },
    Tried {
        learner: String,
        puzzle: String,
        clean: bool,
        at: f64,
    },
    Problem {
        set: SetHeading,
        problem: KeptProblem,
    },
    Card(Card),
    /// The file of a game that the lobby offers.
    Definition {
        text: String,
    },
}
