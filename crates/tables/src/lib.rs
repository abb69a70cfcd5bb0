//! Endgame tables for xiangqi, made when they are wanted.
//!
//! A table has the result of best play for every position with some set of pieces. It agrees with
//! the referee: a defence that exists only by perpetual check or chase loses.
//!
//! ```
//! use chuhe_rules::Xiangqi;
//! use chuhe_rules::referee::Game;
//! use chuhe_tables::{Tables, Wdl};
//!
//! let horse_against_advisor: Xiangqi = "3ak4/9/9/9/9/4N4/9/9/9/3K5 w".parse()?;
//! let probe = Tables::new().make(&horse_against_advisor, 1, |_| true)?;
//! let ending = probe.ending(&Game::from_position(horse_against_advisor)).unwrap();
//! assert_eq!((ending.verdict.result, ending.verdict.plies()), (Wdl::Win, Some(29)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod ending;
mod error;
mod file;
mod fortress;
mod geometry;
mod homes;
mod layout;
mod material;
mod offences;
mod party;
mod placement;
mod plan;
mod probe;
mod shelf;
mod table;
mod tables;
mod unasked;
mod value;
mod verify;
mod work;

pub use ending::{Ending, Verdict};
pub use error::TableError;
pub use material::Material;
pub use plan::{MOST_POSITIONS, Plan};
pub use probe::{Probe, Wdl};
pub use shelf::Shelf;
pub use tables::{Progress, Tables};
