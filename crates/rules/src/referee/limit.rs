//! The no-capture limit.

use super::{Outcome, Reason, Scale};
use crate::{Board, Position, Side};

/// In xiangqi, no more than this many of a side's checks count towards the limit.
const COUNTED_CHECKS: u16 = 10;

/// How far a game has come towards the no-capture limit of its rule set.
///
/// It is small and `Copy`, so that a search can keep one for each ply.
///
/// ```
/// use chuhe_rules::referee::{NoCaptureCount, Reason};
/// use chuhe_rules::{Position, RuleSet, Side, Variant};
///
/// let position = RuleSet::new(Variant::Xiangqi).parse_fen("3k5/9/9/9/9/9/9/9/R8/4K4 w - - 119 80")?;
/// let count = NoCaptureCount::new(&position);
/// assert!(!count.is_reached());
///
/// let count = count.after(Side::Red, false, false);
/// assert_eq!(count.outcome(position.board()).unwrap().reason(), Reason::MoveLimit);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoCaptureCount {
    plies: u32,
    /// In plies; [`NO_LIMIT`] if there is none.
    limit: u32,
    /// Each side's checks since the last capture.
    checks: [u16; 2],
    discounts_checks: bool,
    scale: Option<Scale>,
}

/// A value that the count of plies stops short of.
const NO_LIMIT: u32 = u32::MAX;

impl NoCaptureCount {
    /// The count in a position without a history. Its FEN gives the plies since the last capture,
    /// and none of them is taken to be a check.
    pub fn new<P: Position>(position: &P) -> Self {
        let regulations = position.rule_set().regulations();
        Self {
            plies: position.quiet_plies().into(),
            limit: regulations.limit.map_or(NO_LIMIT, |moves| 2 * u32::from(moves)),
            checks: [0; 2],
            discounts_checks: regulations.discounts_checks,
            scale: regulations.scale,
        }
    }

    /// The count after a move by `mover`. One that `captures`, or otherwise leaves
    /// [`Position::quiet_plies`] at 0, starts it afresh.
    #[inline]
    #[must_use]
    pub fn after(mut self, mover: Side, captures: bool, checks: bool) -> Self {
        if captures {
            return Self { plies: 0, checks: [0; 2], ..self };
        }
        self.plies = (self.plies + 1).min(NO_LIMIT - 1);
        let given = &mut self.checks[mover.index()];
        *given = given.saturating_add(u16::from(checks && self.discounts_checks));
        self
    }

    /// The plies since the last capture.
    #[inline]
    pub fn plies(self) -> u32 {
        self.plies
    }

    /// The plies that count towards the limit. In xiangqi, the side that has checked more often
    /// gets no credit for checks past its tenth, nor for the answers to them.
    #[inline]
    pub fn counted_plies(self) -> u32 {
        let excess = self.checks[0].max(self.checks[1]).saturating_sub(COUNTED_CHECKS);
        self.plies.saturating_sub(2 * u32::from(excess))
    }

    /// The limit in plies, or `None` under `limit=off`.
    #[inline]
    pub fn limit_plies(self) -> Option<u32> {
        (self.limit != NO_LIMIT).then_some(self.limit)
    }

    /// Whether the limit has been reached. A mate on the same ply takes precedence.
    #[inline]
    pub fn is_reached(self) -> bool {
        self.plies >= self.limit && self.counted_plies() >= self.limit
    }

    /// The side that would win if the limit were reached with these pieces on the `board`.
    #[inline]
    pub fn leader(self, board: &Board) -> Option<Side> {
        self.scale?.leader(board)
    }

    /// How the game ends with these pieces on the `board`, or `None` short of the limit.
    #[inline]
    pub fn outcome(self, board: &Board) -> Option<Outcome> {
        self.is_reached().then(|| match self.leader(board) {
            Some(leader) => Outcome::win(leader, Reason::Material),
            None => Outcome::draw(Reason::MoveLimit),
        })
    }
}
