//! Xiangqi.

mod moves;
mod switches;
mod validate;

use std::str::FromStr;

pub use switches::{LimitResult, XiangqiRepetition, XiangqiRules};

use crate::movegen::generator_methods;
use crate::position::Sealed;
use crate::state::{State, state_methods};
use crate::{
    Bitboard, IllegalMove, Move, Piece, Point, Position, PositionError, Role, RuleSet, Setup,
    SetupError, Side, Undo, Variant,
};

/// A xiangqi position. The default is the starting position, and a FEN parses to one.
///
/// ```
/// use chuhe_rules::{Position, Side, Xiangqi};
///
/// let stalemate: Xiangqi = "3k5/R8/9/9/9/9/9/9/9/4K4 b".parse()?;
/// assert!(!stalemate.is_check());
/// assert_eq!(stalemate.winner(), Some(Side::Red));
/// # Ok::<(), chuhe_rules::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Xiangqi {
    state: State,
    rules: XiangqiRules,
}

impl Xiangqi {
    /// Checks a set-up and makes it a position.
    ///
    /// # Errors
    /// Every fault of the set-up.
    pub fn new(setup: &Setup, rules: XiangqiRules) -> Result<Xiangqi, SetupError> {
        let position = Xiangqi { state: State::new(setup), rules };
        SetupError::unless_empty(Variant::Xiangqi, position.faults(setup))?;
        Ok(position)
    }

    /// The pieces of a position that is known to be xiangqi's, under the usual switches.
    pub(crate) fn from_state(state: &State) -> Xiangqi {
        Xiangqi { state: state.clone(), rules: XiangqiRules::default() }
    }

    /// The pieces that attack the general of `side`, among them a general that faces it.
    #[inline]
    pub(crate) fn checkers(&self, side: Side) -> Bitboard {
        let attackers = |at| self.threats_to_general(at, !side).attackers(self.board().occupied());
        self.royals(side).first().map_or(Bitboard::EMPTY, attackers)
    }

    /// Its switches.
    #[inline]
    pub const fn rules(&self) -> XiangqiRules {
        self.rules
    }
}

impl Default for Xiangqi {
    fn default() -> Xiangqi {
        Xiangqi { state: State::new(&Setup::default()), rules: XiangqiRules::default() }
    }
}

impl FromStr for Xiangqi {
    type Err = PositionError;

    fn from_str(fen: &str) -> Result<Xiangqi, PositionError> {
        Ok(Xiangqi::new(&fen.parse()?, XiangqiRules::default())?)
    }
}

impl Sealed for Xiangqi {
    state_methods!();
}

impl Position for Xiangqi {
    #[inline]
    fn rule_set(&self) -> RuleSet {
        RuleSet::Xiangqi(self.rules)
    }

    #[inline(always)]
    fn royals(&self, side: Side) -> Bitboard {
        self.board().pieces(side, Role::General)
    }

    #[inline]
    fn is_check(&self) -> bool {
        let threats = |general| self.threats_to_general(general, !self.turn());
        let general = self.royals(self.turn()).first();
        general.is_some_and(|general| threats(general).hit(self.board().occupied()))
    }

    #[inline]
    fn gives_check(&self, mv: Move) -> bool {
        mv.from().is_some_and(|from| self.checks(from, mv.to()))
    }

    #[inline(always)]
    fn reach(&self, from: Point) -> Bitboard {
        let Some(piece) = self.board().piece_at(from) else { return Bitboard::EMPTY };
        self.targets(piece, from) - self.board().by_side(piece.side())
    }

    #[inline(always)]
    fn attacks_from(&self, from: Point) -> Bitboard {
        self.board().piece_at(from).map_or(Bitboard::EMPTY, |piece| self.attacks_of(piece, from))
    }

    #[inline(always)]
    fn attacks_of(&self, piece: Piece, from: Point) -> Bitboard {
        match piece.role() {
            Role::Cannon => self.board().lines().hops(from),
            _ => self.targets(piece, from),
        }
    }

    #[inline]
    fn attackers_among(&self, target: Point, side: Side, remaining: Bitboard) -> Bitboard {
        self.threats(target, side, remaining).attackers(remaining)
    }

    generator_methods!();

    fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check_board_move(mv.from().ok_or(IllegalMove::NoDrops)?, mv.to())
    }

    #[inline(always)]
    fn make(&mut self, mv: Move) -> Undo {
        self.state.make(mv.from().expect("xiangqi has no drops"), mv.to())
    }

    #[inline(always)]
    fn unmake(&mut self, mv: Move, undo: Undo) {
        self.state.unmake(mv.from().expect("xiangqi has no drops"), mv.to(), undo);
    }
}
