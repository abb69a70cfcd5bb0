//! Threats and chases as the World Xiangqi Rules define them.
//!
//! A threat does not depend on who is to move. Each question of the form "could it really capture?"
//! is settled by moving the pieces on a copy of the position, of which only the board is then read.

use super::{Excuse, PlacedPiece};
use crate::movegen::face;
use crate::{Bitboard, Point, Position, Role, Side};

/// Those of `candidates` that the move from `before` to `after` has newly put under threat.
pub(super) fn chased<P: Position>(before: &P, after: &P, candidates: Bitboard) -> Bitboard {
    let mover = before.turn();
    let is_new = |&victim: &Point| {
        is_threatened(after, victim, mover) && !is_threatened(before, victim, mover)
    };
    candidates.into_iter().filter(is_new).collect()
}

fn is_threatened<P: Position>(position: &P, victim: Point, by: Side) -> bool {
    let piece = |point| PlacedPiece::on(position.board(), point);
    let mut attackers = position.attackers(victim, by).into_iter();
    attackers.any(|attacker| excuse(position, piece(attacker), piece(victim)).is_none())
}

/// Why an attack is no threat, or `None` if it is one.
pub(super) fn excuse<P: Position>(
    position: &P,
    attacker: PlacedPiece,
    victim: PlacedPiece,
) -> Option<Excuse> {
    if matches!(attacker.role, Role::General | Role::Soldier) {
        return Some(Excuse::ExemptAttacker);
    }
    let at_home = !victim.point.is_beyond_river(victim.side);
    if victim.role == Role::General || victim.role == Role::Soldier && at_home {
        return Some(Excuse::ExemptVictim);
    }
    let captured = after_capture(position, attacker.point, victim.point);
    // A check that stands already is overlooked, or answering it would make every threat look new.
    if !is_safe(&captured, attacker.side, checkers(position, attacker.side)) {
        return Some(Excuse::PinnedAttacker);
    }
    if outranks(attacker.role, victim.role) {
        return None;
    }
    if attacker.role == victim.role
        && legal_capturers(position, attacker.point, victim.side).any(|from| from == victim.point)
    {
        return Some(Excuse::ExchangeOffer);
    }
    let protector = legal_capturers(&captured, victim.point, victim.side).next()?;
    Some(Excuse::Protected { by: PlacedPiece::on(position.board(), protector) })
}

/// Whether the victim is worth so much more than the attacker that protection is beside the point.
pub(super) fn outranks(attacker: Role, victim: Role) -> bool {
    victim == Role::Chariot && matches!(attacker, Role::Horse | Role::Cannon)
}

/// Whether the piece on `point` is a chariot that blocks an enemy horse's way to its general.
pub(super) fn is_horse_pinned_chariot<P: Position>(position: &P, point: Point) -> bool {
    let board = position.board();
    let PlacedPiece { side, role, .. } = PlacedPiece::on(board, point);
    let attackers_without_it =
        |general| position.attackers_among(general, !side, board.occupied() - point.into());
    role == Role::Chariot
        && position.royals(side).first().is_some_and(|general| {
            attackers_without_it(general).intersects(board.by_role(Role::Horse))
        })
}

/// The pieces of `side` that could legally capture on `target`.
fn legal_capturers<P: Position>(
    position: &P,
    target: Point,
    side: Side,
) -> impl Iterator<Item = Point> + '_ {
    let is_legal =
        move |&from: &Point| is_safe(&after_capture(position, from, target), side, Bitboard::EMPTY);
    position.attackers(target, side).into_iter().filter(is_legal)
}

pub(super) fn after_capture<P: Position>(position: &P, from: Point, to: Point) -> P {
    let mut after = position.clone();
    let board = &mut after.state_mut().board;
    if let Some(piece) = board.remove(from) {
        board.put(to, piece);
    }
    after.note_displacement(from, to);
    after
}

/// The pieces that attack the general of `side`.
pub(super) fn checkers<P: Position>(position: &P, side: Side) -> Bitboard {
    let general = position.royals(side).first();
    general.map_or(Bitboard::EMPTY, |general| position.attackers(general, !side))
}

pub(super) fn generals_face<P: Position>(position: &P) -> bool {
    !position.lets_generals_face()
        && face(position.board().by_role(Role::General), position.board().occupied())
}

fn is_safe<P: Position>(position: &P, side: Side, overlooked: Bitboard) -> bool {
    (checkers(position, side) - overlooked).is_empty() && !generals_face(position)
}
