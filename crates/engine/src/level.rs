//! Playing below full strength.
//!
//! A weak level errs as people do. It looks only a little way ahead, misjudges positions, and
//! overlooks some moves altogether, long ones and drops most of all. It never picks a move that
//! it believes to be bad.

use std::fmt;

use chuhe_rules::{Move, MoveList};

use crate::Limits;

/// For each level below the top: nodes a move, the chance in 256 of overlooking a short move, and
/// the largest error of judgement in centipawns.
const HANDICAPS: [(u64, u32, u32); 11] = [
    (25, 185, 520),
    (50, 135, 380),
    (95, 90, 275),
    (170, 58, 205),
    (300, 37, 150),
    (560, 22, 108),
    (950, 13, 82),
    (1_900, 6, 56),
    (4_300, 2, 34),
    (11_000, 0, 14),
    (50_000, 0, 0),
];

/// Every level misjudges by at least this much in its first moves, so that openings vary.
const OPENING_NOISE: u32 = 24;
const OPENING_MOVES: u32 = 5;

/// How well the engine plays, from 1, for someone who learnt the moves today, to 12, its best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Full strength.
    pub const STRONGEST: Level = Level(HANDICAPS.len() as u8 + 1);

    /// Every level, weakest first.
    pub const ALL: &'static [Level] = &{
        let mut levels = [Level(1); HANDICAPS.len() + 1];
        let mut index = 0;
        while index < levels.len() {
            levels[index] = Level(index as u8 + 1);
            index += 1;
        }
        levels
    };

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if 1 <= number && number <= Level::STRONGEST.0 { Some(Level(number)) } else { None }
    }

    /// Counted from 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn handicap(self) -> Option<(u64, u32, u32)> {
        HANDICAPS.get(usize::from(self.0) - 1).copied()
    }

    pub(crate) fn restrict(self, limits: &Limits) -> Limits {
        let Some((nodes, ..)) = self.handicap() else { return limits.clone() };
        let at_most = |given: Option<u64>, own: u64| given.map_or(own, |given| given.min(own));
        // The hard limit leaves room to finish the first iteration, which scores every move seen.
        let (soft, hard) =
            (at_most(limits.soft_nodes, nodes), at_most(limits.nodes, 3 * nodes + 5_000));
        limits.clone().soft_nodes(soft).nodes(hard)
    }

    pub(crate) fn fallibility(self, move_number: u32, seed: u64) -> Fallibility {
        let (_, blindness, noise) = self.handicap().unwrap_or_default();
        let noise = if move_number <= OPENING_MOVES { noise.max(OPENING_NOISE) } else { noise };
        let salt = match noise {
            0 if self == Level::STRONGEST => 0,
            // Its network is not that of a full search, whose scores it must not share.
            0 => scramble(self.0.into()),
            _ => scramble(scramble(seed) ^ u64::from(move_number)),
        };
        Fallibility { salt, blindness, noise }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The mistakes of one search. The default makes none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fallibility {
    salt: u64,
    blindness: u32,
    noise: u32,
}

impl Fallibility {
    /// Mixed into table keys, so that no other search inherits this one's mistakes.
    #[inline(always)]
    pub fn salt(&self) -> u64 {
        self.salt
    }

    /// The error in judging the position with this hash.
    #[inline(always)]
    pub fn noise(&self, hash: u64) -> i32 {
        if self.noise == 0 {
            return 0;
        }
        (scramble(hash ^ self.salt) % u64::from(2 * self.noise + 1)) as i32 - self.noise as i32
    }

    /// Leaves the first moves that come to mind: all that take the piece which made `last_move`,
    /// those that are not overlooked, and never none.
    pub fn narrow(&self, moves: &mut MoveList, last_move: Option<Move>) {
        let is_seen = |mv: Move| Some(mv.to()) == last_move.map(Move::to) || !self.overlooks(mv, 0);
        if moves.iter().copied().any(is_seen) {
            moves.retain(is_seen);
        }
    }

    /// A move that is overlooked once is overlooked throughout the search.
    #[inline(always)]
    pub fn overlooks(&self, mv: Move, ply: usize) -> bool {
        if self.blindness == 0 {
            return false;
        }
        let (to, side) = (mv.to(), ply as u64 % 2);
        let length = mv.from().map_or(6, |from| {
            from.file().index().abs_diff(to.file().index())
                + from.rank().index().abs_diff(to.rank().index())
        });
        let chance = self.blindness * (7 + length as u32) / 10;
        scramble(self.salt ^ u64::from(mv.to_bits()) ^ side << 16) % 256 < u64::from(chance)
    }
}

#[inline(always)]
fn scramble(bits: u64) -> u64 {
    fastrand::Rng::with_seed(bits).u64(..)
}
