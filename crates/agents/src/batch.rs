//! Many games that move in step.

use chuhe_rules::referee::Game;
use chuhe_rules::{IllegalMove, Move, Position, RuleSet, Variant};

use crate::{Actions, reward};

/// Games of one variant. One that ends begins again at once, as it was first given.
#[derive(Clone, Debug)]
pub struct Batch {
    actions: &'static Actions,
    starts: Vec<Game>,
    /// Only as much of each game as its rulings depend on. A whole game holds all its positions,
    /// and fetching memory for those would take longer than the moves.
    recent: Vec<Game>,
    /// Each game's moves since its start.
    moves: Vec<Vec<Move>>,
}

/// What a move did to its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The [`reward`] of the side that moved; 0 while the game goes on.
    pub reward: i8,
    /// Whether the move ended the game.
    pub ended: bool,
}

/// Why a [`Batch`] was not made or did not move. Games are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BatchError {
    #[error("a batch needs a game")]
    Empty,
    #[error("the moves of {0} are not numbered")]
    NoActions(Variant),
    #[error("game {game} is {found}, and the first is {first}")]
    OtherVariant { game: usize, found: Variant, first: Variant },
    #[error("game {game} does not go on from its start")]
    OtherStart { game: usize },
    #[error("game {game} is already over")]
    Over { game: usize },
    #[error("the batch has {games} games, and was given {given}")]
    Length { games: usize, given: usize },
    #[error("game {game}: the actions run from 0 to {last}")]
    NoSuchAction { game: usize, last: usize },
    #[error("game {game}: {mv} is illegal: {}", reason.text_in(*variant))]
    Illegal { game: usize, mv: Move, reason: IllegalMove, variant: Variant },
    #[error("game {game} has other rules than the first, and one of them is from a file")]
    OtherDefinition { game: usize },
    /// In a game from a file, where a move has no text unless it is legal.
    #[error("game {game}: action {action} is illegal: {reason}")]
    IllegalAction { game: usize, action: usize, reason: IllegalMove },
}

impl Batch {
    /// Games that begin, and begin again, as `starts`.
    ///
    /// # Errors
    /// Unless there are some, all of one variant and none over.
    pub fn new(starts: Vec<Game>) -> Result<Batch, BatchError> {
        Batch::resume(starts.clone(), starts)
    }

    /// A batch with the [`starts`](Self::starts) of another, and each [`game`](Self::game) of it.
    ///
    /// # Errors
    /// As [`Batch::new`], or if the games do not go on from the starts.
    pub fn resume(starts: Vec<Game>, games: Vec<Game>) -> Result<Batch, BatchError> {
        let rules = starts.first().ok_or(BatchError::Empty)?.rule_set();
        let first = rules.variant();
        let actions = Actions::under(rules).ok_or(BatchError::NoActions(first))?;
        if games.len() != starts.len() {
            return Err(BatchError::Length { games: starts.len(), given: games.len() });
        }
        for (index, game) in starts.iter().enumerate().chain(games.iter().enumerate()) {
            let found = game.rule_set().variant();
            if (rules.is_defined() || game.rule_set().is_defined()) && game.rule_set() != rules {
                return Err(BatchError::OtherDefinition { game: index });
            } else if found != first {
                return Err(BatchError::OtherVariant { game: index, found, first });
            } else if game.is_over() {
                return Err(BatchError::Over { game: index });
            }
        }
        let since_start = |(index, (game, start)): (usize, (&Game, &Game))| {
            let moves =
                game.moves().strip_prefix(start.moves()).filter(|_| game.start() == start.start());
            moves.map(<[Move]>::to_vec).ok_or(BatchError::OtherStart { game: index })
        };
        let moves =
            games.iter().zip(&starts).enumerate().map(since_start).collect::<Result<_, _>>()?;
        Ok(Batch { actions, starts, recent: games, moves })
    }

    /// The games as they began.
    pub fn starts(&self) -> &[Game] {
        &self.starts
    }

    /// The games as they stand, for planes and masks, but perhaps without their earlier moves. There
    /// is at least one, and none is over.
    pub fn recent(&self) -> &[Game] {
        &self.recent
    }

    /// One whole game as it stands.
    pub fn game(&self, index: usize) -> Option<Game> {
        let mut game = self.starts.get(index)?.clone();
        self.moves[index].iter().try_for_each(|&mv| game.play_on(mv)).ok()?;
        Some(game)
    }

    /// Plays one action in each game.
    ///
    /// # Errors
    /// If any action is not legal. No game has then changed.
    pub fn step(&mut self, actions: &[usize]) -> Result<Vec<Step>, BatchError> {
        if actions.len() != self.recent.len() {
            return Err(BatchError::Length { games: self.recent.len(), given: actions.len() });
        }
        let moves = actions.iter().enumerate().map(|(index, &action)| self.legal(index, action));
        let moves = moves.collect::<Result<Vec<_>, _>>()?;
        Ok(moves.into_iter().enumerate().map(|(index, mv)| self.play(index, mv)).collect())
    }

    fn play(&mut self, index: usize, mv: Move) -> Step {
        let (game, moves) = (&mut self.recent[index], &mut self.moves[index]);
        let (mover, position) = (game.turn(), game.position());
        // No position from before a capture can come again, unless the piece can be dropped.
        if position.captured_by(mv).is_some() && !has_drops(position.rule_set()) {
            *game = Game::from_position(position.clone());
        }
        game.play_on(mv).expect("the move has been checked");
        moves.push(mv);
        let Some(outcome) = game.outcome() else { return Step::default() };
        game.clone_from(&self.starts[index]);
        moves.clear();
        Step { reward: reward(outcome.result(), mover), ended: true }
    }

    fn legal(&self, game: usize, action: usize) -> Result<Move, BatchError> {
        let (position, last) = (self.recent[game].position(), self.actions.moves().len() - 1);
        let mv = self.actions.move_of(action, position.turn());
        let mv = mv.ok_or(BatchError::NoSuchAction { game, last })?;
        let variant = position.rule_set().variant();
        position.check_move(mv).map_err(|reason| match variant {
            Variant::Defined => BatchError::IllegalAction { game, action, reason },
            _ => BatchError::Illegal { game, mv, reason, variant },
        })?;
        Ok(mv)
    }
}

fn has_drops(rules: RuleSet) -> bool {
    match rules {
        RuleSet::Defined(game) => game.has_drops(),
        _ => rules.variant().has_hands(),
    }
}
