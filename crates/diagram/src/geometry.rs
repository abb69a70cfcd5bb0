//! Where things lie, in the sprite's units.

use std::fmt;

use chuhe_rules::{Point, Side};

pub const STEP: i32 = 100;
pub const MARGIN: i32 = 75;

/// A board's size.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub files: usize,
    pub ranks: usize,
    /// Squares reach further out than points, and leave a narrower rim.
    pub has_squares: bool,
}

impl Grid {
    pub const FULL: Grid = Grid { files: 9, ranks: 10, has_squares: false };

    pub fn width(self) -> i32 {
        2 * MARGIN + (self.files as i32 - 1) * STEP
    }

    pub fn height(self) -> i32 {
        2 * MARGIN + (self.ranks as i32 - 1) * STEP
    }

    pub fn has(self, point: Point) -> bool {
        point.file().index() < self.files && point.rank().index() < self.ranks
    }

    /// Black's view is Red's turned half round.
    pub fn place(self, point: Point, orientation: Side) -> Place {
        let x = MARGIN + point.file().index() as i32 * STEP;
        let y = MARGIN + point.rank().index() as i32 * STEP;
        match orientation {
            Side::Red => Place { x, y: self.height() - y },
            Side::Black => Place { x: self.width() - x, y },
        }
    }
}

/// Measured from the board's upper left corner. It displays as an SVG transform.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "translate({} {})", self.x, self.y)
    }
}
