//! Scores inside the search: centipawns for the side to move, with wins at the far ends.

/// The deepest that a search goes, in plies.
pub(crate) const MAX_PLY: usize = 120;

pub(crate) const DRAW: i32 = 0;
pub(crate) const MATE: i32 = 32_000;
pub(crate) const INFINITE: i32 = MATE + 1;
/// From here up, a score is a forced win.
pub(crate) const WIN: i32 = MATE - 1_000;
/// No evaluation is further from zero.
pub(crate) const MAX_EVALUATION: i32 = 20_000;

/// The centipawns that multiply the odds of winning by e.
pub const CENTIPAWNS_PER_LOGIT: i32 = 200;

#[inline(always)]
pub(crate) const fn win_at(ply: usize) -> i32 {
    MATE - ply as i32
}

#[inline(always)]
pub(crate) const fn is_decisive(value: i32) -> bool {
    value.abs() >= WIN
}
