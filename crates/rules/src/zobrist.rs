//! The random keys that a position's hash is made of. Hashes get stored, so these never change.

use crate::{Hand, Piece, Point, Role, Side};

/// One more than the most pieces of a role that a hand can hold, as a power of two.
const HAND_SLOTS: usize = 16;

pub(crate) const BLACK_TO_MOVE: u64 = key(0);
static ON_BOARD: [[u64; Point::COUNT]; Piece::COUNT] = keys(1);
static IN_HAND: [[u64; HAND_SLOTS]; Piece::COUNT] = keys(2001);

/// The `n`th output of the SplitMix64 generator.
pub(crate) const fn key(n: usize) -> u64 {
    let mut z = (n as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

const fn keys<const N: usize>(first: usize) -> [[u64; N]; Piece::COUNT] {
    let mut table = [[0; N]; Piece::COUNT];
    let mut n = 0;
    while n < N * Piece::COUNT {
        table[n / N][n % N] = key(first + n);
        n += 1;
    }
    table
}

#[inline(always)]
pub(crate) fn on_board(piece: Piece, point: Point) -> u64 {
    ON_BOARD[piece.index()][point.index()]
}

/// The key of the `nth` such piece in a hand, counting from 1.
#[inline(always)]
pub(crate) fn in_hand(piece: Piece, nth: u8) -> u64 {
    IN_HAND[piece.index()][usize::from(nth) % HAND_SLOTS]
}

pub(crate) fn hands(hands: &[Hand; 2]) -> u64 {
    let mut hash = 0;
    for side in Side::ALL {
        for role in Role::IN_HAND {
            for nth in 1..=hands[side.index()].count(role) {
                hash ^= in_hand(Piece::new(side, role), nth);
            }
        }
    }
    hash
}
