//! What an exercise asks for.

use chuhe_rules::referee::{Game, Outcome, Reason};
use chuhe_rules::{AnyPosition, Move, Point, Position};
use serde::Deserialize;

use super::ending::EndingGoal;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Goal {
    /// Land on each of these points, while the other side stands still.
    Stars(Vec<Point>),
    /// Play the first of these moves and every second one after it; the rest are the replies.
    Line {
        moves: Vec<Move>,
        /// The ending that the lesson's words promise. Without one, any move that mates will do too.
        outcome: Option<Outcome>,
    },
    /// Win or hold an ending against perfect play.
    Ending(EndingGoal),
    #[serde(untagged)]
    OneMove(Aim),
}

/// What a single move is to do. Every move that does it is accepted.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Aim {
    Check,
    /// Get out of check.
    Escape,
    Drop,
    Pass,
    /// Gain a royal piece.
    Crown,
    /// Attack two royal pieces from a safe point.
    Fork,
    Win(Reason),
}

impl Aim {
    pub(super) fn is_met_by(self, before: &AnyPosition, mv: Move) -> bool {
        let side = before.turn();
        let mut after = before.clone();
        after.make(mv);
        match self {
            Self::Check => after.is_check(),
            Self::Escape => before.is_check(),
            Self::Drop => mv.dropped().is_some(),
            Self::Pass => mv.is_pass(),
            Self::Crown => after.royals(side).count() > before.royals(side).count(),
            Self::Fork => {
                (after.attacks_from(mv.to()) & after.royals(!side)).has_several()
                    && after.attackers(mv.to(), !side).is_empty()
            }
            Self::Win(reason) => Game::from_position(after).outcome().is_some_and(|outcome| {
                outcome.winner() == Some(side) && outcome.reason() == reason
            }),
        }
    }
}
