//! Who was ahead when, by the players' own scores.

use chuhe_engine::{Odds, Score};
use chuhe_rules::{Position, Side};

use crate::selfplay::{LabGame, for_red};

/// Winning chances in percent: by the fixed curve, about a soldier across the river.
pub const LEAD: u8 = 68;

/// About a horse.
pub const CLEAR_LEAD: u8 = 88;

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

/// Red's winning chances in whole percent, for each of the [`advantages`]. The hand-written
/// evaluation judges between rule sets, so it has one fixed curve for them all.
pub fn chances(played: &LabGame, advantages: &[Option<i32>], is_network: bool) -> Vec<Option<u8>> {
    let percent = |lead, position| {
        let score = Score::Centipawns(lead);
        let share = match is_network {
            true => Odds::of(position).expected_result(score),
            false => score.expected_result(),
        };
        (100.0 * share).round() as u8
    };
    let plies = advantages.iter().zip(played.game.positions());
    plies.map(|(lead, position)| lead.map(|lead| percent(lead, position))).collect()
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
    pub fn of(chances: &[Option<u8>], winner: Option<Side>, size: u8) -> Self {
        let ahead = |chances: Option<u8>| match chances? {
            red if red >= size => Some(Side::Red),
            red => (100 - red >= size).then_some(Side::Black),
        };
        let agreed =
            |pair: &[Option<u8>]| ahead(pair[0]).filter(|&side| ahead(pair[1]) == Some(side));
        let mut leaders: Vec<Side> = chances.windows(2).filter_map(agreed).collect();
        let first_leader = leaders.first().copied();
        leaders.extend(winner);
        leaders.dedup();
        let last_doubt = chances.iter().rposition(|&red| ahead(red) != winner);
        Self {
            first_leader,
            changes: leaders.len().saturating_sub(1) as u32,
            decided_at: winner.map(|_| last_doubt.map_or(0, |ply| ply + 1)),
        }
    }
}
