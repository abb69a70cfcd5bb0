//! A search engine for xiangqi, Asakura xiangqi and janggi.
//!
//! An [`Engine`] searches a [`Game`](chuhe_rules::referee::Game), not a bare position, because
//! repetitions and the no-capture limit make the best move depend on the history.
//!
//! ```
//! use chuhe_engine::{Control, Engine, Limits, Score};
//! use chuhe_rules::RuleSet;
//! use chuhe_rules::referee::Game;
//!
//! let position = RuleSet::default().parse_fen("4k4/9/9/9/9/9/9/9/R8/1R1K5 w")?;
//! let game = Game::from_position(position);
//! let report = Engine::new().search(&game, &Limits::default().depth(8), &Control::new(), |_| {});
//! assert_eq!(report.score(), Some(Score::Mate(2)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bench;
mod control;
mod engine;
mod evaluation;
mod geometry;
mod level;
mod limits;
mod memory;
pub mod network;
mod odds;
pub mod protocol;
mod report;
pub mod review;
mod score;
mod search;
mod searchable;
mod solve;
mod table;
mod value;

pub use bench::{BENCH_DEPTH, bench, bench_positions};
pub use control::Control;
pub use engine::{Engine, Remembered};
pub use evaluation::{Evaluation, ParseEvaluationError};
pub use level::Level;
pub use limits::{Limits, TimeLeft};
pub use network::{Network, NetworkError};
pub use odds::Odds;
pub use report::{Line, Report};
pub use score::Score;
pub use search::{MarginError, Margins};
pub use solve::{Dual, Key, Listing, MateSearch, Solution, SolveProgress};
pub use value::CENTIPAWNS_PER_LOGIT;
