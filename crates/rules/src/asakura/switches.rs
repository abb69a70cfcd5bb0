//! Asakura xiangqi's rule switches.

use super::Asakura;
use crate::referee::{Judge, Regulations};
use crate::rule_set::Rules;
use crate::{AnyPosition, Role, Setup, SetupError, Switch};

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
    fn switches(self) -> Vec<Switch> {
        vec![
            Switch::choice("general", &["dragon", "king", "palace"], self.general as usize),
            Switch::choice("princes", &["on", "off"], usize::from(!self.princes)),
            Switch::choice("drops", &["on", "off"], usize::from(!self.drops)),
            Switch::choice("cannon", &["xiangqi", "janggi"], self.cannon as usize),
            Switch::choice("soldier", &["xiangqi", "janggi"], self.soldier as usize),
            Switch::choice("ending", &["mate", "capture"], self.ending as usize),
        ]
    }

    fn set(&mut self, name: &str, value: &str) {
        let style = if value == "janggi" { PieceStyle::Janggi } else { PieceStyle::Xiangqi };
        match (name, value) {
            ("general", "king") => self.general = GeneralMoves::King,
            ("general", "palace") => self.general = GeneralMoves::Palace,
            ("general", _) => self.general = GeneralMoves::Dragon,
            ("princes", _) => self.princes = value == "on",
            ("drops", _) => self.drops = value == "on",
            ("cannon", _) => self.cannon = style,
            ("soldier", _) => self.soldier = style,
            (_, "capture") => self.ending = Ending::Capture,
            _ => self.ending = Ending::Mate,
        }
    }

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        Asakura::new(setup, self).map(Into::into)
    }

    #[inline]
    fn regulations(self) -> Regulations {
        Regulations {
            judge: Judge::ChecksOnly,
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
