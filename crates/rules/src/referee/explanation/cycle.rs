//! The account of a repetition: what each move did, and what that adds up to.

use super::PlacedPiece;
use crate::referee::Offence;
use crate::{Move, Point, Role, Side};

/// A repetition, move by move, with the rule that decided it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Cycle {
    /// The position before the [`moves`](Self::moves), which lead back to it unless the rule is
    /// [`NineAttacks`](RepetitionRule::NineAttacks).
    pub fen: String,
    /// After how many plies of the game the moves began, and the last position stood for the last
    /// time but one and for the last time.
    pub occurrences: [usize; 3],
    /// How many occurrences it took: three, or four under Kakao's rule, or two after nine attacks.
    #[cfg_attr(feature = "serde", serde(default))]
    pub times: usize,
    /// Every move that was judged.
    pub moves: Vec<CycleMove>,
    /// What Red's moves add up to.
    pub red: Charge,
    /// What Black's moves add up to.
    pub black: Charge,
    /// The rule that decided.
    pub rule: RepetitionRule,
}

impl Cycle {
    /// What the moves of `side` add up to.
    pub fn charge(&self, side: Side) -> &Charge {
        match side {
            Side::Red => &self.red,
            Side::Black => &self.black,
        }
    }
}

/// The rule that decides between the two sides' offences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RepetitionRule {
    /// Perpetual check loses.
    PerpetualCheck,
    /// Perpetual check loses even against perpetual chase.
    CheckOutranksChase,
    /// Perpetual chase loses.
    PerpetualChase,
    /// Both sides chase, and the one that chases a chariot pinned by a horse loses.
    PinnedChariotOutranksChase,
    /// Both sides check perpetually: a draw.
    MutualCheck,
    /// Both sides chase perpetually: a draw.
    MutualChase,
    /// Neither side offends: a draw.
    NoOffence,
    /// Janggi: neither side alone checks perpetually, so the points decide.
    Points,
    /// The Chinese rules: checking, threatening mate or chasing on every move loses.
    PerpetualAttack,
    /// The Chinese rules: both sides attack, and the one that relies on no joint chase loses.
    DirectOutranksJoint,
    /// The Chinese rules: both sides attack alike, which draws.
    MutualAttack,
    /// The Chinese rules: nine attacks in a row, among three or more points, lose.
    NineAttacks,
}

/// What one side's moves in a repetition add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Charge {
    /// What it did on every move.
    pub offence: Offence,
    /// The pieces that it chased on every move, where they stand at the end. Under the Chinese
    /// rules, where the victims may differ, it is empty.
    pub victims: Vec<PlacedPiece>,
    /// Why there is no offence, if there is none.
    pub acquittal: Option<Acquittal>,
}

/// Why a side's moves are no offence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Acquittal {
    /// None of its moves checks or chases.
    AllIdle,
    /// At least one of its moves is idle.
    SomeIdle,
    /// It checks on some moves and chases on the others.
    CheckAndChase,
    /// It chases on every move, but not always the same piece.
    DifferentVictims,
}

/// One move of a repetition. The points in its conduct are those after the move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CycleMove {
    /// The move's index in [`Game::moves`](crate::referee::Game::moves).
    pub index: usize,
    /// The move number, as a game record would give it.
    pub number: u32,
    /// Who played it.
    pub side: Side,
    /// The piece that moved or was dropped.
    pub role: Role,
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// What it did.
    pub conduct: Conduct,
}

