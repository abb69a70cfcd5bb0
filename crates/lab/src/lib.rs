//! Engine matches, self-play and network training for Chuhe.

pub mod benchmark;
pub mod client;
pub mod matches;
pub mod openings;
pub mod report;
pub mod selfplay;
mod shard;
pub mod statistics;
pub mod training;
mod workers;

pub use shard::{ParseShardError, Shard};
