//! The file of puzzles, which the example `mine_puzzles` writes.

use std::collections::HashMap;
use std::error::Error;

use chuhe_rules::{Move, Position, Variant};
use serde::de::value::{self, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::bundled::{Bundled, bundled};
use crate::learn::catalogue::Exercise;
use crate::learn::goal::Goal;

pub(in crate::learn) static PUZZLES: Bundled<Collection> =
    bundled!("puzzles.tsv", Collection::read);

pub(in crate::learn) struct Collection {
    /// By game, and then the shortest mates first.
    pub(super) all: Vec<Puzzle>,
    places: HashMap<String, usize>,
}

pub(in crate::learn) struct Puzzle {
    pub(super) summary: PuzzleSummary,
    pub(in crate::learn) exercise: Exercise,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct PuzzleSummary {
    /// The hash of its position, so that it stays the same when more are mined.
    pub(super) id: String,
    pub(super) variant: Variant,
    pub(super) fen: String,
    /// `null` for a win of material.
    pub(super) mate_in: Option<u32>,
    pub(super) rating: i32,
    /// Its goal, and then its patterns.
    pub(super) themes: Vec<PuzzleTheme>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum PuzzleTheme {
    /// Stands for every puzzle.
    Any,
    MateInOne,
    MateInTwo,
    MateInThree,
    LongMate,
    Material,
    HorseAndCannon,
    DoubleCannons,
    FacingGenerals,
    DoubleChariots,
    ChariotAndHorse,
    ChariotAndCannon,
    Soldier,
    Smothered,
    DoubleCheck,
    DiscoveredCheck,
    Fork,
    Sacrifice,
    QuietMove,
    Drop,
}

impl Collection {
    fn read(file: &'static [u8]) -> Self {
        let text = String::from_utf8_lossy(file);
        let all = text.lines().skip(1).map(Puzzle::read).collect::<Result<_, _>>();
        let all: Vec<_> = all.expect("the tests read the built-in puzzles");
        Self { places: all.iter().map(|puzzle| puzzle.summary.id.clone()).zip(0..).collect(), all }
    }

    pub(in crate::learn) fn find(&self, id: &str) -> Option<&Puzzle> {
        self.places.get(id).map(|&place| &self.all[place])
    }
}

impl Puzzle {
    fn read(row: &str) -> Result<Self, Box<dyn Error>> {
        let cells: Vec<_> = row.split('\t').collect();
        let [variant, fen, last_move, solution, rating, themes] = cells[..] else {
            return Err(format!("expected six columns in {row:?}").into());
        };
        let theme = |name| PuzzleTheme::deserialize(StrDeserializer::<value::Error>::new(name));
        let themes: Vec<_> = themes.split(' ').map(theme).collect::<Result<_, _>>()?;
        let moves: Vec<Move> = solution.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        let is_mate = !themes.contains(&PuzzleTheme::Material);
        let (variant, mate_in) =
            (variant.parse()?, is_mate.then(|| moves.len().div_ceil(2) as u32));
        let exercise = Exercise {
            variant,
            fen: fen.to_owned(),
            last_move: Some(last_move.parse()?),
            contrast: None,
            goal: Goal::Line { moves, outcome: None },
        };
        let (id, fen) = (format!("{:016x}", exercise.start().hash()), fen.to_owned());
        let summary = PuzzleSummary { id, variant, fen, mate_in, rating: rating.parse()?, themes };
        Ok(Self { summary, exercise })
    }
}
