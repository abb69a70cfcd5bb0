//! Games that are written as files.
//!
//! A [`Definition`] is read from TOML, whose keys `docs/variants.md` describes. It makes a
//! [`RuleSet`](crate::RuleSet) like any other, whose positions are of the type [`Defined`].
//!
//! ```
//! use chuhe_rules::defined::Definition;
//! use chuhe_rules::{Position, RuleSet};
//!
//! let definition = Definition::parse(
//!     r#"
//!     format = 1
//!     name = "knights"
//!     extends = "xiangqi"
//!     pieces.N.moves = "N"
//!     "#,
//! )?;
//! let mut position = RuleSet::Defined(definition).start();
//! position.play(position.read_move("b0d1")?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A small board lies in the corner of the usual 9 × 10 points, from Red's left. The
//! [`Board`](crate::Board) shows each piece as its nearest [`Role`](crate::Role), and
//! [`Defined::kind_at`] says what it is. Moves are read and written by their position.

mod attacks;
mod capacity;
mod definition;
mod fen;
mod file;
mod generate;
#[cfg(feature = "serde")]
mod grounds;
mod kind;
mod legality;
mod move_text;
mod one_line;
#[doc(hidden)]
pub mod outline;
mod particulars;
mod placement;
mod position;
mod reach;
mod refusal;
mod registry;
mod situation;
mod symmetry;
mod validate;
mod worth;

pub use definition::{BoardStyle, Definition, Layout};
#[doc(hidden)]
pub use file::unchecked;
pub use file::{Advice, Cause, DefinitionError};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use grounds::Grounds;
pub use kind::Kind;
pub(crate) use particulars::Particulars;
#[doc(hidden)]
pub use placement::{Place, Placement};
pub use position::Defined;
pub use refusal::Refusal;
#[doc(hidden)]
pub use symmetry::Symmetry;
pub use validate::Misfit;
