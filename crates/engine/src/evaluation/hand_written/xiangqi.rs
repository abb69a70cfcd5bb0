//! The hand-written evaluation of xiangqi.

use chuhe_rules::{Bitboard, Board, Point, Position, Role, Side, Xiangqi};

use crate::geometry::around;
use crate::geometry::{advance, centrality};

const TEMPO: i32 = 12;
/// One side's [`force`] at the start.
const FULL_FORCE: i32 = 24;

const FIRST_FILE: u128 = Bitboard::ALL.bits() / 0x1ff;
const CENTRE_FILE: Bitboard = Bitboard::from_bits(FIRST_FILE << 4);
const EDGE_FILES: Bitboard = Bitboard::from_bits(FIRST_FILE | FIRST_FILE << 8);
const RIVER_BANKS: Bitboard = Bitboard::from_bits(0x3ffff << 36);

/// By rank from its own edge.
const HORSE_RANK: [i32; 10] = [-25, -10, 5, 8, 18, 25, 38, 38, 30, 0];
const CHARIOT_RANK: [i32; 10] = [-12, 0, 0, 4, 12, 14, 18, 10, 14, 10];
/// By [`centrality`].
const HORSE_FILE: [i32; 5] = [-20, 0, 14, 12, 8];
const CHARIOT_FILE: [i32; 5] = [-12, 4, 2, 12, 6];
const CANNON_FILE: [i32; 5] = [0, 0, 2, 6, 22];
/// By the number of moves.
const HORSE_MOBILITY: [i32; 9] = [-55, -28, -10, 2, 12, 20, 26, 30, 33];
/// A soldier gains as it nears the palace, and is nearly spent on the last rank.
const CROSSED_SOLDIER: [[i32; 5]; 5] = [
    [85, 100, 115, 128, 138],
    [98, 122, 142, 160, 168],
    [92, 122, 150, 180, 186],
    [80, 105, 140, 180, 196],
    [25, 28, 35, 52, 58],
];

/// Centipawns for the side to move.
#[multiversion::multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
pub(crate) fn evaluate(position: &Xiangqi) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let (ours, theirs) = (force(board, us), force(board, !us));
    let lead = worth(position, us, ours, theirs) - worth(position, !us, theirs, ours) + TEMPO;
    lead * winning_chances(board, if lead > 0 { us } else { !us }) / 16
}

#[inline(always)]
fn count(board: &Board, side: Side, role: Role) -> i32 {
    board.pieces(side, role).count() as i32
}

/// A side's attacking material, soldiers aside.
#[inline(always)]
fn force(board: &Board, side: Side) -> i32 {
    let light = count(board, side, Role::Horse) + count(board, side, Role::Cannon);
    6 * count(board, side, Role::Chariot) + 3 * light
}

#[inline(always)]
fn worth(position: &Xiangqi, side: Side, own_force: i32, enemy_force: i32) -> i32 {
    let board = position.board();
    let Some(target) = position.royals(!side).first() else { return 0 };
    let palace = Bitboard::palace(!side);
    // Horses gain and cannons lose as the board empties of legs and screens.
    let emptiness = (2 * FULL_FORCE - own_force - enemy_force).max(0);
    let (mut total, mut pressure) = (defence(position, side, enemy_force), 0);

    for from in board.pieces(side, Role::Chariot) {
        let reach = position.reach(from);
        total += 900 + CHARIOT_RANK[advance(from, side)] + CHARIOT_FILE[centrality(from)];
        total += 5 * reach.count() as i32;
        pressure +=
            if reach.intersects(palace) { 4 } else { i32::from(from.is_beyond_river(side)) };
    }
    for from in board.pieces(side, Role::Horse) {
        let reach = position.reach(from);
        total += 385 + emptiness + HORSE_RANK[advance(from, side)] + HORSE_FILE[centrality(from)];
        total += HORSE_MOBILITY[reach.count() as usize];
        // In the middle of its own palace it blocks the general and both advisors.
        total -= 45 * i32::from(advance(from, side) == 1 && centrality(from) == 4);
        pressure +=
            if reach.intersects(palace) { 4 } else { 2 * i32::from(advance(from, side) > 4) };
    }
    for from in board.pieces(side, Role::Cannon) {
        total += 458 - emptiness + CANNON_FILE[centrality(from)];
        if around(target).lines.contains(from) {
            let (bonus, weight) = aimed_cannon(board, from, target);
            total += bonus * own_force / FULL_FORCE;
            pressure += weight;
        } else {
            pressure += i32::from(from.is_beyond_river(side));
        }
    }
    let soldiers = board.pieces(side, Role::Soldier);
    let at_home = soldiers & Bitboard::half(side);
    total +=
        (41 + emptiness) * at_home.count() as i32 + 28 * i32::from(at_home.intersects(CENTRE_FILE));
    total += 22 * ((at_home & RIVER_BANKS) - EDGE_FILES - CENTRE_FILE).count() as i32;
    for from in soldiers - at_home {
        let rank = advance(from, side);
        total += CROSSED_SOLDIER[rank - 5][centrality(from)] + if rank < 9 { emptiness } else { 0 };
        pressure += 2 * i32::from(around(target).near.contains(from));
    }

    let guards = 3 * count(board, !side, Role::Advisor) + 2 * count(board, !side, Role::Elephant);
    total + pressure * pressure * (20 - guards) / 14
}

/// Guards matter as much as there is to guard against.
#[inline(always)]
fn defence(position: &Xiangqi, side: Side, enemy_force: i32) -> i32 {
    let board = position.board();
    let guards = board.pieces(side, Role::Advisor) | board.pieces(side, Role::Elephant);
    let mut total = guards.count() as i32 * (95 + 2 * enemy_force);
    for role in [Role::Advisor, Role::Elephant] {
        // A pair protects itself when one of it stands on the centre file.
        let pair = board.pieces(side, role);
        total += 34 * i32::from(pair.has_several() & pair.intersects(CENTRE_FILE));
    }
    total -= 16 * (guards & EDGE_FILES).count() as i32;
    for general in position.royals(side) {
        let exposure = 3 * advance(general, side) + 4 - centrality(general);
        total -= exposure as i32 * (4 + enemy_force) * 2 / 3;
    }
    total
}

/// The bonus and the pressure of a cannon on the enemy general's rank or file.
#[inline(always)]
fn aimed_cannon(board: &Board, cannon: Point, general: Point) -> (i32, i32) {
    let (low, high) = (cannon.index().min(general.index()), cannon.index().max(general.index()));
    let span = Bitboard::from_bits((1 << high) - (2 << low));
    let between = span & around(cannon).lines & around(general).lines;
    match (between & board.occupied()).count() {
        // The hollow cannon: no defender can ever step in between.
        0 if cannon.file() == general.file() && between.has_several() => (140, 4),
        0 => (30, 3),
        2 => (22, 2),
        _ => (0, 1),
    }
}

/// In sixteenths: a lead counts for little without the pieces to mate with.
#[inline(always)]
fn winning_chances(board: &Board, leader: Side) -> i32 {
    let (attack, resistance) = (force(board, leader), force(board, !leader));
    let soldiers = count(board, leader, Role::Soldier);
    let guards = count(board, !leader, Role::Advisor) + count(board, !leader, Role::Elephant);
    match (attack, soldiers) {
        (0, 0) => 0,
        (7.., _) | (_, 3..) => 16,
        _ if attack + 2 * soldiers > resistance + guards + 2 => 16,
        (_, 0) => 3,
        _ => 5 + 2 * soldiers,
    }
}
