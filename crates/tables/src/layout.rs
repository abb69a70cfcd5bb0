//! The numbering of a table's positions.
//!
//! An index has digits: the side to move, the pair of homes, and one for each group of like
//! attackers. Of a pair of homes and its mirror image, only one is stored.

use chuhe_rules::{Bitboard, Point, Side};

use crate::homes::Homes;
use crate::material::{Kind, Material};
use crate::party::{Party, binomial};
use crate::placement::{Cast, Placement};

/// Like attackers of one side.
struct Group {
    first_slot: usize,
    size: usize,
    /// Each point's place among those on which they can stand.
    places: [u8; Point::COUNT],
    by_digit: Vec<Party>,
    stride: usize,
}

impl Group {
    #[inline(always)]
    fn offset(&self, at: &Placement, view: impl Fn(Point) -> Point) -> usize {
        let place = |n: usize| self.places[view(at.0[self.first_slot + n]).index()];
        if self.size == 1 {
            return usize::from(place(0)) * self.stride;
        }
        let share = |n| {
            let lower = (0..self.size).filter(|&other| place(other) < place(n)).count();
            binomial(place(n).into(), lower + 1) as usize
        };
        (0..self.size).map(share).sum::<usize>() * self.stride
    }
}

/// Where a pair of homes is stored.
#[derive(Clone, Copy, Default)]
struct Pair {
    number: u32,
    as_it_is: bool,
    /// A symmetrical pair is stored both ways at once.
    mirrored: bool,
}

pub(crate) struct Layout {
    pub material: Material,
    pub cast: Cast,
    homes: [Homes; 2],
    /// By Red's home and then Black's.
    pairs: Vec<Pair>,
    stored: Vec<[u16; 2]>,
    groups: Vec<Group>,
    per_pair: usize,
    /// Red is to move in this many positions, which come first.
    pub per_side: usize,
}

impl Layout {
    pub fn new(material: Material) -> Layout {
        Layout::with_homes(material, Side::ALL.map(|side| Homes::new(material, side, |_| true)))
    }

    pub fn with_homes(material: Material, homes: [Homes; 2]) -> Layout {
        let cast = Cast::new(material);
        let (mut groups, mut per_pair) = (Vec::new(), 1);
        let mut first_slot = cast.slots.iter().take_while(|slot| !slot.kind.attacks()).count();
        while let Some(slot) = cast.slots.get(first_slot) {
            let (size, domain) =
                (material.count(slot.side, slot.kind), slot.kind.domain(slot.side));
            let mut places = [0; Point::COUNT];
            domain.into_iter().zip(0..).for_each(|(point, n)| places[point.index()] = n);
            let (by_digit, stride) = (Party::choices(domain, size), per_pair);
            per_pair *= by_digit.len();
            groups.push(Group { first_slot, size, places, by_digit, stride });
            first_slot += size;
        }

        let images = homes.each_ref().map(|own| {
            (0..own.list.len()).map(|number| own.mirror_image(number)).collect::<Vec<_>>()
        });
        let (mut pairs, mut stored) = (Vec::<Pair>::new(), Vec::new());
        for (red, red_image) in images[0].iter().enumerate() {
            for (black, black_image) in images[1].iter().enumerate() {
                let image = red_image * images[1].len() + black_image;
                let pair = match pairs.get(image) {
                    Some(&Pair { number, .. }) => Pair { number, as_it_is: false, mirrored: true },
                    None => {
                        let number = stored.len() as u32;
                        stored.push([red as u16, black as u16]);
                        Pair { number, as_it_is: true, mirrored: image == pairs.len() }
                    }
                };
                pairs.push(pair);
            }
        }
        let per_side = stored.len() * per_pair;
        Layout { material, cast, homes, pairs, stored, groups, per_pair, per_side }
    }

    /// About [`Layout::len`], at no cost.
    pub fn estimate(material: Material) -> u64 {
        let army = |side| {
            let ways = |kind: Kind| {
                binomial(kind.domain(side).count() as usize, material.count(side, kind))
            };
            let present =
                Kind::ATTACKERS.into_iter().filter(|&kind| material.count(side, kind) > 0);
            present.map(ways).fold(Homes::count(material, side), u64::saturating_mul)
        };
        army(Side::Red).saturating_mul(army(Side::Black))
    }

