//! The pieces of an ending, which name its table.

use std::fmt;

use chuhe_rules::{Bitboard, Board, Piece, Point, Role, Side};

/// A role, but that a soldier on the last rank is a kind of its own: it has 9 points, not 55.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Chariot,
    Cannon,
    Horse,
    Soldier,
    LastRankSoldier,
    Advisor,
    Elephant,
    General,
}

impl Kind {
    pub const ATTACKERS: [Kind; 5] =
        [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Soldier, Kind::LastRankSoldier];
    pub const HOME: [Kind; 3] = [Kind::General, Kind::Advisor, Kind::Elephant];

    fn all() -> impl Iterator<Item = Kind> {
        [Kind::General].into_iter().chain(Kind::ATTACKERS).chain([Kind::Advisor, Kind::Elephant])
    }

    pub const fn role(self) -> Role {
        match self {
            Kind::Chariot => Role::Chariot,
            Kind::Cannon => Role::Cannon,
            Kind::Horse => Role::Horse,
            Kind::Soldier | Kind::LastRankSoldier => Role::Soldier,
            Kind::Advisor => Role::Advisor,
            Kind::Elephant => Role::Elephant,
            Kind::General => Role::General,
        }
    }

    pub fn attacks(self) -> bool {
        !Kind::HOME.contains(&self)
    }

    /// The points on which it can stand.
    pub fn domain(self, side: Side) -> Bitboard {
        let fits = |&point: &Point| {
            let seen = if side == Side::Red { point } else { point.flipped() };
            let (file, rank) = (seen.file().index(), seen.rank().index());
            let in_palace = Bitboard::palace(side).contains(point);
            match self {
                Kind::General => in_palace,
                Kind::Advisor => in_palace && (file + rank) % 2 == 1,
                Kind::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
                Kind::Soldier => rank >= 5 || rank >= 3 && file % 2 == 0,
                Kind::LastRankSoldier => rank == 9,
                Kind::Chariot | Kind::Cannon | Kind::Horse => true,
            }
        };
        Point::all().filter(fits).collect()
    }
}

pub(crate) fn last_rank(side: Side) -> Bitboard {
    Bitboard::from_bits(if side == Side::Red { 0x1ff << 81 } else { 0x1ff })
}

/// Each side's pieces. It displays as `KR v KAABB`, Red first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Material([[u8; 8]; 2]);

impl Material {
    /// The pieces on a board.
    pub fn of(board: &Board) -> Material {
        Material(Side::ALL.map(|side| {
            let mut counts = [0; 8];
            for kind in Kind::all() {
                let pieces = board.pieces(side, kind.role());
                counts[kind as usize] = match kind {
                    Kind::Soldier => pieces - last_rank(side),
                    Kind::LastRankSoldier => pieces & last_rank(side),
                    _ => pieces,
                }
                .count() as u8;
            }
            counts
        }))
    }

    /// Each piece: Red's and then Black's, the general first and the guards last.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        self.kinds().flat_map(move |(side, kind)| {
            std::iter::repeat_n(Piece::new(side, kind.role()), self.count(side, kind))
        })
    }

    fn kinds(self) -> impl Iterator<Item = (Side, Kind)> {
        let all = Side::ALL.into_iter().flat_map(|side| Kind::all().map(move |kind| (side, kind)));
        all.filter(move |&(side, kind)| self.count(side, kind) > 0)
    }

    pub(crate) fn count(self, side: Side, kind: Kind) -> usize {
        self.0[side.index()][kind as usize].into()
    }

    pub(crate) fn attackers(self, side: Side) -> usize {
        Kind::ATTACKERS.iter().map(|&kind| self.count(side, kind)).sum()
    }

    /// Whether nobody can mate, so that no table is needed.
    pub(crate) fn is_barren(self) -> bool {
        self.attackers(Side::Red) + self.attackers(Side::Black) == 0
    }

    /// Whether one attacker, which is Red's, faces nothing but guards.
    pub(crate) fn is_siege(self) -> bool {
        Side::ALL.map(|side| self.attackers(side)) == [1, 0]
    }

    /// Red keeps an advisor, or failing that an elephant, and no other guard.
    pub(crate) fn with_one_red_guard(mut self) -> Material {
        let (red, [advisors, elephants]) =
            (&mut self.0[0], [Kind::Advisor as usize, Kind::Elephant as usize]);
        red[advisors] = red[advisors].min(1);
        red[elephants] = red[elephants].min(1 - red[advisors]);
        self
    }

    /// The form that has a table, in which Red is the stronger, and whether that swaps the sides.
    pub(crate) fn upright(self) -> (Material, bool) {
        let [red, black] = self.0;
        if red < black { (Material([black, red]), true) } else { (self, false) }
    }

    /// What is left after a capture, if the other side can ever make it.
    pub(crate) fn without(mut self, side: Side, kind: Kind) -> Option<Material> {
        let is_within_reach = match kind {
            Kind::General => false,
            Kind::Advisor | Kind::Elephant => self.attackers(!side) > 0,
            _ => true,
        };
        let count = &mut self.0[side.index()][kind as usize];
        *count = count.checked_sub(1).filter(|_| is_within_reach)?;
        Some(self)
    }

    /// The tables that one capture leads to.
    pub(crate) fn successors(self) -> impl Iterator<Item = Material> {
        let left = self.kinds().filter_map(move |(side, kind)| self.without(side, kind));
        left.filter(|material| !material.is_barren()).map(|material| material.upright().0)
    }

    /// This, and then the larger tables that hold all its positions: those in which some soldiers
    /// are not bound to the last rank.
    pub(crate) fn holders(self) -> impl Iterator<Item = Material> {
        let [red, black] = self.0.map(|counts| counts[Kind::LastRankSoldier as usize]);
        (0..=red).flat_map(move |red| (0..=black).map(move |black| [red, black])).map(
            move |freed| {
                let mut wider = self;
                for (counts, freed) in wider.0.iter_mut().zip(freed) {
                    counts[Kind::LastRankSoldier as usize] -= freed;
                    counts[Kind::Soldier as usize] += freed;
                }
                wider
            },
        )
    }

    /// As it displays, but fit for a file's name, and with `L` for a soldier on the last rank.
    pub(crate) fn code(self) -> String {
        self.spell(
            "v",
            |kind| if kind == Kind::LastRankSoldier { 'L' } else { kind.role().letter() },
        )
    }

    fn spell(self, versus: &str, letter: impl Fn(Kind) -> char) -> String {
        let army = |side| -> String {
            let letters = |kind| std::iter::repeat_n(letter(kind), self.count(side, kind));
            Kind::all().flat_map(letters).collect()
        };
        Side::ALL.map(army).join(versus)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spell(" v ", |kind| kind.role().letter()))
    }
}
