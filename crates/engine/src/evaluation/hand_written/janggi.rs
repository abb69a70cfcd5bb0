//! The hand-written evaluation of janggi.

use chuhe_rules::referee::points;
use chuhe_rules::{Bitboard, Janggi, Position, Role, Side};

use crate::geometry::around;
use crate::geometry::{advance, centrality};
use crate::searchable::Searchable;

const TEMPO: i32 = 10;
/// The counted points are the material, since they decide every game that no mate does.
const PER_POINT: f32 = 62.0;
/// In the order of [`Role::ALL`].
const PER_MOVE: [i32; 7] = [0, 0, 7, 9, 4, 5, 0];
const PALACE_PRESSURE: [i32; 7] = [0, 0, 2, 3, 4, 2, 3];
/// By rank from its own edge.
const SOLDIER_RANK: [i32; 10] = [0, 0, 0, 0, 4, 10, 24, 40, 40, -10];

/// Centipawns for the side to move.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
pub(crate) fn evaluate(position: &Janggi) -> i32 {
    let us = position.turn();
    let pieces = position.board().occupied().count() as i32;
    let material = match points(position) {
        Some(points) => {
            let lead = points[us.index()] - points[(!us).index()];
            // The smallest lead wins, and the more surely the emptier the board.
            (lead * PER_POINT) as i32 + lead.signum() as i32 * 3 * (32 - pieces)
        }
        None => material(position, us) - material(position, !us),
    };
    material + activity(position, us) - activity(position, !us) + TEMPO
}

/// For rules that count no points.
#[inline(always)]
fn material(position: &Janggi, side: Side) -> i32 {
    let worth = |role| Janggi::gain(role) * position.board().pieces(side, role).count() as i32;
    Role::ALL.map(worth).iter().sum()
}

#[inline(always)]
fn activity(position: &Janggi, side: Side) -> i32 {
    let (board, palace) = (position.board(), Bitboard::palace(!side));
    let (mut total, mut pressure) = (0, 0);
    for role in [Role::Elephant, Role::Horse, Role::Chariot, Role::Cannon] {
        for from in board.pieces(side, role) {
            let reach = position.attacks_from(from) - board.by_side(side);
            total += PER_MOVE[role.index()] * reach.count() as i32 + 3 * centrality(from) as i32;
            total += 14 * i32::from(role != Role::Cannon && advance(from, side) > 0);
            pressure += PALACE_PRESSURE[role.index()] * i32::from(reach.intersects(palace));
        }
    }
    let soldiers = board.pieces(side, Role::Soldier);
    for from in soldiers {
        // Side by side, soldiers protect each other.
        let neighbours = around(from).adjacent & Bitboard::rank(from.rank()) & soldiers;
        total += SOLDIER_RANK[advance(from, side)] + 4 * centrality(from) as i32;
        total += 14 * i32::from(!neighbours.is_empty());
        pressure += PALACE_PRESSURE[Role::Soldier.index()] * i32::from(palace.contains(from));
    }
    let shelter = Bitboard::palace(side) & board.by_side(side);
    total += 12 * shelter.count().min(5) as i32;
    total += 22 * i32::from(shelter.intersects(board.by_role(Role::Cannon)));
    for general in position.royals(side) {
        total -= [0, 8, 60][advance(general, side).min(2)];
    }
    let advisors = board.pieces(!side, Role::Advisor).count() as i32;
    total + pressure * pressure * (4 - advisors) / 2
}
