//! Which set of rows a side's view of a position uses.
//!
//! What a piece is worth on a point depends on where the general that it threatens stands, and on
//! the guards left around him. One hidden layer learns that slowly, so each such case has its rows.

use chuhe_rules::{Board, Point, Position, Role, RuleSet, Side, Variant};

use super::features::as_seen_by;

/// The general's point or his absence, by up to two advisors and up to two elephants.
pub(super) const SITUATIONS: usize = (Point::COUNT + 1) * 9;

/// Sorts positions by the general and guards of the side that views them.
#[derive(Clone, PartialEq, Eq)]
pub struct Buckets {
    count: usize,
    /// The bucket of each situation. Files carry it, so that other divisions need no new format.
    table: [u8; SITUATIONS],
}

impl Buckets {
    /// The counts that [`Buckets::new`] takes.
    pub const COUNTS: &'static [usize] = &[1, 3, 4, 8, 12];
    /// The most that a file may have.
    pub(super) const MAX_COUNT: usize = 32;
    pub(super) const ONE: Buckets = Buckets { count: 1, table: [0; SITUATIONS] };

    /// From 4 up, buckets tell whether the general is at home, elsewhere on the middle file, left
    /// or right. 8 also tell whether an advisor is missing; 3 and 12, an advisor or else an elephant.
    /// A game from a file can have only one.
    pub fn new(variant: Variant, count: usize) -> Option<Buckets> {
        if !Variant::ALL.contains(&variant) {
            return (count == 1).then_some(Buckets::ONE);
        }
        if !Buckets::COUNTS.contains(&count) {
            return None;
        }
        let places = if count >= 4 { 4 } else { 1 };
        let home = RuleSet::new(variant).start().board().pieces(Side::Red, Role::General).first();
        let table = std::array::from_fn(|situation| {
            let general = Point::from_index(situation / 9);
            let place = match general.map(|point| point.file().index()) {
                _ if general == home => 0,
                Some(..=3) => 1,
                Some(5..) => 2,
                _ => 3,
            };
            let weakness = match (situation / 3 % 3, situation % 3) {
                (2, 2) => 0,
                (2, _) => 2,
                _ => 1,
            };
            (place % places + places * (weakness % (count / places))) as u8
        });
        Some(Buckets { count, table })
    }

    /// `None` unless the table uses every bucket up to its last, those are not too many, and the
    /// mirror images of each bucket's positions share a bucket too.
    pub(super) fn from_table(table: [u8; SITUATIONS]) -> Option<Buckets> {
        let count = usize::from(*table.iter().max()?) + 1;
        let buckets = Buckets { count, table };
        let is_sound = count <= Buckets::MAX_COUNT
            && (0..count as u8).all(|bucket| table.contains(&bucket))
            && (0..SITUATIONS).all(|it| table[mirrored(it)] == buckets.mirrored(table[it]));
        is_sound.then_some(buckets)
    }

    pub(super) fn table(&self) -> &[u8; SITUATIONS] {
        &self.table
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The bucket of `viewer`'s view of the board.
    #[inline]
    pub fn of(&self, board: &Board, viewer: Side) -> u8 {
        let count = |role| {
            let pieces = board.pieces(viewer, role);
            usize::from(!pieces.is_empty()) + usize::from(pieces.has_several())
        };
        let general = board.pieces(viewer, Role::General).first();
        let point = general.map_or(Point::COUNT, |point| as_seen_by(viewer, point));
        self.table[9 * point + 3 * count(Role::Advisor) + count(Role::Elephant)]
    }

    /// The bucket of the same view in a mirror.
    pub fn mirrored(&self, bucket: u8) -> u8 {
        let situation = self.table.iter().position(|&other| other == bucket);
        situation.map_or(bucket, |situation| self.table[mirrored(situation)])
    }

    /// The one of these buckets that `bucket` of `other` is most like.
    pub(super) fn nearest(&self, other: &Buckets, bucket: usize) -> usize {
        // The last such situation has the most guards, and so is the commonest.
        let situation = other.table.iter().rposition(|&theirs| usize::from(theirs) == bucket);
        situation.map_or(0, |situation| self.table[situation].into())
    }
}

fn mirrored(situation: usize) -> usize {
    let general = Point::from_index(situation / 9);
    general.map_or(situation, |point| 9 * point.mirrored().index() + situation % 9)
}

impl std::fmt::Debug for Buckets {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Buckets({})", self.count)
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::Xiangqi;

    use super::*;

    #[test]
    fn a_side_is_sorted_by_its_own_general_and_guards() {
        let position: Xiangqi = "2baka3/9/9/9/9/9/9/9/3KA4/2B3B2 w".parse().unwrap();
        let of = |count| {
            let buckets = Buckets::new(Variant::Xiangqi, count).unwrap();
            assert_eq!(Buckets::from_table(buckets.table), Some(buckets.clone()));
            let straight = Side::ALL.map(|side| buckets.of(position.board(), side));
            straight.map(|bucket| [bucket, buckets.mirrored(bucket)])
        };
        assert_eq!(of(1), [[0, 0], [0, 0]]);
        assert_eq!(of(3), [[1, 1], [2, 2]]);
        assert_eq!(of(4), [[1, 2], [0, 0]]);
        assert_eq!(of(8), [[5, 6], [0, 0]]);
        assert_eq!(of(12), [[5, 6], [8, 8]]);
    }
}
