//! The lessons that come with the app. Their words are in `web/src/learn`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chuhe_rules::{AnyPosition, Move, RuleSet, Variant};
use serde::Deserialize;

use super::contrast::Contrast;
use super::goal::Goal;

/// The steps of all lessons, by id.
pub(super) static STEPS: LazyLock<BTreeMap<String, Exercise>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("lessons.json")).expect("the tests read the lessons")
});

/// A position in which the learner is to move, and what to achieve.
#[derive(Deserialize)]
pub(super) struct Exercise {
    pub(super) variant: Variant,
    pub(super) fen: String,
    /// The move that led to the position.
    pub(super) last_move: Option<Move>,
    pub(super) contrast: Option<Contrast>,
    pub(super) goal: Goal,
}

impl Exercise {
    pub(super) fn start(&self) -> AnyPosition {
        self.start_in(self.variant)
    }

    pub(super) fn start_in(&self, variant: Variant) -> AnyPosition {
        let start = RuleSet::new(variant).parse_fen(&self.fen);
        start.unwrap_or_else(|fault| panic!("the exercise {} is invalid: {fault}", self.fen))
    }
}