    pub fn len(&self) -> usize {
        2 * self.per_side
    }

    /// With the occupied points, which are too few where an index puts two pieces on one.
    #[inline(always)]
    pub fn decode(&self, index: usize) -> (Placement, Side, Bitboard) {
        let turn = if index < self.per_side { Side::Red } else { Side::Black };
        let index = (index - turn.index() * self.per_side) as u32;
        let (pair, mut digits) = (index / self.per_pair as u32, index % self.per_pair as u32);
        let (mut at, mut slot, mut occupied) = (Placement::BLANK, 0, Bitboard::EMPTY);
        let mut append = |party: &Party| {
            at.0[slot..slot + Party::MOST].copy_from_slice(&party.padded);
            slot += party.size();
            occupied |= party.set;
        };
        for (homes, number) in self.homes.iter().zip(self.stored[pair as usize]) {
            append(&homes.list[usize::from(number)]);
        }
        for group in &self.groups {
            let base = group.by_digit.len() as u32;
            append(&group.by_digit[(digits % base) as usize]);
            digits /= base;
        }
        (at, turn, occupied)
    }

    #[inline(always)]
    fn home(&self, at: &Placement, side: Side) -> Option<usize> {
        self.homes[side.index()].number(&at.0[self.cast.of(side)[0]..])
    }

    #[inline(always)]
    fn pair(&self, [red, black]: [usize; 2]) -> Pair {
        self.pairs[red * self.homes[1].list.len() + black]
    }

    #[inline(always)]
    fn offset(&self, at: &Placement, view: impl Fn(Point) -> Point + Copy) -> usize {
        self.groups.iter().map(|group| group.offset(at, view)).sum()
    }

    /// `None` if one of its homes has been left out.
    #[inline(always)]
    pub fn index(&self, at: &Placement, turn: Side) -> Option<usize> {
        let pair = self.pair([self.home(at, Side::Red)?, self.home(at, Side::Black)?]);
        let offset = match pair.as_it_is {
            true => self.offset(at, |point| point),
            false => self.offset(at, Point::mirrored),
        };
        Some(turn.index() * self.per_side + pair.number as usize * self.per_pair + offset)
    }

    /// Visits a stored position once for each of its quiet moves, legal or not, that leads to the
    /// position `index` or to the mirror image for which that stands.
    #[inline(always)]
    pub fn predecessors(&self, index: usize, mut visit: impl FnMut(usize)) {
        let (at, turn, occupied) = self.decode(index);
        let mover = !turn;
        let origins =
            |slot: usize| self.cast.slots[slot].gait.backwards[at.0[slot].index()].open(occupied);
        let first = mover.index() * self.per_side;
        let same = index - turn.index() * self.per_side;

        for group in &self.groups {
            if self.cast.slots[group.first_slot].side != mover {
                continue;
            }
            let others = first + same - group.offset(&at, |point| point);
            if group.size == 1 {
                for from in origins(group.first_slot) {
                    visit(others + usize::from(group.places[from.index()]) * group.stride);
                }
                continue;
            }
            for slot in group.first_slot..group.first_slot + group.size {
                let to = at.0[slot];
                for from in origins(slot) {
                    visit(
                        others + group.offset(&at, |point| if point == to { from } else { point }),
                    );
                }
            }
        }

        let mut homes = self.stored[same / self.per_pair].map(usize::from);
        let stands_for_its_image = !self.pair(homes).mirrored;
        let (offset, image_offset) = (same % self.per_pair, self.offset(&at, Point::mirrored));
        for step in self.homes[mover.index()].steps(homes[mover.index()]) {
            if !step.needs_empty.intersects(occupied) {
                homes[mover.index()] = step.home;
                let pair = self.pair(homes);
                let start = first + pair.number as usize * self.per_pair;
                if pair.as_it_is {
                    visit(start + offset);
                }
                if pair.mirrored && stands_for_its_image {
                    visit(start + image_offset);
                }
            }
        }
    }
}
