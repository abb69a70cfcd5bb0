//! Which set-ups are xiangqi positions.

use super::Xiangqi;
use crate::{Bitboard, Fault, Piece, Point, Position, Role, Setup, Side};

impl Xiangqi {
    pub(super) fn faults(&self, setup: &Setup) -> Vec<Fault> {
        let board = self.board();
        let mut faults = Vec::new();
        for side in Side::ALL {
            if self.royals(side).is_empty() {
                faults.push(Fault::MissingGeneral { side });
            }
            for role in Role::ALL {
                let points = board.pieces(side, role);
                let (count, most) = (points.count(), role.starting_count());
                if count > most {
                    faults.push(Fault::TooMany { side, role, count, most });
                }
                let piece = Piece::new(side, role);
                faults.extend(points.into_iter().filter_map(|point| misplaced(piece, point)));
            }
            if !setup.hands[side.index()].is_empty() {
                faults.push(Fault::HandWithoutDrops { side });
            }
        }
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

fn misplaced(piece: Piece, point: Point) -> Option<Fault> {
    let own_view = if piece.side() == Side::Red { point } else { point.flipped() };
    let (file, rank) = (own_view.file().index(), own_view.rank().index());
    let in_palace = Bitboard::palace(Side::Red).contains(own_view);
    let reachable = match piece.role() {
        Role::General | Role::Advisor if !in_palace => {
            return Some(Fault::OutsidePalace { piece, point });
        }
        Role::Advisor => (file + rank) % 2 == 1,
        Role::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
        Role::Soldier => rank >= 5 || rank >= 3 && file % 2 == 0,
        _ => true,
    };
    (!reachable).then_some(Fault::Unreachable { piece, point })
}
