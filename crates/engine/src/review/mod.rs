//! Going over a game: who stood better when, which moves gave something away, and what was better.
//!
//! ```
//! use chuhe_engine::review::Verdict;
//! use chuhe_engine::{Control, Engine, Limits};
//! use chuhe_rules::RuleSet;
//! use chuhe_rules::referee::Game;
//!
//! let mut game = Game::from_position(RuleSet::default().parse_fen("3k5/9/9/9/r8/9/9/9/9/R3K4 w")?);
//! game.play("a0a1".parse()?)?;
//!
//! let limits = Limits::default().depth(4);
//! let review = Engine::new().review(&game, &limits, &Control::new(), |_, _| ()).unwrap();
//! assert_eq!(review.moves[0].verdict, Some(Verdict::Blunder));
//! assert!(!review.moves[0].better.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod standing;
mod verdict;

use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, Side};

pub use standing::Standing;
pub use verdict::Verdict;

use crate::{Control, Engine, Limits, Score};

/// Nodes for each position, enough to see what club players miss in a few seconds a game.
pub const USUAL_NODES: u64 = 250_000;

/// Beyond this, a line is more the engine's guess than its finding.
const BETTER_LINE_PLIES: usize = 9;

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
    /// The winning chances given away, from 0 to 1. The engine's own choice gives away none.
    pub loss: f64,
    /// What is wrong with the move, if anything.
    pub verdict: Option<Verdict>,
    /// What to play instead, and how the game goes on. Empty unless there is a verdict.
    pub better: Vec<Move>,
}

impl Review {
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

/// What a search found in one position.
struct Finding {
    standing: Standing,
    line: Vec<Move>,
}

impl MoveReview {
    fn new(position: &AnyPosition, played: Move, best: &Finding, after: Standing) -> Self {
        let (side, before) = (position.turn(), best.standing);
        // Two searches disagree a little even about the same move, which is not the player's fault.
        let (loss, verdict) = if best.line.first().is_none_or(|&choice| choice == played) {
            (0.0, None)
        } else {
            (verdict::loss(side, before, after), Verdict::of(side, before, after))
        };
        let shown = if verdict.is_some() { BETTER_LINE_PLIES } else { 0 };
        let better = best.line.iter().copied().take(shown).collect();
        let forced = position.count_legal_moves() == 1;
        Self { side, played, forced, before, after, loss, verdict, better }
    }
}

impl Engine {
    /// Reviews a game, searching each position within `limits`. Returns `None` if it is stopped.
    ///
    /// It works from the last position to the first, so that each search knows where the game
    /// went, and tells `progress` of each: the number of plies played, and the standing. It starts
    /// with a clear table, so one thread and a limit of nodes or depth always give the same review.
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        progress: impl FnMut(usize, Standing),
    ) -> Option<Review> {
        self.review_last(game.moves().len(), game, limits, control, progress)
    }

    /// Reviews only the last move of a game. Returns `None` if there is none, or if it is stopped.
    pub fn review_last_move(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
    ) -> Option<MoveReview> {
        self.review_last(1, game, limits, control, |_, _| ())?.moves.pop()
    }

    fn review_last(
        &mut self,
        plies: usize,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut progress: impl FnMut(usize, Standing),
    ) -> Option<Review> {
        self.clear();
        let mut game = game.clone();
        let mut standing = match game.outcome().filter(|_| is_ruled_over(&game)) {
            Some(outcome) => Standing::Over(outcome.result()),
            None => self.assess(&game, limits, control)?.standing,
        };
        progress(game.moves().len(), standing);

        let mut moves = Vec::with_capacity(plies);
        for _ in 0..plies {
            let played = game.undo()?;
            let best = self.assess(&game, limits, control)?;
            moves.push(MoveReview::new(game.position(), played, &best, standing));
            standing = best.standing;
            progress(game.moves().len(), standing);
        }
        moves.reverse();
        Some(Review { start: standing, moves })
    }

    /// Searches a position from which the players did or could play on.
    fn assess(&mut self, game: &Game, limits: &Limits, control: &Control) -> Option<Finding> {
        let afresh = game.is_over().then(|| without_history(game));
        let game = afresh.as_ref().unwrap_or(game);
        if let Some(outcome) = game.outcome() {
            return Some(Finding { standing: Standing::Over(outcome.result()), line: Vec::new() });
        }
        let best = self.search(game, limits, control, |_| ()).lines.into_iter().next();
        let (score, line) = best.map_or((Score::Centipawns(0), Vec::new()), |b| (b.score, b.moves));
        let standing = Standing::from_score(score, game.turn());
        (!control.is_stopped()).then_some(Finding { standing, line })
    }
}

/// Whether the moves themselves ended the game. Resigning a won position is no move's fault.
fn is_ruled_over(game: &Game) -> bool {
    use chuhe_rules::referee::Reason::{Agreement, Resignation, Timeout, TimeoutDraw};
    let by_the_players = [Agreement, Resignation, Timeout, TimeoutDraw];
    game.outcome().is_some_and(|outcome| !by_the_players.contains(&outcome.reason()))
}

/// The position as a new game. Over the board, repetitions and the move limit count only if they
/// are claimed, so records go on past them.
fn without_history(game: &Game) -> Game {
    let mut setup = game.position().setup();
    setup.quiet_plies = 0;
    let fresh = game.rule_set().position(&setup);
    Game::from_position(fresh.unwrap_or_else(|_| game.position().clone()))
}

#[cfg(test)]
mod tests;
