//! Janggi, Korean chess. Cho is [`Side::Red`] and Han is [`Side::Black`].

mod formation;
mod generate;
mod legality;
mod pieces;
mod switches;

use std::mem;
use std::str::FromStr;

pub use formation::Formation;
pub use switches::{JanggiRepetition, JanggiRules, Scoring};

use crate::fault::army_faults;
use crate::movegen::{face, generator_methods};
use crate::position::Sealed;
use crate::referee::{Reason, rule_position};
use crate::rule_set::Rules;
use crate::state::{State, state_methods};
use crate::{
    Bitboard, Fault, IllegalMove, Move, Piece, Point, Position, PositionError, Role, RuleSet,
    Setup, SetupError, Side, Undo, Variant,
};

/// A janggi position. Cho, who moves first, is [`Side::Red`], and Han is [`Side::Black`]. The
/// default is the starting position with inner elephants, and a FEN parses to one.
///
/// A pass is the general's move to its own point. The position remembers whether the last move was
/// one, but neither its FEN nor its hash does.
///
/// ```
/// use chuhe_rules::{Janggi, Position, Side};
///
/// let mut position = Janggi::default();
/// assert_eq!(position.pass(), Some("e1e1".parse()?));
///
/// // Two passes in a row end the game, and Han is ahead by its 1.5 points.
/// position.play("e1e1".parse()?)?;
/// position.play("e8e8".parse()?)?;
/// assert_eq!(position.winner(), Some(Side::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Janggi {
    state: State,
    rules: JanggiRules,
    /// How many of the last moves in a row were passes.
    passes: u8,
}

impl Janggi {
    /// Checks a set-up and makes it a position.
    ///
    /// # Errors
    /// Every fault of the set-up.
    pub fn new(setup: &Setup, rules: JanggiRules) -> Result<Janggi, SetupError> {
        let mut position = Janggi { state: State::new(setup), rules, passes: 0 };
        let mut faults = army_faults(setup, |role, _, rank| role != Role::Soldier || rank >= 3);
        if position.is_in_check(!setup.turn) {
            // Only the pass that accepts bikjang may leave a general in check.
            if position.is_bikjang() {
                position.passes = 1;
            } else {
                faults.push(Fault::WaitingSideInCheck { side: !setup.turn });
            }
        }
        SetupError::unless_empty(Variant::Janggi, faults)?;
        Ok(position)
    }

    /// The pieces of a position that is known to be janggi's, under the usual switches.
    pub(crate) fn from_state(state: &State) -> Janggi {
        Janggi { state: state.clone(), rules: JanggiRules::default(), passes: 0 }
    }

    /// Its switches.
    #[inline]
    pub const fn rules(&self) -> JanggiRules {
        self.rules
    }

    /// Whether the generals face each other on an open file. The side to move must then break the
    /// facing, or pass and so end the game. Never so under `bikjang=off`.
    #[inline(always)]
    pub fn is_bikjang(&self) -> bool {
        self.rules.bikjang && face(self.board().by_role(Role::General), self.board().occupied())
    }

    /// Whether the last move was a pass. Another one then ends the game, so a search must not take
    /// this position for the one with the same hash that a move led to.
    #[inline]
    pub const fn follows_pass(&self) -> bool {
        self.passes > 0
    }

    #[inline]
    fn is_in_check(&self, side: Side) -> bool {
        let threats = |general| self.threats_to_general(general, !side);
        self.royals(side)
            .only()
            .is_some_and(|general| threats(general).hit(self.board().occupied()))
    }
}

impl Default for Janggi {
    fn default() -> Janggi {
        let rules = JanggiRules::default();
        Janggi { state: State::new(&rules.start()), rules, passes: 0 }
    }
}

impl FromStr for Janggi {
    type Err = PositionError;

    fn from_str(fen: &str) -> Result<Janggi, PositionError> {
        Ok(Janggi::new(&fen.parse()?, JanggiRules::default())?)
    }
}

impl Sealed for Janggi {
    state_methods!();

    #[inline(always)]
    fn ended_by_pass(&self) -> Option<Reason> {
        match self.passes {
            0 => None,
            1 => self.is_bikjang().then_some(Reason::Bikjang),
            _ => Some(Reason::TwoPasses),
        }
    }
}

impl Position for Janggi {
    #[inline]
    fn rule_set(&self) -> RuleSet {
        RuleSet::Janggi(self.rules)
    }

    #[inline(always)]
    fn royals(&self, side: Side) -> Bitboard {
        self.board().pieces(side, Role::General)
    }

    #[inline]
    fn is_check(&self) -> bool {
        self.is_in_check(self.turn())
    }

    #[inline]
    fn gives_check(&self, mv: Move) -> bool {
        mv.from().is_some_and(|from| self.checks(from, mv.to()))
    }

    #[inline]
    fn reach(&self, from: Point) -> Bitboard {
        let own = |piece: Piece| self.board().by_side(piece.side());
        self.attacks_from(from) - self.board().piece_at(from).map_or(Bitboard::EMPTY, own)
    }

    #[inline]
    fn attacks_from(&self, from: Point) -> Bitboard {
        self.board().piece_at(from).map_or(Bitboard::EMPTY, |piece| self.attacks_of(piece, from))
    }

    #[inline(always)]
    fn attacks_of(&self, piece: Piece, from: Point) -> Bitboard {
        self.targets(piece, from)
    }

    #[inline]
    fn attackers_among(&self, target: Point, side: Side, remaining: Bitboard) -> Bitboard {
        self.threats(target, side).among(remaining).attackers(remaining)
    }

    generator_methods!();

    fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.ended_by_pass().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.check_board_move(mv.from().ok_or(IllegalMove::NoDrops)?, mv.to())
    }

    fn pass(&self) -> Option<Move> {
        let general = self.royals(self.turn()).first()?;
        Some(Move::new(general, general)).filter(|&pass| self.is_legal(pass))
    }

    #[inline(always)]
    fn make(&mut self, mv: Move) -> Undo {
        let (mut undo, passes) = if mv.is_pass() {
            (self.state.advance(), self.passes.saturating_add(1))
        } else {
            (self.state.make(mv.from().expect("janggi has no drops"), mv.to()), 0)
        };
        undo.passes = mem::replace(&mut self.passes, passes);
        undo
    }

    #[inline(always)]
    fn unmake(&mut self, mv: Move, undo: Undo) {
        if mv.is_pass() {
            return self.unmake_null(undo);
        }
        self.passes = undo.passes;
        self.state.unmake(mv.from().expect("janggi has no drops"), mv.to(), undo);
    }

    /// Unlike a pass, this never ends the game or counts towards ending it.
    #[inline]
    fn make_null(&mut self) -> Undo {
        let mut undo = self.state.advance();
        undo.passes = mem::take(&mut self.passes);
        undo
    }

    #[inline(always)]
    fn unmake_null(&mut self, undo: Undo) {
        self.passes = undo.passes;
        self.state.retreat(undo);
    }

    #[inline]
    fn winner(&self) -> Option<Side> {
        match self.ended_by_pass() {
            Some(_) => rule_position(self)?.winner(),
            None => (self.count_legal_moves() == 0).then_some(!self.turn()),
        }
    }
}
