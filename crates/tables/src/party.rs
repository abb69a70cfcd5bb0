//! A few pieces that one digit of an index places.

use chuhe_rules::{Bitboard, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Party {
    /// Always copied whole, which is faster.
    pub padded: [Point; Party::MOST],
    size: u8,
    pub set: Bitboard,
}

impl Party {
    pub const MOST: usize = 5;
    pub const NOBODY: Party = Party {
        padded: [Point::from_index(0).unwrap(); Party::MOST],
        size: 0,
        set: Bitboard::EMPTY,
    };

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn points(&self) -> &[Point] {
        &self.padded[..self.size()]
    }

    fn and(mut self, point: Point) -> Party {
        self.padded[self.size()] = point;
        Party { size: self.size + 1, set: self.set | point.into(), ..self }
    }

    /// Every choice of `count` points, each rising, and those with lower last points first.
    pub fn choices(points: Bitboard, count: usize) -> Vec<Party> {
        if count == 0 {
            return vec![Party::NOBODY];
        }
        let (mut all, mut lower) = (Vec::new(), Bitboard::EMPTY);
        for last in points {
            all.extend(Party::choices(lower, count - 1).into_iter().map(|party| party.and(last)));
            lower |= last.into();
        }
        all
    }
}

impl FromIterator<Point> for Party {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Party {
        points.into_iter().fold(Party::NOBODY, Party::and)
    }
}

#[inline(always)]
pub(crate) fn binomial(n: usize, k: usize) -> u64 {
    match k {
        1 => n as u64,
        2 => (n * n.saturating_sub(1) / 2) as u64,
        _ => (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) as u64 / (i as u64 + 1)),
    }
}
