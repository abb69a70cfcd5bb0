//! The ways in which a side's general and guards can stand, numbered.

use chuhe_rules::{Bitboard, Point, Side};

use crate::material::{Kind, Material};

/// The general's point, then the advisors' and the elephants'.
pub(crate) type Home = arrayvec::ArrayVec<Point, 5>;

/// Nine points for the general, and a bit for each of the guards' twelve.
const KEYS: usize = 9 << 12;
const ABSENT: u16 = u16::MAX;

pub(crate) struct Homes {
    pub list: Vec<Home>,
    /// A home's key is the sum of these, by its pieces' places in it and their points.
    weights: Vec<[u16; Point::COUNT]>,
    by_key: Vec<u16>,
}

impl Homes {
    /// Every home that `keep` allows. It must treat mirror images alike.
    pub fn new(material: Material, side: Side, keep: impl Fn(&Home) -> bool) -> Homes {
        let (mut list, mut weights) = (vec![Home::new()], Vec::new());
        for (kind, weight) in Kind::HOME
            .into_iter()
            .zip([|n| n << 12, |n| 1 << n, |n| 32 << n] as [fn(u16) -> u16; 3])
        {
            let (domain, count) = (kind.domain(side), material.count(side, kind));
            let mut by_point = [0; Point::COUNT];
            domain.into_iter().zip(0..).for_each(|(point, n)| by_point[point.index()] = weight(n));
            weights.extend(std::iter::repeat_n(by_point, count));
            let extended = |home: &Home| {
                let (home, free) = (home.clone(), domain - home.iter().copied().collect());
                choices(free, count)
                    .into_iter()
                    .map(move |more| home.iter().copied().chain(more).collect())
            };
            list = list.iter().flat_map(extended).collect();
        }
        list.retain(keep);
        let mut homes = Homes { list, weights, by_key: vec![ABSENT; KEYS] };
        for number in 0..homes.list.len() {
            let key = homes.key(&homes.list[number]);
            homes.by_key[key] = number as u16;
        }
        homes
    }

    /// How many there are in all, without listing them.
    pub fn count(material: Material, side: Side) -> u64 {
        let (advisors, elephants) =
            (material.count(side, Kind::Advisor), material.count(side, Kind::Elephant));
        // The general stands on an advisor's point, on the elephants' centre, or on neither.
        let ways = |generals, a, e| generals * binomial(a, advisors) * binomial(e, elephants);
        ways(5, 4, 7) + ways(1, 5, 6) + ways(3, 5, 7)
    }

    #[inline(always)]
    fn key(&self, points: &[Point]) -> usize {
        self.weights.iter().zip(points).map(|(by, point)| usize::from(by[point.index()])).sum()
    }

    /// The number of the home that `points` begins with.
    #[inline(always)]
    pub fn number(&self, points: &[Point]) -> Option<usize> {
        Some(self.by_key[self.key(points)]).filter(|&number| number != ABSENT).map(usize::from)
    }

    pub fn mirror_image(&self, number: usize) -> usize {
        let image: Home = self.list[number].iter().map(|point| point.mirrored()).collect();
        self.number(&image).expect("mirror images are kept alike")
    }
}

/// Every choice of `count` points, each rising, and those with lower last points first.
pub(crate) fn choices(points: Bitboard, count: usize) -> Vec<Home> {
    if count == 0 {
        return vec![Home::new()];
    }
    let (mut all, mut lower) = (Vec::new(), Bitboard::EMPTY);
    for last in points {
        all.extend(choices(lower, count - 1).into_iter().map(|mut choice| {
            choice.push(last);
            choice
        }));
        lower |= last.into();
    }
    all
}

#[inline(always)]
pub(crate) fn binomial(n: usize, k: usize) -> u64 {
    match k {
        1 => n as u64,
        2 => (n * n.saturating_sub(1) / 2) as u64,
        _ => (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) as u64 / (i as u64 + 1)),
    }
}
