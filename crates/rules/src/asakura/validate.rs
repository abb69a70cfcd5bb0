//! Which set-ups are positions of Asakura xiangqi.

use super::{Asakura, Ending, GeneralMoves};
use crate::movegen::face;
use crate::{Bitboard, Fault, Piece, Position, Role, Side};

impl Asakura {
    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for side in Side::ALL {
            self.side_faults(side, &mut faults);
        }
        let board = self.board();
        for role in Role::IN_HAND {
            let held: u32 = self.hands.iter().map(|hand| u32::from(hand.count(role))).sum();
            let (count, most) = (board.by_role(role).count() + held, 2 * role.starting_count());
            if count > most {
                faults.push(Fault::TooManyInAll { role, count, most });
            }
        }
        let one_each = Side::ALL.iter().all(|&side| board.pieces(side, Role::General).count() == 1);
        if self.rules.general == GeneralMoves::Palace
            && one_each
            && face(board.by_role(Role::General), board.occupied())
        {
            faults.push(Fault::GeneralsFace);
        }
        if self.rules.ending == Ending::Mate && self.is_in_check(!self.turn()) {
            faults.push(Fault::WaitingSideInCheck { side: !self.turn() });
        }
        faults
    }

    fn side_faults(&self, side: Side, faults: &mut Vec<Fault>) {
        // Where the last royal can be captured, a game's final position lacks one.
        if self.rules.ending == Ending::Mate && self.royals(side).is_empty() {
            faults.push(match self.rules.princes {
                true => Fault::NoRoyal { side },
                false => Fault::MissingGeneral { side },
            });
        }
        let generals = self.board().pieces(side, Role::General);
        if generals.has_several() {
            faults.push(Fault::TooMany {
                side,
                role: Role::General,
                count: generals.count(),
                most: 1,
            });
        }
        if self.rules.general == GeneralMoves::Palace {
            let piece = Piece::new(side, Role::General);
            let outside = (generals - Bitboard::palace(side)).into_iter();
            faults.extend(outside.map(|point| Fault::OutsidePalace { piece, point }));
        }
        if !self.rules.drops && !self.hand(side).is_empty() {
            faults.push(Fault::HandWithoutDrops { side });
        }
    }
}
