//! The hand-written evaluations. They teach the first network, and judge rule sets that have none.

mod asakura;
#[cfg(feature = "definitions")]
mod defined;
mod janggi;
mod xiangqi;

pub(crate) use asakura::evaluate as asakura;
#[cfg(feature = "definitions")]
pub(crate) use defined::evaluate as defined;
pub(crate) use janggi::evaluate as janggi;
pub(crate) use xiangqi::evaluate as xiangqi;
