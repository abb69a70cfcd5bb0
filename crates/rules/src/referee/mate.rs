//! Endings that the board alone decides.

use super::{Outcome, Reason};
use crate::{Move, Point, Position, Role};

/// The outcome of a position that has no legal move, or `None` if it has one.
pub fn rule_position<P: Position>(position: &P) -> Option<Outcome> {
    if let Some(ruling) = position.own_ruling() {
        return ruling;
    }
    if let Some(reason) = position.ended_by_pass() {
        let scale = position.rule_set().regulations().scale;
        let leader = scale.and_then(|scale| scale.leader(position.board()));
        return Some(leader.map_or(Outcome::draw(reason), |leader| Outcome::win(leader, reason)));
    }
    let winner = position.winner()?;
    let reason = if position.royals(!winner).is_empty() {
        Reason::NoRoyal
    } else if !position.is_check() {
        Reason::Stalemate
    } else if barred_retreats(position).is_empty() {
        Reason::Checkmate
    } else {
        Reason::PushBackMate
    };
    Some(Outcome::win(winner, reason))
}

/// The unattacked points to which a mated prince could step, were it still royal there.
pub(super) fn barred_retreats<P: Position>(position: &P) -> Vec<Point> {
    let side = position.turn();
    let board = position.board();
    let mut retreats = Vec::new();
    for prince in position.royals(side) & board.pieces(side, Role::Elephant) {
        for to in position.reach(prince) {
            let mut after = position.clone();
            after.make(Move::new(prince, to));
            if after.attackers(to, !side).is_empty() {
                retreats.push(to);
            }
        }
    }
    retreats
}
