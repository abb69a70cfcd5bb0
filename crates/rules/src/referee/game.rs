//! A game from its first position to its outcome.

use std::time::Duration;

use super::history::History;
use super::material::{has_attacking_piece, is_dead_position};
use super::{
    Clocks, NoCaptureCount, Outcome, Reason, mate, repetition, rule_series, ruled_occurrence,
};
use crate::{AnyPosition, IllegalMove, Move, MoveList, Position, RuleSet, Side, Variant};

/// Why a [`Game`] refused a move, a resignation or a draw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The move breaks the rules of the board.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The game had already ended.
    #[error("{}", self.text_in(Variant::default()))]
    GameOver(Outcome),
    /// The mover's flag fell before the move was made, and that has ended the game.
    #[error("{}", self.text_in(Variant::default()))]
    OutOfTime(Outcome),
}

impl PlayError {
    /// What it displays as, but with the sides called as they are in `variant`.
    pub fn text_in(&self, variant: Variant) -> String {
        match self {
            Self::Illegal(why) => why.text_in(variant),
            Self::GameOver(outcome) => format!("the game is over ({})", outcome.text_in(variant)),
            Self::OutOfTime(outcome) => {
                format!("the move came too late ({})", outcome.text_in(variant))
            }
        }
    }
}

/// A game of any variant: its moves, its clocks if it has any, and its outcome once it is over.
///
/// ```
/// use chuhe_rules::referee::{Clocks, Game, Reason, TimeControl};
/// use chuhe_rules::{RuleSet, Side, Variant};
/// use std::time::Duration;
///
/// let seconds = Duration::from_secs;
/// let mut game = Game::new(RuleSet::new(Variant::Xiangqi));
/// game.set_clocks(Clocks::new(TimeControl::new(seconds(60)).with_increment(seconds(2))));
///
/// game.play_timed("h2e2".parse()?, seconds(5))?;
/// assert_eq!(game.clocks().unwrap()[Side::Red].main_time(), seconds(57));
///
/// assert_eq!(game.check_time(seconds(59)), None);
/// assert_eq!(game.check_time(seconds(60)).unwrap().reason(), Reason::Timeout);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) history: History,
    now: State,
    /// The state before each move, for taking it back.
    earlier: Vec<State>,
}

/// What a game knows beside its positions.
#[derive(Clone, Copy, Debug)]
struct State {
    count: NoCaptureCount,
    clocks: Option<Clocks>,
    outcome: Option<Outcome>,
    /// The side whose flag fell, if that is how the game ended.
    flagged: Option<Side>,
}

impl Game {
    /// A game from the usual starting position.
    pub fn new(rules: RuleSet) -> Self {
        Self::from_position(rules.start())
    }

    /// A game from `start`, under that position's rule set. It may be over at once.
    pub fn from_position(start: impl Into<AnyPosition>) -> Self {
        let start = start.into();
        let count = NoCaptureCount::new(&start);
        let now = State { count, clocks: None, outcome: None, flagged: None };
        let mut game = Self { history: History::new(start), now, earlier: Vec::new() };
        game.now.outcome = game.rule();
        game
    }

    /// The variant and its switches.
    pub fn rule_set(&self) -> RuleSet {
        self.start().rule_set()
    }

    /// The position before the first move.
    pub fn start(&self) -> &AnyPosition {
        &self.positions()[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &AnyPosition {
        self.history.current()
    }

    /// Every position so far. The one at index `n` stood on the board after `n` plies.
    pub fn positions(&self) -> &[AnyPosition] {
        self.history.positions()
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.position().turn()
    }

    /// How often the current position has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        self.history.occurrences(self.position()).count()
    }

    /// How far the game has come towards the no-capture limit.
    pub fn no_capture_count(&self) -> NoCaptureCount {
        self.now.count
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.outcome
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.now.outcome.is_some()
    }

    /// The moves that [`play`](Self::play) accepts: none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        if self.is_over() { MoveList::new() } else { self.position().legal_moves() }
    }

