//! Which relations hold in a position. None tells left from right.

use arrayvec::ArrayVec;
use chuhe_rules::{Bitboard, Board, Piece, Point, Position, Role, Side, Xiangqi};
use multiversion::multiversion;

use super::numbering::{AIM, BALANCE, FORCE, MOBILITY, PLACE, SHELTER, SOLDIER, THREAT};
use crate::geometry::{advance, around, between, centrality};
use crate::network::army::{Army, FastPiece, muster};

/// One side's relations: three for the whole army, two for each fast piece, and at most one for
/// each soldier, each piece but the general, and each enemy slider.
pub type List = ArrayVec<u16, { 3 + 2 * 6 + 5 + 15 + 5 }>;

/// Red's relations and Black's.
#[inline(always)]
pub fn list(position: &Xiangqi) -> [List; 2] {
    let (mut red, mut black) = (Army::empty(Side::Red), Army::empty(Side::Black));
    muster(&mut red, position);
    muster(&mut black, position);
    let mut lists = [List::new(), List::new()];
    list_side(position, &red, &black, &mut lists[0]);
    list_side(position, &black, &red, &mut lists[1]);
    lists
}

#[multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
#[inline(never)]
fn list_side(position: &Xiangqi, own: &Army, enemy: &Army, list: &mut List) {
    let board = position.board();
    let guards =
        3 * count(board, enemy.side, Role::Advisor) + count(board, enemy.side, Role::Elephant);
    list.push(FORCE.number([own.force, count(board, own.side, Role::Soldier), guards]));
    list.push(BALANCE.number([own.force, enemy.force, 0]));
    let Some(general) = position.royals(own.side).first() else { return };
    list.push(shelter(position, general, own, enemy));
    list_fast(own, enemy, list);
    for point in board.pieces(own.side, Role::Soldier) & Bitboard::half(enemy.side) {
        let is_guarded = own.covered.contains(point);
        list.push(SOLDIER.number([is_guarded.into(), place(own.side, point) - 25, guards / 3]));
    }
    list_aims(board, general, own.side, list);
    list_threats(board, own, enemy, list);
}

#[inline(always)]
fn list_fast(own: &Army, enemy: &Army, list: &mut List) {
    let (small, light) = (enemy.small_attacks(), enemy.light_attacks());
    let unsupported = enemy.covered - own.covered_twice;
    // By kind. A cannon does not cover the points that it moves to, as the others do.
    let perilous =
        [small | unsupported, small | light | unsupported, small | (enemy.covered - own.covered)];
    for &FastPiece { kind, point, moves } in &own.fast {
        let telling = [moves, moves & Bitboard::file(point.file())][kind.min(1)];
        list.push(PLACE.number([kind, place(own.side, point), size(telling)]));
        let standing = 2 * kind + usize::from(own.covered.contains(point));
        let unsafe_moves = size(moves & perilous[kind]);
        list.push(MOBILITY.number([standing, size(moves) - unsafe_moves, unsafe_moves]));
    }
}

#[inline(always)]
fn list_threats(board: &Board, own: &Army, enemy: &Army, list: &mut List) {
    let (small, heavy) =
        (enemy.small_attacks(), enemy.attacks(Role::Chariot) | enemy.attacks(Role::General));
    for point in (board.by_side(own.side) - board.by_role(Role::General)) & enemy.covered {
        let role = board.piece_at(point).map_or(Role::Soldier, Piece::role);
        let victim = 2 * (role.index() - 1) + usize::from(own.covered.contains(point));
        let attackers = bits([
            small.contains(point),
            enemy.attacks(Role::Horse).contains(point),
            enemy.attacks(Role::Cannon).contains(point),
            heavy.contains(point),
        ]);
        let zone = 2 * advance(point, own.side) + usize::from(is_central(point));
        list.push(THREAT.number([victim, attackers - 1, zone]));
    }
}

