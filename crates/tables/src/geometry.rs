//! Moves forwards and backwards among a few pieces, with no thought of check.
//!
//! Building visits too many placements to make a position of each, and it must also take moves
//! back. [`verify`](crate::verify) holds the result against the real move generator.

use std::sync::LazyLock;

use chuhe_rules::{Bitboard, Point, Side};

use crate::material::Kind;

type Step = (i8, i8);
const STRAIGHT: [Step; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The ways from one point.
#[derive(Default)]
pub(crate) struct Ways {
    /// Where they end on an empty board.
    pub ends: Bitboard,
    /// The points that some way passes.
    passed: Bitboard,
    /// The ends that a piece on each of those points hides. Empty if none is passed.
    hidden: Vec<Bitboard>,
}

impl Ways {
    fn add(&mut self, end: Point, passed: Bitboard) {
        self.ends |= end.into();
        self.passed |= passed;
        for point in passed {
            self.hidden.resize(Point::COUNT, Bitboard::EMPTY);
            self.hidden[point.index()] |= end.into();
        }
    }

    /// The points on the way to `end`.
    pub fn passed_to(&self, end: Point) -> Bitboard {
        self.passed.into_iter().filter(|point| self.hidden[point.index()].contains(end)).collect()
    }

    /// The empty points that they lead to.
    #[inline(always)]
    pub fn open(&self, occupied: Bitboard) -> Bitboard {
        let obstacles = (self.passed & occupied).into_iter();
        obstacles.fold(self.ends - occupied, |ends, point| ends - self.hidden[point.index()])
    }

    /// Whether a way ends on `target`, with just so many pieces on it.
    #[inline(always)]
    pub fn leads_to(&self, target: Point, screens: usize, occupied: Bitboard) -> bool {
        let hides = |point: &Point| self.hidden[point.index()].contains(target);
        self.ends.contains(target)
            && (self.passed & occupied).into_iter().filter(hides).count() == screens
    }
}

/// How one kind of piece moves, by point.
pub(crate) struct Gait {
    pub forwards: Vec<Ways>,
    pub backwards: Vec<Ways>,
}

impl Gait {
    pub fn of(side: Side, kind: Kind) -> &'static Gait {
        static GAITS: LazyLock<Vec<(Side, Kind, Gait)>> = LazyLock::new(|| {
            let kinds = Kind::HOME.into_iter().chain(Kind::ATTACKERS);
            kinds
                .flat_map(|kind| Side::ALL.map(|side| (side, kind, Gait::new(side, kind))))
                .collect()
        });
        let found = GAITS.iter().find(|gait| (gait.0, gait.1) == (side, kind));
        &found.expect("every kind is listed").2
    }

    fn new(side: Side, kind: Kind) -> Gait {
        let blank = || Point::all().map(|_| Ways::default()).collect();
        let (mut gait, domain) =
            (Gait { forwards: blank(), backwards: blank() }, kind.domain(side));
        for from in domain {
            for walk in walks(side, kind, from) {
                let points = walk.iter().map(|&(files, ranks)| from.offset(files, ranks));
                let Some(mut passed) = points.collect::<Option<Vec<_>>>() else { continue };
                let Some(to) = passed.pop().filter(|&to| domain.contains(to)) else { continue };
                let passed = passed.into_iter().collect();
                gait.forwards[from.index()].add(to, passed);
                gait.backwards[to.index()].add(from, passed);
            }
        }
        gait
    }
}

/// Each move as the points that it passes and ends on, counted from its start.
fn walks(side: Side, kind: Kind, from: Point) -> Vec<Vec<Step>> {
    let line = |(x, y): Step, length: i8| (1..=length).map(|n| (n * x, n * y)).collect();
    let forward = (0, if side == Side::Red { 1 } else { -1 });
    match kind {
        Kind::General => STRAIGHT.map(|step| line(step, 1)).into(),
        Kind::Advisor => DIAGONAL.map(|step| line(step, 1)).into(),
        Kind::Elephant => DIAGONAL.map(|step| line(step, 2)).into(),
        Kind::Chariot | Kind::Cannon => {
            (1..10).flat_map(|length| STRAIGHT.map(|step| line(step, length))).collect()
        }
        Kind::Horse => {
            let leaps =
                |(x, y): Step| [1, -1].map(|n| vec![(x, y), (2 * x + n * y, 2 * y + n * x)]);
            STRAIGHT.into_iter().flat_map(leaps).collect()
        }
        _ if from.is_beyond_river(side) => vec![vec![forward], vec![(1, 0)], vec![(-1, 0)]],
        _ => vec![vec![forward]],
    }
}
