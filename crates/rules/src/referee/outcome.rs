//! How a game ended: who won, and by which rule.

use std::fmt;

use crate::{RuleSet, Side, Variant};

/// The score of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum GameResult {
    /// `1-0`
    #[cfg_attr(feature = "serde", serde(rename = "1-0"))]
    RedWins,
    /// `0-1`
    #[cfg_attr(feature = "serde", serde(rename = "0-1"))]
    BlackWins,
    /// `1/2-1/2`
    #[cfg_attr(feature = "serde", serde(rename = "1/2-1/2"))]
    Draw,
}

impl GameResult {
    /// The result in which `winner` wins; a draw for `None`.
    pub const fn from_winner(winner: Option<Side>) -> Self {
        match winner {
            Some(Side::Red) => Self::RedWins,
            Some(Side::Black) => Self::BlackWins,
            None => Self::Draw,
        }
    }

    /// The side that won, or `None` in a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::RedWins => Some(Side::Red),
            Self::BlackWins => Some(Side::Black),
            Self::Draw => None,
        }
    }

    /// The result as game records write it: `1-0`, `0-1` or `1/2-1/2`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::RedWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The rule that ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The loser is in check and has no legal move.
    Checkmate,
    /// A side has no legal move, though not in check. In the built-in games it loses.
    Stalemate,
    /// Asakura xiangqi: the loser's sole prince is mated, and its only unattacked ways out lie
    /// back across the river.
    PushBackMate,
    /// Asakura xiangqi with `ending=capture`: the loser has no royal piece on the board.
    NoRoyal,
    /// The loser repeated the position by checking on every move.
    PerpetualCheck,
    /// The loser repeated the position by chasing on every move: one piece, or under the Chinese
    /// rules any.
    PerpetualChase,
    /// A draw by repetition: neither side offended, or both did equally.
    Repetition,
    /// A draw: too many moves were played without a capture.
    MoveLimit,
    /// The no-capture limit was reached in janggi, or under `limit-result=material`, and the winner
    /// has more points.
    Material,
    /// A draw: no sequence of legal moves can win.
    DeadPosition,
    /// The loser resigned.
    Resignation,
    /// A draw by agreement.
    Agreement,
    /// The loser ran out of time.
    Timeout,
    /// A draw: one side ran out of time, but the other has no attacking piece.
    TimeoutDraw,
    /// Janggi: a pass has accepted the facing of the generals. The side with more points wins;
    /// under `scoring=traditional` it is a draw.
    Bikjang,
    /// Janggi: both sides have passed in a row. It is decided like [`Bikjang`](Self::Bikjang).
    TwoPasses,
    /// Janggi: a repetition that neither side loses by checking, and the winner has more points.
    RepetitionPoints,
    /// The Chinese rules: every move of the loser's checked, threatened mate or chased, and they
    /// were not all checks or all chases.
    PerpetualAttack,
    /// Kakao's janggi rule: the loser moved one piece between two points five times running.
    ToAndFro,
}

impl Reason {
    /// Every reason.
    pub const ALL: &'static [Self] = &[
        Self::Checkmate,
        Self::Stalemate,
        Self::PushBackMate,
        Self::NoRoyal,
        Self::PerpetualCheck,
        Self::PerpetualChase,
        Self::Repetition,
        Self::MoveLimit,
        Self::Material,
        Self::DeadPosition,
        Self::Resignation,
        Self::Agreement,
        Self::Timeout,
        Self::TimeoutDraw,
        Self::Bikjang,
        Self::TwoPasses,
        Self::RepetitionPoints,
        Self::PerpetualAttack,
        Self::ToAndFro,
    ];

    /// The kebab-case name, such as `perpetual-check`. Names never change, so they can be stored.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::PushBackMate => "push-back-mate",
            Self::NoRoyal => "no-royal",
            Self::PerpetualCheck => "perpetual-check",
            Self::PerpetualChase => "perpetual-chase",
            Self::Repetition => "repetition",
            Self::MoveLimit => "move-limit",
            Self::Material => "material",
            Self::DeadPosition => "dead-position",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Timeout => "timeout",
            Self::TimeoutDraw => "timeout-draw",
            Self::Bikjang => "bikjang",
            Self::TwoPasses => "two-passes",
            Self::RepetitionPoints => "repetition-points",
            Self::PerpetualAttack => "perpetual-attack",
            Self::ToAndFro => "to-and-fro",
        }
    }

    /// The reason that has this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.name() == name)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The result of a finished game, with its reason.
