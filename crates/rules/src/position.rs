//! What every game's position can do.

use std::fmt::Debug;

use crate::referee::{Outcome, Reason};
use crate::state::State;
use crate::{
    Bitboard, Board, Hand, IllegalMove, Leaves, Move, MoveList, ParseMoveError, Piece, Point,
    RuleSet, Setup, Side, Undo,
};

/// Keeps [`Position`] to this crate's games, so that it can gain methods.
pub trait Sealed {
    fn state(&self) -> &State;
    fn state_mut(&mut self) -> &mut State;

    /// How a pass has ended the game, if one has.
    #[inline(always)]
    fn ended_by_pass(&self) -> Option<Reason> {
        None
    }

    /// In a game that says for itself how it ends on the board: the outcome, if it has ended.
    #[inline(always)]
    fn own_ruling(&self) -> Option<Option<Outcome>> {
        None
    }

    /// Whether the game lists this material as a draw.
    #[inline(always)]
    fn is_declared_dead(&self) -> bool {
        false
    }

    /// For the rules on chasing, which otherwise take facing generals to be forbidden.
    #[inline(always)]
    fn lets_generals_face(&self) -> bool {
        false
    }

    /// A piece has been moved on the state's board alone, to look at the attacks that follow.
    #[inline(always)]
    fn note_displacement(&mut self, _from: Point, _to: Point) {}

    fn count_sequences(&self, depth: u32, leaves: Leaves) -> u64
    where
        Self: Position,
    {
        crate::perft(self, depth, leaves)
    }
}

/// A part of the legal moves, for searches that want them in stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveKind {
    /// Every legal move.
    All,
    /// Moves that capture.
    Captures,
    /// Moves on the board that capture nothing, and a pass.
    Quiets,
    /// Drops from hand.
    Drops,
}

impl MoveKind {
    /// Where moves on the board may end.
    #[inline(always)]
    pub(crate) fn targets(self, state: &State) -> Bitboard {
        match self {
            MoveKind::All => !state.board.by_side(state.turn),
            MoveKind::Captures => state.board.by_side(!state.turn),
            MoveKind::Quiets => !state.board.occupied(),
            MoveKind::Drops => Bitboard::EMPTY,
        }
    }
}

