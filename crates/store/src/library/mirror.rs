//! Left and right swapped, which changes nothing in any of the games.

use chuhe_rules::{AnyPosition, Move, Point, Position};

/// None if the position is its own mirror image.
pub fn position(position: &AnyPosition) -> Option<AnyPosition> {
    let image = position.rule_set().position(&position.setup().mirrored()).ok()?;
    (image.board() != position.board()).then_some(image)
}

pub fn mv(mv: Move) -> Move {
    mv.map_points(Point::mirrored)
}
