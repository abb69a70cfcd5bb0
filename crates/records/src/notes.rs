//! What an annotator attaches to a move.

use std::fmt;

/// A numeric annotation glyph, as in PGN's `$1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Nag(pub u8);

const GLYPHS: [(u8, &str); 12] = [
    (1, "!"),
    (2, "?"),
    (3, "!!"),
    (4, "??"),
    (5, "!?"),
    (6, "?!"),
    (14, "+="),
    (15, "=+"),
    (16, "+/-"),
    (17, "-/+"),
    (18, "+-"),
    (19, "-+"),
];

impl Nag {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// The annotation that a sign such as `!?` or `+-` stands for.
    pub fn from_glyph(glyph: &str) -> Option<Self> {
        GLYPHS.iter().find(|(_, sign)| *sign == glyph).map(|&(number, _)| Self(number))
    }

    /// The usual sign for this annotation, if it has one.
    pub fn glyph(self) -> Option<&'static str> {
        GLYPHS.iter().find(|(number, _)| *number == self.0).map(|&(_, sign)| sign)
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "${}", self.0)
    }
}

/// The comments and annotations on one node of a game tree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The comment after the move; on the root, the comment before the game.
    pub comment: String,
    /// The comment before the first move of a variation.
    pub lead_in: String,
    /// The annotations of the move.
    pub nags: Vec<Nag>,
}

impl Notes {
    pub(crate) const NONE: &'static Self =
        &Self { comment: String::new(), lead_in: String::new(), nags: Vec::new() };

    /// Whether there is no comment and no annotation.
    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.lead_in.is_empty() && self.nags.is_empty()
    }

    /// Adds `text`, unless it is empty, to the comment, on a line of its own.
    pub fn add_comment(&mut self, text: &str) {
        append_line(&mut self.comment, text);
    }

    /// Adds an annotation, unless the move has it already.
    pub fn add_nag(&mut self, nag: Nag) {
        if !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }

    /// Gives comments the one form that every format can carry: LF line ends, no blank edges.
    pub(crate) fn tidy(&mut self) {
        for text in [&mut self.comment, &mut self.lead_in] {
            if text.contains('\r') || text.trim_ascii().len() != text.len() {
                *text = text.trim_ascii().replace("\r\n", "\n").replace('\r', "\n");
            }
        }
    }
}

pub(crate) fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
