//! The hand-written evaluations. They teach the first network, and judge rule sets that have none.

mod asakura;
#[cfg(feature = "definitions")]
mod defined;
mod janggi;
mod xiangqi;

pub(crate) use asakura::evaluate as asakura;
use chuhe_rules::{Point, Side};
#[cfg(feature = "definitions")]
pub(crate) use defined::evaluate as defined;
pub(crate) use janggi::evaluate as janggi;
pub(crate) use xiangqi::evaluate as xiangqi;

/// How many ranks a point is from a side's own edge.
#[inline(always)]
fn advance(point: Point, side: Side) -> usize {
    if side == Side::Red { point.rank().index() } else { 9 - point.rank().index() }
}

/// From 0 on the edge files to 4 on the centre file.
#[inline(always)]
fn centrality(point: Point) -> usize {
    4 - point.file().index().abs_diff(4)
}
