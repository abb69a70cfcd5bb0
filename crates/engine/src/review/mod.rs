//! Going over a game: who stood better when, which moves gave something away, and what was better.
//!
//! ```
//! use chuhe_engine::review::Verdict;
//! use chuhe_engine::{Control, Engine};
//! use chuhe_rules::RuleSet;
//! use chuhe_rules::referee::Game;
//!
//! let mut game = Game::from_position(RuleSet::default().parse_fen("3k5/9/9/9/r8/9/9/9/9/R3K4 w")?);
//! game.play("a0a1".parse()?)?;
//!
//! let review = Engine::new().review(&game, 10_000, &Control::new(), |_, _| ()).unwrap();
//! assert_eq!(review.moves[0].verdict, Some(Verdict::Blunder));
//! assert!(!review.moves[0].better.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod examiner;
mod standing;
mod verdict;

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, Side};

pub use examiner::Analyst;
pub use standing::Standing;
pub use verdict::Verdict;

use self::examiner::{Examiner, Finding};
use crate::{Control, Engine, Odds};

/// The nodes for each position that the app and `chuhe review` search unless told otherwise.
pub const USUAL_NODES: u64 = 200_000;

/// The engine's opinion of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How the game stood before the first move.
    pub start: Standing,
    /// One entry for each move.
    pub moves: Vec<MoveReview>,
}

/// The engine's opinion of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReview {
    /// Who moved.
    pub side: Side,
    /// The move.
    pub played: Move,
    /// Whether it was the only legal move.
    pub forced: bool,
    /// How the game stood with best play.
    pub before: Standing,
    /// How it stands after this move.
    pub after: Standing,
    /// What turns both standings into chances: the odds where the move was chosen.
    pub odds: Odds,
    /// The winning chances given away, from 0 to 1. The engine's own choice gives away none.
    pub loss: f64,
    /// What is wrong with the move, if anything.
    pub verdict: Option<Verdict>,
    /// What to play instead, and how the game goes on. Empty unless there is a verdict.
    pub better: Vec<Move>,
}

impl Review {
    /// As [`Engine::review`], with any engine.
    #[doc(hidden)]
    pub fn by(
        analyst: &mut dyn Analyst,
        game: &Game,
        nodes: u64,
        control: &Control,
        progress: impl FnMut(usize, Standing),
    ) -> Option<Self> {
        Examiner { analyst, nodes, control }.review(game, 0, progress)
    }

    /// The moves of one side.
    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = &MoveReview> {
        self.moves.iter().filter(move |reviewed| reviewed.side == side)
    }

    /// How many of a side's moves got `verdict`.
    pub fn count(&self, side: Side, verdict: Verdict) -> usize {
        self.moves_of(side).filter(|reviewed| reviewed.verdict == Some(verdict)).count()
    }

    /// How well a side kept its winning chances, from 0 to 100; `None` if it never had a choice.
    pub fn accuracy(&self, side: Side) -> Option<f64> {
        accuracy::of(self.moves_of(side))
    }
}

impl MoveReview {
    /// As [`Engine::review_last_move`], with any engine.
    #[doc(hidden)]
    pub fn by(
        analyst: &mut dyn Analyst,
        game: &Game,
        nodes: u64,
        control: &Control,
    ) -> Option<Self> {
        let since = game.moves().len().checked_sub(1)?;
        Examiner { analyst, nodes, control }.review(game, since, |_, _| ())?.moves.pop()
    }

    fn new(position: &AnyPosition, played: Move, best: &Finding, after: Standing) -> Self {
        let (side, odds, before) = (position.turn(), Odds::of(position), best.standing);
        // Two searches disagree a little even about the same move, which is not the player's fault.
        let (loss, verdict) = if best.line.first().is_none_or(|&choice| choice == played) {
            (0.0, None)
        } else {
            (verdict::loss(side, odds, before, after), Verdict::of(side, odds, before, after))
        };
        let better = if verdict.is_some() { best.line.clone() } else { Vec::new() };
        let forced = position.count_legal_moves() == 1;
        Self { side, played, forced, before, after, odds, loss, verdict, better }
    }
}

impl Engine {
    /// Reviews a game, searching `nodes` in each position, and four times as many before and after
    /// a move that looks wrong. Returns `None` if it is stopped.
    ///
    /// It works from the last position to the first, so that each search knows where the game
    /// went, and tells `progress` of each: the number of plies played, and the standing. It starts
    /// with a clear table, so one thread always gives the same review.
    pub fn review(
        &mut self,
        game: &Game,
        nodes: u64,
        control: &Control,
        progress: impl FnMut(usize, Standing),
    ) -> Option<Review> {
        Review::by(self, game, nodes, control, progress)
    }

    /// Reviews only the last move of a game. Returns `None` if there is none, or if it is stopped.
    pub fn review_last_move(
        &mut self,
        game: &Game,
        nodes: u64,
        control: &Control,
    ) -> Option<MoveReview> {
        MoveReview::by(self, game, nodes, control)
    }
}

#[cfg(test)]
mod tests;
