//! Moves as text.
//!
//! Text is first scanned into a [`Pattern`], which needs no position, and then matched against
//! the pieces that could have moved. All legal moves are never generated.

mod accents;
mod algebraic;
mod cursor;
mod glyphs;
mod japanese;
pub(crate) mod korean;
mod pattern;
mod relative;
mod relative_scan;
#[cfg(feature = "definitions")]
mod san;
mod vietnamese;

use chuhe_rules::{IllegalMove, Move, Position, Variant};

pub(crate) use algebraic::{write_fairy, write_points};
pub(crate) use cursor::{Cursor, fold};
pub(crate) use glyphs::number as numeral;
pub(crate) use pattern::{Candidates, Dialect, Pattern};
pub(crate) use relative_scan::resembles_chinese_move;

/// A way of writing moves.
///
/// ```
/// use chuhe_records::Notation;
/// use chuhe_rules::{RuleSet, Variant};
///
/// let start = RuleSet::new(Variant::Xiangqi).start();
/// let mv = Notation::read(&start, "炮二平五")?;
/// assert_eq!(Notation::Iccs.write(&start, mv), "h2e2");
/// assert_eq!(Notation::Wxf.write(&start, mv), "C2=5");
/// assert_eq!(Notation::Algebraic.write(&start, mv), "Che2");
/// assert_eq!(Notation::Japanese.write(&start, mv), "５八炮右");
/// # Ok::<(), chuhe_records::MoveError>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Notation {
    /// Origin and target: `h2e2`, `B@e5`.
    #[default]
    Iccs,
    /// Simplified Chinese: `炮二平五`, `马８进７`.
    Chinese,
    /// Traditional Chinese: `炮二平五`, `馬８進７`.
    Traditional,
    /// The World Xiangqi Federation's: `C2=5`, `H8+7`.
    Wxf,
    /// Piece and target, as in chess: `Che2`, `Hg7`, `E@e5`.
    Algebraic,
    /// Target and piece, as in shogi: `５八炮右`, `５四相打`.
    Japanese,
    /// Janggi's numeric notation: `79졸78`, `한수쉼`.
    Korean,
    /// That of Vietnamese score sheets: `P2-5`, `M8.7`.
    Vietnamese,
}

crate::named!(Notation {
    Iccs => "iccs" | "uci" | "ucci",
    Chinese => "chinese" | "simplified" | "chinese-simplified",
    Traditional => "traditional" | "chinese-traditional",
    Wxf => "wxf",
    Algebraic => "algebraic" | "san",
    Japanese => "japanese",
    Korean => "korean",
    Vietnamese => "vietnamese",
});

impl Notation {
    /// The notation that [`write`](Self::write) uses in `variant`.
    ///
    /// Chinese, WXF and Vietnamese notation suit only xiangqi: they cannot tell a piece's straight
    /// steps from its diagonal ones.
    /// Japanese notation has no pass, and Korean notation is janggi's own. Where
    /// a notation does not suit, algebraic notation takes its place. A game from a file has algebraic
    /// notation, and in place of any other its own coordinates.
    pub fn in_variant(self, variant: Variant) -> Self {
        if !Variant::ALL.contains(&variant) && self != Self::Algebraic {
            return Self::Iccs;
        }
        let suits = match self {
            Self::Iccs | Self::Algebraic => true,
            Self::Chinese | Self::Traditional | Self::Wxf | Self::Vietnamese => {
                variant == Variant::Xiangqi
            }
            Self::Japanese => variant != Variant::Janggi,
            Self::Korean => variant == Variant::Janggi,
        };
        if suits { self } else { Self::Algebraic }
    }

    /// The text of a legal move. No other legal move has the same, and [`read`](Self::read) gives
    /// the move back.
    pub fn write(self, position: &impl Position, mv: Move) -> String {
        let mut text = String::new();
        self.append(&mut text, position, mv);
        text
    }

    /// As [`write`](Self::write), but for people: a pass is a word, and not the general's move to
    /// its own point that programs expect in a file.
    pub fn show(self, position: &impl Position, mv: Move) -> String {
        if mv.is_pass() && self != Self::Korean {
            "pass".to_owned()
        } else {
            self.write(position, mv)
        }
    }

    /// The texts of moves played one after another, up to the first that is illegal.
    pub fn write_line(
        self,
        position: &impl Position,
        moves: impl IntoIterator<Item = Move>,
    ) -> Vec<String> {
        let mut position = position.clone();
        let write_and_play = |mv| {
            position.is_legal(mv).then(|| {
                let text = self.write(&position, mv);
                position.make(mv);
                text
            })
        };
        moves.into_iter().map_while(write_and_play).collect()
    }

