//! The two ways in which engines number the ranks.

use chuhe_rules::{AnyPosition, Move, Point, Position};

/// How moves number the ranks.
///
/// ```
/// use chuhe_engine::protocol::Ranks;
///
/// let mv = Ranks::FromOne.read("h10g8").unwrap();
/// assert_eq!(Ranks::FromZero.write(mv), "h9g7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranks {
    /// 0 to 9, as nearly all xiangqi programs do.
    #[default]
    FromZero,
    /// 1 to 10, as Fairy-Stockfish does in UCI.
    FromOne,
}

impl Ranks {
    /// `0-9` or `1-10`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FromZero => "0-9",
            Self::FromOne => "1-10",
        }
    }

    /// The numbering whose name or first rank this is.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "0" | "0-9" => Some(Self::FromZero),
            "1" | "1-10" => Some(Self::FromOne),
            _ => None,
        }
    }

    /// The move that `text` names in this numbering.
    pub fn read(self, text: &str) -> Option<Move> {
        if self == Self::FromZero {
            return text.parse().ok();
        }
        let mut lowered = String::new();
        let mut rest = text;
        while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
            let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
            let rank: u32 = rest[start..rest.len() - after.len()].parse().ok()?;
            lowered.push_str(&rest[..start]);
            lowered.push(char::from_digit(rank.checked_sub(1)?, 10)?);
            rest = after;
        }
        (lowered + rest).parse().ok()
    }

    /// A move's text in this numbering.
    pub fn write(self, mv: Move) -> String {
        let first = usize::from(self == Self::FromOne);
        let point = |point: Point| format!("{}{}", point.file(), point.rank().index() + first);
        let origin =
            mv.from().map(point).or(mv.dropped().map(|role| format!("{}@", role.letter())));
        origin.unwrap_or_default() + &point(mv.to())
    }

    /// As [`read`](Self::read), for any game. One from a file has a numbering of its own.
    pub fn read_in(self, position: &AnyPosition, text: &str) -> Option<Move> {
        if position.rule_set().is_defined() {
            position.read_move(text).ok()
        } else {
            self.read(text)
        }
    }

    /// As [`write_line`](Self::write_line), for legal moves from a position of any game.
    pub fn write_in(self, position: &AnyPosition, moves: &[Move]) -> String {
        if position.rule_set().is_defined() {
            position.write_line(moves).join(" ")
        } else {
            self.write_line(moves)
        }
    }

    /// Moves with a space between them.
    pub fn write_line(self, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.write(mv)).collect::<Vec<_>>().join(" ")
    }
}
