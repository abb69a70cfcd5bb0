//! Where a point lies, and the areas around it on an empty board.

use chuhe_rules::{Bitboard, Point, Side};

#[derive(Clone, Copy)]
pub(crate) struct Surroundings {
    /// One step any way.
    pub adjacent: Bitboard,
    /// Up to two steps any way.
    pub near: Bitboard,
    /// Its rank and file.
    pub lines: Bitboard,
    /// A horse's move away.
    pub leaps: Bitboard,
}

static SURROUNDINGS: [Surroundings; Point::COUNT] = {
    let empty = Bitboard::EMPTY;
    let blank = Surroundings { adjacent: empty, near: empty, lines: empty, leaps: empty };
    let mut table = [blank; Point::COUNT];
    let mut centre = 0;
    while centre < Point::COUNT {
        let adjacent = rectangle(centre, 1, 1);
        let lines = rectangle(centre, 8, 0).bits() | rectangle(centre, 0, 9).bits();
        let within_leap = rectangle(centre, 1, 2).bits() | rectangle(centre, 2, 1).bits();
        table[centre] = Surroundings {
            adjacent,
            near: rectangle(centre, 2, 2),
            lines: Bitboard::from_bits(lines),
            leaps: Bitboard::from_bits(within_leap & !adjacent.bits() & !lines),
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

/// How many ranks a point is from a side's own edge.
#[inline(always)]
pub(crate) fn advance(point: Point, side: Side) -> usize {
    if side == Side::Red { point.rank().index() } else { 9 - point.rank().index() }
}

/// From 0 on the edge files to 4 on the centre file.
#[inline(always)]
pub(crate) fn centrality(point: Point) -> usize {
    4 - point.file().index().abs_diff(4)
}

/// The points between two that share a rank or a file.
#[inline(always)]
pub(crate) fn between(one: Point, other: Point) -> Bitboard {
    let below = |point| Bitboard::single(point).bits() - 1;
    Bitboard::from_bits(below(one) ^ below(other)) & around(one).lines & around(other).lines
}
