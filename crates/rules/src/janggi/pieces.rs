//! How janggi's pieces move.

use super::Janggi;
use crate::movegen::Threats;
use crate::movegen::tables::{
    CROSS, DIAGONAL_STEPS, HORSE, JANGGI_SOLDIER, PALACE_ORTHOGONAL, PointTable, Step, reversed,
    steps, union,
};
use crate::{Bitboard, Piece, Point, Position, Role, Side};

/// The corners and centres of both palaces, which the diagonals join.
const CROSSED: Bitboard = {
    let one = 0b101_000 * (1 + (1 << 18)) + (0b010_000 << 9);
    Bitboard::from_bits(one | one << 63)
};

/// One step along a drawn diagonal.
static DIAGONAL_STEP: PointTable = steps(&DIAGONAL_STEPS, CROSSED, CROSSED);
/// From a corner of a palace to the opposite one.
static ACROSS: PointTable = steps(&[(-2, -2), (-2, 2), (2, -2), (2, 2)], CROSSED, CROSSED);

pub(super) static PALACE_STEP: PointTable = union(PALACE_ORTHOGONAL, &DIAGONAL_STEP);
static CANNON: PointTable = union(CROSS, &ACROSS);
static CHARIOT: PointTable = union(CANNON, &DIAGONAL_STEP);

/// A soldier's diagonal steps, by side.
pub(super) static SOLDIER_DIAGONAL: [PointTable; 2] =
    [steps(&[(-1, 1), (1, 1)], CROSSED, CROSSED), steps(&[(-1, -1), (1, -1)], CROSSED, CROSSED)];
static SOLDIER: [PointTable; 2] = [
    union(JANGGI_SOLDIER[0], &SOLDIER_DIAGONAL[0]),
    union(JANGGI_SOLDIER[1], &SOLDIER_DIAGONAL[1]),
];
static SOLDIER_ORIGINS: [PointTable; 2] = [reversed(&SOLDIER[0]), reversed(&SOLDIER[1])];

const ELEPHANT_LEAPS: [Step; 8] =
    [(-2, -3), (2, -3), (-3, -2), (3, -2), (-3, 2), (3, 2), (-2, 3), (2, 3)];
static ELEPHANT: PointTable = steps(&ELEPHANT_LEAPS, Bitboard::ALL, Bitboard::ALL);

/// Where a piece could go if the points on its way allowed it.
#[inline(always)]
pub(super) fn pattern(piece: Piece, from: Point) -> Bitboard {
    let at = from.index();
    match piece.role() {
        Role::General | Role::Advisor => PALACE_STEP[at],
        Role::Elephant => ELEPHANT[at],
        Role::Horse => HORSE[0][at],
        Role::Chariot => CHARIOT[at],
        Role::Cannon => CANNON[at],
        Role::Soldier => SOLDIER[piece.side().index()][at],
    }
}

/// The points from which a piece has `target` in its [`pattern`].
#[inline(always)]
pub(super) fn origins(piece: Piece, target: Point) -> Bitboard {
    match piece.role() {
        Role::Soldier => SOLDIER_ORIGINS[piece.side().index()][target.index()],
        _ => pattern(piece, target),
    }
}

/// An elephant's targets, found without a branch: all that it passes lies within 64 bits of the
/// board, in which each leap is three fixed places. Leaps that wrap round an edge are masked off.
#[inline(always)]
fn elephant(from: Point, occupied: Bitboard) -> Bitboard {
    const CENTRE: i8 = 32;
    let place = |files: i8, ranks: i8| CENTRE + 9 * ranks + files;
    let turn = (from.index() as u32).wrapping_sub(CENTRE as u32);
    let empty = !(occupied.bits().rotate_right(turn) as u64);
    let mut open = 0;
    for (files, ranks) in ELEPHANT_LEAPS {
        let leg = place(files / 3, ranks / 3);
        let knee = place(files - files.signum(), ranks - ranks.signum());
        open |= (empty >> leg & empty >> knee & 1) << place(files, ranks);
    }
    Bitboard::from_bits(u128::from(open).rotate_left(turn)) & ELEPHANT[from.index()]
}

impl Janggi {
    /// Where a piece can move or capture, pieces of its own side included.
    #[inline(always)]
    pub(super) fn targets(&self, piece: Piece, from: Point) -> Bitboard {
        let (board, at) = (self.board(), from.index());
        let across_if = |open: bool| if open { ACROSS[at] } else { Bitboard::EMPTY };
        match piece.role() {
            Role::Elephant => elephant(from, board.occupied()),
            Role::Horse => board.lines().horse(from),
            Role::Chariot if !CROSSED.contains(from) => board.lines().slides(from),
            Role::Chariot => {
                let across = across_if(!DIAGONAL_STEP[at].intersects(board.occupied()));
                board.lines().slides(from) | DIAGONAL_STEP[at] | across
            }
            Role::Cannon => {
                let cannons = board.by_role(Role::Cannon);
                let across = across_if(DIAGONAL_STEP[at].intersects(board.occupied() - cannons));
                board.lines().janggi_cannon(from, cannons) | (across - cannons)
            }
            Role::General | Role::Advisor | Role::Soldier => pattern(piece, from),
        }
    }

    /// The threats from `side` to a point in the other palace, where its own general and advisors
    /// never come.
    #[inline(always)]
    pub(super) fn threats_to_general(&self, target: Point, side: Side) -> Threats {
        let board = self.board();
        let aimed = |role| origins(Piece::new(side, role), target) & board.by_role(role);
        let direct = aimed(Role::Chariot)
            | aimed(Role::Horse)
            | aimed(Role::Elephant)
            | aimed(Role::Soldier);
        Threats {
            target,
            direct: direct & board.by_side(side),
            cannons: aimed(Role::Cannon) & board.by_side(side),
            bad_screens: board.by_role(Role::Cannon),
        }
    }

    /// The threats from `side` to any point.
    #[inline(always)]
    pub(super) fn threats(&self, target: Point, side: Side) -> Threats {
        let board = self.board();
        let guards = board.by_role(Role::General) | board.by_role(Role::Advisor);
        let mut threats = self.threats_to_general(target, side);
        threats.direct |= PALACE_STEP[target.index()] & guards & board.by_side(side);
        threats
    }

    /// What the side to move must keep from its general on `target`. In bikjang that includes the
    /// other general, as if it were a chariot.
    #[inline(always)]
    pub(super) fn dangers(&self, target: Point, bikjang: bool) -> Threats {
        let mut threats = self.threats_to_general(target, !self.turn());
        if bikjang {
            threats.direct |= CROSS[target.index()] & self.royals(!self.turn());
        }
        threats
    }
}
