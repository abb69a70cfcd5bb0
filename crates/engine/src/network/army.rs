//! What one side's pieces attack, and where its fast ones can go.

use arrayvec::ArrayVec;
use chuhe_rules::{Bitboard, Piece, Point, Position, Role, Side, Xiangqi};
use multiversion::multiversion;

/// The fast roles, in the order of their kinds.
const FAST: [Role; 3] = [Role::Horse, Role::Chariot, Role::Cannon];

/// A horse, chariot or cannon.
pub(super) struct FastPiece {
    /// Its role's place in [`FAST`].
    pub kind: usize,
    pub point: Point,
    pub moves: Bitboard,
}

pub(super) struct Army {
    pub side: Side,
    /// The points that each role attacks or guards.
    attacks: [Bitboard; Role::ALL.len()],
    pub covered: Bitboard,
    pub covered_twice: Bitboard,
    pub cannon_moves: Bitboard,
    pub fast: ArrayVec<FastPiece, 6>,
    /// From 0 to 26, for how many it has of each fast role.
    pub force: usize,
}

impl Army {
    #[inline(always)]
    pub fn empty(side: Side) -> Army {
        Army {
            side,
            attacks: Default::default(),
            covered: Bitboard::EMPTY,
            covered_twice: Bitboard::EMPTY,
            cannon_moves: Bitboard::EMPTY,
            fast: ArrayVec::new(),
            force: 0,
        }
    }

    #[inline(always)]
    fn add(&mut self, position: &Xiangqi, role: Role) {
        let board = position.board();
        for point in board.pieces(self.side, role) {
            let attacks = position.attacks_of(Piece::new(self.side, role), point);
            self.attacks[role.index()] |= attacks;
            self.covered_twice |= self.covered & attacks;
            self.covered |= attacks;
            let Some(kind) = FAST.iter().position(|&fast| fast == role) else { continue };
            let mut moves = attacks - board.by_side(self.side);
            if role == Role::Cannon {
                let slides = position.attacks_of(Piece::new(self.side, Role::Chariot), point);
                moves = slides - board.occupied();
                self.cannon_moves |= moves;
            }
            self.fast.push(FastPiece { kind, point, moves });
            self.force += [9, 3, 1][kind];
        }
    }

    #[inline(always)]
    pub fn attacks(&self, role: Role) -> Bitboard {
        self.attacks[role.index()]
    }

    /// What its soldiers, advisors and elephants attack.
    #[inline(always)]
    pub fn small_attacks(&self) -> Bitboard {
        self.attacks(Role::Soldier) | self.attacks(Role::Advisor) | self.attacks(Role::Elephant)
    }

    /// What its horses and cannons attack.
    #[inline(always)]
    pub fn light_attacks(&self) -> Bitboard {
        self.attacks(Role::Horse) | self.attacks(Role::Cannon)
    }
}

/// Fills an empty army.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
#[inline(never)]
pub(super) fn muster(army: &mut Army, position: &Xiangqi) {
    // One call for each role, so that each is compiled for its own way of moving.
    army.add(position, Role::General);
    army.add(position, Role::Advisor);
    army.add(position, Role::Elephant);
    army.add(position, Role::Soldier);
    army.add(position, Role::Horse);
    army.add(position, Role::Chariot);
    army.add(position, Role::Cannon);
}
