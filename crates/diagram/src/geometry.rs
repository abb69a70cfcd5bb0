//! Where things lie, in the sprite's units.

use std::fmt;

use chuhe_rules::{Point, Side};

pub const STEP: i32 = 100;
pub const WIDTH: i32 = 950;
pub const HEIGHT: i32 = 1050;
const MARGIN: i32 = 75;

/// Measured from the board's upper left corner. It displays as an SVG transform.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    /// Black's view is Red's turned half round.
    pub fn of(point: Point, orientation: Side) -> Place {
        let x = MARGIN + point.file().index() as i32 * STEP;
        let y = MARGIN + point.rank().index() as i32 * STEP;
        match orientation {
            Side::Red => Place { x, y: HEIGHT - y },
            Side::Black => Place { x: WIDTH - x, y },
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "translate({} {})", self.x, self.y)
    }
}
