//! Ending games early.

use chuhe_engine::Score;
use chuhe_rules::Side;
use chuhe_rules::referee::GameResult;

use super::Ending;

const PLIES_TO_WIN: usize = 6;
const PLIES_TO_DRAW: usize = 16;
const EARLIEST_DRAW: usize = 80;

/// When a game ends before the referee ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Adjudication {
    /// A side wins when both engines have put it this many centipawns ahead for three moves each.
    pub win_score: Option<i32>,
    /// After 80 plies, a game is drawn when both have stayed this close to zero for eight moves each.
    pub draw_score: Option<i32>,
    /// A game in which the engines have played this many plies counts as a draw.
    pub max_plies: usize,
}

impl Default for Adjudication {
    fn default() -> Self {
        Self { win_score: None, draw_score: None, max_plies: 1000 }
    }
}

impl Adjudication {
    /// `scores` has the mover and its score for each ply since the opening.
    pub(super) fn rule(&self, scores: &[(Side, Option<Score>)]) -> Option<(GameResult, Ending)> {
        let lead = |side: Side, &(mover, score): &(Side, Option<Score>)| {
            let own = match score? {
                Score::Centipawns(value) => i64::from(value),
                Score::Mate(moves) => {
                    if moves > 0 {
                        i64::MAX
                    } else {
                        -i64::MAX
                    }
                }
            };
            Some(if mover == side { own } else { -own })
        };
        let has_held = |side, plies, test: &dyn Fn(i64) -> bool| {
            let mut recent = scores.iter().rev().take(plies);
            recent.len() == plies && recent.all(|ply| lead(side, ply).is_some_and(test))
        };
        let winner = self.win_score.and_then(|enough| {
            Side::ALL
                .into_iter()
                .find(|&side| has_held(side, PLIES_TO_WIN, &|lead| lead >= enough.into()))
        });
        let is_level = self.draw_score.is_some_and(|near| {
            scores.len() >= EARLIEST_DRAW
                && has_held(Side::Red, PLIES_TO_DRAW, &|lead| lead.abs() <= near.into())
        });
        if winner.is_some() || is_level {
            return Some((GameResult::from_winner(winner), Ending::Adjudicated));
        }
        (scores.len() >= self.max_plies).then_some((GameResult::Draw, Ending::TooLong))
    }
}
