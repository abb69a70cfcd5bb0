//! The labels on the board's edge.

use chuhe_rules::{Point, Side};

use crate::Coordinates;
use crate::geometry::{HEIGHT, Place, WIDTH};
use crate::sprite::{label, placed};

const INSET: i32 = 15;

// From file a, or from rank 0.
const LETTERS: &str = "a b c d e f g h i";
const FROM_REDS_RIGHT: &str = "9 8 7 6 5 4 3 2 1";
const FROM_BLACKS_RIGHT: &str = "1 2 3 4 5 6 7 8 9";

pub fn labels(coordinates: Coordinates, orientation: Side) -> String {
    let files = |side: Side, names| {
        let y = if side == orientation { HEIGHT - INSET } else { INSET };
        along(names, |file| Some(Place { y, ..Place::of(Point::at(file, 0)?, orientation) }))
    };
    let ranks = |x: i32, names| {
        along(names, |rank| Some(Place { x, ..Place::of(Point::at(0, rank)?, orientation) }))
    };
    match coordinates {
        Coordinates::Iccs => files(orientation, LETTERS) + &ranks(INSET, "0 1 2 3 4 5 6 7 8 9"),
        Coordinates::Wxf => {
            files(Side::Red, FROM_REDS_RIGHT) + &files(Side::Black, FROM_BLACKS_RIGHT)
        }
        Coordinates::Chinese => {
            files(Side::Red, "九 八 七 六 五 四 三 二 一") + &files(Side::Black, FROM_BLACKS_RIGHT)
        }
        Coordinates::Japanese => {
            files(!orientation, FROM_REDS_RIGHT)
                + &ranks(WIDTH - INSET, "十 九 八 七 六 五 四 三 二 一")
        }
        Coordinates::Korean => {
            files(!orientation, FROM_BLACKS_RIGHT) + &ranks(INSET, "0 9 8 7 6 5 4 3 2 1")
        }
        Coordinates::None => String::new(),
    }
}

fn along(names: &str, place: impl Fn(usize) -> Option<Place>) -> String {
    let names = names.split(' ').enumerate();
    names.filter_map(|(index, name)| Some(placed(place(index)?, &label(name)))).collect()
}
