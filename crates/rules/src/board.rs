//! Where the pieces stand.

use std::fmt;

use crate::movegen::Lines;
use crate::{Bitboard, Piece, Point, Role, Side};

/// Pieces on points, with no rules attached. It prints as the first field of a FEN.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    roles: [Bitboard; 7],
    sides: [Bitboard; 2],
    lines: Lines,
    pieces: [Option<Piece>; Point::COUNT],
}

impl Board {
    /// A board with no pieces.
    pub const fn empty() -> Board {
        Board {
            roles: [Bitboard::EMPTY; 7],
            sides: [Bitboard::EMPTY; 2],
            lines: Lines::EMPTY,
            pieces: [None; Point::COUNT],
        }
    }

    /// The piece on a point.
    #[inline]
    pub const fn piece_at(&self, point: Point) -> Option<Piece> {
        self.pieces[point.index()]
    }

    /// The points of one side's pieces of one role.
    #[inline]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.by_side(side) & self.by_role(role)
    }

    /// The points of one side's pieces.
    #[inline]
    pub const fn by_side(&self, side: Side) -> Bitboard {
        self.sides[side.index()]
    }

    /// The points of both sides' pieces of one role.
    #[inline]
    pub const fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// The points of all pieces.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// Every piece with its point, by rising index.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Point, Piece)> + '_ {
        self.occupied().into_iter().filter_map(|point| Some((point, self.piece_at(point)?)))
    }

    /// Puts a piece on a point, and returns the one that it replaces.
    pub fn put(&mut self, point: Point, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(point);
        self.fill(point, piece);
        replaced
    }

    /// Takes the piece off a point, and returns it.
    pub fn remove(&mut self, point: Point) -> Option<Piece> {
        let piece = self.piece_at(point)?;
        self.vacate(point, piece);
        Some(piece)
    }

    #[inline]
    pub(crate) const fn lines(&self) -> &Lines {
        &self.lines
    }

    /// Puts `piece` on the empty `point`.
    #[inline(always)]
    pub(crate) fn fill(&mut self, point: Point, piece: Piece) {
        self.toggle(point.into(), piece);
        self.lines.toggle(point);
        self.pieces[point.index()] = Some(piece);
    }

    /// Takes `piece` off `point`, where it stands.
    #[inline(always)]
    pub(crate) fn vacate(&mut self, point: Point, piece: Piece) {
        self.toggle(point.into(), piece);
        self.lines.toggle(point);
        self.pieces[point.index()] = None;
    }

    /// Moves `piece` from where it stands to an empty point.
    #[inline(always)]
    pub(crate) fn shift(&mut self, from: Point, to: Point, piece: Piece) {
        self.toggle(Bitboard::single(from) | to.into(), piece);
        self.lines.toggle(from);
        self.lines.toggle(to);
        self.pieces[from.index()] = None;
        self.pieces[to.index()] = Some(piece);
    }

    #[inline(always)]
    fn toggle(&mut self, points: Bitboard, piece: Piece) {
        self.roles[piece.role().index()] ^= points;
        self.sides[piece.side().index()] ^= points;
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::empty()
    }
}

impl FromIterator<(Point, Piece)> for Board {
    fn from_iter<I: IntoIterator<Item = (Point, Piece)>>(pieces: I) -> Board {
        let mut board = Board::empty();
        for (point, piece) in pieces {
            board.put(point, piece);
        }
        board
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
