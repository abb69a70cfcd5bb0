//! The parts of a file that may have faults, for the app's workshop. It changes without notice.

pub use super::betza::{Gait, Ray, UNLIMITED};
pub use super::tree::{Node, Value};
use super::{betza, board, layers};
use crate::defined::{BoardStyle, Layout};
use crate::{Bitboard, Point};

/// The keys that a file inherits, and all that it has. `None` if it is not TOML, or extends no
/// known game.
pub fn trees(text: &str) -> Option<[Node; 2]> {
    let mut own = Node::parse(text).ok()?;
    let parent = layers::inherit(&mut own).ok()?.unwrap_or_else(Node::empty_table);
    let mut all = parent.clone();
    all.overlay(own);
    Some([parent, all])
}

/// The moves of those terms that can be read.
pub fn rays(notation: &str) -> Vec<Ray> {
    betza::terms(notation).flat_map(|(_, term)| term).flat_map(|term| term.rays()).collect()
}

/// The corners of an item of a zone, or the ends of a line, on the largest board.
pub fn corners(item: &str, first_rank: usize) -> Option<[Point; 2]> {
    let (style, lines) = (BoardStyle::Points, Vec::new());
    let layout = Layout { files: 9, ranks: 10, first_rank, style, has_river: false, lines };
    board::corners(item, &layout).ok()
}

/// The points of those items of a zone that can be read, on the largest board.
pub fn points(zone: &str, first_rank: usize) -> Bitboard {
    let rectangles = board::items(zone).filter_map(|item| corners(item, first_rank));
    rectangles.flat_map(board::rectangle).collect()
}
