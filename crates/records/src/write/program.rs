//! The PGN that other programs import.

use chuhe_rules::Variant;

/// A program that reads only its own kind of PGN, without variations or annotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Program {
    /// XQWizard and vschess, for xiangqi: moves are `H2-E2`.
    XqWizard,
    /// pychess and Fairy-Stockfish, for xiangqi and janggi: Red is `White`, and moves are `Che3`.
    Pychess,
}

crate::named!(Program {
    XqWizard => "xqwizard" | "vschess",
    Pychess => "pychess",
});

impl Program {
    /// What people call it.
    pub const fn title(self) -> &'static str {
        match self {
            Self::XqWizard => "XQWizard, vschess",
            Self::Pychess => "pychess",
        }
    }

    /// Whether the program knows this game.
    pub fn plays(self, variant: Variant) -> bool {
        variant == Variant::Xiangqi || self == Self::Pychess && variant == Variant::Janggi
    }
}
