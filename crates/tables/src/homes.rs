//! The ways in which a side's general and guards can stand, numbered.

use chuhe_rules::{Bitboard, Point, Side};

use crate::geometry::Gait;
use crate::material::{Kind, Material};
use crate::party::{Party, binomial};

/// Nine points for the general, and a bit for each of the guards' twelve.
const KEYS: usize = 9 << 12;
const ABSENT: u16 = u16::MAX;

/// A move from one home to another, which can be made either way.
pub(crate) struct Step {
    pub home: usize,
    pub needs_empty: Bitboard,
}

pub(crate) struct Homes {
    /// The general's point, then the advisors' and the elephants'.
    pub list: Vec<Party>,
    steps: Vec<Vec<Step>>,
    /// A home's key is the sum of these, by its pieces' places in it and their points.
    weights: Vec<[u16; Point::COUNT]>,
    by_key: Vec<u16>,
}

impl Homes {
    /// Every home that `keep` allows. It must treat mirror images alike.
    pub fn new(material: Material, side: Side, keep: impl Fn(&Party) -> bool) -> Homes {
        let (mut list, mut weights, mut gaits) = (vec![Party::NOBODY], Vec::new(), Vec::new());
        for kind in Kind::HOME {
            let (domain, count) = (kind.domain(side), material.count(side, kind));
            let mut by_point = [0; Point::COUNT];
            for (point, n) in domain.into_iter().zip(0..) {
                by_point[point.index()] = match kind {
                    Kind::Advisor => 1 << n,
                    Kind::Elephant => 32 << n,
                    _ => n << 12,
                };
            }
            weights.extend(std::iter::repeat_n(by_point, count));
            gaits.extend(std::iter::repeat_n(Gait::of(side, kind), count));
            let extended = |&home: &Party| {
                let choices = Party::choices(domain - home.set, count).into_iter();
                choices
                    .map(move |more| home.points().iter().chain(more.points()).copied().collect())
            };
            list = list.iter().flat_map(extended).collect();
        }
        list.retain(keep);
        let mut homes = Homes { list, steps: Vec::new(), weights, by_key: vec![ABSENT; KEYS] };
        for number in 0..homes.list.len() {
            let key = homes.key(homes.list[number].points());
            homes.by_key[key] = number as u16;
        }
        homes.steps = homes.list.iter().map(|home| homes.steps_from(home, &gaits)).collect();
        homes
    }

    fn steps_from(&self, home: &Party, gaits: &[&Gait]) -> Vec<Step> {
        let mut steps = Vec::new();
        for (place, gait) in gaits.iter().enumerate() {
            let ways = &gait.forwards[home.padded[place].index()];
            for to in ways.open(home.set) {
                let (mut points, needs_empty) = (home.padded, ways.passed_to(to) | to.into());
                points[place] = to;
                steps.extend(self.number(&points).map(|home| Step { home, needs_empty }));
            }
        }
        steps
    }

    #[inline(always)]
    pub fn steps(&self, number: usize) -> &[Step] {
        &self.steps[number]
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
        let image = self.list[number].padded.map(Point::mirrored);
        self.number(&image).expect("mirror images are kept alike")
    }
}