    /// Plays a move. On the clocks, if there are any, it takes no time.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.play_timed(mv, Duration::ZERO)
    }

    /// Plays a move that took `spent`. A move that comes too late is not played, and ends the game.
    pub fn play_timed(&mut self, mv: Move, spent: Duration) -> Result<(), PlayError> {
        self.ensure_running()?;
        if let Some(outcome) = self.check_time(spent) {
            return Err(PlayError::OutOfTime(outcome));
        }
        let mover = self.turn();
        self.play_on(mv)?;
        if let Some(clocks) = &mut self.now.clocks {
            clocks[mover] = clocks[mover].after_move(spent).unwrap_or(clocks[mover]);
        }
        Ok(())
    }

    /// Plays a legal move even if the game has ended, and leaves the clocks alone.
    ///
    /// Records often go on past a third occurrence or the no-capture limit, because over the board
    /// those must be claimed. The outcome is then the ruling on the new position, if there is one.
    pub fn play_on(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let before = self.position();
        let mut after = before.clone();
        after.play(mv)?;
        let count = self.now.count.after(before.turn(), after.quiet_plies() == 0, after.is_check());
        self.earlier.push(self.now);
        self.history.push(mv, after);
        self.now.count = count;
        self.now.outcome = self.rule();
        Ok(())
    }

    /// Takes back the last move and returns it. The clocks go back to where they stood before it,
    /// and a resignation, agreed draw or loss on time since then is forgotten.
    pub fn undo(&mut self) -> Option<Move> {
        let earlier = self.earlier.pop()?;
        self.now = State { clocks: earlier.clocks.or(self.now.clocks), ..earlier };
        let mv = self.history.pop();
        self.now.outcome = self.rule();
        mv
    }

    /// Ends the game: `side` resigns.
    pub fn resign(&mut self, side: Side) -> Result<Outcome, PlayError> {
        self.ensure_running()?;
        Ok(*self.now.outcome.insert(Outcome::win(!side, Reason::Resignation)))
    }

    /// Ends the game in a draw that both players have agreed to.
    pub fn agree_draw(&mut self) -> Result<Outcome, PlayError> {
        self.ensure_running()?;
        Ok(*self.now.outcome.insert(Outcome::draw(Reason::Agreement)))
    }

    /// Ends the game: `side` has run out of time. It loses, unless the other side has no attacking
    /// piece. This is for callers that keep the time themselves or restore a finished game.
    pub fn time_out(&mut self, side: Side) -> Result<Outcome, PlayError> {
        self.ensure_running()?;
        if let Some(clocks) = &mut self.now.clocks {
            clocks[side] = clocks[side].after_thinking(Duration::MAX);
        }
        self.now.flagged = Some(side);
        let outcome = if has_attacking_piece(self.position(), !side) {
            Outcome::win(!side, Reason::Timeout)
        } else {
            Outcome::draw(Reason::TimeoutDraw)
        };
        Ok(*self.now.outcome.insert(outcome))
    }

    /// The clocks as they stood when the current turn began, or `None` in an untimed game.
    pub fn clocks(&self) -> Option<Clocks> {
        self.now.clocks
    }

    /// Sets the clocks, to start a timed game or to restore stored readings.
    pub fn set_clocks(&mut self, clocks: Clocks) {
        self.now.clocks = Some(clocks);
    }

    /// Ends the game if `spent` on the current move is more than the side to move has.
    /// Returns the outcome only if this call ended the game.
    pub fn check_time(&mut self, spent: Duration) -> Option<Outcome> {
        let mover = self.turn();
        if spent < self.now.clocks?[mover].allowance() { None } else { self.time_out(mover).ok() }
    }

    pub(super) fn flagged(&self) -> Option<Side> {
        self.now.flagged
    }

    fn ensure_running(&self) -> Result<(), PlayError> {
        self.now.outcome.map_or(Ok(()), |outcome| Err(PlayError::GameOver(outcome)))
    }

    /// The ruling on the current position. The order matters: a mate stands on the very ply that
    /// reaches the limit, and the limit does not rescue a perpetual checker.
    fn rule(&self) -> Option<Outcome> {
        let position = self.position();
        mate::rule_position(position)
            .or_else(|| rule_series(position, self.moves()))
            .or_else(|| {
                let [first, ..] = self.history.repeated(ruled_occurrence(position.rule_set()))?;
                Some(repetition::rule_repetition(position, &self.moves()[first..]))
            })
            .or_else(|| is_dead_position(position).then_some(Outcome::draw(Reason::DeadPosition)))
            .or_else(|| self.now.count.outcome(position.board()))
    }
}
