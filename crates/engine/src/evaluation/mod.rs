//! Judging a position without searching it.

pub(crate) mod hand_written;

use std::fmt;
use std::str::FromStr;

use chuhe_rules::{Move, Piece, Undo};

use crate::Network;
use crate::network::Accumulators;
use crate::searchable::Searchable;
use crate::value::MAX_EVALUATION;

/// Which evaluation an engine uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Evaluation {
    /// The game's neural network, which is much the stronger. A game that has no network falls
    /// back on the hand-written evaluation.
    #[default]
    Network,
    /// Material, mobility and the safety of royals. It was fitted to no rule set, which makes it
    /// the fairer judge between them.
    HandWritten,
}

impl Evaluation {
    /// Every kind, the default first.
    pub const ALL: &'static [Evaluation] = &[Evaluation::Network, Evaluation::HandWritten];

    /// Its name in options and files.
    pub const fn name(self) -> &'static str {
        match self {
            Evaluation::Network => "network",
            Evaluation::HandWritten => "hand-written",
        }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Text that names no [`Evaluation`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown evaluation {0:?}; expected network or hand-written")]
pub struct ParseEvaluationError(String);

impl FromStr for Evaluation {
    type Err = ParseEvaluationError;

    fn from_str(name: &str) -> Result<Evaluation, ParseEvaluationError> {
        let is_named = |kind: &&Evaluation| kind.name().eq_ignore_ascii_case(name.trim());
        Evaluation::ALL
            .iter()
            .find(is_named)
            .copied()
            .ok_or_else(|| ParseEvaluationError(name.to_owned()))
    }
}

/// Follows a search from move to move.
pub(crate) struct Evaluator<'a>(Option<Accumulators<'a>>);

impl<'a> Evaluator<'a> {
    pub fn new(network: Option<&'a Network>, root: &impl Searchable) -> Evaluator<'a> {
        Evaluator(network.map(|network| Accumulators::new(network, root)))
    }

    /// `piece` has just made `mv`, which led to `after`.
    #[inline(always)]
    pub fn push<P: Searchable>(&mut self, after: &P, mv: Move, piece: Piece, undo: &Undo) {
        if let Some(accumulators) = &mut self.0 {
            accumulators.push(after, mv, piece, undo);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(accumulators) = &mut self.0 {
            accumulators.pop();
        }
    }

    /// Whether an evaluation takes longer to make than to fetch from memory.
    #[inline(always)]
    pub fn is_slow(&self, position: &impl Searchable) -> bool {
        self.0.as_ref().is_some_and(|accumulators| accumulators.has_relations(position))
    }

    /// Centipawns for the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &impl Searchable) -> i32 {
        let value = match &mut self.0 {
            Some(accumulators) => accumulators.evaluate(position),
            None => position.estimate(),
        };
        value.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}
