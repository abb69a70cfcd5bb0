//! How Asakura xiangqi's pieces move under each switch.

use super::{Asakura, GeneralMoves, PieceStyle};
use crate::movegen::tables::{
    CROSS, DIAGONAL, HORSE, JANGGI_SOLDIER, ORTHOGONAL, PALACE_ORTHOGONAL, PointTable, SOLDIER,
    SOLDIER_ORIGINS, reversed, steps, union,
};
use crate::movegen::{Lines, Threats};
use crate::{Bitboard, Piece, Point, Position, Role, Side};

/// A drunk elephant's steps at home and a prince's beyond the river, by side.
static ELEPHANT: [PointTable; 2] = [elephant(Side::Red, -1), elephant(Side::Black, 1)];
static ELEPHANT_ORIGINS: [PointTable; 2] = [reversed(&ELEPHANT[0]), reversed(&ELEPHANT[1])];

/// By `GeneralMoves`: where a general goes on an empty board, and so where it comes from.
static GENERAL: [PointTable; 3] =
    [union(CROSS, &DIAGONAL), union(ORTHOGONAL, &DIAGONAL), PALACE_ORTHOGONAL];

const fn elephant(side: Side, back: i8) -> PointTable {
    let retreat = steps(&[(0, back)], Bitboard::half(side.opponent()), Bitboard::ALL);
    union(union(retreat, &JANGGI_SOLDIER[side.index()]), &DIAGONAL)
}

impl Asakura {
    /// Where an elephant of `side` is royal.
    #[inline(always)]
    pub(super) fn prince_zone(&self, side: Side) -> Bitboard {
        if self.rules.princes { Bitboard::half(!side) } else { Bitboard::EMPTY }
    }

    /// Where a soldier of `side` may step sideways.
    #[inline(always)]
    pub(super) fn roaming_zone(&self, side: Side) -> Bitboard {
        if self.rules.soldier == PieceStyle::Janggi { Bitboard::ALL } else { Bitboard::half(!side) }
    }

    #[inline(always)]
    pub(super) fn has_janggi_cannons(&self) -> bool {
        self.rules.cannon == PieceStyle::Janggi
    }

    /// Where a piece can move, pieces of its own side included.
    #[inline(always)]
    pub(super) fn targets(&self, piece: Piece, from: Point) -> Bitboard {
        let lines = self.board().lines();
        match piece.role() {
            Role::Cannon if !self.has_janggi_cannons() => lines.cannon(from),
            _ => self.attacks(piece, from, lines),
        }
    }

    /// Where a piece can capture when `lines` are what is occupied.
    #[inline(always)]
    pub(super) fn attacks(&self, piece: Piece, from: Point, lines: &Lines) -> Bitboard {
        let (side, at) = (piece.side().index(), from.index());
        match piece.role() {
            Role::General if self.rules.general == GeneralMoves::Dragon => {
                lines.slides(from) | DIAGONAL[at]
            }
            Role::General => GENERAL[self.rules.general as usize][at],
            Role::Advisor => DIAGONAL[at],
            Role::Elephant => ELEPHANT[side][at],
            Role::Horse => lines.horse(from),
            Role::Chariot => lines.slides(from),
            Role::Cannon if self.has_janggi_cannons() => {
                lines.janggi_cannon(from, self.board().by_role(Role::Cannon))
            }
            Role::Cannon => lines.hops(from),
            Role::Soldier if self.rules.soldier == PieceStyle::Janggi => JANGGI_SOLDIER[side][at],
            Role::Soldier => SOLDIER[side][at],
        }
    }

    /// The points from which a piece would attack `target` if its way allowed.
    #[inline(always)]
    pub(super) fn origins(&self, side: Side, role: Role, target: Point) -> Bitboard {
        let at = target.index();
        match role {
            Role::General => GENERAL[self.rules.general as usize][at],
            Role::Advisor => DIAGONAL[at],
            Role::Elephant => ELEPHANT_ORIGINS[side.index()][at],
            Role::Horse => HORSE[0][at],
            Role::Chariot | Role::Cannon => CROSS[at],
            Role::Soldier if self.rules.soldier == PieceStyle::Janggi => {
                JANGGI_SOLDIER[(!side).index()][at]
            }
            Role::Soldier => SOLDIER_ORIGINS[side.index()][at],
        }
    }

    /// The threats from `side` to a point.
    #[inline(always)]
    pub(super) fn threats(&self, target: Point, side: Side) -> Threats {
        let board = self.board();
        let mut direct = Bitboard::EMPTY;
        for role in [
            Role::General,
            Role::Advisor,
            Role::Elephant,
            Role::Horse,
            Role::Chariot,
            Role::Soldier,
        ] {
            direct |= self.origins(side, role, target) & board.by_role(role);
        }
        let cannons = board.by_role(Role::Cannon);
        Threats {
            target,
            direct: direct & board.by_side(side),
            cannons: CROSS[target.index()] & cannons & board.by_side(side),
            bad_screens: if self.has_janggi_cannons() { cannons } else { Bitboard::EMPTY },
        }
    }
}
