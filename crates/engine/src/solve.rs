//! Finding the shortest mate, with proof.
//!
//! Unlike the engine's search this prunes nothing, so what it doesn't find isn't there. It looks
//! at the board alone: a shortest mate never repeats a position.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use chuhe_rules::referee::rule_position;
use chuhe_rules::{AnyPosition, Move, MoveList, Point};

use crate::Control;
use crate::searchable::{Searchable, with_game};

const TABLE_SLOTS: usize = 1 << 21;
const POLL_INTERVAL: u64 = 4096;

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
        MateSearch { most_moves, checks_only: false, time: None }
    }

    /// Lets the attacker play nothing but checks.
    pub fn checks_only(self, checks_only: bool) -> MateSearch {
        MateSearch { checks_only, ..self }
    }

    /// Gives up after this long.
    pub fn time(self, time: Duration) -> MateSearch {
        MateSearch { time: Some(time), ..self }
    }

    /// Runs the search until it is done, out of time or stopped.
    pub fn solve(
        self,
        position: &AnyPosition,
        control: &Control,
        mut on_progress: impl FnMut(SolveProgress),
    ) -> Solution {
        with_game!(position, position => self.solve_game(position, control, &mut on_progress))
    }

    /// Mates by checks are found far faster, so those run ahead and give an answer in case time
    /// runs out. The two searches take turns, whichever has had fewer nodes.
    fn solve_game<P: Searchable>(
        self,
        position: &P,
        control: &Control,
        on_progress: &mut dyn FnMut(SolveProgress),
    ) -> Solution {
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let prover = |checks_only| Prover::new(position, checks_only, control, deadline);
        let (mut main, mut scout) =
            (prover(self.checks_only), (!self.checks_only).then(|| prover(true)));
        let mut found: Option<Vec<Move>> = None;
        let length = |line: &Vec<Move>| line.len().div_ceil(2) as u8;
        while main.ruled_out < found.as_ref().map_or(self.most_moves, |line| length(line) - 1) {
            let is_due = |scout: &&mut Prover<P>| {
                found.is_none()
                    && scout.ruled_out < self.most_moves
                    && scout.nodes <= 4 * main.nodes
            };
            let prover = scout.as_mut().filter(is_due).unwrap_or(&mut main);
            let moves = prover.ruled_out + 1;
            on_progress(SolveProgress { moves: moves.into(), checks_only: prover.checks_only });
            match prover.mates_within(moves) {
                Ok(true) => found = Some(prover.line(moves)),
                Ok(false) => prover.ruled_out = moves,
                Err(Stopped) => break,
            }
        }
        match found {
            Some(line) => {
                let is_shortest = main.ruled_out + 1 >= length(&line);
                Solution::Mate { moves: length(&line).into(), line, is_shortest }
            }
            None => Solution::NoMate { within: main.ruled_out.into() },
        }
    }
}

struct Stopped;

/// What is proved about a position with the attacker to move.
#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Proof {
    hash: u64,
    /// 0 if no mate is known.
    mate_in: u8,
    none_within: u8,
}

struct Prover<'a, P> {
    position: P,
    checks_only: bool,
    /// The root has no mate in this many moves.
    ruled_out: u8,
    /// Positions visited with the defender to move.
    nodes: u64,
    proofs: Box<[Proof]>,
    /// How often each move, by origin and target, has saved the defender.
    saves: Vec<u32>,
    /// `None` once the search must run to its end.
    limits: Option<(&'a Control, Option<Instant>)>,
}

