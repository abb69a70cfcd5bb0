//! A position whose game is chosen at run time.

use crate::position::Sealed;
use crate::referee::{Outcome, Reason};
use crate::state::State;
use crate::{
    Asakura, Bitboard, Hand, IllegalMove, Janggi, Move, MoveKind, MoveList, Point, Position,
    RuleSet, Side, Undo, Xiangqi,
};

/// A position of any game. It is a [`Position`] itself; match on it to run code that is compiled
/// for one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyPosition {
    /// Xiangqi.
    Xiangqi(Xiangqi),
    /// Asakura xiangqi.
    Asakura(Asakura),
    /// Janggi.
    Janggi(Janggi),
    /// A game from a file.
    #[cfg(feature = "definitions")]
    Defined(Box<crate::defined::Defined>),
}

macro_rules! each_game {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            AnyPosition::Xiangqi($position) => $body,
            AnyPosition::Asakura($position) => $body,
            AnyPosition::Janggi($position) => $body,
            #[cfg(feature = "definitions")]
            AnyPosition::Defined($position) => $body,
        }
    };
}

macro_rules! delegate {
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)*) => {$(
        #[inline]
        fn $name(&self $(, $argument: $type)*) -> $result {
            each_game!(self, position => position.$name($($argument),*))
        }
    )*};
}

impl Sealed for AnyPosition {
    delegate! {
        fn state(&self) -> &State;
        fn ended_by_pass(&self) -> Option<Reason>;
        fn own_ruling(&self) -> Option<Option<Outcome>>;
        fn is_declared_dead(&self) -> bool;
        fn lets_generals_face(&self) -> bool;
    }

    #[inline]
    fn note_displacement(&mut self, from: Point, to: Point) {
        each_game!(self, position => position.note_displacement(from, to));
    }

    #[inline]
    fn state_mut(&mut self) -> &mut State {
        each_game!(self, position => position.state_mut())
    }
}

impl Position for AnyPosition {
    delegate! {
        fn rule_set(&self) -> RuleSet;
        fn hand(&self, side: Side) -> Hand;
        fn royals(&self, side: Side) -> Bitboard;
        fn is_check(&self) -> bool;
        fn gives_check(&self, mv: Move) -> bool;
        fn reach(&self, from: Point) -> Bitboard;
        fn attacks_from(&self, from: Point) -> Bitboard;
        fn attackers_among(&self, target: Point, side: Side, remaining: Bitboard) -> Bitboard;
        fn generate(&self, kind: MoveKind, moves: &mut MoveList) -> ();
        fn count_legal_moves(&self) -> usize;
        fn check_move(&self, mv: Move) -> Result<(), IllegalMove>;
        fn pass(&self) -> Option<Move>;
        fn winner(&self) -> Option<Side>;
    }

    // The built-in games share these, and without files there is nothing to choose between.
    #[cfg(feature = "definitions")]
    delegate! {
        fn setup(&self) -> crate::Setup;
        fn fen(&self) -> String;
        fn captured_by(&self, mv: Move) -> Option<crate::Piece>;
        fn write_move(&self, mv: Move) -> String;
        fn read_move(&self, text: &str) -> Result<Move, crate::ParseMoveError>;
    }

    fn make(&mut self, mv: Move) -> Undo {
        each_game!(self, position => position.make(mv))
    }

    fn unmake(&mut self, mv: Move, undo: Undo) {
        each_game!(self, position => position.unmake(mv, undo));
    }

    fn make_null(&mut self) -> Undo {
        each_game!(self, position => position.make_null())
    }

    fn unmake_null(&mut self, undo: Undo) {
        each_game!(self, position => position.unmake_null(undo));
    }
}

impl AnyPosition {
    /// [`perft`](crate::perft), compiled for this position's game.
    pub fn perft(&self, depth: u32, leaves: crate::Leaves) -> u64 {
        each_game!(self, position => position.count_sequences(depth, leaves))
    }
}

impl From<Xiangqi> for AnyPosition {
    fn from(position: Xiangqi) -> AnyPosition {
        AnyPosition::Xiangqi(position)
    }
}

impl From<Asakura> for AnyPosition {
    fn from(position: Asakura) -> AnyPosition {
        AnyPosition::Asakura(position)
    }
}

impl From<Janggi> for AnyPosition {
    fn from(position: Janggi) -> AnyPosition {
        AnyPosition::Janggi(position)
    }
}
