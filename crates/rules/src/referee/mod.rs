//! Whole games: history, clocks, and every way in which a game can end.
//!
//! A [`Position`](crate::Position) knows only what can be seen on the board. A [`Game`] adds the
//! moves that led there, and with them repetitions, the no-capture limit and the clocks. It gives
//! each ending as an [`Outcome`], and on request the grounds for it as an [`Explanation`].
//!
//! ```
//! use chuhe_rules::referee::{Game, Reason};
//! use chuhe_rules::{RuleSet, Side, Variant};
//!
//! let start = RuleSet::new(Variant::Xiangqi).parse_fen("3k5/R8/9/9/9/9/9/9/9/5K3 w")?;
//! let mut game = Game::from_position(start);
//! for mv in "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9".split(' ') {
//!     game.play(mv.parse()?)?;
//! }
//! let outcome = game.outcome().unwrap();
//! assert_eq!(outcome.winner(), Some(Side::Black));
//! assert_eq!(outcome.reason(), Reason::PerpetualCheck);
//! assert_eq!(outcome.to_string(), "Black wins: Red checked perpetually");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search keeps its own history, so the rulings that [`Game`] makes are also offered one by one:
//! [`rule_position`], [`rule_series`], [`rule_repetition`], [`NoCaptureCount`] and
//! [`is_dead_position`].

mod clock;
mod cxa;
mod explanation;
mod game;
mod history;
mod limit;
mod mate;
mod material;
mod move_offence;
mod outcome;
mod points;
mod regulations;
mod repetition;
mod series;
mod threat;
mod warning;

pub use clock::{Clock, Clocks, TimeControl};
pub use explanation::{
    Acquittal, Attack, Charge, Chase, Conduct, Cycle, CycleMove, Details, Excuse, Explanation,
    Exposure, FalseProtector, Flaw, Gain, Hindrance, PlacedPiece, RepetitionRule,
};
pub use game::{Game, PlayError};
pub use limit::NoCaptureCount;
pub use mate::rule_position;
pub use material::is_dead_position;
pub use move_offence::MoveOffence;
pub use outcome::{GameResult, Outcome, Reason};
pub(crate) use points::Scale;
pub use points::points;
pub(crate) use regulations::Regulations;
pub(crate) use repetition::Judge;
pub use repetition::{Offence, estimate_repetition, rule_repetition, ruled_occurrence};
pub use series::rule_series;
pub use warning::Warning;