/// What a move did, in the eyes of the repetition rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Conduct {
    /// It gave check, and so counts as nothing else.
    #[non_exhaustive]
    Check {
        /// The general or prince in check.
        royal: PlacedPiece,
        /// The pieces that give the check.
        checkers: Vec<PlacedPiece>,
    },
    /// It threatened a piece that was not threatened before.
    #[non_exhaustive]
    Chase {
        /// One entry for each pair of attacker and newly threatened piece.
        chases: Vec<Chase>,
        /// Its other new attacks, which are no chases.
        attacks: Vec<Attack>,
        /// Under the Chinese rules, what makes it a chase. The two lists are then empty.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        #[cfg_attr(feature = "typescript", ts(optional))]
        gain: Option<Gain>,
    },
    /// It neither checked nor chased.
    #[non_exhaustive]
    Idle {
        /// Its new attacks, and why they are no chases. Empty in a game without a chase rule.
        attacks: Vec<Attack>,
    },
    /// The Chinese rules: given another move, the mover would mate by unbroken checks.
    #[non_exhaustive]
    MateThreat {
        /// The checks and the best answers.
        line: Vec<Move>,
    },
}

/// How the mover would win material if given another move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Gain {
    /// The captures and checks of both sides, the mover's first.
    pub line: Vec<Move>,
    /// Whether it takes two or more of the mover's pieces (联合捉).
    pub joint: bool,
}

/// A new threat to capture a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Chase {
    /// The piece that threatens to capture. It need not be the one that moved.
    pub attacker: PlacedPiece,
    /// The piece that it threatens.
    pub victim: PlacedPiece,
    /// Where the victim stood when the cycle began, which tells two pieces of a kind apart.
    pub victim_origin: Point,
    /// Whether this victim is one of those in the mover's [`Charge`].
    pub perpetual: bool,
    /// Whether the victim is a chariot that a horse pins to its general.
    pub horse_pinned: bool,
    /// Why the victim counts as unprotected.
    pub exposure: Exposure,
    /// If both pieces are of one kind, why the attack is not an offer to exchange them.
    pub no_exchange: Option<Hindrance>,
}

/// Why a chased piece counts as unprotected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Exposure {
    /// Nothing protects it.
    Unprotected,
    /// It is a chariot attacked by a horse or cannon, so that protection makes no difference.
    ChariotByMinorPiece,
    /// It looks protected, but no protector could legally recapture.
    #[non_exhaustive]
    FalseProtection {
        /// The pieces that seem to protect it.
        protectors: Vec<FalseProtector>,
    },
}

/// A piece that only seems to protect another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FalseProtector {
    /// The would-be protector.
    pub piece: PlacedPiece,
    /// Why it could not recapture.
    pub flaw: Flaw,
}

/// Why a would-be protector could not recapture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Flaw {
    /// Recapturing would expose its general to check or to the other general.
    Pinned,
    /// It is a cannon, and the attacker is its screen.
    ScreenLost,
    /// The capture would give a check that the recapture does not answer.
    UnansweredCheck,
    /// It is the general, and would recapture onto an attacked point.
    GeneralAttacked,
    /// It is the general, and would then face the other one.
    GeneralsFace,
}

/// Why a piece cannot capture an attacker of its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Hindrance {
    /// Capturing would expose its general to check or to the other general.
    Pinned,
    /// It is a horse, and its leg is blocked.
    LegBlocked,
}

/// An attack that is no chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Attack {
    /// The attacking piece.
    pub attacker: PlacedPiece,
    /// The attacked piece.
    pub victim: PlacedPiece,
    /// Why this is no chase.
    pub excuse: Excuse,
}

/// Why an attack is no chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Excuse {
    /// Generals and soldiers may attack for ever.
    ExemptAttacker,
    /// A soldier that has not crossed the river may be attacked for ever.
    ExemptVictim,
    /// The attacker could not legally make the capture.
    PinnedAttacker,
    /// The pieces are of one kind, and the attacked one is free to capture first.
    ExchangeOffer,
    /// The capture could legally be answered by a recapture.
    #[non_exhaustive]
    Protected {
        /// A piece that could recapture.
        by: PlacedPiece,
    },
    /// The piece was under threat before the move already.
    StandingThreat,
    /// The Chinese rules: played out, the capture wins nothing that was not to be won before.
    NoGain,
}
