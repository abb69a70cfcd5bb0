//! Estimates with 95% confidence intervals, Elo differences and sequential tests.

mod elo;
mod estimate;
pub(crate) mod regression;

pub use elo::{Pairs, Sprt, Verdict, elo_of_score};
pub use estimate::Estimate;
