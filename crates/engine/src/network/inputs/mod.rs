//! Which inputs a game's network has, and how they map onto each other.

#[cfg(feature = "definitions")]
mod defined;

use chuhe_rules::{AnyPosition, Piece, Point, Position, RuleSet, Side};

use super::features::{self, INPUTS};

/// The inputs of one game's networks. Those of the built-in games are the [`features`]; those of
/// a game from a file follow from its definition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    rules: RuleSet,
    meanings: Vec<Meaning>,
    opposites: Vec<u16>,
    /// Empty unless the game is the same in a mirror.
    mirrors: Vec<u16>,
    /// By the number of pieces on the board.
    heads: [u8; Point::COUNT + 1],
    #[cfg(feature = "definitions")]
    numbering: defined::Numbering,
}

/// What an input stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meaning {
    /// Twice the number of the piece's kind, and one more if it is not the viewer's.
    pub piece: usize,
    /// `None` for a piece in hand.
    pub point: Option<Point>,
}

impl Inputs {
    /// Those of a game. The switches of a built-in game make no difference.
    pub fn of(rules: RuleSet) -> Inputs {
        #[cfg(feature = "definitions")]
        if let RuleSet::Defined(definition) = rules {
            return defined::inputs(definition);
        }
        let all = || 0..INPUTS as u16;
        let meaning = |(piece, point): (Piece, _)| Meaning { piece: piece.index(), point };
        Inputs {
            rules: RuleSet::new(rules.variant()),
            meanings: all().map(features::meaning).map(meaning).collect(),
            opposites: all().map(features::opposite).collect(),
            mirrors: all().map(features::mirrored).collect(),
            heads: std::array::from_fn(|pieces| features::head_for(pieces) as u8),
            #[cfg(feature = "definitions")]
            numbering: defined::Numbering::default(),
        }
    }

    /// Their game.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// How many there are.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.meanings.len()
    }

    /// What each stands for.
    pub fn meanings(&self) -> &[Meaning] {
        &self.meanings
    }

    /// Each as the other side sees it.
    pub fn opposites(&self) -> &[u16] {
        &self.opposites
    }

    /// Each with left and right exchanged, if the game's rules do not tell those apart.
    pub fn mirrors(&self) -> Option<&[u16]> {
        Some(&self.mirrors[..]).filter(|mirrors| !mirrors.is_empty())
    }

    /// Adds those that are on in a position of their game, as `viewer` sees it.
    pub fn list_active(&self, position: &AnyPosition, viewer: Side, list: &mut Vec<u16>) {
        match position {
            #[cfg(feature = "definitions")]
            AnyPosition::Defined(position) => list.extend(self.active_in(position, viewer)),
            _ => list.extend(features::active(position, viewer)),
        }
    }

    /// Which output layer judges a position.
    #[inline(always)]
    pub fn head(&self, position: &impl Position) -> usize {
        self.heads[position.board().occupied().count() as usize].into()
    }

    /// Stands for no input; its row is all zeros.
    #[inline(always)]
    pub(super) fn none(&self) -> u16 {
        self.count() as u16
    }
}

/// Names for the game that a network or its data has and the one that is wanted, unless those are
/// the same. A built-in game is the same under any switches; one from a file goes by its fingerprint.
#[doc(hidden)]
pub fn other_game(own: RuleSet, wanted: RuleSet) -> Option<[String; 2]> {
    if identity(own) == identity(wanted) {
        return None;
    }
    let name = |rules: RuleSet| match identity(rules) {
        (_, None) => rules.name().to_owned(),
        (_, Some(fingerprint)) if own.to_string() == wanted.to_string() => {
            format!("{rules} as defined with the fingerprint {fingerprint:016x}")
        }
        _ => rules.to_string(),
    };
    Some([own, wanted].map(name))
}

pub(super) fn identity(rules: RuleSet) -> (chuhe_rules::Variant, Option<u64>) {
    match rules {
        #[cfg(feature = "definitions")]
        RuleSet::Defined(definition) => (rules.variant(), Some(definition.fingerprint())),
        _ => (rules.variant(), None),
    }
}
