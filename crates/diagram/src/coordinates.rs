//! The labels on the board's edge.

use chuhe_rules::{Point, Side};

use crate::Coordinates;
use crate::geometry::{Grid, Place};
use crate::sprite::{label, placed};

/// An edge of the board, as its viewer has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Edge {
    /// The bottom.
    Near,
    /// The top.
    Far,
    /// Red's end, whether that is near or far.
    Red,
    /// Black's end.
    Black,
    /// The left.
    Left,
    /// The right.
    Right,
}

/// The labels along one edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct EdgeLabels {
    /// Where they are.
    pub edge: Edge,
    /// A character for each file from a, or at the left and right for each rank from 0.
    pub labels: &'static str,
}

impl Coordinates {
    /// The edges that are labelled.
    pub fn edges(self) -> Vec<EdgeLabels> {
        const FROM_REDS_RIGHT: &str = "987654321";
        const FROM_BLACKS_RIGHT: &str = "123456789";
        let edges = match self {
            Self::Iccs => [(Edge::Near, "abcdefghi"), (Edge::Left, "0123456789")],
            Self::Wxf => [(Edge::Red, FROM_REDS_RIGHT), (Edge::Black, FROM_BLACKS_RIGHT)],
            Self::Chinese => [(Edge::Red, "九八七六五四三二一"), (Edge::Black, FROM_BLACKS_RIGHT)],
            Self::Japanese => [(Edge::Far, FROM_REDS_RIGHT), (Edge::Right, "十九八七六五四三二一")],
            Self::Korean => [(Edge::Far, FROM_BLACKS_RIGHT), (Edge::Left, "0987654321")],
            Self::None => return Vec::new(),
        };
        edges.map(|(edge, labels)| EdgeLabels { edge, labels }).into()
    }
}

pub(crate) fn labels(
    coordinates: Coordinates,
    grid: Grid,
    first_rank: usize,
    orientation: Side,
) -> String {
    let mut markup = String::new();
    for EdgeLabels { edge, labels } in coordinates.edges() {
        let is_of_ranks = matches!(edge, Edge::Left | Edge::Right);
        let count = if is_of_ranks { grid.ranks } else { grid.files };
        // A smaller board lacks the highest numbers, at whichever end those are.
        let lacking =
            if labels.starts_with(['a', '1']) { 0 } else { labels.chars().count() - count };
        for (index, name) in labels.chars().skip(lacking).take(count).enumerate() {
            let name = match coordinates {
                Coordinates::Iccs if is_of_ranks => (first_rank + index).to_string(),
                _ => name.to_string(),
            };
            markup
                .extend(place(edge, index, grid, orientation).map(|at| placed(at, &label(&name))));
        }
    }
    markup
}

fn place(edge: Edge, index: usize, grid: Grid, orientation: Side) -> Option<Place> {
    let inset = if grid.has_squares { 12 } else { 15 };
    let file = |end: Side| {
        let y = if end == orientation { grid.height() - inset } else { inset };
        Some(Place { y, ..grid.place(Point::at(index, 0)?, orientation) })
    };
    let rank = |x| Some(Place { x, ..grid.place(Point::at(0, index)?, orientation) });
    match edge {
        Edge::Near => file(orientation),
        Edge::Far => file(!orientation),
        Edge::Red => file(Side::Red),
        Edge::Black => file(Side::Black),
        Edge::Left => rank(inset),
        Edge::Right => rank(grid.width() - inset),
    }
}
