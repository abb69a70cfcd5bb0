//! One piece in one position, under the rules of two games.

use chuhe_rules::{Point, Position, Variant};
use serde::{Deserialize, Serialize};

use super::catalogue::Exercise;

#[derive(Deserialize)]
pub(super) struct Contrast {
    /// The game that the exercise's own is set against.
    variant: Variant,
    piece: Point,
}

/// Where the piece may go in one game.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Reach {
    variant: Variant,
    pub(super) points: Vec<Point>,
}

impl Reach {
    /// In the other game and then in its own, or nothing if the exercise makes no contrast.
    pub(super) fn compare(exercise: &Exercise) -> Vec<Self> {
        let Some(contrast) = &exercise.contrast else { return Vec::new() };
        let reach = |variant| {
            let points = exercise.start_in(variant).reach(contrast.piece).into_iter().collect();
            Self { variant, points }
        };
        [contrast.variant, exercise.variant].map(reach).into()
    }
}
