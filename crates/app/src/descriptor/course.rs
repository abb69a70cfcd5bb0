//! A game's lessons, from `courses.json`. The positions and goals of their steps are in `learn`.

use std::collections::BTreeMap;

use chuhe_rules::{Point, Role, Variant};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// Part of its address.
    pub(super) id: String,
    group: LessonGroup,
    /// Without one, it has the name of its piece.
    title: Option<LessonTitle>,
    /// The piece on its card.
    role: Role,
    #[serde(default)]
    crowned: bool,
    pub(super) steps: Vec<LessonStep>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum LessonGroup {
    Pieces,
    Rules,
    Endings,
}

/// The page has a phrase for each.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum LessonTitle {
    Bikjang,
    CheckAndMate,
    Checkmate,
    Differences,
    DragonKing,
    Drop,
    DrunkElephant,
    FacingGenerals,
    Pass,
    PerpetualChase,
    PerpetualCheck,
    Prince,
    PushBackMate,
    RoyalForks,
    Stalemate,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub(crate) struct LessonStep {
    /// Its exercise, for which the page has a prompt.
    pub(super) id: String,
    /// Points that the prompt says are blocked or barred.
    #[serde(default)]
    crosses: Vec<Point>,
    /// Whether each move is shown by an arrow.
    #[serde(default)]
    guided: bool,
}

pub(super) fn of(variant: Variant) -> Vec<Lesson> {
    let mut courses: BTreeMap<Variant, Vec<Lesson>> =
        serde_json::from_str(include_str!("courses.json")).expect("the tests read the courses");
    courses.remove(&variant).unwrap_or_default()
}
