//! Kinds of piece, and what each side's pieces of a kind may do.

use arrayvec::ArrayVec;

use crate::{Bitboard, Move, Piece, Point, Role, Side};

pub(super) const MAX_KINDS: usize = 32;
pub(super) const CODES: usize = 2 * MAX_KINDS;

/// A kind of piece in a game from a file.
#[derive(Clone, Debug)]
pub struct Kind {
    pub(super) letters: String,
    pub(super) name: String,
    pub(super) symbols: [String; 2],
    pub(super) role: Role,
    pub(super) royal_zone: [Bitboard; 2],
    pub(super) value: i32,
    /// By side and point.
    pub(super) worth: [[i16; Point::COUNT]; 2],
    pub(super) held_value: i32,
}

impl Kind {
    /// How FEN writes the first player's: `P`, `+P` once turned over, or `Q~` for one that came by
    /// promotion and will go to a hand as what it was.
    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// How FEN writes a side's.
    pub fn letters_for(&self, side: Side) -> String {
        if side == Side::Red { self.letters.clone() } else { self.letters.to_ascii_lowercase() }
    }

    /// What the file calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is written on a side's piece.
    pub fn symbol(&self, side: Side) -> &str {
        &self.symbols[side.index()]
    }

    /// The nearest of xiangqi's pieces.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Whether a side's piece is royal while it stands on a point.
    pub fn is_royal_on(&self, side: Side, point: Point) -> bool {
        self.royal_zone[side.index()].contains(point)
    }

    /// Its value in centipawns: as the file states it, or else from how it moves.
    pub fn value(&self) -> i32 {
        self.value
    }

    /// The same, adjusted for how well it moves from a point and how near it is to promotion.
    #[inline]
    pub fn value_on(&self, side: Side, point: Point) -> i32 {
        self.worth[side.index()][point.index()].into()
    }

    /// What its capturer gains in hand; 0 if it leaves the game.
    #[inline]
    pub fn value_in_hand(&self) -> i32 {
        self.held_value
    }
}

/// One side's piece of one kind: twice the kind's index, plus the side's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Code(pub u8);

impl Code {
    pub fn new(kind: usize, side: Side) -> Code {
        Code((2 * kind + side.index()) as u8)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % CODES
    }

    #[inline(always)]
    pub fn kind(self) -> usize {
        self.index() / 2
    }

    #[inline(always)]
    pub fn side(self) -> Side {
        Side::ALL[self.index() % 2]
    }

    pub fn for_opponent(self) -> Code {
        Code(self.0 ^ 1)
    }
}

/// Drops that are forbidden for what they lead to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bans {
    pub doubled: bool,
    pub check: bool,
    pub mate: bool,
}

/// One of the things that a piece can be after a move that may promote it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub code: Code,
    pub allowed: Bitboard,
}

/// The rules for one [`Code`], other than how it moves.
#[derive(Clone, Debug)]
pub(super) struct Traits {
    pub piece: Piece,
    pub royal_zone: Bitboard,
    pub within: Bitboard,
    pub promotion_zone: Bitboard,
    pub drop_zone: Bitboard,
    pub bans: Bans,
    /// The choice that its drop has, among the pieces of its role.
    pub drop_choice: usize,
    /// By the move's choice. The piece itself comes first where promotion is optional.
    pub arrivals: ArrayVec<Arrival, { Move::CHOICES }>,
    /// What its capturer gets in hand.
    pub captured_as: Option<Code>,
    pub is_aloof: bool,
    pub en_passant: bool,
    pub resets_limit: bool,
    /// From any one point.
    pub most_moves: usize,
}
