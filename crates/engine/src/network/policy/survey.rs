//! What the policy is told about a position and its quiet moves. Network files depend on the numbers.

use arrayvec::ArrayVec;
use chuhe_rules::{Bitboard, Move, Piece, Point, Position, Role, Side, Xiangqi};

use crate::geometry::around;
use crate::network::army::{Army, muster};

/// One for each role, owner, point and whether the piece is attacked, and one that is always on.
pub const INPUTS: usize = 4 * Role::ALL.len() * Point::COUNT + 1;
/// The number of traits that a move can have.
pub const TRAITS: usize = Role::ALL.len() * TRAITS_PER_ROLE;
/// All sixteen pieces on open points would have 119.
pub const MOST_QUIETS: usize = 128;

/// Where each kind of trait begins among those of a role. Its targets come first.
const ORIGINS: usize = Point::COUNT;
const PERILS: usize = ORIGINS + Point::COUNT;
const THREATS: usize = PERILS + 8 * 8;
const TRAITS_PER_ROLE: usize = THREATS + 2 * 64;

/// By role, the bit that a move's threats have for guarding a piece of its own side, for attacking
/// one that is well guarded, and for attacking one that is not.
const MARKS: [[u8; Role::ALL.len()]; 3] =
    [[1; 7], [32, 0, 0, 4, 16, 4, 0], [32, 2, 2, 8, 16, 8, 2]];

/// A move's target, its origin, the perils of both, and what it then attacks or guards.
pub type Traits = [u16; 4];

/// A position and its quiet moves, as the side to move sees them.
pub struct Survey {
    /// Those that are on.
    pub inputs: ArrayVec<u16, 33>,
    /// In the order in which they were given.
    pub moves: ArrayVec<Traits, MOST_QUIETS>,
}

impl Survey {
    /// `quiets` must be moves of the position.
    #[inline(always)]
    pub fn new(position: &Xiangqi, quiets: &[Move]) -> Survey {
        let (mut own, mut enemy) = (Army::empty(position.turn()), Army::empty(!position.turn()));
        muster(&mut own, position);
        muster(&mut enemy, position);
        let mut survey = Survey { inputs: ArrayVec::new(), moves: ArrayVec::new() };
        let field = Field::new(position, &own, &enemy, &mut survey.inputs);
        for moves in quiets.chunk_by(|one, next| one.from() == next.from()) {
            let from = moves[0].from().expect("xiangqi has no drops");
            let mover = field.mover(from);
            for mv in moves {
                survey.moves.push(field.traits(&mover, mv.to()));
            }
        }
        survey
    }
}

/// What all the moves of a position have in common.
struct Field<'a> {
    position: &'a Xiangqi,
    own: &'a Army,
    enemy: &'a Army,
    /// For each role, what the enemy's cheaper pieces attack. For the small roles, its soldiers.
    perilous: [Bitboard; Role::ALL.len()],
    /// The enemy's pieces that are worth attacking, and those of the mover that want a guard.
    notable: Bitboard,
    /// By point, and 0 beyond the board, where the first or last of no points lies.
    marks: [u8; 129],
}

/// What all the moves of a piece have in common.
struct Mover {
    piece: Piece,
    from: Point,
    /// From 0 to 7, for how much it is threatened and whether another piece needs it.
    plight: usize,
    /// What it may newly attack or guard.
    notable: Bitboard,
    /// The first two say whether a point is attacked once (the second), twice (the first) or by a
    /// cheaper piece (both). The third says whether another piece guards it.
    perils: [Bitboard; 3],
}

impl<'a> Field<'a> {
    /// Lists the inputs on its one pass over the pieces.
    #[inline(always)]
    fn new(
        position: &'a Xiangqi,
        own: &'a Army,
        enemy: &'a Army,
        inputs: &mut ArrayVec<u16, 33>,
    ) -> Self {
        let board = position.board();
        let (ours, theirs) = (board.by_side(own.side), board.by_side(enemy.side));
        let attacked = (ours & enemy.covered) | (theirs & own.covered);
        let outnumbered = (enemy.covered - own.covered) | (enemy.covered_twice - own.covered_twice);
        let loose = theirs & (!enemy.covered | (own.covered - enemy.covered_twice));
        let mut marks = [0; 129];
        for (point, piece) in board.iter() {
            let (role, is_theirs) = (piece.role().index(), usize::from(piece.side() != own.side));
            let kind = 4 * role + 2 * is_theirs + has(attacked, point);
            inputs.push((kind * Point::COUNT + seen_by(own.side, point)) as u16);
            marks[point.index()] = MARKS[is_theirs + has(loose, point)][role];
        }
        inputs.push(INPUTS as u16 - 1);

        let (soldiers, small) = (enemy.attacks(Role::Soldier), enemy.small_attacks());
        let light = small | enemy.light_attacks();
        let perilous = [soldiers, soldiers, soldiers, small, light, small, soldiers];
        let guards = board.by_role(Role::Advisor) | board.by_role(Role::Elephant);
        let great = theirs - guards - board.by_role(Role::Soldier);
        Field {
            position,
            own,
            enemy,
            perilous,
            notable: (ours & outnumbered) | loose | great,
            marks,
        }
    }

