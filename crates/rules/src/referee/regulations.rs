//! How the games differ in the referee's eyes. The rest of the referee names no game.

use super::{Judge, Scale};
use crate::Role;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Regulations {
    pub(crate) judge: Judge,
    /// The occurrence of a position at which the judge rules: 3 or more.
    pub(crate) occurrence: u8,
    /// How many moves each side may make without a capture.
    pub(crate) limit: Option<u16>,
    /// Whether only ten of a side's checks count towards the limit.
    pub(crate) discounts_checks: bool,
    /// The values of the pieces, where a count of them decides instead of a draw.
    pub(crate) scale: Option<Scale>,
    /// Whether that count also decides a repetition that neither side loses by an offence.
    pub(crate) counts_repetitions: bool,
    /// Whether xiangqi's dead positions are drawn.
    pub(crate) has_dead_positions: bool,
    /// A side wins on time only with one of these on the board, or with a piece in hand.
    pub(crate) attackers: &'static [Role],
}
