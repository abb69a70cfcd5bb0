//! What the engine's figures mean for a solver's move.

use chuhe_engine::Score;
use chuhe_engine::review::{MoveReview, Standing};
use chuhe_rules::Side;
use chuhe_rules::referee::Game;
use serde::{Deserialize, Serialize};

use super::challenge::Goal;

/// Winning chances, with a draw as a half: of a win that is plain, one that is likely, one that is
/// worth playing out, a draw that holds, and a game that is not yet lost.
const WON: f64 = 0.95;
const WINNING: f64 = 0.85;
const HOPEFUL: f64 = 0.7;
const HELD: f64 = 0.4;
const ALIVE: f64 = 0.1;

/// A mate of up to this many moves is played out: past the record's end, and off its line.
const SHORT_MATE: i32 = 5;
const LONG_MATE: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Judgement {
    /// The solver plays on after the reply.
    Right,
    Solved,
    /// The reply, if there is one, shows why.
    Wrong,
    /// The engine sees neither a fault in it nor that it meets the goal. The solver may play on
    /// after the reply, and prove it.
    Unproved,
    /// It is in the repertoire, but not in this line. It is no miss.
    OtherLine,
}

impl Judgement {
    pub(super) fn goes_on(self) -> bool {
        matches!(self, Self::Right | Self::Unproved)
    }
}

/// What the record says about the solver's last move.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Trial {
    pub(super) goal: Goal,
    /// It is the record's last, and needs no judging.
    pub(super) is_book: bool,
    /// The record has another in its place.
    pub(super) is_alternative: bool,
    /// The solver has made as many moves as are asked for.
    pub(super) is_long_enough: bool,
    /// The solver has made as many moves off the record's line as are ever asked for.
    pub(super) is_played_out: bool,
    pub(super) must_mate: bool,
}

/// In how many moves `side` mates, if the engine sees it.
fn mate_for(side: Side, standing: Standing) -> Option<i32> {
    match standing {
        Standing::Estimate(Score::Mate(moves)) if (moves > 0) == (side == Side::Red) => {
            Some(moves.abs())
        }
        _ => None,
    }
}

impl Goal {
    /// Whether a line with these chances for the solver is a solution.
    pub(super) fn is_met_by(self, chances: f64) -> bool {
        match self {
            Self::Win => chances >= WINNING,
            Self::Draw | Self::Best => chances >= HELD,
            Self::Better | Self::Line => true,
        }
    }
}

impl Trial {
    /// The judgement, if the referee has ended the game and the engine is not needed to give it.
    pub(super) fn ending(self, game: &Game, solver: Side) -> Option<Judgement> {
        match (game.outcome()?.winner(), self.goal) {
            (Some(winner), _) if winner == solver => Some(Judgement::Solved),
            (None, Goal::Draw) => Some(Judgement::Solved),
            (None, Goal::Best | Goal::Better) => None,
            _ => Some(Judgement::Wrong),
        }
    }

    /// The judgement, if the standing after the move settles it and no review is needed.
    pub(super) fn at_sight(self, solver: Side, after: Standing) -> Option<Judgement> {
        let mates_within = |most| mate_for(solver, after).is_some_and(|moves| moves <= most);
        match self.goal {
            _ if self.is_book && mates_within(SHORT_MATE) => Some(Judgement::Right),
            _ if self.is_book => Some(Judgement::Solved),
            Goal::Better => None,
            _ if mate_for(!solver, after).is_some() => Some(Judgement::Wrong),
            _ => mates_within(LONG_MATE).then_some(Judgement::Right),
        }
    }

    /// `is_thin` says that the move leaves few enough pieces for an endgame table.
    pub(super) fn weigh(self, review: &MoveReview, is_thin: bool) -> Judgement {
        let chances = review.after.chances_by(review.odds, review.side);
        let is_flawless = review.verdict.is_none();
        let is_met = match self.goal {
            Goal::Better | Goal::Line => is_flawless,
            _ if mate_for(!review.side, review.after).is_some() => return Judgement::Wrong,
            // The engine rates many a fortress as a loss in the making, so to hold it is the proof.
            Goal::Draw => chances >= HELD || is_flawless && self.is_played_out && chances >= ALIVE,
            // For the same reason, only a mate shows that such an ending is won.
            Goal::Win if is_thin => mate_for(review.side, review.after).is_some(),
            Goal::Best if is_flawless && self.is_played_out => true,
            goal => chances >= WON || is_flawless && goal.is_met_by(chances),
        };
        let may_yet_win = self.goal == Goal::Win && chances >= HOPEFUL;
        match (is_met, is_flawless || may_yet_win) {
            (true, _) if self.asks_more(review) => Judgement::Right,
            (true, _) => Judgement::Solved,
            (false, true) => Judgement::Unproved,
            (false, false) => Judgement::Wrong,
        }
    }

    /// The judgement where the tables prove a draw that the search could not see.
    pub(super) fn when_drawn(self) -> Judgement {
        match self.goal {
            Goal::Win => Judgement::Wrong,
            _ if self.is_long_enough => Judgement::Solved,
            _ => Judgement::Right,
        }
    }

    /// Whether the solver has more to show after a good move.
    fn asks_more(self, review: &MoveReview) -> bool {
        let mates = [review.before, review.after].map(|standing| mate_for(review.side, standing));
        let has_mate = self.must_mate || mates.into_iter().flatten().any(|it| it <= LONG_MATE);
        match self.goal {
            Goal::Better | Goal::Line => false,
            Goal::Draw => !self.is_long_enough,
            Goal::Win | Goal::Best => !self.is_long_enough || has_mate,
        }
    }
}
