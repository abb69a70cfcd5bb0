//! Looking ahead for moves that end the game by repetition, or lose it on points.

use super::series::NINE_MOVES;
use super::{
    Game, Judge, NoCaptureCount, Outcome, points, rule_position, rule_repetition, rule_series,
    ruled_occurrence,
};
use crate::{AnyPosition, Move, Position};

/// A legal move that loses or draws by repetition, or loses on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Warning {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// The opponent's answer that ends the game, or `None` if the move itself does.
    pub reply: Option<Move>,
    /// How the game would end.
    pub outcome: Outcome,
    /// How often the last position would then have occurred.
    #[cfg_attr(feature = "serde", serde(default))]
    pub occurrences: usize,
}

impl Game {
    /// The legal moves that would at once lose or draw by repetition.
    pub fn warnings(&self) -> Vec<Warning> {
        let mover = self.turn();
        self.look_ahead(|mv, position| {
            let outcome = self.ruling_after(&[mv], position)?;
            (outcome.winner() != Some(mover)).then(|| self.warning(mv, None, position, outcome))
        })
    }

    /// The legal moves after which the opponent can win by repetition with one reply.
    ///
    /// Half of all perpetual checks and chases are completed by the victim's move, so that
    /// [`warnings`](Self::warnings) never names the offender's last mistake. A board that warns
    /// its players wants both lists.
    pub fn reply_warnings(&self) -> Vec<Warning> {
        let mover = self.turn();
        self.look_ahead(|mv, position| {
            if self.ends_with(mv, position) {
                return None;
            }
            position.legal_moves().iter().find_map(|&reply| {
                let undo = position.make(reply);
                let outcome = self.ruling_after(&[mv, reply], position);
                let outcome = outcome.filter(|outcome| outcome.loser() == Some(mover));
                let warning =
                    outcome.map(|outcome| self.warning(mv, Some(reply), position, outcome));
                position.unmake(reply, undo);
                warning
            })
        })
    }

    /// The legal moves that lose on points, at once or to one reply: a pass or a bikjang that the
    /// opponent can answer with a pass, and the last moves before the no-capture limit.
    ///
    /// ```
    /// use chuhe_rules::referee::Game;
    /// use chuhe_rules::{RuleSet, Variant};
    ///
    /// // Han starts 1.5 points ahead, and would pass in turn.
    /// let warnings = Game::new(RuleSet::new(Variant::Janggi)).points_warnings();
    /// assert_eq!((warnings[0].mv, warnings[0].reply), ("e1e1".parse()?, Some("e8e8".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points_warnings(&self) -> Vec<Warning> {
        if points(self.position()).is_none() {
            return Vec::new();
        }
        let loses = |outcome: &Outcome| outcome.loser() == Some(self.turn());
        let warn_of = |&mv: &Move| {
            let (position, count) = advance(self.position(), self.no_capture_count(), mv);
            if let Some(outcome) = self.count_of(&[mv], &position, count) {
                return loses(&outcome).then(|| self.warning(mv, None, &position, outcome));
            }
            if self.ends_with(mv, &position) {
                return None;
            }
            let at_the_limit = count.after(position.turn(), false, false).is_reached();
            let replies = position.legal_moves();
            replies.iter().filter(|reply| at_the_limit || reply.is_pass()).find_map(|&reply| {
                let (position, count) = advance(&position, count, reply);
                let outcome = self.count_of(&[mv, reply], &position, count).filter(loses)?;
                Some(self.warning(mv, Some(reply), &position, outcome))
            })
        };
        self.legal_moves().iter().filter_map(warn_of).collect()
    }

    #[inline(never)]
    fn warning(
        &self,
        mv: Move,
        reply: Option<Move>,
        end: &AnyPosition,
        outcome: Outcome,
    ) -> Warning {
        Warning { mv, reply, outcome, occurrences: self.history.occurrences(end).count() + 1 }
    }

    /// The outcome if `line`, which leads to `position`, ends the game by a pass or at the limit.
    fn count_of(
        &self,
        line: &[Move],
        position: &AnyPosition,
        count: NoCaptureCount,
    ) -> Option<Outcome> {
        match rule_position(position) {
            Some(outcome) => line.last()?.is_pass().then_some(outcome),
            None if self.ruling_after(line, position).is_some() => None,
            None => count.outcome(position.board()),
        }
    }

    /// Asks `warn` about each legal move and the position that it leads to.
    fn look_ahead(&self, warn: impl Fn(Move, &mut AnyPosition) -> Option<Warning>) -> Vec<Warning> {
        if !self.history.has_repeats() && !Judge::of(self.position()).has_series() {
            return Vec::new();
        }
        let mut position = self.position().clone();
        let warn_of = |&mv: &Move| {
            let undo = position.make(mv);
            let warning = warn(mv, &mut position);
            position.unmake(mv, undo);
            warning
        };
        self.legal_moves().iter().filter_map(warn_of).collect()
    }

    /// Whether `mv`, which leads to `position`, ends the game by repetition or at the limit.
    fn ends_with(&self, mv: Move, position: &AnyPosition) -> bool {
        self.ruling_after(&[mv], position).is_some()
            || self
                .no_capture_count()
                .after(self.turn(), position.quiet_plies() == 0, position.is_check())
                .is_reached()
    }

    /// The ruling if `line`, which leads to `position`, completes a series or a repetition.
    fn ruling_after(&self, line: &[Move], position: &AnyPosition) -> Option<Outcome> {
        let judge = Judge::of(position);
        let since = |ply: usize| [&self.moves()[ply..], line].concat();
        let recent = self.moves().len().saturating_sub(NINE_MOVES);
        let series = judge.has_series().then(|| rule_series(position, &since(recent))).flatten();
        let outcome = series.or_else(|| {
            let first =
                self.history.occurrences(position).nth(ruled_occurrence(self.rule_set()) - 2)?;
            Some(rule_repetition(position, &since(first)))
        })?;
        // A mate or a pass ends the game before the repetition that it makes is looked at.
        rule_position(position).is_none().then_some(outcome)
    }
}

fn advance(before: &AnyPosition, count: NoCaptureCount, mv: Move) -> (AnyPosition, NoCaptureCount) {
    let mut after = before.clone();
    after.make(mv);
    let count = count.after(before.turn(), after.quiet_plies() == 0, after.is_check());
    (after, count)
}