///
/// It displays as a short sentence, and serializes as `{"result": "1-0", "reason": "checkmate"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    result: GameResult,
    reason: Reason,
}

impl Outcome {
    pub(crate) const fn win(winner: Side, reason: Reason) -> Self {
        Self { result: GameResult::from_winner(Some(winner)), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        Self { result: GameResult::Draw, reason }
    }

    /// The score.
    pub const fn result(self) -> GameResult {
        self.result
    }

    /// The side that won, or `None` in a draw.
    pub const fn winner(self) -> Option<Side> {
        self.result.winner()
    }

    /// The side that lost, or `None` in a draw.
    pub fn loser(self) -> Option<Side> {
        self.winner().map(|winner| !winner)
    }

    /// The rule that ended the game.
    pub const fn reason(self) -> Reason {
        self.reason
    }

    /// What it displays as, but with the sides called as they are in `variant`.
    pub fn text_in(self, variant: Variant) -> String {
        Sentence(self, Side::ALL.map(|side| variant.side_name(side))).to_string()
    }

    /// The same for any game, also one from a file.
    pub fn text_under(self, rules: RuleSet) -> String {
        Sentence(self, Side::ALL.map(|side| rules.side_name(side))).to_string()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sentence(*self, Side::ALL.map(|side| Variant::default().side_name(side))).fmt(f)
    }
}

/// With the names of the sides.
struct Sentence(Outcome, [&'static str; 2]);

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(outcome, sides) = *self;
        match outcome.winner() {
            Some(winner) => write!(f, "{} wins", sides[winner.index()])?,
            None => f.write_str("Draw")?,
        }
        let loser = outcome.loser().map_or("a side", |side| sides[side.index()]);
        let counted = if outcome.winner().is_some() { " on points" } else { "" };
        match outcome.reason {
            Reason::Checkmate => f.write_str(" by checkmate"),
            Reason::Stalemate => write!(f, " by stalemate: {loser} has no legal move"),
            Reason::PushBackMate => f.write_str(" by push-back mate"),
            Reason::NoRoyal => write!(f, ": {loser} has no royal piece left"),
            Reason::PerpetualCheck => write!(f, ": {loser} checked perpetually"),
            Reason::PerpetualChase => write!(f, ": {loser} chased perpetually"),
            Reason::PerpetualAttack => write!(f, ": {loser} attacked perpetually"),
            Reason::ToAndFro => write!(f, ": {loser} moved a piece to and fro too often"),
            Reason::Repetition => f.write_str(" by repetition"),
            Reason::MoveLimit => f.write_str(" at the no-capture limit"),
            Reason::Material => f.write_str(" on material at the no-capture limit"),
            Reason::DeadPosition => f.write_str(": neither side has the pieces to win"),
            Reason::Resignation => write!(f, ": {loser} resigned"),
            Reason::Agreement => f.write_str(" by agreement"),
            Reason::Timeout => f.write_str(" on time"),
            Reason::Bikjang => write!(f, "{counted} after bikjang"),
            Reason::TwoPasses => write!(f, "{counted} after two passes"),
            Reason::RepetitionPoints => f.write_str(" on points after a repetition"),
            Reason::TimeoutDraw => {
                f.write_str(": one side ran out of time, but the other has no attacking piece")
            }
        }
    }
}
