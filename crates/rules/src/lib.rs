//! Rules, move generation and a referee for xiangqi, Asakura xiangqi and janggi.
//!
//! Text parses to an unchecked [`Setup`]; a [`RuleSet`] validates it into a position. Each game
//! is a type behind the [`Position`] trait, and [`AnyPosition`] picks one at run time. History,
//! repetitions and clocks are a layer above, in [`referee`].
//!
//! ```
//! use chuhe_rules::{Position, Xiangqi};
//!
//! let mut position = Xiangqi::default();
//! assert_eq!(position.legal_moves().len(), 44);
//!
//! position.play("h2e2".parse()?)?;
//! let refusal = position.play("b9d8".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "the horse's leg on c9 is blocked");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The crate does no I/O, starts no thread and reads no clock. The `serde` feature makes its
//! plain values serializable, and `typescript` lets `ts-rs` declare those forms in TypeScript.
//! `definitions` adds the module `defined`, for games that are written as files.

mod any_position;
mod asakura;
mod bitboard;
mod board;
mod cpu;
#[cfg(feature = "definitions")]
pub mod defined;
mod fault;
mod fen;
mod hand;
mod illegal;
mod janggi;
mod movegen;
mod moves;
mod perft;
mod piece;
mod point;
mod position;
pub mod referee;
mod rule_set;
#[cfg(feature = "serde")]
mod serde_text;
mod setup;
mod state;
mod switch;
mod variant;
mod xiangqi;
mod zobrist;

pub use any_position::AnyPosition;
pub use asakura::{Asakura, AsakuraRules, Ending, GeneralMoves, PieceStyle};
pub use bitboard::{Bitboard, Points};
pub use board::Board;
pub use fault::{Fault, PositionError, SetupError};
pub use fen::FenError;
pub use hand::Hand;
pub use illegal::IllegalMove;
pub use janggi::{Formation, Janggi, JanggiRepetition, JanggiRules, Scoring};
pub use moves::{Move, MoveList, ParseMoveError};
pub use perft::{Leaves, perft};
pub use piece::{Piece, Role, Side};
pub use point::{File, ParsePointError, Point, Rank};
pub use position::{MoveKind, Position};
pub use rule_set::{RuleError, RuleSet};
pub use setup::Setup;
pub use state::Undo;
pub use switch::Switch;
pub use variant::Variant;
pub use xiangqi::{LimitResult, Xiangqi, XiangqiRepetition, XiangqiRules};
