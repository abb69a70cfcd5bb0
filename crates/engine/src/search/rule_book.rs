//! What the search does differently under the rule books that are not the usual ones.

use std::collections::HashMap;

use chuhe_rules::referee::{Outcome, Reason, estimate_repetition, rule_repetition, rule_series};
use chuhe_rules::{JanggiRepetition, Move, Position, RuleSet, XiangqiRepetition};

/// Up to this ply every repetition gets the Chinese ruling, which takes a search of its own.
const EXACT_PLIES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RuleBook {
    Usual,
    Chinese,
    Kakao,
}

impl RuleBook {
    pub fn of(rules: RuleSet) -> Self {
        match rules {
            RuleSet::Xiangqi(rules) if rules.repetition == XiangqiRepetition::Cxa => Self::Chinese,
            RuleSet::Janggi(rules) if rules.repetition == JanggiRepetition::Kakao => Self::Kakao,
            _ => Self::Usual,
        }
    }
}

/// The Chinese rulings made in one search, by a hash of the position and the moves.
#[derive(Default)]
pub(super) struct ChineseRulings(HashMap<u64, Option<Outcome>>);

impl ChineseRulings {
    pub fn series(
        &mut self,
        position: &impl Position,
        moves: &[Move],
        ply: usize,
    ) -> Option<Outcome> {
        if ply > EXACT_PLIES {
            return None;
        }
        *self.0.entry(key(!position.hash(), moves)).or_insert_with(|| rule_series(position, moves))
    }

    /// Far from the root, what WXF would draw is taken for a draw. No win rests on that guess.
    pub fn repetition(&mut self, position: &impl Position, window: &[Move], ply: usize) -> Outcome {
        let estimate = estimate_repetition(position, window);
        let is_settled = estimate.reason() == Reason::PerpetualCheck;
        if is_settled || ply > EXACT_PLIES && estimate.winner().is_none() {
            return estimate;
        }
        let ruling = self.0.entry(key(position.hash(), window));
        ruling.or_insert_with(|| Some(rule_repetition(position, window))).unwrap_or(estimate)
    }
}

fn key(seed: u64, moves: &[Move]) -> u64 {
    let mix = |key: u64, mv: &Move| {
        (key.rotate_left(23) ^ u64::from(mv.to_bits())).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    moves.iter().fold(seed, mix)
}
