//! Who was ahead when, by the players' own scores.

use chuhe_engine::Score;
use chuhe_rules::{Position, Side};

use crate::selfplay::{LabGame, for_red};

/// About a soldier across the river, in centipawns.
pub const LEAD: i32 = 150;

/// About a horse.
pub const CLEAR_LEAD: i32 = 400;

/// Stands for a forced win.
const WON: i32 = 30_000;

/// Red's advantage in centipawns as each ply was chosen; `None` in the opening.
pub fn advantages(played: &LabGame) -> Vec<Option<i32>> {
    let centipawns = |score| match score {
        Score::Centipawns(lead) => lead.clamp(-WON, WON),
        Score::Mate(moves) => WON * moves.signum(),
    };
    let plies = played.scores.iter().zip(played.game.positions());
    plies
        .map(|(score, position)| score.map(|score| centipawns(for_red(score, position.turn()))))
        .collect()
}

/// The course of one game, for one size of lead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    pub first_leader: Option<Side>,
    /// How often the side that had last led lost the lead to the other. Winning counts as leading.
    pub changes: u32,
    /// The number of plies after which the winner led for good.
    pub decided_at: Option<usize>,
}

impl Course {
    /// A side leads only while two searches in a row agree, so one side's passing error is no lead.
    pub fn of(advantages: &[Option<i32>], winner: Option<Side>, size: i32) -> Self {
        let ahead = |advantage: Option<i32>| {
            advantage
                .filter(|lead| lead.abs() >= size)
                .map(|lead| if lead > 0 { Side::Red } else { Side::Black })
        };
        let agreed =
            |pair: &[Option<i32>]| ahead(pair[0]).filter(|&side| ahead(pair[1]) == Some(side));
        let mut leaders: Vec<Side> = advantages.windows(2).filter_map(agreed).collect();
        let first_leader = leaders.first().copied();
        leaders.extend(winner);
        leaders.dedup();
        let last_doubt = advantages.iter().rposition(|&advantage| ahead(advantage) != winner);
        Self {
            first_leader,
            changes: leaders.len().saturating_sub(1) as u32,
            decided_at: winner.map(|_| last_doubt.map_or(0, |ply| ply + 1)),
        }
    }
}
