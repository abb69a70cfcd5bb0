//! What a thread has learnt about moves and evaluations, kept from search to search.

use bytemuck::Zeroable;
use chuhe_rules::{Bitboard, Move, Piece, Point, Position, Role, Side};

use crate::memory::{prefer_huge_pages, prefetch};

/// Scores stay within this, because each update shrinks what is there in proportion.
const LIMIT: i32 = 8192;
const PLACEMENTS: usize = Piece::COUNT * Point::COUNT;
const CORRECTIONS: usize = 8192;
const EVALUATIONS: usize = 1 << 18;

/// A piece arriving on a point, as the context for the moves after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrival(u16);

impl Arrival {
    /// Before the root, and after a null move.
    pub const NONE: Arrival = Arrival(PLACEMENTS as u16);

    #[inline(always)]
    pub fn new(piece: Piece, to: Point) -> Arrival {
        Arrival((piece.index() * Point::COUNT + to.index()) as u16)
    }
}

/// The last two arrivals, latest first.
pub(super) type Context = [Arrival; 2];

/// Aligned to a huge page, so that all of it can lie in those.
#[derive(Clone, Copy, Zeroable)]
#[repr(align(0x20_0000))]
pub(crate) struct History {
    /// By side, origin and target. Drops have origins of their own.
    quiet: [[[i16; Point::COUNT]; Move::ORIGINS]; 2],
    /// By distance back, the arrival there, and the reply.
    follow_up: [[[i16; PLACEMENTS]; PLACEMENTS + 1]; 2],
    /// By arrival and victim.
    capture: [[i16; 8]; PLACEMENTS],
    /// How far searches ended from the evaluation, by side to move and by each of three groups of
    /// pieces and the last two moves. Positions that share any of these tend to be misjudged alike.
    correction: [[[i16; CORRECTIONS]; 4]; 2],
    /// Slow evaluations of recent positions, each after the top of its hash. Only the network that
    /// an engine has at full strength can be slow, so these are never another's.
    evaluations: [(u16, i16); EVALUATIONS],
}

impl History {
    pub fn new() -> Box<History> {
        let mut history = Box::new_uninit();
        prefer_huge_pages(std::slice::from_mut(&mut *history));
        bytemuck::write_zeroes(&mut *history);
        // SAFETY: it has just been filled with zeros, which `Zeroable` says is a valid history.
        unsafe { history.assume_init() }
    }

    pub fn forget(&mut self) {
        bytemuck::write_zeroes(self);
    }

    #[inline(always)]
    pub(super) fn quiet(&self, context: Context, piece: Piece, mv: Move) -> i32 {
        let reply = reply(piece, mv);
        i32::from(self.quiet[piece.side().index()][mv.origin_index()][mv.to().index()])
            + i32::from(self.follow_up[0][usize::from(context[0].0)][reply])
            + i32::from(self.follow_up[1][usize::from(context[1].0)][reply])
    }

    /// The follow-ups are too many for the cache, and each miss would be waited for in turn.
    #[inline(always)]
    pub(super) fn prefetch_quiet(&self, context: Context, piece: Piece, mv: Move) {
        for (table, arrival) in self.follow_up.iter().zip(context) {
            prefetch(&table[usize::from(arrival.0)][reply(piece, mv)]);
        }
    }

    #[inline]
    pub(super) fn reward_quiet(&mut self, context: Context, piece: Piece, mv: Move, bonus: i32) {
        self.reward_anywhere(piece, mv, bonus);
        for (table, arrival) in self.follow_up.iter_mut().zip(context) {
            if arrival != Arrival::NONE {
                nudge(&mut table[usize::from(arrival.0)][reply(piece, mv)], bonus);
            }
        }
    }

    /// Rewards a quiet move whatever came before it.
    #[inline(always)]
    pub(super) fn reward_anywhere(&mut self, piece: Piece, mv: Move, bonus: i32) {
        nudge(&mut self.quiet[piece.side().index()][mv.origin_index()][mv.to().index()], bonus);
    }

    #[inline(always)]
    pub(super) fn capture(&self, piece: Piece, to: Point, victim: Role) -> i32 {
        self.capture[usize::from(Arrival::new(piece, to).0)][victim.index()].into()
    }

    #[inline]
    pub(super) fn reward_capture(&mut self, piece: Piece, to: Point, victim: Role, bonus: i32) {
        nudge(&mut self.capture[usize::from(Arrival::new(piece, to).0)][victim.index()], bonus);
    }

    #[inline(always)]
    pub(super) fn prefetch_evaluation(&self, hash: u64) {
        prefetch(&self.evaluations[hash as usize % EVALUATIONS]);
    }

    /// Calls `evaluate` unless the position with this hash is remembered.
    #[inline(always)]
    pub(super) fn evaluation(&mut self, hash: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        // An empty place has a tag of 0.
        let tag = (hash >> 48).max(1) as u16;
        let place = &mut self.evaluations[hash as usize % EVALUATIONS];
        if place.0 != tag {
            *place = (tag, evaluate() as i16);
        }
        place.1.into()
    }

    /// What to add to the evaluation, in small parts of a centipawn.
    #[inline(always)]
    pub(super) fn correction(&self, position: &impl Position, context: Context) -> i32 {
        let tables = self.correction[position.turn().index()].iter();
        tables.zip(traits(position, context)).map(|(table, index)| i32::from(table[index])).sum()
    }

    /// Raises the correction of all like positions.
    #[inline]
    pub(super) fn correct(&mut self, position: &impl Position, context: Context, bonus: i32) {
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        let tables = self.correction[position.turn().index()].iter_mut();
        tables
            .zip(traits(position, context))
            .for_each(|(table, index)| nudge(&mut table[index], bonus));
    }
}

/// The context tells whose move it is, so the side's bit is free to tell drops apart.
#[inline(always)]
fn reply(piece: Piece, mv: Move) -> usize {
    let kind = piece.role().index() + Role::ALL.len() * usize::from(mv.from().is_none());
    kind * Point::COUNT + mv.to().index()
}

#[inline(always)]
fn nudge(score: &mut i16, bonus: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / LIMIT) as i16;
}

/// Indices for the slow pieces of both sides, each side's fast ones, and the last two moves.
#[inline(always)]
fn traits(position: &impl Position, context: Context) -> [usize; 4] {
    let board = position.board();
    let fast =
        board.by_role(Role::Chariot) | board.by_role(Role::Horse) | board.by_role(Role::Cannon);
    let index = |pieces: Bitboard| {
        let (low, high) = (pieces.bits() as u64, (pieces.bits() >> 64) as u64);
        let mixed = (low ^ low >> 29).wrapping_add(high.wrapping_mul(0xd6e8_feb8_6659_fd93));
        (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CORRECTIONS.ilog2())) as usize
    };
    let [red, black] = Side::ALL.map(|side| board.by_side(side) & fast);
    let moves = (usize::from(context[0].0) * 1531 + usize::from(context[1].0)) % CORRECTIONS;
    [index(board.occupied() - fast), index(red), index(black), moves]
}
