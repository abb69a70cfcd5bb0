//! Where pieces go on an empty board, worked out at compile time.

use crate::{Bitboard, Point, Side};

pub(crate) type PointTable = [Bitboard; Point::COUNT];

/// Files and ranks to move by.
pub(crate) type Step = (i8, i8);

const ORTHOGONAL_STEPS: [Step; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
pub(crate) const DIAGONAL_STEPS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub(crate) static ORTHOGONAL: PointTable = steps(&ORTHOGONAL_STEPS, Bitboard::ALL, Bitboard::ALL);
pub(crate) static DIAGONAL: PointTable = steps(&DIAGONAL_STEPS, Bitboard::ALL, Bitboard::ALL);
static SIDEWAYS: PointTable = steps(&[(-1, 0), (1, 0)], Bitboard::ALL, Bitboard::ALL);

/// By side.
static FORWARD: [PointTable; 2] = [
    steps(&[(0, 1)], Bitboard::ALL, Bitboard::ALL),
    steps(&[(0, -1)], Bitboard::ALL, Bitboard::ALL),
];

const PALACES: Bitboard =
    Bitboard::from_bits(Bitboard::palace(Side::Red).bits() | Bitboard::palace(Side::Black).bits());

pub(crate) static PALACE_ORTHOGONAL: PointTable = steps(&ORTHOGONAL_STEPS, PALACES, PALACES);
pub(crate) static PALACE_DIAGONAL: PointTable = steps(&DIAGONAL_STEPS, PALACES, PALACES);

/// A xiangqi soldier's steps, by side.
pub(crate) static SOLDIER: [PointTable; 2] = [soldier(Side::Red), soldier(Side::Black)];

/// The points from which a xiangqi soldier steps onto a point, by side.
pub(crate) static SOLDIER_ORIGINS: [PointTable; 2] = [reversed(&SOLDIER[0]), reversed(&SOLDIER[1])];

/// A janggi soldier's steps outside the palace, by side. One side's steps are also the other's origins.
pub(crate) static JANGGI_SOLDIER: [PointTable; 2] =
    [union(FORWARD[0], &SIDEWAYS), union(FORWARD[1], &SIDEWAYS)];

/// The rest of a point's rank and file.
pub(crate) static CROSS: PointTable = {
    let mut table = [Bitboard::EMPTY; Point::COUNT];
    let mut index = 0;
    while let Some(point) = Point::from_index(index) {
        let (file, rank) = (Bitboard::file(point.file()), Bitboard::rank(point.rank()));
        table[index] = Bitboard::from_bits(file.bits() ^ rank.bits());
        index += 1;
    }
    table
};

/// Indexed first by which legs are blocked: a bit each, in the order of `ORTHOGONAL_STEPS`.
pub(crate) static HORSE: [PointTable; 16] =
    leaps(&[&[(-2, -1), (-2, 1)], &[(-1, -2), (1, -2)], &[(2, -1), (2, 1)], &[(-1, 2), (1, 2)]]);

/// Indexed first by which eyes are blocked: a bit each, in the order of `DIAGONAL_STEPS`. The
/// river is no obstacle here.
pub(crate) static ELEPHANT: [PointTable; 16] =
    leaps(&[&[(-2, -2)], &[(-2, 2)], &[(2, -2)], &[(2, 2)]]);

/// See [`path`](super::path). Indexed by target first, since questions about one royal come
/// together.
pub(crate) static PATH: [PointTable; Point::COUNT] = {
    let mut table = [[Bitboard::EMPTY; Point::COUNT]; Point::COUNT];
    let mut pair = 0;
    while let (Some(to), Some(from)) = (Point::from_index(pair / 90), Point::from_index(pair % 90))
    {
        table[to.index()][from.index()] = passed_points(from, to);
        pair += 1;
    }
    table
};

const fn passed_points(from: Point, to: Point) -> Bitboard {
    let files = to.file().index() as i8 - from.file().index() as i8;
    let ranks = to.rank().index() as i8 - from.rank().index() as i8;
    let (step, count) = match (files.abs(), ranks.abs()) {
        (0, distance) | (distance, 0) => ((files.signum(), ranks.signum()), distance - 1),
        (1, 2) | (2, 1) | (2, 2) => ((files / 2, ranks / 2), 1),
        (2, 3) | (3, 2) => {
            let knee = (files - files.signum(), ranks - ranks.signum());
            return Bitboard::from_bits(bit_at(from, (files / 3, ranks / 3)) | bit_at(from, knee));
        }
        _ => return Bitboard::EMPTY,
    };
    let mut bits = 0;
    let mut n = 1;
    while n <= count {
        bits |= bit_at(from, (n * step.0, n * step.1));
        n += 1;
    }
    Bitboard::from_bits(bits)
}

const fn bit_at(from: Point, step: Step) -> u128 {
    match from.offset(step.0, step.1) {
        Some(to) => 1 << to.index(),
        None => 0,
    }
}

/// Each step that starts in `origins` and ends in `targets`.
pub(crate) const fn steps(steps: &[Step], origins: Bitboard, targets: Bitboard) -> PointTable {
    let mut table = [Bitboard::EMPTY; Point::COUNT];
    let mut index = 0;
    while let Some(from) = Point::from_index(index) {
        let mut bits = 0;
        let mut n = 0;
        while n < steps.len() && origins.contains(from) {
            bits |= bit_at(from, steps[n]);
            n += 1;
        }
        table[index] = Bitboard::from_bits(bits & targets.bits());
        index += 1;
    }
    table
}

pub(crate) const fn union(mut table: PointTable, other: &PointTable) -> PointTable {
    let mut index = 0;
    while index < Point::COUNT {
        table[index] = Bitboard::from_bits(table[index].bits() | other[index].bits());
        index += 1;
    }
    table
}

/// From targets by origin to origins by target.
pub(crate) const fn reversed(table: &PointTable) -> PointTable {
    let mut origins = [Bitboard::EMPTY; Point::COUNT];
    let mut pair = 0;
    while pair < Point::COUNT * Point::COUNT {
        let (from, to) = (pair / Point::COUNT, pair % Point::COUNT);
        let bit = (table[from].bits() >> to & 1) << from;
        origins[to] = Bitboard::from_bits(origins[to].bits() | bit);
        pair += 1;
    }
    origins
}

const fn soldier(side: Side) -> PointTable {
    let sideways = steps(&[(-1, 0), (1, 0)], Bitboard::half(side.opponent()), Bitboard::ALL);
    union(sideways, &FORWARD[side.index()])
}

/// For each choice of blocked groups, the leaps of the others.
const fn leaps(groups: &[&[Step]; 4]) -> [PointTable; 16] {
    let mut tables = [[Bitboard::EMPTY; Point::COUNT]; 16];
    let mut group = 0;
    while group < 4 {
        let leaps = steps(groups[group], Bitboard::ALL, Bitboard::ALL);
        let mut blocked = 0;
        while blocked < 16 {
            if blocked >> group & 1 == 0 {
                tables[blocked] = union(tables[blocked], &leaps);
            }
            blocked += 1;
        }
        group += 1;
    }
    tables
}
