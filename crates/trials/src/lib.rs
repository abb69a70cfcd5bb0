//! What matches, self-play and training share: dividing numbered games among processes and threads,
//! and summing them up as estimates with 95% confidence intervals, Elo differences and sequential
//! tests.

mod elo;
mod estimate;
#[doc(hidden)]
pub mod regression;
mod shard;
#[doc(hidden)]
pub mod workers;

pub use elo::{Pairs, Sprt, Verdict, elo_of_score};
pub use estimate::Estimate;
pub use shard::{ParseShardError, Shard};
