//! The games.

use std::fmt;
use std::str::FromStr;

use crate::fen::excerpt;
use crate::rule_set::list;
use crate::{RuleError, Side};

/// A game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Variant {
    /// Chinese chess.
    #[default]
    Xiangqi,
    /// Xiangqi with drops, a dragon-king general and princes.
    Asakura,
    /// Korean chess.
    Janggi,
}

/// What is true of a game under any switches.
struct Facts {
    name: &'static str,
    sides: [&'static str; 2],
    hands: bool,
    river: bool,
}

const XIANGQI: Facts =
    Facts { name: "xiangqi", sides: ["Red", "Black"], hands: false, river: true };

impl Variant {
    /// Every game.
    pub const ALL: &'static [Variant] = &[Variant::Xiangqi, Variant::Asakura, Variant::Janggi];

    const fn facts(self) -> Facts {
        match self {
            Variant::Xiangqi => XIANGQI,
            Variant::Asakura => Facts { name: "asakura", hands: true, ..XIANGQI },
            Variant::Janggi => {
                Facts { name: "janggi", sides: ["Cho", "Han"], river: false, ..XIANGQI }
            }
        }
    }

    /// Its name in commands and files.
    pub const fn name(self) -> &'static str {
        self.facts().name
    }

    /// Whether its positions have hands, under any switches.
    pub const fn has_hands(self) -> bool {
        self.facts().hands
    }

    /// Whether its board has a river.
    pub const fn has_river(self) -> bool {
        self.facts().river
    }

    /// What its players call a side, in English.
    pub const fn side_name(self, side: Side) -> &'static str {
        self.facts().sides[side.index()]
    }

    /// One of this crate's messages, with the sides called by this game's names. Values such as a
    /// [`Side`] or an [`Outcome`](crate::referee::Outcome) belong to no game, and say Red and Black.
    pub fn with_side_names(self, message: impl fmt::Display) -> String {
        let rename = |text: String, side| {
            text.replace(Variant::Xiangqi.side_name(side), self.side_name(side))
        };
        Side::ALL.into_iter().fold(message.to_string(), rename)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Variant, RuleError> {
        let known = Variant::ALL.iter().copied();
        known.clone().find(|variant| variant.name().eq_ignore_ascii_case(name.trim())).ok_or_else(
            || RuleError::UnknownVariant {
                name: excerpt(name),
                known: list(known.map(Variant::name)),
            },
        )
    }
}
