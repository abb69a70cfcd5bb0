//! The hand-written evaluation of Asakura xiangqi, under any switches.

use chuhe_rules::{Asakura, Bitboard, GeneralMoves, Point, Position, Role, Side};

use crate::geometry::around;
use crate::geometry::{advance, centrality};

const TEMPO: i32 = 25;

/// These tables follow [`Role::ALL`].
const ON_BOARD: [i32; 7] = [0, 115, 210, 170, 320, 205, 55];
/// A piece in hand can go anywhere, which slow pieces gain most from.
const IN_HAND: [i32; 7] = [0, 130, 240, 215, 385, 245, 80];
const PER_ATTACKED_POINT: [i32; 7] = [1, 1, 1, 5, 3, 1, 1];
/// How much a piece in hand adds to an attack.
const MENACE: [i32; 7] = [0, 1, 2, 3, 4, 3, 1];

/// By the number of royals, counting an elephant in hand, which one drop makes a prince.
const LIVES: [i32; 6] = [0, 0, 130, 210, 260, 290];

/// Centipawns for the side to move.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
pub(crate) fn evaluate(position: &Asakura) -> i32 {
    let us = position.turn();
    let (ours, theirs) = (Army::of(position, us), Army::of(position, !us));
    ours.worth + ours.safety(position, &theirs) - theirs.worth - theirs.safety(position, &ours)
        + TEMPO
}

struct Army {
    side: Side,
    worth: i32,
    attacks: Bitboard,
    /// Attacked by pieces that are not royal, and so can afford to recapture.
    guarded: Bitboard,
    /// The attacking power in hand.
    menace: i32,
}

impl Army {
    #[inline(always)]
    fn of(position: &Asakura, side: Side) -> Army {
        let (board, royals) = (position.board(), position.royals(side));
        let empty = Bitboard::EMPTY;
        let mut army = Army { side, worth: 0, attacks: empty, guarded: empty, menace: 0 };
        for role in Role::ALL {
            for from in board.pieces(side, role) {
                let attacks = position.attacks_from(from);
                army.attacks |= attacks;
                if !royals.contains(from) {
                    army.guarded |= attacks;
                }
                army.worth += ON_BOARD[role.index()] + placement(position, side, role, from);
                army.worth += PER_ATTACKED_POINT[role.index()] * attacks.count() as i32;
            }
            let held = i32::from(position.hand(side).count(role));
            army.worth += held * IN_HAND[role.index()];
            army.menace += held.min(2) * MENACE[role.index()];
        }
        army.worth += 3 * ((board.by_side(side) - royals) & army.attacks).count() as i32;
        army
    }

    #[inline(always)]
    fn safety(&self, position: &Asakura, enemy: &Army) -> i32 {
        let (board, royals) = (position.board(), position.royals(self.side));
        let spare = position.hand(self.side).count(Role::Elephant);
        let lives =
            royals.count() as usize + usize::from(spare) * usize::from(position.rules().princes);
        let mut danger = 0;
        for royal in royals {
            let Some(piece) = board.piece_at(royal) else { continue };
            let ring = around(royal).adjacent;
            let flights = (position.reach(royal) - enemy.attacks).count() as i32;
            let exposure = 2 * (ring & enemy.attacks).count() as i32
                + (ring - self.guarded - board.by_side(self.side)).count() as i32
                + (around(royal).near & board.by_side(!self.side)).count() as i32
                + (3 - flights).max(0);
            // A hunted prince goes to the enemy's hand; a general only leaves the game.
            let weight = if piece.role() == Role::General { 4 } else { 3 };
            danger += exposure * (exposure + 2 * enemy.menace.min(14)) * weight / 4;
        }
        let attacked = (royals & enemy.attacks).count() as i32;
        let fork = if attacked > 1 { 250 } else { 30 * attacked };
        LIVES[lives.min(5)] - danger / (1 + lives.min(3) as i32) - fork
    }
}

#[inline(always)]
fn placement(position: &Asakura, side: Side, role: Role, point: Point) -> i32 {
    let (rank, centre) = (advance(point, side), centrality(point) as i32);
    match role {
        Role::General => {
            let power = if position.rules().general == GeneralMoves::Dragon { 520 } else { 220 };
            power - 12 * rank.min(5) as i32
        }
        Role::Soldier => [0, 0, 0, 0, 6, 22, 30, 30, 22, -20][rank] + 2 * centre,
        Role::Horse => [-8, -2, 4, 8, 12, 16, 20, 18, 10, 0][rank] + 3 * centre,
        Role::Elephant => [0, 6, 10, 12, 16, 0, 0, 0, 0, 0][rank] + 2 * centre,
        Role::Advisor | Role::Cannon => 3 * centre,
        Role::Chariot => 8 * i32::from(rank > 0),
    }
}
