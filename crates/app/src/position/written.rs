//! Moves and points on the wire, in the game's own coordinates.

use std::fmt;

use chuhe_rules::{AnyPosition, Move, Point, Position, RuleSet};
use serde::{Deserialize, Deserializer, Serialize};

use crate::error::{ApiError, ErrorCode};

/// Such as `h2e2`, `P@e4` or `a9a10+`. Only a position can say which move it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct WrittenMove(String);

impl WrittenMove {
    pub(crate) fn of(position: &AnyPosition, mv: Move) -> Self {
        Self(position.write_move(mv))
    }

    /// Legal moves that follow one another.
    pub(crate) fn line(start: &AnyPosition, moves: &[Move]) -> Vec<Self> {
        start.write_line(moves).into_iter().map(Self).collect()
    }

    /// Moves of a built-in game, which may be illegal.
    pub(crate) fn each(moves: &[Move]) -> Vec<Self> {
        moves.iter().map(|mv| Self(mv.to_string())).collect()
    }

    /// The move may be illegal.
    pub(crate) fn read(&self, position: &AnyPosition) -> Result<Move, ApiError> {
        // In a game from a file it depends on the pieces which promotions can be read.
        let code = if position.rule_set().is_defined() {
            ErrorCode::IllegalMove
        } else {
            ErrorCode::BadRequest
        };
        position.read_move(&self.0).map_err(|why| ApiError::new(code, why))
    }

    /// Moves that follow one another, all of which must be legal.
    pub(crate) fn read_line<'a>(
        start: &AnyPosition,
        line: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Vec<Move>, ApiError> {
        let mut position = start.clone();
        let play = |written: &Self| {
            let mv = written.read(&position)?;
            position.play(mv)?;
            Ok(mv)
        };
        line.into_iter().map(play).collect()
    }
}

/// Whether it could be a move in some game.
fn has_shape_of_move(text: &str) -> bool {
    fn after_point(text: &str) -> Option<&str> {
        let rank = text.strip_prefix(|file: char| matches!(file, 'a'..='i' | 'A'..='I'))?;
        rank.strip_prefix("10").or_else(|| rank.strip_prefix(|digit: char| digit.is_ascii_digit()))
    }
    let drop = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
    let target = drop.and_then(|rest| rest.strip_prefix('@')).or_else(|| after_point(text));
    let suffix = target.and_then(|rest| after_point(rest.strip_prefix('-').unwrap_or(rest)));
    suffix.is_some_and(|suffix| match suffix.strip_prefix('=').unwrap_or(suffix).as_bytes() {
        [] | [b'+'] => true,
        [letter] => letter.is_ascii_alphabetic(),
        _ => false,
    })
}

impl<'de> Deserialize<'de> for WrittenMove {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.parse::<Move>() {
            Err(why) if !has_shape_of_move(&text) => Err(serde::de::Error::custom(why)),
            _ => Ok(Self(text)),
        }
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(feature = "typescript")]
impl ts_rs::TS for WrittenMove {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        Move::name(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        Move::inline(config)
    }
}

pub(crate) fn point_name(rules: RuleSet, point: Point) -> String {
    match rules {
        RuleSet::Defined(game) => game.layout().name_of(point),
        _ => point.to_string(),
    }
}

/// Serde for a move that passes between a room and its job, where no position is at hand.
pub(crate) mod as_bits {
    use chuhe_rules::Move;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(mv: &Move, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(mv.to_bits())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(bits: D) -> Result<Move, D::Error> {
        Move::from_bits_with_choice(u16::deserialize(bits)?).ok_or(D::Error::custom("no move"))
    }
}
