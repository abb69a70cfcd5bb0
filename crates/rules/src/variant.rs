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
    /// Any game from a file. Which one, only its [`RuleSet`](crate::RuleSet) says, so this is not
    /// in [`Variant::ALL`] and no text parses to it.
    #[cfg(feature = "definitions")]
    #[cfg_attr(feature = "serde", serde(skip_deserializing))]
    Defined,
}

/// What is true of a game under any switches.
struct Facts {
    name: &'static str,
    sides: [&'static str; 2],
    hands: bool,
    river: bool,
    passes: bool,
    arranging_order: &'static [Side],
}

const XIANGQI: Facts = Facts {
    name: "xiangqi",
    sides: ["Red", "Black"],
    hands: false,
    river: true,
    passes: false,
    arranging_order: &[],
};

impl Variant {
    /// Every built-in game.
    pub const ALL: &'static [Variant] = &[Variant::Xiangqi, Variant::Asakura, Variant::Janggi];

    const fn facts(self) -> Facts {
        match self {
            Variant::Xiangqi => XIANGQI,
            Variant::Asakura => Facts { name: "asakura", hands: true, ..XIANGQI },
            Variant::Janggi => Facts {
                name: "janggi",
                sides: ["Cho", "Han"],
                river: false,
                passes: true,
                arranging_order: &[Side::Black, Side::Red],
                ..XIANGQI
            },
            #[cfg(feature = "definitions")]
            Variant::Defined => Facts {
                name: "defined",
                sides: ["First player", "Second player"],
                river: false,
                ..XIANGQI
            },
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

    /// Whether a player may pass.
    pub const fn has_passes(self) -> bool {
        self.facts().passes
    }

    /// The side that is first to choose a [`Formation`](crate::Formation), in a game that has them.
    ///
    /// ```
    /// use chuhe_rules::{Side, Variant};
    ///
    /// assert_eq!(Variant::Janggi.first_to_arrange(), Some(Side::Black));
    /// assert_eq!(Variant::Janggi.next_to_arrange(Side::Black), Some(Side::Red));
    /// assert_eq!(Variant::Janggi.next_to_arrange(Side::Red), None);
    /// assert_eq!(Variant::Xiangqi.first_to_arrange(), None);
    /// ```
    pub const fn first_to_arrange(self) -> Option<Side> {
        self.facts().arranging_order.first().copied()
    }

    /// The side that chooses its [`Formation`](crate::Formation) after `side`, unless play begins.
    pub fn next_to_arrange(self, side: Side) -> Option<Side> {
        self.facts().arranging_order.iter().copied().skip_while(|&chooser| chooser != side).nth(1)
    }

    /// What its players call a side, in English.
    pub const fn side_name(self, side: Side) -> &'static str {
        self.facts().sides[side.index()]
    }

    /// One of this crate's messages, with the sides called by this game's names. Values such as a
    /// [`Side`] or an [`Outcome`](crate::referee::Outcome) belong to no game, and say Red and Black.
    #[deprecated = "it changes quoted text too; use the value's own `text_in`"]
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

/// Any text and not a union, so that a page needs no change for a new game.
#[cfg(feature = "typescript")]
impl ts_rs::TS for Variant {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        "Variant".to_owned()
    }

    fn inline(_: &ts_rs::Config) -> String {
        "string".to_owned()
    }

    fn decl(_: &ts_rs::Config) -> String {
        "type Variant = string;".to_owned()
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
