//! Xiangqi, Asakura xiangqi, janggi and games from files as arrays, for agents that learn.
//!
//! [`Actions`] numbers a game's moves, [`write_planes`] describes its position, and a [`Batch`]
//! steps many games at once. Everything is seen by the side to move: for Black the ranks are
//! reversed and the files stay. Trained models depend on these layouts, so they never change.
//!
//! ```
//! use chuhe_agents::Actions;
//! use chuhe_rules::{Side, Variant};
//!
//! let actions = Actions::of(Variant::Xiangqi).unwrap();
//! let action = actions.action_of("h2e2".parse()?, Side::Red).unwrap();
//! assert_eq!(actions.move_of(action, Side::Black).unwrap().to_string(), "h7e7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod actions;
mod batch;
mod planes;

pub use actions::Actions;
pub use batch::{Batch, BatchError, Step};
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Point, Side};
pub use planes::{plane_count, shape, write_planes};

/// 1 if `side` has won, -1 if it has lost, and 0 for a draw.
pub fn reward(result: GameResult, side: Side) -> i8 {
    result.winner().map_or(0, |winner| if winner == side { 1 } else { -1 })
}

/// On a board of so many ranks. It is its own inverse.
fn seen_by(side: Side, point: Point, ranks: usize) -> Point {
    let rank = (ranks - 1).wrapping_sub(point.rank().index());
    Point::at(point.file().index(), rank).filter(|_| side == Side::Black).unwrap_or(point)
}

/// Of the built-in games' board.
const RANKS: usize = 10;
