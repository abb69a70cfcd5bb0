//! Which changes of viewpoint leave a game's rules as they are. Its start plays no part.

use std::collections::BTreeSet;

use super::Definition;
use super::kind::Code;
use super::reach::Way;
use crate::{Bitboard, Point};

/// What a game's rules do not tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// Left and right, but for any castling.
    pub of_wings: bool,
    /// The two players, once the board is turned round.
    pub of_sides: bool,
    /// Whether there is castling, which goes by where king and rooks started.
    pub has_castling: bool,
}

/// From and to, whether it captures, whether it may promote, and its [`Way`].
type Step = (Point, Point, bool, bool, [u128; 2]);

#[doc(hidden)]
impl Definition {
    /// Compares every piece's moves and zones from every point.
    pub fn symmetry(&self) -> Symmetry {
        let (layout, same) = (&self.layout, |point| point);
        let rules_of = |code, map: &dyn Fn(Point) -> Point| self.rules_of(code, map);
        let is_unchanged = |twin: fn(Code) -> Code, map: &dyn Fn(Point) -> Point| {
            self.codes().all(|code| rules_of(code, map) == rules_of(twin(code), &same))
        };
        Symmetry {
            of_wings: is_unchanged(|code| code, &|point| layout.mirrored(point)),
            of_sides: self.regulations.scale.is_none()
                && is_unchanged(Code::for_opponent, &|point| layout.opposite(point)),
            has_castling: !self.castles.is_empty(),
        }
    }

    /// All that depends on points in a piece's rules, with each point mapped.
    fn rules_of(&self, code: Code, map: &dyn Fn(Point) -> Point) -> (Vec<u128>, BTreeSet<Step>) {
        let set =
            |points: Bitboard| (points & self.area).into_iter().map(map).collect::<Bitboard>();
        let traits = self.traits(code);
        let zones = [traits.within, traits.royal_zone, traits.drop_zone].into_iter();
        let zones = zones.chain(traits.arrivals.iter().map(|arrival| arrival.allowed));
        let mut routes = BTreeSet::new();
        for from in traits.within & self.area {
            let reach = self.reach(code, from);
            let mut add = |targets: [Bitboard; 2], way: &dyn Fn(Point) -> Way| {
                for (captures, targets) in [false, true].into_iter().zip(targets) {
                    routes.extend(targets.into_iter().map(|to| {
                        let way = [way(to).clear, way(to).screens].map(|points| set(points).bits());
                        (map(from), map(to), captures, reach.promoting.contains(to), way)
                    }));
                }
            };
            add([reach.quiet_leaps, reach.capturing_leaps], &|_| Way::default());
            for part in &reach.parts {
                add([part.quiet, part.capturing], &|to| part.way(from, to));
            }
        }
        (zones.map(|zone| set(zone).bits()).collect(), routes)
    }
}
