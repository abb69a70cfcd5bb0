//! The part of a position that every game has, and how a move changes it.

use crate::{Board, Piece, Point, Setup, Side, zobrist};

const EXTRA_BYTES: usize = if cfg!(feature = "definitions") { 4 } else { 0 };

/// What [`Position::unmake`](crate::Position::unmake) needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    hash: u64,
    quiet_plies: u16,
    pub(crate) captured: Option<Piece>,
    /// Janggi keeps this itself, so that the other games don't pay for it.
    pub(crate) passes: u8,
    /// What a game from a file needs besides.
    pub(crate) extra: [u8; EXTRA_BYTES],
}

impl Undo {
    /// The piece that the move captured.
    #[inline]
    pub const fn captured(&self) -> Option<Piece> {
        self.captured
    }
}

/// Public only so that the sealed supertrait of `Position` can name it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) board: Board,
    pub(crate) hash: u64,
    /// Counted from Red's first move.
    pub(crate) ply: u32,
    pub(crate) quiet_plies: u16,
    pub(crate) turn: Side,
}

impl State {
    pub(crate) fn new(setup: &Setup) -> State {
        let pieces = setup.board.iter().map(|(point, piece)| zobrist::on_board(piece, point));
        let turn = if setup.turn == Side::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        State {
            board: setup.board.clone(),
            hash: pieces.fold(turn ^ zobrist::hands(&setup.hands), |hash, key| hash ^ key),
            ply: setup.move_number.saturating_sub(1).saturating_mul(2) + setup.turn as u32,
            quiet_plies: setup.quiet_plies,
            turn: setup.turn,
        }
    }

    /// Hands the turn over. Every kind of move starts with this.
    #[inline(always)]
    pub(crate) fn advance(&mut self) -> Undo {
        let undo = Undo {
            hash: self.hash,
            quiet_plies: self.quiet_plies,
            captured: None,
            passes: 0,
            extra: [0; EXTRA_BYTES],
        };
        self.hash ^= zobrist::BLACK_TO_MOVE;
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        self.ply = self.ply.wrapping_add(1);
        self.turn = !self.turn;
        undo
    }

    #[inline(always)]
    pub(crate) fn retreat(&mut self, undo: Undo) {
        self.hash = undo.hash;
        self.quiet_plies = undo.quiet_plies;
        self.ply = self.ply.wrapping_sub(1);
        self.turn = !self.turn;
    }

    #[inline(always)]
    pub(crate) fn make(&mut self, from: Point, to: Point) -> Undo {
        let piece = self.board.piece_at(from).expect("a legal move starts on a piece");
        let mut undo = self.advance();
        undo.captured = self.board.piece_at(to);
        if let Some(captured) = undo.captured {
            self.board.vacate(to, captured);
            self.hash ^= zobrist::on_board(captured, to);
            self.quiet_plies = 0;
        }
        self.board.shift(from, to, piece);
        self.hash ^= zobrist::on_board(piece, from) ^ zobrist::on_board(piece, to);
        undo
    }

    #[inline(always)]
    pub(crate) fn unmake(&mut self, from: Point, to: Point, undo: Undo) {
        let piece = self.board.piece_at(to).expect("the last move ended on a piece");
        self.board.shift(to, from, piece);
        if let Some(captured) = undo.captured {
            self.board.fill(to, captured);
        }
        self.retreat(undo);
    }
}

/// The methods of `Sealed` that give out a position's `state` field.
macro_rules! state_methods {
    () => {
        #[inline(always)]
        fn state(&self) -> &State {
            &self.state
        }

        #[inline(always)]
        fn state_mut(&mut self) -> &mut State {
            &mut self.state
        }
    };
}
pub(crate) use state_methods;
