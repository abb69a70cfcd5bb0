//! The game so far followed by the line being searched, and the referee's rulings on it.

use std::ops::Range;

use chuhe_rules::referee::{
    Game, NoCaptureCount, Outcome, Reason, is_dead_position, rule_repetition, rule_series,
    ruled_occurrence,
};
use chuhe_rules::{Move, Position};

use super::rule_book::{ChineseRulings, RuleBook};

use crate::value::{DRAW, MAX_PLY, win_at};

const FILTER_SIZE: usize = 4096;

/// The earliest place on the trail that a score rests on. A score that rests on anything before
/// its own position would be wrong after other moves, so it must stay out of the table.
pub(super) type Reliance = u32;
/// The score rests on the position alone.
pub(super) const SELF_RELIANT: Reliance = Reliance::MAX;
/// The score rests on the count of moves since the last capture.
const ON_THE_COUNT: Reliance = 0;

#[derive(Clone, Copy)]
struct Step {
    hash: u64,
    count: NoCaptureCount,
    /// No earlier place can be repeated, because a null move lies between.
    horizon: u32,
}

pub(super) struct Trail {
    /// Place 0 is unused, so that every position comes after [`ON_THE_COUNT`].
    steps: Vec<Step>,
    /// The move that left each place. Those across a null move are never read.
    moves: Vec<Move>,
    /// How many hashes on the trail end in each index; nearly always spares a scan.
    filter: Box<[u32; FILTER_SIZE]>,
    root: usize,
    book: RuleBook,
    chinese: ChineseRulings,
    /// Whether the game is a loop away from a ruling.
    pub has_repeated: bool,
}

impl Trail {
    /// `filler` is any move.
    pub fn new(game: &Game, filler: Move) -> Trail {
        let length = game.positions().len() + MAX_PLY + 2;
        let count = game.no_capture_count();
        let mut trail = Trail {
            steps: Vec::with_capacity(length),
            moves: [filler].iter().chain(game.moves()).copied().collect(),
            filter: bytemuck::zeroed_box(),
            root: game.positions().len(),
            book: RuleBook::of(game.rule_set()),
            chinese: ChineseRulings::default(),
            has_repeated: false,
        };
        trail.moves.resize(length, filler);
        trail.steps.push(Step { hash: 0, count, horizon: 1 });
        for position in game.positions() {
            trail.add(Step { hash: position.hash(), count, horizon: 1 });
        }
        let recent = &trail.steps[trail.root.saturating_sub(8).max(1)..];
        let is_repeated =
            |step: &Step| trail.steps.iter().filter(|other| other.hash == step.hash).count() > 1;
        trail.has_repeated = recent.iter().any(is_repeated)
            // Nine attacks can lose on the very first repetition.
            || trail.book == RuleBook::Chinese && !game.reply_warnings().is_empty();
        trail
    }

    #[inline(always)]
    fn add(&mut self, step: Step) {
        self.filter[step.hash as usize % FILTER_SIZE] += 1;
        self.steps.push(step);
    }

    #[inline(always)]
    fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The current position's place.
    #[inline(always)]
    pub fn place(&self) -> Reliance {
        self.steps.len() as Reliance - 1
    }

    /// Whether a score rests on moves that were really played.
    #[inline(always)]
    pub fn is_before_root(&self, reliance: Reliance) -> bool {
        (reliance as usize) < self.root
    }

    #[inline(always)]
    pub fn count(&self) -> NoCaptureCount {
        self.last().count
    }

    #[inline(always)]
    pub fn push(&mut self, mv: Move, after: &impl Position, checks: bool) {
        let (last, place) = (*self.last(), self.place() as usize);
        self.moves[place] = mv;
        let count = last.count.after(!after.turn(), after.quiet_plies() == 0, checks);
        self.add(Step { hash: after.hash(), count, horizon: last.horizon });
    }

    #[inline(always)]
    pub fn push_null(&mut self, after: &impl Position) {
        self.add(Step { hash: after.hash(), count: self.count(), horizon: self.place() + 1 });
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.filter[step.hash as usize % FILTER_SIZE] -= 1;
        }
    }

    /// The score of a position in which the referee would end the game, other than by mate.
    #[inline(always)]
    pub fn ruling(&mut self, position: &impl Position, ply: usize) -> Option<(i32, Reliance)> {
        let step = *self.last();
        if self.book == RuleBook::Kakao
            && let Some(ruling) = self.to_and_fro(position, ply)
        {
            return Some(ruling);
        }
        if self.filter[step.hash as usize % FILTER_SIZE] > 1
            && let Some(ruling) = self.repetition(position, ply)
        {
            return Some(ruling);
        }
        if step.count.plies() == 0 && is_dead_position(position) {
            return Some((DRAW, SELF_RELIANT));
        }
        let outcome = step.count.outcome(position.board())?;
        position.winner().is_none().then(|| (score(outcome, position, ply), ON_THE_COUNT))
    }

    /// The places since the last capture or null move, but no more than a series can span.
    fn quiet_places(&self, longest: usize) -> Range<usize> {
        let (now, step) = (self.place() as usize, self.last());
        let span = longest.min(step.count.plies() as usize);
        now.saturating_sub(span).max(step.horizon as usize)..now
    }

    #[inline(never)]
    fn to_and_fro(&self, position: &impl Position, ply: usize) -> Option<(i32, Reliance)> {
        let places = self.quiet_places(11);
        let outcome = rule_series(position, &self.moves[places.clone()])?;
        let ruling = (score(outcome, position, ply), places.start as Reliance);
        position.winner().is_none().then_some(ruling)
    }

    /// A third occurrence is ruled on as in a game. So is a second within the search: a side that
    /// has nothing better than to repeat once has nothing better the next time either.
    #[inline(never)]
    fn repetition(&mut self, position: &impl Position, ply: usize) -> Option<(i32, Reliance)> {
        let (now, step) = (self.place() as usize, *self.last());
        let same_side = (step.horizon as usize..now.checked_sub(1)?).rev().step_by(2);
        let mut earlier = same_side.filter(|&place| self.steps[place].hash == step.hash);
        let second = earlier.next()?;
        let first = earlier.nth(ruled_occurrence(position.rule_set()) - 3);
        if self.book == RuleBook::Chinese {
            let places = self.quiet_places(18);
            if let Some(outcome) = self.chinese.series(position, &self.moves[places.clone()], ply) {
                return Some((score(outcome, position, ply), places.start as Reliance));
            }
        }
        let (start, ends_at) = match first {
            Some(first) => (first, ply),
            None if second > self.root => (second, ply + now - second),
            None => return None,
        };
        let window = &self.moves[start..now];
        let outcome = match self.book {
            RuleBook::Chinese => self.chinese.repetition(position, window, ply),
            _ => rule_repetition(position, window),
        };
        // Under Kakao's rule a loop may not last until it is counted, so it has to be played out.
        let is_open = self.book == RuleBook::Kakao
            && first.is_none()
            && outcome.reason() != Reason::PerpetualCheck;
        (!is_open).then(|| (score(outcome, position, ends_at), start as Reliance))
    }
}

/// The score of a game that has ended at `ply`, for the side to move.
pub(super) fn score(outcome: Outcome, position: &impl Position, ply: usize) -> i32 {
    match outcome.winner() {
        Some(winner) if winner == position.turn() => win_at(ply),
        Some(_) => -win_at(ply),
        None => DRAW,
    }
}
