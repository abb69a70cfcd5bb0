//! Files, ranks and the 90 points of the board.

use std::fmt;
use std::str::FromStr;

use crate::Side;

/// A file, `a` to `i` from Red's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct File(u8);

impl File {
    /// The file numbered 0 to 8.
    #[inline]
    pub const fn new(index: usize) -> Option<File> {
        if index < 9 { Some(File(index as u8)) } else { None }
    }

    /// Every file, from `a`.
    pub fn all() -> impl DoubleEndedIterator<Item = File> + Clone {
        (0..9).map(File)
    }

    /// 0 for `a` up to 8 for `i`.
    #[inline]
    pub const fn index(self) -> usize {
        // SAFETY: `new`, `all` and `Point::file` are the only makers, and give less than 9.
        unsafe { std::hint::assert_unchecked(self.0 < 9) };
        self.0 as usize
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", char::from(b'a' + self.0))
    }
}

/// A rank, 0 to 9 from Red's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The rank numbered 0 to 9.
    #[inline]
    pub const fn new(index: usize) -> Option<Rank> {
        if index < 10 { Some(Rank(index as u8)) } else { None }
    }

    /// Every rank, from Red's side.
    pub fn all() -> impl DoubleEndedIterator<Item = Rank> + Clone {
        (0..10).map(Rank)
    }

    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        // SAFETY: `new`, `all` and `Point::rank` are the only makers, and give less than 10.
        unsafe { std::hint::assert_unchecked(self.0 < 10) };
        self.0 as usize
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}

/// A point of the board, written `a0` to `i9`.
///
/// ```
/// use chuhe_rules::Point;
///
/// let point: Point = "h2".parse()?;
/// assert_eq!((point.file().index(), point.rank().index()), (7, 2));
/// assert_eq!(point.mirrored().to_string(), "b2");
/// # Ok::<(), chuhe_rules::ParsePointError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Point(u8);

impl Point {
    /// The number of points.
    pub const COUNT: usize = 90;

    /// Where a file and a rank cross.
    #[inline]
    pub const fn new(file: File, rank: Rank) -> Point {
        Point(rank.0 * 9 + file.0)
    }

    /// The point on file 0 to 8 and rank 0 to 9.
    #[inline]
    pub const fn at(file: usize, rank: usize) -> Option<Point> {
        if file < 9 && rank < 10 { Some(Point((rank * 9 + file) as u8)) } else { None }
    }

    /// The point with this [`index`](Point::index).
    #[inline]
    pub const fn from_index(index: usize) -> Option<Point> {
        if index < Point::COUNT { Some(Point(index as u8)) } else { None }
    }

    /// # Safety
    /// `index` must be less than 90.
    #[inline]
    pub(crate) const unsafe fn from_index_unchecked(index: u8) -> Point {
        debug_assert!(index < 90);
        Point(index)
    }

    /// Every point, from `a0` to `i9`.
    pub fn all() -> impl DoubleEndedIterator<Item = Point> + Clone {
        (0..90).map(Point)
    }

    /// `9 * rank + file`.
    #[inline]
    pub const fn index(self) -> usize {
        // SAFETY: every maker of a `Point` checks, or requires, that it is less than 90.
        unsafe { std::hint::assert_unchecked(self.0 < 90) };
        self.0 as usize
    }

    /// Its file.
    #[inline]
    pub const fn file(self) -> File {
        File((self.0 as u32 - 9 * self.rank().0 as u32) as u8)
    }

    /// Its rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        // Equal to dividing by 9 for every point, and cheaper.
        Rank(((self.0 as u32 * 57) >> 9) as u8)
    }

    /// The point so many files to Red's right and ranks towards Black, if it is on the board.
    #[inline]
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Point> {
        let file = self.file().0 as isize + files as isize;
        let rank = self.rank().0 as isize + ranks as isize;
        Point::at(file as usize, rank as usize)
    }

    /// The point with left and right swapped.
    #[inline]
    pub const fn mirrored(self) -> Point {
        Point::new(File(8 - self.file().0), self.rank())
    }

    /// The point on the same file with Red's and Black's ends swapped.
    #[inline]
    pub const fn flipped(self) -> Point {
        Point::new(self.file(), Rank(9 - self.rank().0))
    }

    /// Whether it lies in the half of `side`'s opponent.
    #[inline]
    pub const fn is_beyond_river(self, side: Side) -> bool {
        (self.0 >= 45) == matches!(side, Side::Red)
    }

    pub(crate) const fn from_ascii(file: u8, rank: u8) -> Option<Point> {
        let file = file.to_ascii_lowercase().wrapping_sub(b'a');
        Point::at(file as usize, rank.wrapping_sub(b'0') as usize)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point: expected a file a-i and a rank 0-9, such as e4")]
pub struct ParsePointError(String);

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Point, ParsePointError> {
        match *text.as_bytes() {
            [file, rank] => Point::from_ascii(file, rank),
            _ => None,
        }
        .ok_or_else(|| ParsePointError(crate::fen::excerpt(text)))
    }
}
