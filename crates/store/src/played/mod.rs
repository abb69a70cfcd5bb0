//! The games played in the app.

mod commit;
mod players;
mod record;
mod saved;

pub use commit::commit;
pub use players::{BySide, Keys, Player, Players, Seat};
pub use record::{GameRecord, Rematch, TimeSetting};
pub use saved::{Change, Unfinished, load, unfinished};
pub(crate) use saved::{read, revisions};
