//! Asakura xiangqi, the variant that Chō-san (長さん) published in 2019.

mod facing;
mod generate;
mod legality;
mod pieces;
mod switches;
mod validate;

use std::str::FromStr;

pub use switches::{AsakuraRules, Ending, GeneralMoves, PieceStyle};

use crate::movegen::generator_methods;
use crate::position::Sealed;
use crate::state::{State, state_methods};
use crate::{
    Bitboard, Hand, IllegalMove, Move, Piece, Point, Position, PositionError, Role, RuleSet, Setup,
    SetupError, Side, Undo, Variant, zobrist,
};

/// A position of Asakura xiangqi. The default is the starting position, and a FEN parses to one
/// under the default switches.
///
/// ```
/// use chuhe_rules::{Asakura, Position, Side};
///
/// // Red is in check, and may answer by dropping a second royal.
/// let mut position: Asakura = "8k/9/9/9/4r4/9/9/9/9/4K4[B] w".parse()?;
/// assert!(position.is_check());
/// position.play("B@a5".parse()?)?;
/// assert_eq!(position.royals(Side::Red).count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Asakura {
    state: State,
    hands: [Hand; 2],
    rules: AsakuraRules,
}

impl Asakura {
    /// Checks a set-up and makes it a position.
    ///
    /// # Errors
    /// Every fault of the set-up.
    pub fn new(setup: &Setup, rules: AsakuraRules) -> Result<Asakura, SetupError> {
        let position = Asakura { state: State::new(setup), hands: setup.hands, rules };
        SetupError::unless_empty(Variant::Asakura, position.faults())?;
        Ok(position)
    }

    /// Its switches.
    #[inline]
    pub const fn rules(&self) -> AsakuraRules {
        self.rules
    }

    /// Adds one piece to a hand, or with -1 takes one, and returns what that does to the hash.
    #[inline(always)]
    fn change_hand(&mut self, piece: Piece, change: i8) -> u64 {
        let hand = &mut self.hands[piece.side().index()];
        let before = hand.count(piece.role());
        let after = before.wrapping_add_signed(change);
        hand.set(piece.role(), after);
        zobrist::in_hand(piece, before.max(after))
    }

    /// What a move's capture put in the mover's hand.
    #[inline(always)]
    fn gain(&self, undo: Undo) -> Option<Piece> {
        let captured = undo.captured()?;
        let kept = self.rules.drops && captured.role() != Role::General;
        kept.then(|| Piece::new(!captured.side(), captured.role()))
    }
}

impl Default for Asakura {
    fn default() -> Asakura {
        let state = State::new(&Setup::default());
        Asakura { state, hands: [Hand::EMPTY; 2], rules: AsakuraRules::default() }
    }
}

impl FromStr for Asakura {
    type Err = PositionError;

    fn from_str(fen: &str) -> Result<Asakura, PositionError> {
        Ok(Asakura::new(&fen.parse()?, AsakuraRules::default())?)
    }
}

impl Sealed for Asakura {
    state_methods!();
}

impl Position for Asakura {
    #[inline]
    fn rule_set(&self) -> RuleSet {
        RuleSet::Asakura(self.rules)
    }

    #[inline(always)]
    fn hand(&self, side: Side) -> Hand {
        self.hands[side.index()]
    }

    #[inline(always)]
    fn royals(&self, side: Side) -> Bitboard {
        let board = self.board();
        let princes = board.by_role(Role::Elephant) & self.prince_zone(side);
        (board.by_role(Role::General) | princes) & board.by_side(side)
    }

    #[inline]
    fn is_check(&self) -> bool {
        self.is_in_check(self.turn())
    }

    #[inline]
    fn gives_check(&self, mv: Move) -> bool {
        self.checks(mv)
    }

    #[inline]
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
        self.attacks(piece, from, self.board().lines())
    }

    #[inline]
    fn attackers_among(&self, target: Point, side: Side, remaining: Bitboard) -> Bitboard {
        self.threats(target, side).among(remaining).attackers(remaining)
    }

    generator_methods!();

    fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        self.check_any_move(mv)
    }

    #[inline(always)]
    fn make(&mut self, mv: Move) -> Undo {
        let Some(from) = mv.from() else {
            let piece =
                Piece::new(self.turn(), mv.dropped().expect("what has no origin is a drop"));
            let undo = self.state.advance();
            self.state.board.fill(mv.to(), piece);
            self.state.hash ^= zobrist::on_board(piece, mv.to()) ^ self.change_hand(piece, -1);
            return undo;
        };
        let undo = self.state.make(from, mv.to());
        if let Some(piece) = self.gain(undo) {
            self.state.hash ^= self.change_hand(piece, 1);
        }
        undo
    }

    #[inline(always)]
    fn unmake(&mut self, mv: Move, undo: Undo) {
        let Some(from) = mv.from() else {
            let piece = self.board().piece_at(mv.to()).expect("the last move ended on a piece");
            self.state.board.vacate(mv.to(), piece);
            self.change_hand(piece, 1);
            return self.state.retreat(undo);
        };
        if let Some(piece) = self.gain(undo) {
            self.change_hand(piece, -1);
        }
        self.state.unmake(from, mv.to(), undo);
    }
}