#[inline(always)]
fn list_aims(board: &Board, general: Point, side: Side, list: &mut List) {
    let (chariots, cannons) = (board.by_role(Role::Chariot), board.by_role(Role::Cannon));
    let fast = chariots | cannons | board.by_role(Role::Horse);
    let sliders = (chariots | cannons | board.by_role(Role::General)) & board.by_side(!side);
    for point in sliders & around(general).lines {
        let role = usize::from(chariots.contains(point)) + 2 * usize::from(cannons.contains(point));
        let line = 2 * role + usize::from(general.file() == point.file());
        let way = between(general, point);
        let (own, others) = (way & board.by_side(side), way & board.by_side(!side));
        let screens =
            9 * size(own - fast).min(2) + 3 * size(own & fast).min(2) + size(others).min(2);
        list.push(AIM.number([line, screens, is_central(general).into()]));
    }
}

#[inline(always)]
fn shelter(position: &Xiangqi, general: Point, own: &Army, enemy: &Army) -> u16 {
    let board = position.board();
    let steps = own.attacks(Role::General) - board.by_side(own.side) - enemy.covered;
    let cover = 3 * size(steps).min(2) + count(board, own.side, Role::Advisor);
    let safe = !(own.covered | board.by_side(enemy.side));
    let sees = |role| position.attacks_of(Piece::new(own.side, role), general) & safe;
    let checks = bits([
        (around(general).leaps & safe).intersects(enemy.attacks(Role::Horse)),
        sees(Role::Chariot).intersects(enemy.attacks(Role::Chariot)),
        sees(Role::Cannon).intersects(enemy.cannon_moves),
    ]);
    SHELTER.number([cover, checks, size(enemy.covered & Bitboard::palace(own.side))])
}

#[inline(always)]
fn bits<const N: usize>(flags: [bool; N]) -> usize {
    flags.into_iter().fold(0, |bits, flag| 2 * bits + usize::from(flag))
}

#[inline(always)]
fn size(points: Bitboard) -> usize {
    points.count() as usize
}

#[inline(always)]
fn count(board: &Board, side: Side, role: Role) -> usize {
    size(board.pieces(side, role))
}

/// The same for a point and its mirror image.
#[inline(always)]
fn place(side: Side, point: Point) -> usize {
    5 * advance(point, side) + centrality(point)
}

#[inline(always)]
fn is_central(point: Point) -> bool {
    point.file().index() == 4
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Red's cannon aims at the general over an advisor and a horse. Red's chariot attacks that
    /// horse, and Black's chariot stands beside a soldier that nothing guards.
    const FEN: &str = "4k4/4a4/R3n4/9/1rP6/9/9/4C4/9/3K5 w";

    #[test]
    fn lists_what_is_attacked_guarded_free_and_aimed_at() {
        let [red, black] = list(&FEN.parse().unwrap()).map(|list| list.to_vec());
        let expected_of_red = [
            FORCE.number([4, 1, 3]),
            BALANCE.number([4, 12, 0]),
            // The chariot has a safe check on b0.
            SHELTER.number([6, 2, 0]),
            // Of the chariot's 13 moves, those to a5, b7 and d7 are unsafe.
            PLACE.number([1, 35, 9]),
            MOBILITY.number([2, 10, 3]),
            // Of the cannon's 14, so is that to b2.
            PLACE.number([2, 14, 6]),
            MOBILITY.number([4, 13, 1]),
            SOLDIER.number([0, 2, 1]),
            THREAT.number([10, 0, 10]),
        ];
        assert_eq!(red, expected_of_red);
        // The advisor is guarded and attacked by the cannon, and the horse only attacked.
        let threats = [THREAT.number([4, 0, 5]), THREAT.number([1, 1, 3])];
        assert_eq!(black[black.len() - 2..], threats);
        assert!(black.contains(&AIM.number([5, 12, 1])));
    }
}
