//! Which set-ups are xiangqi positions.

use super::Xiangqi;
use crate::fault::army_faults;
use crate::{Bitboard, Fault, Position, Role, Setup};

impl Xiangqi {
    pub(super) fn faults(&self, setup: &Setup) -> Vec<Fault> {
        let board = self.board();
        let mut faults = army_faults(setup, is_reachable);
        let waiting = !self.turn();
        if let Some(general) = self.royals(waiting).only() {
            let attackers = self.threats_to_general(general, !waiting).attackers(board.occupied());
            let generals = board.by_role(Role::General);
            if attackers.intersects(generals & Bitboard::file(general.file())) {
                faults.push(Fault::GeneralsFace);
            }
            if !(attackers - generals).is_empty() {
                faults.push(Fault::WaitingSideInCheck { side: waiting });
            }
        }
        faults
    }
}

fn is_reachable(role: Role, file: usize, rank: usize) -> bool {
    match role {
        Role::Advisor => (file + rank) % 2 == 1,
        Role::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
        Role::Soldier => rank >= 5 || rank >= 3 && file.is_multiple_of(2),
        _ => true,
    }
}
