//! Areas around a point, on an empty board.

use chuhe_rules::{Bitboard, Point};

#[derive(Clone, Copy)]
pub(crate) struct Surroundings {
    /// One step any way.
    pub adjacent: Bitboard,
    /// Up to two steps any way.
    pub near: Bitboard,
    /// Its rank and file.
    pub lines: Bitboard,
}

static SURROUNDINGS: [Surroundings; Point::COUNT] = {
    let empty = Bitboard::EMPTY;
    let mut table = [Surroundings { adjacent: empty, near: empty, lines: empty }; Point::COUNT];
    let mut centre = 0;
    while centre < Point::COUNT {
        table[centre] = Surroundings {
            adjacent: rectangle(centre, 1, 1),
            near: rectangle(centre, 2, 2),
            lines: Bitboard::from_bits(
                rectangle(centre, 8, 0).bits() | rectangle(centre, 0, 9).bits(),
            ),
        };
        centre += 1;
    }
    table
};

const fn rectangle(centre: usize, files: usize, ranks: usize) -> Bitboard {
    let (mut bits, mut at) = (0, 0);
    while at < Point::COUNT {
        let inside =
            (at % 9).abs_diff(centre % 9) <= files && (at / 9).abs_diff(centre / 9) <= ranks;
        bits |= ((inside && at != centre) as u128) << at;
        at += 1;
    }
    Bitboard::from_bits(bits)
}

#[inline(always)]
pub(crate) fn around(point: Point) -> &'static Surroundings {
    &SURROUNDINGS[point.index()]
}
