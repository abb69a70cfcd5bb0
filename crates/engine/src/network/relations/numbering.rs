//! The numbers of the relations. Network files depend on them.

/// Relations of one kind. Each has three traits, of which the first matters most.
#[derive(Clone, Copy)]
pub(super) struct Family {
    first: usize,
    /// How many values each trait can take.
    sizes: [usize; 3],
}

/// Its fast pieces; its soldiers; the enemy's guards.
pub(super) const FORCE: Family = Family { first: 0, sizes: [27, 6, 9] };
/// Its fast pieces; the enemy's.
pub(super) const BALANCE: Family = FORCE.next([27, 27, 1]);
/// A fast piece's role; its place; its moves, or only those on its file if it slides.
pub(super) const PLACE: Family = BALANCE.next([3, 50, 6]);
/// A fast piece's role and whether it is guarded; its safe moves; its others.
pub(super) const MOBILITY: Family = PLACE.next([6, 18, 5]);
/// For a soldier beyond the river: whether it is guarded; its place; the enemy's advisors.
pub(super) const SOLDIER: Family = MOBILITY.next([2, 25, 3]);
/// An attacked piece's role and whether it is guarded; the roles that attack it; its zone.
pub(super) const THREAT: Family = SOLDIER.next([12, 15, 20]);
/// For an enemy slider in line with the general: its role and line; what stands between; whether
/// the general is on the middle file.
pub(super) const AIM: Family = THREAT.next([6, 27, 2]);
/// The general's safe steps and its advisors; the enemy's safe checks; its palace's attacked points.
pub(super) const SHELTER: Family = AIM.next([9, 8, 7]);

const FAMILIES: [Family; 8] = [FORCE, BALANCE, PLACE, MOBILITY, SOLDIER, THREAT, AIM, SHELTER];

/// The number of relations.
pub const COUNT: usize = SHELTER.end();

impl Family {
    const fn next(self, sizes: [usize; 3]) -> Family {
        Family { first: self.end(), sizes }
    }

    const fn end(self) -> usize {
        self.first + self.sizes[0] * self.sizes[1] * self.sizes[2]
    }

    /// A trait beyond its range counts as its last value.
    #[inline(always)]
    pub fn number(self, traits: [usize; 3]) -> u16 {
        let capped = |index: usize| traits[index].min(self.sizes[index] - 1);
        (self.first + (capped(0) * self.sizes[1] + capped(1)) * self.sizes[2] + capped(2)) as u16
    }
}

/// For each relation, three groups of like ones: those that share its first trait, its first and
/// second, and its first and third. The groups are numbered from 0 without gaps.
pub fn likes() -> Vec<[usize; 3]> {
    let (mut likes, mut group) = (Vec::with_capacity(COUNT), 0);
    for Family { sizes: [firsts, seconds, thirds], .. } in FAMILIES {
        for _ in 0..firsts {
            let groups = |n| [0, 1 + n / thirds, 1 + seconds + n % thirds].map(|it| group + it);
            likes.extend((0..seconds * thirds).map(groups));
            group += 1 + seconds + thirds;
        }
    }
    likes
}