    pub(crate) fn append(self, text: &mut String, position: &impl Position, mv: Move) {
        #[cfg(feature = "definitions")]
        if let chuhe_rules::RuleSet::Defined(game) = position.rule_set() {
            return text.push_str(&match self {
                Self::Algebraic if position.is_legal(mv) => san::write(game, position, mv),
                _ => position.write_move(mv),
            });
        }
        if self == Self::Iccs {
            return write_points(text, mv);
        }
        let role = match mv.from() {
            Some(from) => position.board().piece_at(from).map(|piece| piece.role()),
            None => mv.dropped(),
        };
        match (self.in_variant(position.rule_set().variant()), role) {
            (Self::Algebraic, Some(role)) => algebraic::write(text, position, role, mv),
            (Self::Korean, Some(role)) => korean::write(text, position, role, mv),
            (Self::Japanese, Some(role)) => japanese::write(text, position, role, mv),
            (Self::Vietnamese, Some(role)) => vietnamese::write(text, position, role, mv),
            (script @ (Self::Chinese | Self::Traditional | Self::Wxf), Some(role))
                if mv.from().is_some() =>
            {
                relative::write(text, script, position, role, mv);
            }
            _ => write_points(text, mv),
        }
    }

    /// As [`read`](Self::read), but quicker for the plain coordinates that programs give.
    #[inline]
    pub fn read_given(position: &impl Position, text: &str) -> Result<Move, MoveError> {
        match text.parse() {
            Ok(mv) if !position.rule_set().is_defined() => position
                .check_move(mv)
                .map(|()| mv)
                .map_err(|reason| MoveError::Illegal { mv, reason }),
            _ => Self::read(position, text),
        }
    }

    /// Reads one move in any notation. Marks such as `+` and `!?` may follow it.
    ///
    /// Ranks count from 0 unless the text names a rank 10.
    pub fn read(position: &impl Position, text: &str) -> Result<Move, MoveError> {
        #[cfg(feature = "definitions")]
        if let chuhe_rules::RuleSet::Defined(game) = position.rule_set() {
            return san::read(game, position, text);
        }
        let mut cursor = Cursor::new(text.trim());
        let pass = cursor.attempt(Pattern::scan_pass);
        let pattern = pass.or_else(|| Pattern::scan(&mut cursor)).ok_or(MoveError::Unreadable)?;
        cursor.eat_while(|c| matches!(c, ' ' | '+' | '#' | '!' | '?' | '.'));
        if cursor.peek().is_some() {
            return Err(MoveError::Unreadable);
        }
        let mut dialect = Dialect::of(std::iter::once(&pattern));
        if !dialect.ranks_proved {
            dialect.first_rank = 0;
        }
        match pattern.legal_moves(position, dialect, None)?.as_slice() {
            &[mv] => Ok(mv),
            moves => Err(MoveError::Ambiguous(moves.to_vec())),
        }
    }
}

/// Why a text names no single legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not a move in any notation.
    #[error("not a move in any known notation")]
    Unreadable,
    /// A file stores a point that the board does not have.
    #[error("the move starts or ends off the board")]
    OffBoard,
    /// No piece stands where the text says, or the target is off the board.
    #[error("no piece of the side to move fits this move")]
    NoSuchPiece,
    /// It and all the moves after it are in the script of the side that is not to move.
    #[error("written as the other side's move, so one is missing before it")]
    OtherSide,
    /// Its number is higher than the moves before it allow.
    #[error("numbered {found} where {expected} is due, so moves are missing before it")]
    Misnumbered {
        /// The number that is due.
        expected: u32,
        /// The number that it has.
        found: u32,
    },
    /// The move that it names breaks a rule.
    #[error("{}", illegal(*mv, *reason, Variant::default()))]
    Illegal {
        /// The move.
        mv: Move,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
    /// It fits each of these legal moves.
    #[error("ambiguous: it could be {}", list_moves(.0))]
    Ambiguous(Vec<Move>),
    /// The same in a game from a file, with the moves in its coordinates.
    #[cfg(feature = "definitions")]
    #[error("ambiguous: it could be {}", .0.join(" or "))]
    AmbiguousIn(Vec<String>),
}

impl MoveError {
    /// Whether the text is a well-formed move that cannot be played.
    pub fn is_illegal(&self) -> bool {
        matches!(self, Self::Illegal { .. } | Self::NoSuchPiece)
    }

    /// A whole sentence on why `text` was refused in `position`.
    pub fn refusal(&self, position: &impl Position, text: &str) -> String {
        let text = String::from_iter(text.chars().take(40));
        match *self {
            Self::Illegal { mv, reason } => {
                let reason = reason.text_in(position.rule_set().variant());
                format!("{} is illegal: {reason}", position.write_move(mv))
            }
            Self::NoSuchPiece => format!("{text} is illegal: {self}"),
            _ => format!("{text:?}: {self}"),
        }
    }

    /// What it displays as, but with the sides called as they are in `variant`.
    pub fn text_in(&self, variant: Variant) -> String {
        match *self {
            Self::Illegal { mv, reason } => illegal(mv, reason, variant),
            _ => self.to_string(),
        }
    }
}

fn illegal(mv: Move, reason: IllegalMove, variant: Variant) -> String {
    #[cfg(feature = "definitions")]
    if let IllegalMove::Defined { text } = reason {
        return format!("it is illegal: {text}");
    }
    format!("{mv} is illegal: {}", reason.text_in(variant))
}

fn list_moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" or ")
}