/// A valid position of some game: board, hands and side to move, but no history. Repetitions
/// and move limits are for the [`referee`](crate::referee).
///
/// ```
/// use chuhe_rules::{Asakura, Position, Xiangqi};
///
/// fn mates_in_one(position: &mut impl Position) -> Vec<String> {
///     let mut mates = position.legal_moves();
///     mates.retain(|mv| {
///         let undo = position.make(mv);
///         let over = position.winner().is_some();
///         position.unmake(mv, undo);
///         over
///     });
///     mates.iter().map(|mv| mv.to_string()).collect()
/// }
///
/// let mut xiangqi: Xiangqi = "3k5/9/3a5/9/9/9/9/9/9/R3K4 w".parse()?;
/// assert_eq!(mates_in_one(&mut xiangqi), [""; 0]);
/// let mut asakura: Asakura = "kc7/1p7/2N6/9/9/p8/9/9/9/R2K5[P] w".parse()?;
/// assert!(mates_in_one(&mut asakura).contains(&"P@a8".to_owned()));
/// # Ok::<(), chuhe_rules::PositionError>(())
/// ```
pub trait Position: Sealed + Clone + Debug + Send + Sync + 'static {
    /// The game and its switches.
    fn rule_set(&self) -> RuleSet;

    /// The pieces on the board. In a game from a file each shows as its nearest [`Role`](crate::Role).
    #[inline]
    fn board(&self) -> &Board {
        &self.state().board
    }

    /// The pieces that a side can drop.
    #[inline]
    fn hand(&self, _side: Side) -> Hand {
        Hand::EMPTY
    }

    /// The side to move.
    #[inline]
    fn turn(&self) -> Side {
        self.state().turn
    }

    /// A hash of board, hands and side to move, kept up move by move. It is the same on every
    /// machine and in every release.
    #[inline]
    fn hash(&self) -> u64 {
        self.state().hash
    }

    /// Plies since the last capture, or in a game such as chess the last pawn's move.
    #[inline]
    fn quiet_plies(&self) -> u16 {
        self.state().quiet_plies
    }

    /// Starts at 1 and rises after each of Black's moves.
    #[inline]
    fn move_number(&self) -> u32 {
        self.state().ply / 2 + 1
    }

    /// The position as plain data, to edit.
    fn setup(&self) -> Setup {
        Setup {
            hands: Side::ALL.map(|side| self.hand(side)),
            quiet_plies: self.quiet_plies(),
            move_number: self.move_number(),
            ..Setup::new(self.board().clone(), self.turn())
        }
    }

    /// The position as a FEN, with brackets for the hands in a game that has them.
    fn fen(&self) -> String {
        let setup = self.setup();
        if self.rule_set().variant().has_hands() { format!("{setup:#}") } else { setup.to_string() }
    }

    /// A move of this position in coordinates. In a game from a file they depend on the game: its
    /// letters, the number of its first rank, and how it promotes.
    fn write_move(&self, mv: Move) -> String {
        mv.to_string()
    }

    /// Legal moves that follow one another from this position, in coordinates.
    fn write_line(&self, moves: &[Move]) -> Vec<String> {
        let mut position = self.clone();
        let write_and_make = |&mv: &Move| {
            let text = position.write_move(mv);
            position.make(mv);
            text
        };
        moves.iter().map(write_and_make).collect()
    }

    /// Reads what [`Position::write_move`] writes. The move may be illegal.
    ///
    /// # Errors
    /// If the text is no move of this game.
    fn read_move(&self, text: &str) -> Result<Move, ParseMoveError> {
        text.parse()
    }

    /// The pieces without which a side has lost: its general, and in Asakura xiangqi its princes.
    fn royals(&self, side: Side) -> Bitboard;

    /// Whether the side to move has one royal, and that is attacked.
    fn is_check(&self) -> bool;

    /// The piece that a legal move would capture.
    #[inline]
    fn captured_by(&self, mv: Move) -> Option<Piece> {
        self.board().piece_at(mv.to()).filter(|piece| piece.side() != self.turn())
    }

    /// Whether a legal move gives check.
    fn gives_check(&self, mv: Move) -> bool;

    /// Where the piece on a point could move if no royal needed care; empty for an empty point.
    fn reach(&self, from: Point) -> Bitboard;

    /// Where the piece on a point could capture if an enemy piece stood there and no royal needed
    /// care; empty for an empty point.
    fn attacks_from(&self, from: Point) -> Bitboard;

    /// The same where the piece on the point is known, which spares a look at the board and a branch.
    #[doc(hidden)]
    #[inline(always)]
    fn attacks_of(&self, _piece: Piece, from: Point) -> Bitboard {
        self.attacks_from(from)
    }

    /// The pieces of one side that attack or protect a point, pinned or not.
    #[inline]
    fn attackers(&self, target: Point, side: Side) -> Bitboard {
        self.attackers_among(target, side, self.board().occupied())
    }

    /// The same as if only the pieces on `remaining` were left, for counting out an exchange.
    fn attackers_among(&self, target: Point, side: Side, remaining: Bitboard) -> Bitboard;

    /// Replaces the list's contents with the legal moves of one kind.
    fn generate(&self, kind: MoveKind, moves: &mut MoveList);

    /// Every legal move.
    #[inline]
    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(MoveKind::All, &mut moves);
        moves
    }

    /// The number of legal moves; faster than listing them.
    fn count_legal_moves(&self) -> usize;

    /// Tests any move at all.
    ///
    /// # Errors
    /// The rule that it breaks.
    fn check_move(&self, mv: Move) -> Result<(), IllegalMove>;

    /// Whether any move at all is legal.
    #[inline]
    fn is_legal(&self, mv: Move) -> bool {
        self.check_move(mv).is_ok()
    }

    /// The move that passes, in a game and a position that allow one.
    #[inline]
    fn pass(&self) -> Option<Move> {
        None
    }

    /// Plays a move if it is legal.
    ///
    /// # Errors
    /// The rule that it breaks; the position is then unchanged.
    fn play(&mut self, mv: Move) -> Result<Undo, IllegalMove> {
        self.check_move(mv)?;
        Ok(self.make(mv))
    }

    /// Plays a move known to be legal. An illegal one may panic or leave nonsense.
    fn make(&mut self, mv: Move) -> Undo;

    /// Takes back the last move made.
    fn unmake(&mut self, mv: Move, undo: Undo);

    /// Gives the turn to the other side without moving, which is no legal move but useful to ask
    /// what is threatened. After it, a royal that was in check can be captured.
    #[inline]
    fn make_null(&mut self) -> Undo {
        self.state_mut().advance()
    }

    /// Takes back [`Position::make_null`].
    #[inline]
    fn unmake_null(&mut self, undo: Undo) {
        self.state_mut().retreat(undo);
    }

    /// Who has won on the board: a side loses when it has no royal or no legal move. A game of
    /// janggi that a pass has ended goes to the side with more points, or is drawn;
    /// [`rule_position`](crate::referee::rule_position) tells such a draw from a game that goes on.
    #[inline]
    fn winner(&self) -> Option<Side> {
        let turn = self.turn();
        if self.count_legal_moves() > 0 {
            None
        } else if self.royals(!turn).is_empty() && !self.royals(turn).is_empty() {
            Some(turn)
        } else {
            Some(!turn)
        }
    }
}
