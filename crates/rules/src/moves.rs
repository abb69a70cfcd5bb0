//! Moves and lists of them.

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroU16;
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use arrayvec::ArrayVec;

use crate::{Point, Role};

/// A piece's move (`h2e2`), a drop (`B@e5`) or janggi's pass (`e1e1`), in 16 bits. So is an
/// `Option<Move>`.
///
/// ```
/// use chuhe_rules::{Move, Role};
///
/// let drop: Move = "B@e5".parse()?;
/// assert_eq!((drop.from(), drop.dropped()), (None, Some(Role::Elephant)));
/// assert_eq!(drop.to().to_string(), "e5");
/// # Ok::<(), chuhe_rules::ParseMoveError>(())
/// ```
// The top bit is set, the next seven are the origin (90 + role for a drop), and the low byte is
// the target, always below 90. A game from a file may flip the top bit of either byte: see `choice`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Move(NonZeroU16);

const MARK: u16 = 0x8000;
const CHOICE_BITS: u16 = if cfg!(feature = "definitions") { 0x8080 } else { 0 };

impl Move {
    /// The number of values that [`Move::origin_index`] can take.
    pub const ORIGINS: usize = Point::COUNT + Role::ALL.len();

    /// The number of values that [`Move::choice`] can take.
    pub const CHOICES: usize = 4;

    #[inline]
    pub(crate) const fn pack(origin: usize, to: Point) -> Move {
        match NonZeroU16::new(MARK | (origin as u16) << 8 | to.index() as u16) {
            Some(bits) => Move(bits),
            None => unreachable!(),
        }
    }

    /// A move from one point to another.
    #[inline]
    pub const fn new(from: Point, to: Point) -> Move {
        Move::pack(from.index(), to)
    }

    /// A drop from hand.
    #[inline]
    pub const fn drop(role: Role, to: Point) -> Move {
        Move::pack(Point::COUNT + role.index(), to)
    }

    /// Where the piece starts; `None` for a drop.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        Point::from_index(self.origin_index())
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Point {
        // SAFETY: `pack` is the only maker, and it puts a point's index in the low byte.
        unsafe { Point::from_index_unchecked((self.0.get() & !CHOICE_BITS) as u8) }
    }

    /// What is dropped; `None` for a move on the board.
    #[inline]
    pub const fn dropped(self) -> Option<Role> {
        let role = self.origin_index().wrapping_sub(Point::COUNT);
        if role < Role::ALL.len() { Some(Role::ALL[role]) } else { None }
    }

    /// In a game from a file, tells apart moves with the same origin and target: the ways to
    /// promote, or drops of different pieces with one role. It is 0 in the built-in games.
    #[inline]
    pub const fn choice(self) -> usize {
        let flipped = (self.0.get() ^ MARK) & CHOICE_BITS;
        (flipped >> 14 | flipped >> 7 & 1) as usize
    }

    /// For a move whose choice is 0. A pass has no other.
    #[inline]
    pub(crate) const fn with_choice(self, choice: usize) -> Move {
        let flipped = ((choice as u16 & 2) << 14 | (choice as u16 & 1) << 7) & CHOICE_BITS;
        match NonZeroU16::new(self.0.get() ^ flipped) {
            Some(bits) => Move(bits),
            None => self,
        }
    }

    /// Whether it ends where it starts, which is how a pass is written.
    #[inline]
    pub const fn is_pass(self) -> bool {
        self.origin_index() == self.to().index()
    }

    /// The origin's index, or 90 plus the role's for a drop; for tables.
    #[inline]
    pub const fn origin_index(self) -> usize {
        ((self.0.get() & !MARK) >> 8) as usize
    }

    /// The move as a number that is never 0. The encoding is stable, so it may be stored.
    #[inline]
    pub const fn to_bits(self) -> u16 {
        self.0.get()
    }

    /// The move of a built-in game that [`Move::to_bits`] gave this number for.
    #[inline]
    pub const fn from_bits(bits: u16) -> Option<Move> {
        let origin = ((bits ^ MARK) >> 8) as usize;
        match Point::from_index((bits & 0xff) as usize) {
            Some(to) if origin < Move::ORIGINS => Some(Move::pack(origin, to)),
            _ => None,
        }
    }

    /// The same for any game, so the move may have a [`choice`](Move::choice).
    #[inline]
    pub const fn from_bits_with_choice(bits: u16) -> Option<Move> {
        let plain = bits ^ ((bits ^ MARK) & CHOICE_BITS);
        match (Move::from_bits(plain), NonZeroU16::new(bits)) {
            (Some(_), Some(bits)) => Some(Move(bits)),
            _ => None,
        }
    }

    /// The same move with each of its points changed, as by [`Point::mirrored`].
    pub fn map_points(self, change: impl Fn(Point) -> Point) -> Move {
        let origin = self.from().map_or(self.origin_index(), |from| change(from).index());
        Move::pack(origin, change(self.to())).with_choice(self.choice())
    }
}

/// The text of the built-in games. For any game, see [`Position::write_move`](crate::Position).
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = self.from() {
            write!(f, "{from}")?;
        }
        if let Some(role) = self.dropped() {
            write!(f, "{}@", role.letter())?;
        }
        write!(f, "{}", self.to())?;
        (0..self.choice()).try_for_each(|_| f.write_str("+"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a move: {why}")]
pub struct ParseMoveError {
    pub(crate) text: String,
    pub(crate) why: Cow<'static, str>,
}

/// Reads `h2e2`, `H2-E2` and `B@e5`, in either case.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let read = || match *text.as_bytes() {
            [letter, b'@', file, rank] => {
                Some(Move::drop(Role::from_letter(letter.into())?, Point::from_ascii(file, rank)?))
            }
            [a, b, c, d] | [a, b, b'-', c, d] => {
                Some(Move::new(Point::from_ascii(a, b)?, Point::from_ascii(c, d)?))
            }
            _ => None,
        };
        let why = "expected two points such as h2e2 (ranks 0-9), or a drop such as B@e5".into();
        read().ok_or_else(|| ParseMoveError { text: crate::fen::excerpt(text), why })
    }
}

/// The moves of one position, on the stack. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveList(ArrayVec<Move, { MoveList::CAPACITY }>);

impl MoveList {
    /// More than any valid position has legal moves.
    pub const CAPACITY: usize = 768;

    /// An empty list.
    #[inline]
    pub fn new() -> MoveList {
        MoveList(ArrayVec::new())
    }

    /// Adds a move.
    ///
    /// # Panics
    /// If the list already holds [`MoveList::CAPACITY`] moves.
    #[inline]
    pub fn push(&mut self, mv: Move) {
        self.0.push(mv);
    }

    /// Keeps the moves that pass the test, in their order.
    pub fn retain(&mut self, mut keep: impl FnMut(Move) -> bool) {
        self.0.retain(|mv| keep(*mv));
    }

    /// Removes every move.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl DerefMut for MoveList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Move] {
        &mut self.0
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = arrayvec::IntoIter<Move, { MoveList::CAPACITY }>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
