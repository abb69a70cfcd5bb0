//! Finding the shortest mate, with proof.
//!
//! Unlike the engine's search this prunes nothing, so what it doesn't find isn't there. It looks
//! at the board alone: a shortest mate never repeats a position.

mod listing;
mod numbers;
mod prover;

use std::time::Duration;

use chuhe_rules::{AnyPosition, Move, Position, Side};
pub use listing::{Dual, Key, Listing};
pub(crate) use numbers::{NumberSearch, Proof, Scope, Status};
pub(crate) use prover::Allowance;
use prover::{Prover, Stopped};
use web_time::Instant;

use crate::Control;
use crate::searchable::{Searchable, with_game};

const TABLE_SLOTS: usize = 1 << 21;
const SLOTS_FOR_SHORTENING: usize = 1 << 17;

/// A search for the shortest forced mate by the side to move. Stalemate counts, since it wins,
/// and so does a win on points that a pass brings about.
///
/// ```
/// use chuhe_engine::{Control, MateSearch, Solution};
///
/// let position = chuhe_rules::RuleSet::default().parse_fen("4k4/9/9/9/9/9/9/9/R8/1R1K5 w")?;
/// let solution = MateSearch::new(5).solve(&position, &Control::new(), |_| {});
/// assert!(matches!(solution, Solution::Mate { moves: 2, is_shortest: true, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct MateSearch {
    most_moves: u8,
    checks_only: bool,
    time: Option<Duration>,
    nodes: u64,
}

/// How a [`MateSearch`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// There is a forced mate.
    #[non_exhaustive]
    Mate {
        /// The attacker's moves.
        moves: u32,
        /// Both sides' moves, with the longest defence.
        line: Vec<Move>,
        /// False if the search was cut short before it had ruled out a shorter mate.
        is_shortest: bool,
    },
    /// No mate was found.
    #[non_exhaustive]
    NoMate {
        /// It is proved that there is none in this many moves.
        within: u32,
    },
}

/// The step that a [`MateSearch`] is about to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveProgress {
    /// The length now tried.
    pub moves: u32,
    /// Whether only checks are now tried.
    pub checks_only: bool,
}

impl MateSearch {
    /// The longest mate that can be asked for.
    pub const MAX_MOVES: u32 = 60;

    /// Looks for a mate in at most this many moves, up to [`MateSearch::MAX_MOVES`].
    pub fn new(most_moves: u32) -> MateSearch {
        let most_moves = most_moves.min(MateSearch::MAX_MOVES) as u8;
        MateSearch { most_moves, checks_only: false, time: None, nodes: u64::MAX }
    }

    /// Lets the attacker play nothing but checks.
    pub fn checks_only(self, checks_only: bool) -> MateSearch {
        MateSearch { checks_only, ..self }
    }

    /// Gives up after this long.
    pub fn time(self, time: Duration) -> MateSearch {
        MateSearch { time: Some(time), ..self }
    }

    /// Gives up after about this many positions, which unlike a time is the same on every machine.
    pub fn nodes(self, nodes: u64) -> MateSearch {
        MateSearch { nodes, ..self }
    }

    fn allowance(self, control: &Control) -> Allowance<'_> {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        Allowance { control, deadline, work: self.nodes }
    }

    fn table_slots(self) -> usize {
        (self.nodes / 16).min(TABLE_SLOTS as u64) as usize
    }

    /// Runs the search until it is done, out of time or stopped.
    pub fn solve(
        self,
        position: &AnyPosition,
        control: &Control,
        mut on_progress: impl FnMut(SolveProgress),
    ) -> Solution {
        let allowance = self.allowance(control);
        with_game!(position, position => {
            let mut finder = MateFinder::new(position, self, self.table_slots());
            finder.advance(allowance, &mut on_progress);
            finder.solution()
        })
    }
}

/// A [`MateSearch`] under way, which can be taken further bit by bit.
pub(crate) struct MateFinder<'a, P> {
    most_moves: u8,
    main: Prover<'a, P>,
    /// Mates by checks are found far faster, so this looks ahead for one.
    scout: Option<Prover<'a, P>>,
    found: Option<Vec<Move>>,
}