impl<'a, P: Searchable> Prover<'a, P> {
    fn new(
        position: &P,
        checks_only: bool,
        control: &'a Control,
        deadline: Option<Instant>,
    ) -> Self {
        Prover {
            position: position.clone(),
            checks_only,
            ruled_out: 0,
            nodes: 0,
            proofs: bytemuck::zeroed_slice_box(TABLE_SLOTS),
            saves: vec![0; Move::ORIGINS * Point::COUNT],
            limits: Some((control, deadline)),
        }
    }

    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.position.make(mv);
        let seen = look(self);
        self.position.unmake(mv, undo);
        seen
    }

    /// Checks first. A move that takes the last royal counts as one.
    fn attacks(&self) -> MoveList {
        let mut moves = self.position.legal_moves();
        let last_royal = self.position.royals(!self.position.turn()).only();
        let is_check = |mv: Move| Some(mv.to()) == last_royal || self.position.gives_check(mv);
        let mut checks = 0;
        for index in 0..moves.len() {
            if is_check(moves[index]) {
                moves.swap(checks, index);
                checks += 1;
            }
        }
        if self.checks_only {
            let mut index = 0..;
            moves.retain(|_| index.next() < Some(checks));
        }
        moves
    }

    /// With the attacker to move.
    fn mates_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        let hash = self.position.key();
        let slot = hash as usize % TABLE_SLOTS;
        let blank = Proof { hash, mate_in: 0, none_within: 0 };
        let mut proof = Some(self.proofs[slot]).filter(|proof| proof.hash == hash).unwrap_or(blank);
        if moves <= proof.none_within || (1..=moves).contains(&proof.mate_in) {
            return Ok(moves > proof.none_within);
        }
        // A shorter mate is much cheaper to find.
        if moves > 2 && proof.none_within < moves - 2 && self.mates_within(moves - 2)? {
            return Ok(true);
        }
        let mates = self.first_mating_move(moves)?.is_some();
        *(if mates { &mut proof.mate_in } else { &mut proof.none_within }) = moves;
        self.proofs[slot] = proof;
        Ok(mates)
    }

    fn first_mating_move(&mut self, moves: u8) -> Result<Option<Move>, Stopped> {
        for mv in self.attacks() {
            if self.after(mv, |prover| prover.is_lost_within(moves - 1))? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// With the defender to move, and the attacker allowed `moves` more.
    fn is_lost_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL)
            && let Some((control, deadline)) = self.limits
            && (control.is_stopped() || deadline.is_some_and(|end| Instant::now() >= end))
        {
            return Err(Stopped);
        }
        if let Some(outcome) = rule_position(&self.position) {
            return Ok(outcome.loser() == Some(self.position.turn()));
        }
        if moves == 0 {
            return Ok(false);
        }
        let index = |mv: Move| mv.origin_index() * Point::COUNT + mv.to().index();
        let mut defences = self.position.legal_moves();
        // A check leaves the attacker few moves, so it is the cheapest refutation to verify.
        defences.sort_by_cached_key(|&mv| {
            let captures = self.position.captured_by(mv).is_some();
            Reverse((self.position.gives_check(mv), captures, self.saves[index(mv)]))
        });
        for mv in defences {
            if !self.after(mv, |prover| prover.has_won_or_mates_within(moves))? {
                self.saves[index(mv)] = self.saves[index(mv)].saturating_add(moves.into());
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A defender can end the game against itself: by a pass, or by giving up its last royal.
    fn has_won_or_mates_within(&mut self, moves: u8) -> Result<bool, Stopped> {
        let attacker = self.position.turn();
        let has_passed_to_the_end =
            self.position.follows_pass() && self.position.winner().is_some();
        if has_passed_to_the_end || self.position.royals(!attacker).is_empty() {
            return Ok(self.position.winner() == Some(attacker));
        }
        self.mates_within(moves)
    }

    /// The line of a mate just proved to take exactly `moves`.
    fn line(&mut self, moves: u8) -> Vec<Move> {
        let limits = self.limits.take();
        let root = self.position.clone();
        let mut line = Vec::new();
        for left in (0..moves).rev() {
            let Ok(Some(attack)) = self.first_mating_move(left + 1) else { break };
            self.position.make(attack);
            line.push(attack);
            let holds_longest = |prover: &mut Self| {
                left == 1 && prover.position.winner().is_none()
                    || matches!(prover.has_won_or_mates_within(left.saturating_sub(1)), Ok(false))
            };
            let mut defences = self.position.legal_moves().into_iter();
            let Some(defence) = defences.find(|&mv| self.after(mv, holds_longest)) else { break };
            self.position.make(defence);
            line.push(defence);
        }
        (self.position, self.limits) = (root, limits);
        line
    }
}
