//! Asakura xiangqi's rule switches.

use super::Asakura;
use crate::referee::{Judge, Regulations};
use crate::rule_set::Rules;
use crate::switch::{Declaration, choice};
use crate::{AnyPosition, Role, Setup, SetupError};

/// How the general moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GeneralMoves {
    /// As a chariot, or one step diagonally.
    #[default]
    Dragon,
    /// One step any way.
    King,
    /// As in xiangqi, with its palace and its rule against facing generals.
    Palace,
}

/// Which game a piece's move is taken from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PieceStyle {
    /// Xiangqi's.
    #[default]
    Xiangqi,
    /// Janggi's.
    Janggi,
}

/// How a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A side must keep its last royal safe, and loses when it has no legal move.
    #[default]
    Mate,
    /// Check may be ignored, and a side loses when it has no royal.
    Capture,
}

/// Asakura xiangqi's rule switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct AsakuraRules {
    /// `general`.
    pub general: GeneralMoves,
    /// `princes`: whether an elephant beyond the river is royal.
    pub princes: bool,
    /// `drops`: whether captured pieces go to the capturer's hand.
    pub drops: bool,
    /// `cannon`: janggi's jumps to move as well as to capture, and never jumps or takes a cannon.
    pub cannon: PieceStyle,
    /// `soldier`: janggi's steps sideways on both halves of the board.
    pub soldier: PieceStyle,
    /// `ending`.
    pub ending: Ending,
}

impl Default for AsakuraRules {
    fn default() -> AsakuraRules {
        AsakuraRules {
            general: GeneralMoves::default(),
            princes: true,
            drops: true,
            cannon: PieceStyle::default(),
            soldier: PieceStyle::default(),
            ending: Ending::default(),
        }
    }
}

impl Rules for AsakuraRules {
    const SWITCHES: &'static [Declaration<Self>] = &[
        choice!("general", Moves, general {
            "dragon" => GeneralMoves::Dragon,
            "king" => GeneralMoves::King,
            "palace" => GeneralMoves::Palace,
        }),
        choice!("princes", Moves, princes { "on" => true, "off" => false }),
        choice!("drops", Moves, drops { "on" => true, "off" => false }),
        choice!("cannon", Moves, cannon {
            "xiangqi" => PieceStyle::Xiangqi,
            "janggi" => PieceStyle::Janggi,
        }),
        choice!("soldier", Moves, soldier {
            "xiangqi" => PieceStyle::Xiangqi,
            "janggi" => PieceStyle::Janggi,
        }),
        choice!("ending", Moves, ending { "mate" => Ending::Mate, "capture" => Ending::Capture }),
    ];

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        Asakura::new(setup, self).map(Into::into)
    }

    #[inline]
    fn regulations(self) -> Regulations {
        Regulations {
            judge: Judge::ChecksOnly,
            occurrence: 3,
            limit: Some(60),
            discounts_checks: false,
            scale: None,
            counts_repetitions: false,
            has_dead_positions: false,
            attackers: match self.general {
                GeneralMoves::Palace => &Role::IN_HAND,
                _ => &Role::ALL,
            },
        }
    }
}
