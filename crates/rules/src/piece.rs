//! Sides, roles and pieces.

use std::fmt;
use std::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[repr(u8)]
pub enum Side {
    /// Moves first, from ranks 0 to 4.
    Red,
    /// Moves second, from ranks 5 to 9.
    Black,
}

impl Side {
    /// Both sides, Red first.
    pub const ALL: [Side; 2] = [Side::Red, Side::Black];

    /// 0 for Red and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other side; the same as `!side`.
    #[inline]
    pub const fn opponent(self) -> Side {
        match self {
            Side::Red => Side::Black,
            Side::Black => Side::Red,
        }
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        self.opponent()
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Red", "Black"][self.index()])
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[repr(u8)]
pub enum Role {
    /// 帥 or 將, `K`.
    General,
    /// 仕 or 士, `A`.
    Advisor,
    /// 相 or 象, `B`. In Asakura xiangqi it is a prince while beyond the river.
    Elephant,
    /// 傌 or 馬, `N`.
    Horse,
    /// 俥 or 車, `R`.
    Chariot,
    /// 炮 or 砲, `C`.
    Cannon,
    /// 兵 or 卒, `P`.
    Soldier,
}

impl Role {
    /// Every role, in the order of [`Role::index`].
    pub const ALL: [Role; 7] = [
        Role::General,
        Role::Advisor,
        Role::Elephant,
        Role::Horse,
        Role::Chariot,
        Role::Cannon,
        Role::Soldier,
    ];

    /// The roles that can be in hand, in the order that FEN writes them.
    pub const IN_HAND: [Role; 6] =
        [Role::Chariot, Role::Cannon, Role::Horse, Role::Elephant, Role::Advisor, Role::Soldier];

    /// The place in [`Role::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The upper-case letter of FEN.
    pub const fn letter(self) -> char {
        b"KABNRCP"[self.index()] as char
    }

    /// Reads a FEN letter in either case; `H` is a horse and `E` an elephant too.
    pub const fn from_letter(letter: char) -> Option<Role> {
        Some(match letter.to_ascii_uppercase() {
            'K' => Role::General,
            'A' => Role::Advisor,
            'B' | 'E' => Role::Elephant,
            'N' | 'H' => Role::Horse,
            'R' => Role::Chariot,
            'C' => Role::Cannon,
            'P' => Role::Soldier,
            _ => return None,
        })
    }

    /// The English name, in lower case.
    pub const fn name(self) -> &'static str {
        ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier"][self.index()]
    }

    /// How many of them a side starts with.
    pub const fn starting_count(self) -> u32 {
        match self {
            Role::General => 1,
            Role::Soldier => 5,
            _ => 2,
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A role that belongs to a side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "crate::serde_text::PieceFields"))]
pub struct Piece(Code);

/// `2 * role + side`. An enum, so that `Option<Piece>` is one byte and table look-ups need no
/// bounds check.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[rustfmt::skip]
#[allow(dead_code, reason = "values are made by transmuting")]
enum Code { C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12, C13 }

impl Piece {
    /// The number of different pieces.
    pub const COUNT: usize = 14;

    /// The piece of this side and role.
    #[inline]
    pub const fn new(side: Side, role: Role) -> Piece {
        // SAFETY: the value is at most 2 * 6 + 1, and `Code` has a variant for each of 0 to 13.
        Piece(unsafe { std::mem::transmute::<u8, Code>(2 * role as u8 + side as u8) })
    }

    /// Its owner.
    #[inline]
    pub const fn side(self) -> Side {
        if self.index() & 1 == 0 { Side::Red } else { Side::Black }
    }

    /// Its kind.
    #[inline]
    pub const fn role(self) -> Role {
        // SAFETY: half of a code is at most 6, and `Role` has a variant for each of 0 to 6.
        unsafe { std::mem::transmute::<u8, Role>(self.0 as u8 >> 1) }
    }

    /// `2 * role.index() + side.index()`, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The FEN letter: upper case for Red.
    pub const fn letter(self) -> char {
        match self.side() {
            Side::Red => self.role().letter(),
            Side::Black => self.role().letter().to_ascii_lowercase(),
        }
    }

    /// Reads a FEN letter: upper case is Red.
    pub fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::Red } else { Side::Black };
        Role::from_letter(letter).map(|role| Piece::new(side, role))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}'s {}", self.side(), self.role())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
