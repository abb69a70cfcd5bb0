//! A position before it is checked.

use std::sync::LazyLock;

use crate::{Board, Hand, Piece, Side};

/// What a FEN says, which may be nonsense. [`RuleSet::position`](crate::RuleSet::position)
/// checks it and makes a position.
///
/// Parsing accepts the dialects in use: `h` and `e` for horse and elephant, `r` for Red to move,
/// hands in brackets in any order, and missing fields after the board.
///
/// ```
/// use chuhe_rules::{Role, Setup, Side};
///
/// let setup: Setup = "4k4/9/9/9/9/9/9/9/4H4/3K5[pE] r".parse()?;
/// assert_eq!(setup.hands[Side::Red.index()].count(Role::Elephant), 1);
/// assert_eq!(setup.to_string(), "4k4/9/9/9/9/9/9/9/4N4/3K5[Bp] w - - 0 1");
/// # Ok::<(), chuhe_rules::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The pieces on the board.
    pub board: Board,
    /// Red's hand, then Black's.
    pub hands: [Hand; 2],
    /// The side to move.
    pub turn: Side,
    /// Plies since the last capture.
    pub quiet_plies: u16,
    /// Starts at 1 and rises after each of Black's moves.
    pub move_number: u32,
    /// What the roles leave unsaid in a game from a file.
    #[cfg(feature = "definitions")]
    pub(crate) particulars: Option<Box<crate::defined::Particulars>>,
}

impl Setup {
    /// A board with empty hands and fresh counters.
    pub fn new(board: Board, turn: Side) -> Setup {
        Setup {
            board,
            hands: [Hand::EMPTY; 2],
            turn,
            quiet_plies: 0,
            move_number: 1,
            #[cfg(feature = "definitions")]
            particulars: None,
        }
    }

    /// The same with left and right swapped.
    pub fn mirrored(&self) -> Setup {
        #[cfg(feature = "definitions")]
        if let Some(particulars) = self.particulars() {
            return particulars.mirrored().setup(self.turn, self);
        }
        let board = self.board.iter().map(|(point, piece)| (point.mirrored(), piece)).collect();
        Setup { board, ..self.clone() }
    }

    /// The same with Red and Black exchanged, each piece staying on its file.
    pub fn with_sides_swapped(&self) -> Setup {
        #[cfg(feature = "definitions")]
        if let Some(particulars) = self.particulars() {
            return particulars.with_sides_swapped().setup(!self.turn, self);
        }
        let swap = |piece: Piece| Piece::new(!piece.side(), piece.role());
        let board =
            self.board.iter().map(|(point, piece)| (point.flipped(), swap(piece))).collect();
        Setup { board, hands: [self.hands[1], self.hands[0]], turn: !self.turn, ..self.clone() }
    }
}

/// Xiangqi's starting array.
impl Default for Setup {
    fn default() -> Setup {
        static START: LazyLock<Setup> = LazyLock::new(|| {
            "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"
                .parse()
                .expect("the starting FEN is well formed")
        });
        START.clone()
    }
}
