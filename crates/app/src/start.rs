//! How requests name a game and its first position.

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Variant};
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, Detail, ErrorCode, Limit};

/// The longest game that the server keeps or replays.
pub(crate) const MAX_PLIES: usize = 10_000;

pub(crate) fn too_long() -> ApiError {
    ApiError::new(ErrorCode::TooLarge, format!("a game may have at most {MAX_PLIES} plies"))
        .with(Detail::Limit(Limit::GamePlies, MAX_PLIES))
}

/// A game, its rule switches and a position.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Start {
    pub variant: Variant,
    /// `name=value,name=value`; empty for the usual rules.
    pub rules: String,
    /// Empty for the usual starting position.
    pub fen: String,
}

impl Start {
    pub fn of(position: &AnyPosition) -> Self {
        let rules = position.rule_set();
        Self { variant: rules.variant(), rules: rules.changed_switches(), fen: position.fen() }
    }

    pub fn rule_set(&self) -> Result<RuleSet, ApiError> {
        Ok(RuleSet::parse(self.variant, &self.rules)?)
    }

    pub fn position(&self) -> Result<AnyPosition, ApiError> {
        let rules = self.rule_set()?;
        Ok(if self.fen.trim().is_empty() { rules.start() } else { rules.parse_fen(&self.fen)? })
    }

    /// The game after `moves`, which may go on past a repetition, as records do.
    pub(crate) fn game(&self, moves: &[Move]) -> Result<Game, ApiError> {
        if moves.len() > MAX_PLIES {
            return Err(too_long());
        }
        let mut game = Game::from_position(self.position()?);
        for (index, &mv) in moves.iter().enumerate() {
            game.play_on(mv).map_err(|why| ApiError {
                message: format!("ply {}, {mv}: {}", index + 1, why.text_in(self.variant)),
                ..ApiError::from(why).with(Detail::Ply(index + 1, mv.to_string()))
            })?;
        }
        Ok(game)
    }
}
