//! The codes of the Encyclopaedia of Chinese Chess Openings.

mod range;
mod tree;
mod wxf;

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use chuhe_records::Record;
use chuhe_rules::{AnyPosition, Move, Position, Variant, Xiangqi};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use self::range::EccoRange;
use self::tree::Tree;

static TREE: LazyLock<Tree> = LazyLock::new(|| Tree::read(include_str!("tree.txt")));

/// An opening's code, from `A00` to `E99`. It displays, parses and serializes as that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ecco(u16);

/// Text that is no [`Ecco`] or [`EccoRange`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an ECCO code from A00 to E99")]
pub struct ParseEccoError(String);

impl Ecco {
    /// `A00`, which ECCO also gives to games from any other start.
    pub const IRREGULAR: Self = Self(0);

    /// No later move changes a game's code.
    pub const PLIES: usize = 16;

    /// The code that fits the moves so far, which is also that of their mirror image.
    ///
    /// Only xiangqi from its usual start has one, from the first move on. An illegal move ends the
    /// line.
    pub fn of(start: &AnyPosition, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        static USUAL: LazyLock<Xiangqi> = LazyLock::new(Xiangqi::default);
        if start.rule_set().variant() != Variant::Xiangqi || start.hash() != USUAL.hash() {
            return None;
        }
        let line = wxf::line(USUAL.clone(), moves.into_iter().take(Self::PLIES));
        (!line.is_empty()).then(|| TREE.classify(&line))
    }

    /// The code of the main line, whatever the record's tags say.
    pub fn of_record(record: &Record) -> Option<Self> {
        Self::of(record.start(), record.main_moves())
    }

    /// From 0 for `A00` to 499 for `E99`.
    pub const fn number(self) -> u16 {
        self.0
    }

    /// The code with this [`number`](Self::number).
    pub const fn from_number(number: u16) -> Option<Self> {
        if number < 500 { Some(Self(number)) } else { None }
    }
}

impl fmt::Display for Ecco {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:02}", char::from(b'A' + (self.0 / 100) as u8), self.0 % 100)
    }
}

impl FromStr for Ecco {
    type Err = ParseEccoError;

    fn from_str(text: &str) -> Result<Self, ParseEccoError> {
        match *text.to_ascii_uppercase().as_bytes() {
            [volume @ b'A'..=b'E', tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Ok(Self(
                u16::from(volume - b'A') * 100 + u16::from((tens - b'0') * 10 + (units - b'0')),
            )),
            _ => Err(ParseEccoError(text.to_owned())),
        }
    }
}

impl Serialize for Ecco {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Ecco {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
