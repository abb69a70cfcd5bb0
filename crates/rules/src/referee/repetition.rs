//! The ruling on a repeated position: each side's offence is graded, and the worse one loses.

use std::cmp::Ordering;

use super::{Outcome, Reason, cxa, threat};
use crate::{Bitboard, Move, Position, RuleSet, Side, Xiangqi};

/// What a side did on every one of its moves in a repetition. The graver offence is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Offence {
    /// Nothing forbidden.
    None,
    /// It chased one and the same piece.
    Chase,
    /// It chased one and the same chariot, which a horse kept pinned to its general.
    PinnedChariotChase,
    /// It gave check.
    Check,
    /// The Chinese rules: it checked, threatened mate or chased, and at least once only jointly.
    JointAttack,
    /// The Chinese rules: it checked, threatened mate or chased directly.
    Attack,
}

impl Ord for Offence {
    fn cmp(&self, other: &Self) -> Ordering {
        let gravity = |offence: &Self| match offence {
            Self::None => 0,
            Self::JointAttack => 1,
            Self::Chase => 2,
            Self::PinnedChariotChase => 3,
            Self::Attack => 4,
            Self::Check => 5,
        };
        gravity(self).cmp(&gravity(other))
    }
}

impl PartialOrd for Offence {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Rules on a repetition of `position`. The `window` holds the legal moves that lead from
/// `position` back to it; anything else is a caller's error and may panic.
///
/// A [`Game`](super::Game) passes the two loops between a first and a third occurrence. A search
/// may pass a single loop, to learn what repeating it would bring. This allocates nothing, and
/// stops as soon as both sides have made a blameless move. Only under `repetition=cxa` does it
/// search, which can take milliseconds.
///
/// ```
/// use chuhe_rules::referee::rule_repetition;
/// use chuhe_rules::{Move, RuleSet, Side, Variant};
///
/// let position = RuleSet::new(Variant::Xiangqi).parse_fen("3k5/9/9/c8/9/1R7/9/9/9/5K3 w")?;
/// let window: [Move; 4] = ["b4a4".parse()?, "a6b6".parse()?, "a4b4".parse()?, "b6a6".parse()?];
/// assert_eq!(rule_repetition(&position, &window).loser(), Some(Side::Red));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rule_repetition<P: Position>(position: &P, window: &[Move]) -> Outcome {
    if Judge::of(position) == Judge::Cxa {
        let loss = cxa::weigh(&Xiangqi::from_state(position.state()), window);
        return loss.unwrap_or(Outcome::draw(Reason::Repetition));
    }
    estimate_repetition(position, window)
}

/// [`rule_repetition`] without its search, for the far ends of an engine's lines. The two differ
/// only under `repetition=cxa`, where this gives the ruling of the World Xiangqi Rules.
#[inline(never)]
pub fn estimate_repetition<P: Position>(position: &P, window: &[Move]) -> Outcome {
    let [red, black] = Judge::of(position).records(position, window).map(|record| record.offence());
    if red == black {
        let regulations = position.rule_set().regulations();
        let scale = regulations.scale.filter(|_| regulations.counts_repetitions);
        return match scale.and_then(|scale| scale.leader(position.board())) {
            Some(leader) => Outcome::win(leader, Reason::RepetitionPoints),
            None => Outcome::draw(Reason::Repetition),
        };
    }
    let winner = if red < black { Side::Red } else { Side::Black };
    let checked = red.max(black) == Offence::Check;
    Outcome::win(winner, if checked { Reason::PerpetualCheck } else { Reason::PerpetualChase })
}

/// The occurrence of a position at which these rules end the game by repetition.
#[inline]
pub fn ruled_occurrence(rules: RuleSet) -> usize {
    rules.regulations().occurrence.into()
}

/// A rule book for repetitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judge {
    /// The World Xiangqi Rules: perpetual check and perpetual chase are forbidden.
    Wxf,
    /// Only perpetual check is forbidden.
    ChecksOnly,
    /// The Chinese rules: any mixture of checks, mate threats and chases is forbidden.
    Cxa,
    /// Perpetual check is forbidden, and so is moving to and fro.
    Kakao,
    /// Nothing is forbidden.
    Lenient,
}

impl Judge {
    pub(super) fn of<P: Position>(position: &P) -> Self {
        position.rule_set().regulations().judge
    }

    /// Whether [`rule_series`](super::rule_series) can end a game under it.
    pub(super) fn has_series(self) -> bool {
        matches!(self, Self::Cxa | Self::Kakao)
    }

    /// What Red and Black kept up throughout `window`.
    pub(super) fn records<P: Position>(self, start: &P, window: &[Move]) -> [Record; 2] {
        let mut records = Side::ALL.map(|side| {
            let chased = match self {
                Self::Wxf | Self::Cxa => start.board().by_side(!side),
                Self::ChecksOnly | Self::Kakao | Self::Lenient => Bitboard::EMPTY,
            };
            Record { checks: self != Self::Lenient, chased, horse_pinned: chased }
        });
        let mut position = start.clone();
        for &mv in window {
            let mover = position.turn();
            let before = position.clone();
            position.make(mv);
            records[mover.index()].add_move(&before, &position);
            records[(!mover).index()].follow(mv);
            if records.iter().all(|record| record.offence() == Offence::None) {
                break;
            }
        }
        records
    }
}

/// What one side has done on every one of its moves so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    checks: bool,
    /// Where the pieces that it has always chased stand now.
    pub chased: Bitboard,
    /// The chased chariots that a horse has always pinned.
    pub horse_pinned: Bitboard,
}

impl Record {
    pub fn offence(self) -> Offence {
        if self.checks {
            Offence::Check
        } else if !self.horse_pinned.is_empty() {
            Offence::PinnedChariotChase
        } else if !self.chased.is_empty() {
            Offence::Chase
        } else {
            Offence::None
        }
    }

    /// Where the victims of the offence stand now.
    pub fn victims(self) -> Bitboard {
        if self.horse_pinned.is_empty() { self.chased } else { self.horse_pinned }
    }

    fn add_move<P: Position>(&mut self, before: &P, after: &P) {
        let check = after.is_check();
        self.checks &= check;
        self.chased =
            if check { Bitboard::EMPTY } else { threat::chased(before, after, self.chased) };
        self.horse_pinned = (self.horse_pinned & self.chased)
            .into_iter()
            .filter(|&point| threat::is_horse_pinned_chariot(after, point))
            .collect();
    }

    /// Keeps track of a victim that the opponent moves.
    fn follow(&mut self, mv: Move) {
        self.chased = follow(self.chased, mv);
        self.horse_pinned = follow(self.horse_pinned, mv);
    }
}

/// Where `pieces` stand after `mv`.
pub(super) fn follow(pieces: Bitboard, mv: Move) -> Bitboard {
    match mv.from() {
        Some(from) if pieces.contains(from) => (pieces - from.into()) | mv.to().into(),
        _ => pieces,
    }
}
