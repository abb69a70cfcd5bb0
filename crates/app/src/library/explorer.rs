//! The moves played in a position, and how those games ended.

use std::cmp::{Reverse, max_by_key};
use std::collections::BTreeMap;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Position, Side};
use chuhe_store::library::mirror;
use serde::Serialize;

use crate::position::{MoveText, WrittenMove};

/// A count of games by result. The rest of `games` are unfinished, or their result is unknown.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    pub(super) games: u32,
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

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.red_wins += other.red_wins;
        self.draws += other.draws;
        self.black_wins += other.black_wins;
    }

    /// The games that have a result.
    pub(super) fn finished(self) -> u32 {
        self.red_wins + self.draws + self.black_wins
    }

    /// The share of the points that a side took, unless no game has a result.
    pub(super) fn score(self, side: Side) -> Option<f64> {
        let wins = [self.red_wins, self.black_wins][side.index()];
        let points = f64::from(wins) + f64::from(self.draws) / 2.0;
        (self.finished() > 0).then(|| points / f64::from(self.finished()))
    }
}

impl FromIterator<Option<GameResult>> for Tally {
    fn from_iter<I: IntoIterator<Item = Option<GameResult>>>(results: I) -> Self {
        let mut tally = Self::default();
        results.into_iter().for_each(|result| tally.count(result));
        tally
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Continuation {
    r#move: WrittenMove,
    text: MoveText,
    tally: Tally,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Opening {
    /// With the games that ended here.
    tally: Tally,
    /// The most played first.
    moves: Vec<Continuation>,
}

/// A game's move in a position, unless it ended there, and its result.
type Passage = (Option<Move>, Option<GameResult>);

impl Opening {
    /// Where the position is its own mirror image, a move and its mirror image count as one: the
    /// one that was played more.
    pub(crate) fn of(position: &AnyPosition, games: impl IntoIterator<Item = Passage>) -> Self {
        Self::counted(
            position,
            games,
            mirror::applies(position) && mirror::position(position).is_none(),
        )
    }

    /// With each move by itself.
    pub(super) fn apart(position: &AnyPosition, games: impl IntoIterator<Item = Passage>) -> Self {
        Self::counted(position, games, false)
    }

    fn counted(
        position: &AnyPosition,
        games: impl IntoIterator<Item = Passage>,
        joins_twins: bool,
    ) -> Self {
        let mut tally = Tally::default();
        let mut by_move = BTreeMap::<Move, Tally>::new();
        for (next, result) in games {
            tally.count(result);
            if let Some(mv) = next {
                by_move.entry(mv).or_default().count(result);
            }
        }
        if joins_twins {
            by_move = twins_joined(&by_move);
        }
        // Two positions could share a hash.
        let legal = by_move.into_iter().filter(|&(mv, _)| position.is_legal(mv));
        let mut moves: Vec<_> = legal
            .map(|(mv, tally)| Continuation {
                r#move: WrittenMove::of(position, mv),
                text: MoveText::of(position, mv),
                tally,
            })
            .collect();
        moves.sort_by_key(|continuation| Reverse(continuation.tally.games));
        Self { tally, moves }
    }
}

fn twins_joined(by_move: &BTreeMap<Move, Tally>) -> BTreeMap<Move, Tally> {
    let weight = |mv: &Move| (by_move.get(mv).map_or(0, |tally| tally.games), *mv);
    let mut joined = BTreeMap::<Move, Tally>::new();
    for (&mv, &tally) in by_move {
        joined.entry(max_by_key(mv, mirror::mv(mv), weight)).or_default().add(tally);
    }
    joined
}
