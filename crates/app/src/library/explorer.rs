//! The moves played in a position, and how those games ended.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Position};
use chuhe_store::library::Visit;
use serde::Serialize;

use crate::position::MoveText;

/// A count of games by result. The rest of `games` are unfinished, or their result is unknown.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Tally {
    games: u32,
    red_wins: u32,
    draws: u32,
    black_wins: u32,
}

impl Tally {
    fn count(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result {
            Some(GameResult::RedWins) => self.red_wins += 1,
            Some(GameResult::Draw) => self.draws += 1,
            Some(GameResult::BlackWins) => self.black_wins += 1,
            None => {}
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Continuation {
    r#move: Move,
    text: MoveText,
    tally: Tally,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Opening {
    /// With the games that ended here.
    tally: Tally,
    /// The most played first.
    moves: Vec<Continuation>,
}

impl Opening {
    pub(super) fn of(position: &AnyPosition, visits: &[Visit]) -> Self {
        let mut tally = Tally::default();
        let mut by_move = BTreeMap::<Move, Tally>::new();
        for visit in visits {
            tally.count(visit.result());
            if let Some(mv) = visit.next {
                by_move.entry(mv).or_default().count(visit.result());
            }
        }
        // Two positions could share a hash.
        let legal = by_move.into_iter().filter(|&(mv, _)| position.is_legal(mv));
        let mut moves: Vec<_> = legal
            .map(|(mv, tally)| Continuation { r#move: mv, text: MoveText::of(position, mv), tally })
            .collect();
        moves.sort_by_key(|continuation| Reverse(continuation.tally.games));
        Self { tally, moves }
    }
}
