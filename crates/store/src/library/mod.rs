//! The library of games: importing, saving and searching.

mod batch;
mod duplicates;
mod facts;
mod filter;
mod games;
mod keys;
mod listing;
mod merge;
mod migration;
mod names;
mod occasion;
mod played;
mod positions;
mod saving;
mod source;

pub use batch::{Batch, ImportCounts};
pub use filter::{Criteria, Matches, Origin};
pub(crate) use games::{Changes, NewGame, identical, parse};
pub use games::{delete, delete_all, played_id, record};
pub use listing::{ListedGame, PlayedGame, listed};
pub(crate) use migration::refold_keys;
pub use names::ShownNames;
pub(crate) use played::{add_notes, notes};
pub use played::{copy_id, has_start_of, refresh};
pub use positions::Visit;
pub use saving::{Saved, add, replace, revision};
pub use source::Source;
