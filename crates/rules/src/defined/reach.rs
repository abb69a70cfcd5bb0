//! Where one piece can go from one point, sorted into the parts that are quickest to work out.

use crate::movegen::path;
use crate::{Bitboard, Board, Point};

/// From each point, the four diagonals: the two of rising indices first.
static RAYS: [[Bitboard; 4]; Point::COUNT] = {
    let steps = [(-1, 1), (1, 1), (-1, -1), (1, -1)];
    let mut table = [[Bitboard::EMPTY; 4]; Point::COUNT];
    let mut n = 0;
    while let Some(mut point) = Point::from_index(n / 4) {
        let mut bits = 0;
        while let Some(next) = point.offset(steps[n % 4].0, steps[n % 4].1) {
            bits |= 1 << next.index();
            point = next;
        }
        table[n / 4][n % 4] = Bitboard::from_bits(bits);
        n += 1;
    }
    table
};

/// What must be true of the points that a move passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Way {
    /// None of these is occupied.
    pub clear: Bitboard,
    /// Exactly one of these is, unless there are none.
    pub screens: Bitboard,
}

impl Way {
    /// `shunned` are the pieces that cannot serve as the screen.
    #[inline(always)]
    pub fn is_open(self, occupied: Bitboard, shunned: Bitboard) -> bool {
        let screens = self.screens & occupied;
        !self.clear.intersects(occupied)
            && (self.screens.is_empty()
                || !screens.is_empty() && !screens.has_several() && !screens.intersects(shunned))
    }
}

/// A family of moves whose targets one look-up gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Manner {
    Straight,
    Diagonal,
    Hop,
    Horse,
    Elephant,
    /// Any other moves that share one way.
    Other(Way),
}

/// One move that a piece has from one point, on a board that allows it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub to: Point,
    pub way: Way,
    pub manner: Manner,
    pub moves: bool,
    pub captures: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    pub quiet: Bitboard,
    pub capturing: Bitboard,
    manner: Manner,
}

impl Part {
    /// The way to one of its targets.
    #[inline(always)]
    pub fn way(&self, from: Point, to: Point) -> Way {
        match self.manner {
            Manner::Other(way) => way,
            Manner::Hop => Way { screens: path(from, to), clear: Bitboard::EMPTY },
            Manner::Diagonal => Way { clear: diagonal_path(from, to), screens: Bitboard::EMPTY },
            _ => Way { clear: path(from, to), screens: Bitboard::EMPTY },
        }
    }

    /// Points among which are all of its targets whose way is open, and none of its others.
    #[inline(always)]
    fn unobstructed(&self, from: Point, board: &Board, shunned: Bitboard) -> Bitboard {
        match self.manner {
            Manner::Straight => board.lines().slides(from),
            Manner::Diagonal => diagonals(from, board.occupied()),
            Manner::Hop if shunned.is_empty() => board.lines().hops(from),
            Manner::Hop => board.lines().janggi_cannon(from, shunned),
            Manner::Horse => board.lines().horse(from),
            Manner::Elephant => board.lines().elephant(from),
            Manner::Other(way) if way.is_open(board.occupied(), shunned) => Bitboard::ALL,
            Manner::Other(_) => Bitboard::EMPTY,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Reach {
    /// Targets that nothing can block.
    pub quiet_leaps: Bitboard,
    pub capturing_leaps: Bitboard,
    /// Every point on which it might capture.
    pub threats: Bitboard,
    /// The targets on which it may promote.
    pub promoting: Bitboard,
    pub parts: Box<[Part]>,
}

impl Reach {
    pub fn new(routes: &[Route], promoting: Bitboard) -> Reach {
        let (mut reach, mut parts) = (Reach::default(), Vec::<Part>::new());
        let is_alone = |route: &Route| {
            routes.iter().all(|other| {
                other.manner != route.manner
                    || other.way == route.way
                    || other.way == Way::default()
            })
        };
        for route in routes {
            let only_if = |wanted: bool| if wanted { route.to.into() } else { Bitboard::EMPTY };
            let (quiet, capturing) = (only_if(route.moves), only_if(route.captures));
            reach.threats |= capturing;
            reach.promoting |= promoting & route.to.into();
            if route.way == Way::default() {
                reach.quiet_leaps |= quiet;
                reach.capturing_leaps |= capturing;
                continue;
            }
            let manner = if is_alone(route) { Manner::Other(route.way) } else { route.manner };
            match parts.iter_mut().find(|part| part.manner == manner) {
                Some(part) => {
                    part.quiet |= quiet;
                    part.capturing |= capturing;
                }
                None => parts.push(Part { quiet, capturing, manner }),
            }
        }
        Reach { parts: parts.into(), ..reach }
    }

    /// Every point that it might get to.
    pub fn pattern(&self) -> Bitboard {
        self.parts.iter().fold(self.threats | self.quiet_leaps, |all, part| all | part.quiet)
    }

    /// Where it can move among the points `empty`, or capture among the `victims`.
    #[inline(always)]
    pub fn targets(
        &self,
        from: Point,
        board: &Board,
        shunned: Bitboard,
        [empty, victims]: [Bitboard; 2],
    ) -> Bitboard {
        let victims = victims - shunned;
        let mut targets = self.quiet_leaps & empty | self.capturing_leaps & victims;
        for part in &self.parts {
            targets |= part.unobstructed(from, board, shunned)
                & (part.quiet & empty | part.capturing & victims);
        }
        targets
    }

    /// Whether it could capture on `to`, were just these points occupied.
    #[inline(always)]
    pub fn hits(&self, from: Point, to: Point, occupied: Bitboard, shunned: Bitboard) -> bool {
        self.threats.contains(to)
            && (self.capturing_leaps.contains(to)
                || self.parts.iter().any(|part| {
                    part.capturing.contains(to) && part.way(from, to).is_open(occupied, shunned)
                }))
    }
}

#[inline(always)]
fn diagonals(from: Point, occupied: Bitboard) -> Bitboard {
    let rays = RAYS[from.index()].map(Bitboard::bits);
    let rising = |ray: u128| {
        let blockers = ray & occupied.bits();
        ray & (blockers ^ blockers.wrapping_sub(1))
    };
    let falling = |ray: u128| ray & FROM[(ray & occupied.bits() | 1).ilog2() as usize % 128];
    Bitboard::from_bits(rising(rays[0]) | rising(rays[1]) | falling(rays[2]) | falling(rays[3]))
}

/// The bits from each one up. A load is cheaper than a 128-bit shift.
static FROM: [u128; 128] = {
    let (mut table, mut bit) = ([0; 128], 0);
    while bit < 128 {
        table[bit] = u128::MAX << bit;
        bit += 1;
    }
    table
};

/// The points between two on one diagonal.
#[inline(always)]
fn diagonal_path(one: Point, other: Point) -> Bitboard {
    let (low, high) = (one.min(other), one.max(other));
    let rightwards = usize::from(low.file() < high.file());
    RAYS[low.index()][rightwards] & RAYS[high.index()][3 - rightwards]
}
