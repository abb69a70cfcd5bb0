//! The games played in the app.

mod commit;
mod names;
mod players;
mod record;
mod saved;

pub use commit::commit;
pub use names::{MOST_NAME_CHARS, Names, shortened_name, tidy_name};
pub use players::{BySide, Keys, Player, Players, Seat};
pub use record::{GameRecord, Rematch, TimeSetting};
pub use saved::{Change, Unfinished, load, unfinished};
pub(crate) use saved::{read, revisions};
