//! Sets of points.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub};

use crate::{File, Point, Rank, Side};

const BOARD: u128 = (1 << 90) - 1;
const FIRST_FILE: u128 = BOARD / 0x1ff;
const RED_HALF: u128 = (1 << 45) - 1;
const RED_PALACE: u128 = 0b111_000 * (1 + (1 << 9) + (1 << 18));

/// A load is cheaper than a 128-bit shift.
static SINGLE: [Bitboard; Point::COUNT] = {
    let mut table = [Bitboard::EMPTY; Point::COUNT];
    let mut index = 0;
    while index < Point::COUNT {
        table[index] = Bitboard(1 << index);
        index += 1;
    }
    table
};

/// A set of points.
///
/// ```
/// use chuhe_rules::{Bitboard, Position, Side, Xiangqi};
///
/// let position = Xiangqi::default();
/// let in_palace = position.board().by_side(Side::Red) & Bitboard::palace(Side::Red);
/// let names: Vec<String> = in_palace.into_iter().map(|point| point.to_string()).collect();
/// assert_eq!(names, ["d0", "e0", "f0"]);
/// ```
// Bits from 90 up are always clear: `first` relies on it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(u128);

impl Bitboard {
    /// No point.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// Every point.
    pub const ALL: Bitboard = Bitboard(BOARD);

    /// The set with bit [`Point::index`] for each point; higher bits are dropped.
    #[inline]
    pub const fn from_bits(bits: u128) -> Bitboard {
        Bitboard(bits & BOARD)
    }

    /// Bit [`Point::index`] for each point.
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// One point.
    #[inline]
    pub const fn single(point: Point) -> Bitboard {
        SINGLE[point.index()]
    }

    /// The points of a file.
    #[inline]
    pub const fn file(file: File) -> Bitboard {
        Bitboard(FIRST_FILE << file.index())
    }

    /// The points of a rank.
    #[inline]
    pub const fn rank(rank: Rank) -> Bitboard {
        Bitboard(0x1ff << (9 * rank.index()))
    }

    /// The five ranks on a side's own bank of the river.
    #[inline]
    pub const fn half(side: Side) -> Bitboard {
        [Bitboard(RED_HALF), Bitboard(RED_HALF << 45)][side.index()]
    }

    /// The nine points of a side's palace.
    #[inline]
    pub const fn palace(side: Side) -> Bitboard {
        [Bitboard(RED_PALACE), Bitboard(RED_PALACE << 63)][side.index()]
    }

    /// Whether it holds the point.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.intersects(Bitboard::single(point))
    }

    /// Whether the two sets share a point.
    #[inline]
    pub const fn intersects(self, other: Bitboard) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether it holds no point.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of points.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds two points or more.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The point with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Point> {
        if self.is_empty() {
            return None;
        }
        // SAFETY: some bit is set, and only bits below 90 ever are.
        Some(unsafe { Point::from_index_unchecked(self.0.trailing_zeros() as u8) })
    }

    /// Its point, if it holds exactly one.
    #[inline]
    pub const fn only(self) -> Option<Point> {
        if self.has_several() { None } else { self.first() }
    }

    /// Every point moved by one file or none and one rank or none, less those that fall off.
    #[inline(always)]
    pub(crate) const fn stepped(self, files: i8, ranks: i8) -> Bitboard {
        let staying = match files {
            -1 => self.0 & !FIRST_FILE,
            1 => self.0 & !(FIRST_FILE << 8),
            _ => self.0,
        };
        let shift = 9 * ranks + files;
        Bitboard::from_bits(if shift > 0 { staying << shift } else { staying >> -shift })
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign_method:ident) => {
        impl $trait for Bitboard {
            type Output = Bitboard;

            #[inline]
            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$method(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: Bitboard) {
                self.0.$assign_method(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

/// Set difference.
impl Sub for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn sub(self, other: Bitboard) -> Bitboard {
        Bitboard(self.0 & !other.0)
    }
}

impl Not for Bitboard {
    type Output = Bitboard;

    #[inline]
    fn not(self) -> Bitboard {
        Bitboard(self.0 ^ BOARD)
    }
}

impl From<Point> for Bitboard {
    #[inline]
    fn from(point: Point) -> Bitboard {
        Bitboard::single(point)
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Bitboard {
        points.into_iter().fold(Bitboard::EMPTY, |set, point| set | point.into())
    }
}

impl IntoIterator for Bitboard {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        Points(self)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The points of a [`Bitboard`], by rising index.
#[derive(Clone, Debug)]
pub struct Points(Bitboard);

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(point)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Points {}
