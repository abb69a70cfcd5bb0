//! The exercises that come with the app. The lessons' words are in `web/src/learn`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::LazyLock;

use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Variant};
use serde::{Deserialize, Serialize};

use super::contrast::Contrast;
use super::goal::Goal;

pub(super) static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::read().expect("the tests read the built-in exercises"));

pub(super) struct Catalogue {
    /// The steps of all lessons and every puzzle, by id.
    pub(super) exercises: BTreeMap<String, Exercise>,
    /// The shortest first.
    pub(super) puzzles: Vec<PuzzleSummary>,
}

/// A position in which the learner is to move, and what to achieve.
#[derive(Deserialize)]
pub(super) struct Exercise {
    pub(super) variant: Variant,
    fen: String,
    /// The move that led to the position.
    pub(super) last_move: Option<Move>,
    pub(super) contrast: Option<Contrast>,
    pub(super) goal: Goal,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PuzzleSummary {
    /// The hash of its position, so that it stays the same when the set is mined again.
    pub(super) id: String,
    pub(super) variant: Variant,
    fen: String,
    pub(super) mate_in: u32,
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

impl Catalogue {
    fn read() -> Result<Self, Box<dyn Error>> {
        let exercises = serde_json::from_str(include_str!("lessons.json"))?;
        let mut catalogue = Self { exercises, puzzles: Vec::new() };
        for row in include_str!("puzzles.tsv").lines().skip(1) {
            catalogue.add_puzzle(row)?;
        }
        Ok(catalogue)
    }

    fn add_puzzle(&mut self, row: &str) -> Result<(), Box<dyn Error>> {
        let [variant, fen, last_move, solution] = row.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("expected four columns in {row:?}").into());
        };
        let moves: Vec<Move> = solution.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let (variant, mate_in) = (variant.parse()?, moves.len().div_ceil(2) as u32);
        let exercise = Exercise {
            variant,
            fen: fen.to_owned(),
            last_move: Some(last_move.parse()?),
            contrast: None,
            goal: Goal::Line { moves, outcome: None },
        };
        let id = format!("{:016x}", exercise.start().hash());
        self.exercises.insert(id.clone(), exercise);
        self.puzzles.push(PuzzleSummary { id, variant, fen: fen.to_owned(), mate_in });
        Ok(())
    }
}
