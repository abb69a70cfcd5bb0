//! One figure for how well a side played.

use super::MoveReview;

/// A move's mark halves with each such loss of winning chances.
const HALVING_LOSS: f64 = 0.15;
/// Keeps one move from dragging the harmonic mean to nothing.
const LOWEST_MARK: f64 = 0.1;
/// The weight of a move in a game that is already decided.
const LEAST_WEIGHT: f64 = 0.2;

/// Halfway between the arithmetic and the harmonic mean of the moves' marks. The first alone
/// would hide a losing blunder among forty quiet moves.
pub(super) fn of<'a>(moves: impl Iterator<Item = &'a MoveReview>) -> Option<f64> {
    let (mut weights, mut marks, mut inverses) = (0.0, 0.0, 0.0);
    for reviewed in moves.filter(|reviewed| !reviewed.forced) {
        let mark = (-reviewed.loss / HALVING_LOSS).exp2();
        let weight = weight(reviewed);
        weights += weight;
        marks += weight * mark;
        inverses += weight / mark.max(LOWEST_MARK);
    }
    (weights > 0.0).then(|| 50.0 * (marks / weights + weights / inverses))
}

/// How much was at stake. Once a game is decided, any move keeps the chances where they are.
fn weight(reviewed: &MoveReview) -> f64 {
    let before = reviewed.before.chances_by(reviewed.odds, reviewed.side);
    let nearest_to_even = 0.5_f64.clamp(before - reviewed.loss, before);
    (4.0 * nearest_to_even * (1.0 - nearest_to_even)).max(LEAST_WEIGHT)
}
