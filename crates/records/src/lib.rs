//! Notations and game records for xiangqi, Asakura xiangqi and janggi.
//!
//! A [`Reader`] streams the games of a file, finding its format, encoding and notation from the
//! content. Each game is a [`Record`]: a tree of legal moves with comments, annotations and tags.
//! A [`Writer`] saves records, and [`Notation`] writes and reads single moves.
//!
//! ```
//! use chuhe_records::{Notation, Reader};
//!
//! let entry = Reader::from_text("1. 炮二平五 马８进７ (1... 炮８平５) 2. 马二进三").next().unwrap();
//! assert!(entry.problems.is_empty());
//! let record = entry.record.unwrap();
//! assert_eq!(record.move_count(), 4);
//! assert!(record.to_pgn(Notation::Wxf).contains("1. C2=5 H8+7 (1... C8=5) 2. H2+3 *"));
//! ```

mod atomic;
mod encoding;
mod language;
mod layout;
pub mod limits;
mod notation;
mod notes;
mod read;
mod record;
mod tags;
mod tree;
mod walker;
mod write;

pub use atomic::{AtomicFile, remove_unfinished_files, write_atomically};
pub use encoding::{Charset, Encoding};
pub use language::{Language, UnknownLanguage};
pub use notation::{MoveError, Notation};
pub use notes::{Nag, Notes};
pub use read::{Cause, Entry, Flaw, Problem, Reader, Severity, decode_text, positions_of_fen};
pub use record::Record;
pub use tags::Tags;
pub use tree::NodeId;
pub use walker::Walker;
pub use write::{Format, Loss, Program, WriteError, Writer};

/// A name that belongs to no [`Notation`], [`Format`], [`Program`], [`Encoding`] or [`Charset`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}` is not one of {choices}")]
pub struct UnknownName {
    name: String,
    choices: String,
}

/// Gives an enum its list of values, their names, `Display` and `FromStr`.
macro_rules! named {
    ($type:ident { $($value:ident => $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        impl $type {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$value),+];

            /// The lower-case name that `Display` writes and `FromStr` reads.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name),+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name.to_ascii_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$value),)+
                    _ => Err($crate::UnknownName {
                        name: name.to_owned(),
                        choices: [$($name),+].join(", "),
                    }),
                }
            }
        }
    };
}
pub(crate) use named;
