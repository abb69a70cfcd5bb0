//! Left and right swapped, which changes nothing in the built-in games.

use chuhe_rules::{AnyPosition, Move, Point, Position};

/// A game from a file may have castling, or pieces and zones that tell left from right.
pub fn applies(position: &AnyPosition) -> bool {
    !position.rule_set().is_defined()
}

/// None if the position is its own mirror image, or has none.
pub fn position(position: &AnyPosition) -> Option<AnyPosition> {
    if !applies(position) {
        return None;
    }
    let image = position.rule_set().position(&position.setup().mirrored()).ok()?;
    (image.board() != position.board()).then_some(image)
}

pub fn mv(mv: Move) -> Move {
    mv.map_points(Point::mirrored)
}
