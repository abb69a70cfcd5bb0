//! What can be wrong with a record, and where.

use std::fmt;

use chuhe_rules::{Move, Point, PositionError, RuleError, Side, Variant};

use crate::MoveError;
use crate::notation::fold;

/// How much of a game a [`Problem`] costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The main line was read to its end, but something was left out or had to be guessed.
    Warning,
    /// The main line is cut short, or there is no game at all.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Error { "error" } else { "warning" })
    }
}

/// A fault in a file. It prints as its place and its cause: `game 2, ply 18, line 40: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Problem {
    /// What it costs.
    pub severity: Severity,
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The move, counting the game's first as 1; 0 is the start position.
    pub ply: Option<usize>,
    /// Whether that move is off the main line.
    pub in_variation: bool,
    /// The line of a text file, from 1.
    pub line: Option<u64>,
    /// What is wrong.
    pub cause: Cause,
    /// Gives the sides their names.
    pub(super) variant: Variant,
}

impl Problem {
    /// The game whose names the sides and pieces have in the message.
    pub fn variant(&self) -> Variant {
        self.variant
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self.cause, Cause::NoGame | Cause::OtherFormat(_)) {
            write!(f, "game {}", self.game)?;
            if let Some(ply) = self.ply {
                write!(f, ", ply {ply}{}", if self.in_variation { " in a variation" } else { "" })?;
            }
            if let Some(line) = self.line {
                write!(f, ", line {line}")?;
            }
            f.write_str(": ")?;
        }
        f.write_str(&self.cause.text_in(self.variant))
    }
}

/// What is wrong in a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    /// `text` is empty where the format stores points and not text.
    #[error("{}", bad_move(text, error, Variant::default()))]
    Move { text: String, error: MoveError },
    #[error(
        "`{text}` could be {taken} or {other}, and the moves after it allow both; took {taken}"
    )]
    GuessedMove { text: String, taken: Move, other: Move },
    #[error("the moves are legal whether ranks count from 0 or from 1; took {first_rank}")]
    GuessedRanks { first_rank: u8 },
    #[error("{}", guessed_turn(*side, Variant::default()))]
    GuessedTurn { side: Side },
    #[error("bad start: {0}")]
    Start(PositionError),
    #[error("a heading with an empty board, not a game: the start position has no general")]
    Heading,
    #[error("{0}")]
    Rules(RuleError),
    #[error("`{0}` is not a move; kept as a comment")]
    TextAmongMoves(String),
    #[error("skipped `{0}`")]
    Skipped(String),
    #[error("the moves end in {ending} but the Result tag says {tag}; kept the tag")]
    ResultsDiffer { tag: String, ending: String },
    /// For other crates' readers; those of this one give a [`Flaw`].
    #[error("{0}")]
    Malformed(String),
    #[error("the file ends in the middle of this game")]
    Truncated,
    #[error("over the limit of {most} {unit}")]
    OverLimit { most: usize, unit: &'static str },
    #[error("{0} more warnings are not listed")]
    MoreWarnings(usize),
    #[error(
        "no game found: this is not PGN, XQF, DhtmlXQ, CBR, CBL, CBF, PFC, WXF, GIB, JSON, moves or FENs"
    )]
    NoGame,
    #[error("this is {0}, not a game record")]
    OtherFormat(&'static str),
    #[error("cannot read on: {0}")]
    Io(String),
    #[error("took this for a game of {variant}, since it names none")]
    GuessedGame { variant: Variant },
    #[error("{0}")]
    Flaw(Flaw),
}

/// A breach of a format's own rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Flaw {
    #[error("some bytes are not text in the file's encoding, and became �")]
    BadBytes,
    #[error("the tag {0} is not closed; took the rest of its line")]
    OpenTag(String),
    #[error("a comment is never closed, so moves may be lost in it")]
    OpenComment,
    #[error("a `(` is never closed, so the main line may be cut short")]
    OpenVariation,
    #[error("the tag {name} is given twice; dropped `{dropped}`")]
    RepeatedTag { name: String, dropped: String },
    #[error("this move is numbered {found} where {expected} is due")]
    MoveNumber { expected: u32, found: u32 },
    #[error("the record states {stated} plies and has {found}")]
    Length { stated: usize, found: usize },
    #[error("bad start: two pieces stand on {0}")]
    SharedPoint(Point),
    #[error("bad start: binit is not 64 digits")]
    PieceList,
    #[error("bad start: {0:#04x} is no piece")]
    PieceCode(u8),
    #[error("bad start: `{0}` is no janggi set-up")]
    Formation(String),
    #[error("not a game in JSON: {0}")]
    Json(String),
    #[error("the XML is broken: {0}")]
    Xml(String),
    #[error("{format} of version {version} needs a newer Chuhe")]
    Version { format: &'static str, version: u32 },
    #[error("`moves` is not the main line of `tree`; kept `tree`")]
    TreeDiffers,
    #[error("node {0} of `tree` comes before its parent")]
    OrphanNode(usize),
    #[error("line {line} leaves line {parent} where that has no move; skipped")]
    OrphanLine { line: u32, parent: u32 },
    #[error("a move numbered {0} follows no move; the game stops here")]
    OrphanMove(usize),
    #[error("the library's index points at something that is no record")]
    IndexEntry,
    #[error("the game's fields do not fit in its stated size")]
    GameSize,
}

impl From<Flaw> for Cause {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

fn bad_move(text: &str, error: &MoveError, variant: Variant) -> String {
    let quoted = if text.is_empty() { String::new() } else { format!("`{text}`: ") };
    format!("{quoted}{}; the line stops here", error.text_in(variant))
}

fn guessed_turn(side: Side, variant: Variant) -> String {
    let [mover, other] = [side, !side].map(|side| variant.side_name(side));
    format!("took {mover} to move first, since {other} cannot")
}

impl Cause {
    /// What it displays as, but with the sides called as they are in `variant`.
    pub fn text_in(&self, variant: Variant) -> String {
        match self {
            Self::Move { text, error } => bad_move(text, error, variant),
            Self::GuessedTurn { side } => guessed_turn(*side, variant),
            _ => self.to_string(),
        }
    }

    pub(crate) fn too_many_moves() -> Self {
        Self::OverLimit { most: crate::limits::MOVES, unit: "moves in one game" }
    }

    pub(crate) fn game_too_large() -> Self {
        Self::OverLimit { most: crate::limits::GAME_BYTES, unit: "bytes in one game" }
    }

    pub(crate) fn from_io(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::UnexpectedEof => Self::Truncated,
            _ => Self::Io(error.to_string()),
        }
    }
}

/// The start of a user's text, fit to quote on one line of a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().map(|c| if c == '\n' || fold(c) == ' ' { ' ' } else { c });
    let mut start: String = chars.by_ref().take(40).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}
