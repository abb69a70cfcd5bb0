//! A solver's rating in one game: Elo's, with each first try as a game against the puzzle.
//!
//! It is worked out afresh from the tries, so tabs and backups cannot disagree about it.

use chuhe_rules::Variant;
use chuhe_store::progress::FirstTry;

use super::collection::Collection;

const NEWCOMER: f64 = 800.0;
/// The most that one try can change, at first and in the long run.
const FIRST_STEP: f64 = 240.0;
const LEAST_STEP: f64 = 24.0;
/// After this many tries the step has halved.
const HALVING_TRIES: f64 = 6.0;

pub(super) fn after(puzzles: &Collection, variant: Variant, tries: &[FirstTry]) -> i32 {
    let result = |tried: &FirstTry| {
        let summary = &puzzles.find(&tried.puzzle)?.summary;
        (summary.variant == variant).then_some((summary.rating, tried.is_clean))
    };
    let results = tries.iter().filter_map(result).zip(0..);
    let rating = results.fold(NEWCOMER, |rating, ((puzzle, is_clean), earlier)| {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - rating) / 400.0));
        let step = (FIRST_STEP / (1.0 + f64::from(earlier) / HALVING_TRIES)).max(LEAST_STEP);
        rating + step * (f64::from(is_clean) - expected)
    });
    rating.round() as i32
}
