//! Where each piece of an ending stands.

use chuhe_rules::{Bitboard, Board, Piece, Point, Setup, Side, Xiangqi, XiangqiRules};

use crate::geometry::{Gait, Ways};
use crate::material::{Kind, Material, last_rank};
use crate::party::Party;

/// No table within the limit has more pieces.
pub(crate) const MOST_PIECES: usize = 16;

/// One piece of an ending.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub side: Side,
    pub kind: Kind,
    pub gait: &'static Gait,
}

/// A point for each slot. A piece keeps its slot as it moves, and so its identity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Placement(pub [Point; MOST_PIECES + Party::MOST]);

impl Placement {
    pub const BLANK: Placement =
        Placement([Point::from_index(0).unwrap(); MOST_PIECES + Party::MOST]);

    #[inline(always)]
    pub fn with(mut self, slot: usize, point: Point) -> Placement {
        self.0[slot] = point;
        self
    }
}

/// The slots of an ending: Red's general and guards, Black's, and then the attackers.
pub(crate) struct Cast {
    pub slots: Vec<Slot>,
    by_side: [Vec<usize>; 2],
    attackers: [Vec<usize>; 2],
    /// For generals that face.
    lines: &'static Gait,
}

impl Cast {
    pub fn new(material: Material) -> Cast {
        let homes = Side::ALL.into_iter().flat_map(|side| Kind::HOME.map(|kind| (side, kind)));
        let attackers =
            Kind::ATTACKERS.into_iter().flat_map(|kind| Side::ALL.map(|side| (side, kind)));
        let alike = |(side, kind)| {
            let slot = Slot { side, kind, gait: Gait::of(side, kind) };
            std::iter::repeat_n(slot, material.count(side, kind))
        };
        let slots: Vec<Slot> = homes.chain(attackers).flat_map(alike).collect();
        let by_side: [Vec<_>; 2] =
            Side::ALL.map(|side| (0..slots.len()).filter(|&n| slots[n].side == side).collect());
        let mut attackers = by_side.clone();
        attackers.iter_mut().for_each(|own| own.retain(|&n| slots[n].kind.attacks()));
        Cast { slots, by_side, attackers, lines: Gait::of(Side::Red, Kind::Chariot) }
    }

    /// The general first.
    #[inline(always)]
    pub fn of(&self, side: Side) -> &[usize] {
        &self.by_side[side.index()]
    }

    #[inline(always)]
    pub fn attackers(&self, side: Side) -> &[usize] {
        &self.attackers[side.index()]
    }

    #[inline(always)]
    pub fn occupied(&self, placement: &Placement) -> Bitboard {
        placement.0[..self.slots.len()].iter().copied().collect()
    }

    #[inline(always)]
    pub fn ways(&self, placement: &Placement, slot: usize) -> &'static Ways {
        &self.slots[slot].gait.forwards[placement.0[slot].index()]
    }

    #[inline(always)]
    pub fn attacks(&self, at: &Placement, occupied: Bitboard, slot: usize, target: Point) -> bool {
        let screens = usize::from(self.slots[slot].kind == Kind::Cannon);
        self.ways(at, slot).leads_to(target, screens, occupied)
    }

    /// Whether the general of `side` is attacked or faces the other, by any piece but `captured`.
    #[inline(always)]
    pub fn is_exposed(
        &self,
        at: &Placement,
        occupied: Bitboard,
        side: Side,
        captured: Option<usize>,
    ) -> bool {
        let (general, other) = (at.0[self.of(side)[0]], at.0[self.of(!side)[0]]);
        let checks =
            |&slot: &usize| Some(slot) != captured && self.attacks(at, occupied, slot, general);
        self.lines.forwards[other.index()].leads_to(general, 0, occupied)
            || self.attackers(!side).iter().any(checks)
    }

    /// Calls `visit` with each legal capture: the victim's slot, and the placement after it.
    #[inline(always)]
    pub fn captures(
        &self,
        at: &Placement,
        occupied: Bitboard,
        side: Side,
        mut visit: impl FnMut(usize, &Placement),
    ) {
        let prey: Bitboard = self.of(!side)[1..].iter().map(|&victim| at.0[victim]).collect();
        for &slot in self.of(side) {
            if !self.ways(at, slot).ends.intersects(prey) {
                continue;
            }
            for &victim in &self.of(!side)[1..] {
                if self.attacks(at, occupied, slot, at.0[victim]) {
                    let after = at.with(slot, at.0[victim]);
                    if !self.is_exposed(&after, occupied - at.0[slot].into(), side, Some(victim)) {
                        visit(victim, &after);
                    }
                }
            }
        }
    }

    /// The moves that capture nothing, legal or not, each as a slot and its target.
    #[inline(always)]
    pub fn quiet_moves(&self, at: Placement, side: Side) -> impl Iterator<Item = (usize, Point)> {
        let occupied = self.occupied(&at);
        self.of(side).iter().flat_map(move |&slot| {
            self.ways(&at, slot).open(occupied).into_iter().map(move |to| (slot, to))
        })
    }

    /// The board must have these pieces, or with `swapped`, have them on the opposite sides.
    pub fn place(&self, board: &Board, swapped: bool) -> Placement {
        let (mut placement, mut left) = (Placement::BLANK, board.occupied());
        // Backwards, so that the soldiers that must be on the last rank choose first.
        for (point, slot) in placement.0.iter_mut().zip(&self.slots).rev() {
            let side = if swapped { !slot.side } else { slot.side };
            let mut choice = board.pieces(side, slot.kind.role()) & left;
            if slot.kind == Kind::LastRankSoldier {
                choice &= last_rank(side);
            }
            let chosen = choice.first().expect("the board has the table's pieces");
            left = left - chosen.into();
            *point = if swapped { chosen.flipped() } else { chosen };
        }
        placement
    }

    /// `None` if no game can have it.
    pub fn position(&self, at: &Placement, turn: Side, rules: XiangqiRules) -> Option<Xiangqi> {
        let piece = |slot: &Slot| Piece::new(slot.side, slot.kind.role());
        let board: Board = at.0.into_iter().zip(self.slots.iter().map(piece)).collect();
        let is_whole = board.occupied().count() as usize == self.slots.len();
        is_whole.then(|| Xiangqi::new(&Setup::new(board, turn), rules).ok())?
    }
}