impl<'a, P: Searchable> MateFinder<'a, P> {
    pub fn new(position: &P, search: MateSearch, table_slots: usize) -> Self {
        let prover = |checks_only| Prover::new(position, checks_only, table_slots);
        MateFinder {
            most_moves: search.most_moves,
            main: prover(search.checks_only),
            scout: (!search.checks_only).then(|| prover(true)),
            found: None,
        }
    }

    /// The shortest mate found so far.
    pub fn line(&self) -> Option<&[Move]> {
        self.found.as_deref()
    }

    fn length(&self) -> Option<u8> {
        self.line().map(|line| line.len().div_ceil(2) as u8)
    }

    /// Goes on until the shortest mate is known, or there is none, or the allowance is used up.
    /// The scout and the main prover each have the allowance of work, and take turns.
    pub fn advance(
        &mut self,
        allowance: Allowance<'a>,
        on_progress: &mut dyn FnMut(SolveProgress),
    ) {
        let (mut main_goes_on, mut scout_goes_on) = (true, true);
        while self.main.ruled_out < self.length().map_or(self.most_moves, |length| length - 1) {
            let has_task = |scout: &&mut Prover<P>| {
                scout_goes_on && self.found.is_none() && scout.ruled_out < self.most_moves
            };
            let (prover, goes_on) = match self.scout.as_mut().filter(has_task) {
                Some(scout) if !main_goes_on || scout.work <= 4 * self.main.work => {
                    (scout, &mut scout_goes_on)
                }
                _ if main_goes_on => (&mut self.main, &mut main_goes_on),
                _ => return,
            };
            let moves = u32::from(prover.ruled_out) + 1;
            on_progress(SolveProgress { moves, checks_only: prover.checks_only });
            match prover.try_next_length(allowance) {
                Ok(Some(line)) => self.found = Some(line),
                Ok(None) => {}
                Err(Stopped) => *goes_on = false,
            }
        }
    }

    fn solution(self) -> Solution {
        let ruled_out = self.main.ruled_out;
        match self.length().zip(self.found) {
            Some((moves, line)) => {
                Solution::Mate { moves: moves.into(), line, is_shortest: ruled_out + 1 >= moves }
            }
            None => Solution::NoMate { within: ruled_out.into() },
        }
    }
}

/// A move that takes the last royal counts as a check.
#[inline(always)]
fn is_check(position: &impl Position, mv: Move) -> bool {
    position.gives_check(mv) || position.royals(!position.turn()).only() == Some(mv.to())
}

/// Adds the shortest mate by checks to the attacker's `lines` from `root`, or if the defender moves
/// first, puts it in the place of each. Lines with a quiet move are left alone.
pub(crate) fn shorten<P: Searchable>(
    root: &P,
    attacker: Side,
    lines: &mut Vec<Vec<Move>>,
    allowance: Allowance,
) {
    let mut prover = Prover::new(root, true, SLOTS_FOR_SHORTENING);
    prover.allowance = Some(allowance);
    let given = usize::from(root.turn() != attacker);
    for index in 0..lines.len() {
        let (start, mate) = lines[index].split_at(given);
        prover.position = root.clone();
        start.iter().for_each(|&mv| _ = prover.position.make(mv));
        let mut position = prover.position.clone();
        let is_by_checks = mate.iter().all(|&mv| {
            let is_allowed = position.turn() != attacker || is_check(&position, mv);
            position.make(mv);
            is_allowed
        });
        let fewer = (mate.len().saturating_sub(1) / 2).min(MateSearch::MAX_MOVES as usize) as u8;
        if is_by_checks && let Ok(Some(moves)) = prover.shortest_mate(fewer) {
            let shorter = [start, &prover.line(moves, None)].concat();
            if given == 0 {
                lines.push(shorter);
            } else {
                lines[index] = shorter;
            }
        }
    }
}
