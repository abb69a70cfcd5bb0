//! Finding the open positions in which only an offence does not lose.

use std::sync::atomic::Ordering::Relaxed;

use chuhe_rules::{Move, Side, Xiangqi, XiangqiRepetition};

use super::{Builder, CORNERED, DRAWING_CAPTURE, OPEN};
use crate::material::Kind;
use crate::offences::{self, Offences};
use crate::placement::Placement;

impl Builder<'_> {
    /// [`ILLEGAL`](super::ILLEGAL) outside a partial table, as nobody may go there.
    #[inline(always)]
    fn cell(&self, at: &Placement, turn: Side) -> u16 {
        self.layout.index(at, turn).map_or(super::ILLEGAL, |index| self.cells[index].load(Relaxed))
    }

    /// The quiet moves to cells that have all of `flags`, each with the placement after it.
    pub(super) fn moves_to(
        &self,
        flags: u16,
        at: Placement,
        turn: Side,
    ) -> impl Iterator<Item = (Move, Placement)> {
        let moves = self.layout.cast.quiet_moves(at, turn);
        let moves = moves.map(move |(slot, to)| (Move::new(at.0[slot], to), at.with(slot, to)));
        moves.filter(move |(_, after)| self.cell(after, !turn) & flags == flags)
    }

    pub(super) fn position(&self, at: &Placement, turn: Side) -> Xiangqi {
        self.layout.cast.position(at, turn, self.rules).expect("an open position is legal")
    }

    pub(super) fn offences(&self, position: &Xiangqi, at: &Placement, mv: Move) -> Offences {
        offences::of_move(position, at, self.layout.cast.slots.len(), mv)
    }

    /// Flags the position if it is cornered, and says whether it is.
    pub(super) fn corner(&self, index: usize) -> bool {
        let cell = self.cells[index].load(Relaxed);
        if cell < OPEN || cell & (DRAWING_CAPTURE | CORNERED) != 0 {
            return cell >= OPEN | CORNERED;
        }
        let (at, turn, _) = self.layout.decode(index);
        if !self.moves_to(OPEN, at, turn).all(|(_, after)| self.may_offend(&after, turn)) {
            return false;
        }
        let (position, mut common) = (self.position(&at, turn), Offences::MAX);
        let is_cornered = self.moves_to(OPEN, at, turn).all(|(mv, _)| {
            common &= self.offences(&position, &at, mv);
            common != 0
        });
        if is_cornered {
            self.cells[index].fetch_or(CORNERED, Relaxed);
        }
        is_cornered
    }

    /// False for most idle moves, and far cheaper than asking the referee.
    #[inline(always)]
    fn may_offend(&self, after: &Placement, mover: Side) -> bool {
        let cast = &self.layout.cast;
        // By the Chinese rules a threat may be a whole line of checks.
        if self.rules.repetition != XiangqiRepetition::Wxf && !cast.attackers(mover).is_empty() {
            return true;
        }
        let occupied = cast.occupied(after);
        let threatens = |&slot: &usize| {
            let victims = match cast.slots[slot].kind {
                Kind::Soldier | Kind::LastRankSoldier => &cast.of(!mover)[..1],
                _ => cast.of(!mover),
            };
            victims.iter().any(|&victim| cast.attacks(after, occupied, slot, after.0[victim]))
        };
        cast.of(mover)[1..].iter().any(threatens)
    }

    /// Whether the other side can corner it again after each of its moves.
    pub(super) fn may_stay_cornered(&self, index: usize) -> bool {
        let (at, turn, _) = self.layout.decode(index);
        let is_answered = |after| self.moves_to(OPEN | CORNERED, after, !turn).next().is_some();
        self.moves_to(OPEN, at, turn).all(|(_, after)| is_answered(after))
    }
}
