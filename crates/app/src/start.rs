//! How requests name a game and its first position.

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position, RuleSet};
use chuhe_store::game_id::GameId;
use serde::{Deserialize, Serialize};

use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::position::WrittenMove;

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
    pub variant: GameId,
    /// `name=value,name=value`; empty for the usual rules.
    pub rules: String,
    /// Empty for the usual starting position.
    pub fen: String,
}

impl Start {
    pub fn of(position: &AnyPosition) -> Self {
        let rules = position.rule_set();
        Self { variant: GameId::of(rules), rules: rules.changed_switches(), fen: position.fen() }
    }

    pub fn rule_set(&self) -> Result<RuleSet, ApiError> {
        Ok(self.variant.with_switches(&self.rules)?)
    }

    pub fn position(&self) -> Result<AnyPosition, ApiError> {
        let rules = self.rule_set()?;
        Ok(if self.fen.trim().is_empty() { rules.start() } else { rules.parse_fen(&self.fen)? })
    }

    /// The game after `moves`, which may go on past a repetition, as records do.
    pub(crate) fn game(&self, moves: &[WrittenMove]) -> Result<Game, ApiError> {
        if moves.len() > MAX_PLIES {
            return Err(too_long());
        }
        let mut game = Game::from_position(self.position()?);
        for (ply, written) in (1..).zip(moves) {
            let refused = |why| ApiError::refused(why, self.variant.variant());
            let mv = written.read(game.position());
            mv.and_then(|mv| game.play_on(mv).map_err(refused)).map_err(|error| ApiError {
                message: format!("ply {ply}, {written}: {}", error.message),
                ..error.with(Detail::Ply(ply, written.to_string()))
            })?;
        }
        Ok(game)
    }
}
