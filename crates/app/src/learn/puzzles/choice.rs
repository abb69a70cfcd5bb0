//! Choosing a solver's next puzzle.

use std::collections::{BTreeSet, HashSet};

use chuhe_rules::Variant;
use chuhe_store::progress::FirstTry;
use serde::Serialize;

use super::collection::{Collection, PuzzleSummary, PuzzleTheme};
use super::rating;

/// Skipping goes round this many puzzles, the nearest to the solver's rating.
const NEAREST: usize = 10;
/// A theme with fewer puzzles is not offered.
const FEWEST_IN_A_THEME: usize = 5;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct PuzzleChoices {
    /// The solver's, in this game.
    pub(super) rating: i32,
    pub(super) themes: Vec<PuzzleChoice>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct PuzzleChoice {
    pub(super) theme: PuzzleTheme,
    pub(super) solved: usize,
    pub(super) total: usize,
    pub(super) next: &'static PuzzleSummary,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Familiarity {
    New,
    Missed,
    Solved,
}

pub(super) struct Solver {
    rating: i32,
    /// One game's puzzles, those that suit best first.
    puzzles: Vec<(Familiarity, &'static PuzzleSummary)>,
}

impl Solver {
    pub(super) fn new(
        puzzles: &'static Collection,
        variant: Variant,
        solved: Vec<String>,
        tries: Vec<FirstTry>,
    ) -> Self {
        let rating = rating::after(puzzles, variant, &tries);
        let (mut solved, mut tried): (HashSet<_>, _) =
            (solved.into_iter().collect(), HashSet::new());
        for FirstTry { puzzle, is_clean } in tries {
            if is_clean { &mut solved } else { &mut tried }.insert(puzzle);
        }
        let familiarity = |id| match () {
            _ if solved.contains(id) => Familiarity::Solved,
            _ if tried.contains(id) => Familiarity::Missed,
            _ => Familiarity::New,
        };
        let own = puzzles.all.iter().map(|puzzle| &puzzle.summary);
        let own = own.filter(|puzzle| puzzle.variant == variant);
        let mut puzzles: Vec<_> = own.map(|puzzle| (familiarity(&puzzle.id), puzzle)).collect();
        puzzles.sort_by_key(|&(seen, puzzle)| (seen, puzzle.rating.abs_diff(rating), &puzzle.id));
        Self { rating, puzzles }
    }

    pub(super) fn choices(&self, after: Option<&str>) -> PuzzleChoices {
        let themes = self.puzzles.iter().flat_map(|(_, puzzle)| &puzzle.themes);
        let themes: BTreeSet<_> = themes.copied().chain([PuzzleTheme::Any]).collect();
        let themes = themes.into_iter().filter_map(|theme| self.choice(theme, after)).collect();
        PuzzleChoices { rating: self.rating, themes }
    }

    fn choice(&self, theme: PuzzleTheme, after: Option<&str>) -> Option<PuzzleChoice> {
        let mut own = self.puzzles.clone();
        own.retain(|(_, puzzle)| theme == PuzzleTheme::Any || puzzle.themes.contains(&theme));
        let total = Some(own.len()).filter(|&total| total >= FEWEST_IN_A_THEME)?;
        let solved = own.iter().filter(|(seen, _)| *seen == Familiarity::Solved).count();
        own.retain(|(_, puzzle)| Some(&*puzzle.id) != after);
        // Ids are as good as random, so their order mixes the nearest puzzles.
        let (_, next) = own
            .into_iter()
            .take(NEAREST)
            .min_by_key(|&(seen, puzzle)| (seen, Some(&*puzzle.id) < after, &puzzle.id))?;
        Some(PuzzleChoice { theme, solved, total, next })
    }
}