    #[inline(always)]
    fn mover(&self, from: Point) -> Mover {
        let (own, enemy, board) = (self.own, self.enemy, self.position.board());
        let piece = board.piece_at(from).expect("a move has a piece");
        let perilous = self.perilous[piece.role().index()];
        let guarded = self.position.attacks_of(piece, from) & board.by_side(own.side);
        let is_needed = (guarded & enemy.covered).intersects(!own.covered_twice);
        let threat =
            (has(enemy.covered, from) + has(self.notable, from)).max(3 * has(perilous, from));
        // A slider finds nothing new on the line that it moves along.
        let known = match piece.role() {
            Role::Chariot | Role::Cannon => around(from).lines,
            _ => from.into(),
        };
        // A cannon does not cover the points that it moves to, as the others do.
        let backed = if piece.role() == Role::Cannon { own.covered } else { own.covered_twice };
        let once = enemy.covered - enemy.covered_twice;
        Mover {
            piece,
            from,
            plight: 2 * threat + usize::from(is_needed),
            notable: self.notable - known - from.into(),
            perils: [perilous | enemy.covered_twice, perilous | once, backed],
        }
    }

    #[inline(always)]
    fn traits(&self, mover: &Mover, to: Point) -> Traits {
        let [twice, once, backed] = mover.perils;
        let peril = 4 * has(twice, to) + 2 * has(once, to) + has(backed, to);
        let is_safe = matches!(peril, 0 | 1 | 3);
        // A slider has at most two, and looking for more would cost a branch.
        let hits = (self.position.attacks_of(mover.piece, to) & mover.notable).bits();
        let (first, last) = (hits.trailing_zeros(), 127 - hits.leading_zeros() % 128);
        let threats = self.marks[first as usize] | self.marks[last as usize];
        let role = mover.piece.role().index() * TRAITS_PER_ROLE;
        [
            (role + seen_by(self.own.side, to)) as u16,
            (role + ORIGINS + seen_by(self.own.side, mover.from)) as u16,
            (role + PERILS + 8 * mover.plight + peril) as u16,
            (role + THREATS + 64 * usize::from(is_safe) + usize::from(threats)) as u16,
        ]
    }
}

/// A point's number with the board turned to face the side.
#[inline(always)]
fn seen_by(side: Side, point: Point) -> usize {
    if side == Side::Red { point.index() } else { Point::COUNT - 1 - point.index() }
}

#[inline(always)]
fn has(points: Bitboard, point: Point) -> usize {
    points.contains(point).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Red's horse is attacked by a soldier, and its own soldier by the chariot, which nothing guards.
    const FEN: &str = "4k4/9/9/9/1rP6/7p1/7N1/9/R8/3K5 w";

    fn traits(fen: &str, mv: &str) -> [usize; 4] {
        let traits = Survey::new(&fen.parse().unwrap(), &[mv.parse().unwrap()]).moves[0];
        traits.map(|number| usize::from(number) % TRAITS_PER_ROLE)
    }

    #[test]
    fn a_move_is_told_by_its_points_its_perils_and_what_it_attacks_or_guards() {
        let (safe, guards, chariot, check) = (THREATS + 64, 1, 16, 32);
        assert_eq!(traits(FEN, "a1e1"), [13, ORIGINS + 9, PERILS, safe + check]);
        assert_eq!(traits(FEN, "a1c1"), [11, ORIGINS + 9, PERILS, safe + guards]);
        assert_eq!(traits(FEN, "a1b1"), [10, ORIGINS + 9, PERILS + 2, THREATS + chariot]);
        assert_eq!(traits(FEN, "h3f4"), [41, ORIGINS + 34, PERILS + 8 * 6, safe]);
    }

    #[test]
    fn black_sees_the_turned_board_as_red_sees_its_own() {
        let turned = "5k3/8r/9/1n7/1P7/6pR1/9/9/9/4K4 b";
        assert_eq!(traits(turned, "i8g8"), traits(FEN, "a1c1"));
        let [red, black] = [FEN, turned].map(|fen| {
            let mut inputs = Survey::new(&fen.parse().unwrap(), &[]).inputs;
            inputs.sort();
            inputs
        });
        assert_eq!((red.len(), red), (8, black));
    }
}
