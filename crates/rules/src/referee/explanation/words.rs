//! Explanations in English.

use std::fmt::{self, Display, Formatter};

use super::{
    Acquittal, Attack, Charge, Chase, Conduct, CycleMove, Details, Excuse, Explanation, Exposure,
    FalseProtector, Flaw, Hindrance, PlacedPiece, RepetitionRule,
};
use crate::referee::Offence;
use crate::{Move, Role, RuleSet, Side, Variant};

impl Explanation {
    /// What it displays as, but with the sides' names of any game, also one from a file.
    pub fn text_under(&self, rules: RuleSet) -> String {
        let sides = Side::ALL.map(|side| rules.side_name(side));
        Account(self, self.outcome.text_under(rules), sides).to_string()
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sides = Side::ALL.map(|side| self.variant.side_name(side));
        Account(self, self.outcome.text_in(self.variant), sides).fmt(f)
    }
}

/// With the outcome's sentence and the names of the sides.
struct Account<'a>(&'a Explanation, String, [&'static str; 2]);

impl Display for Account<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(explanation, outcome, sides @ [first, second]) = self;
        write!(f, "{outcome}.{}", Grounds(&explanation.details, *sides))?;
        if let Some([red, black]) = explanation.points {
            write!(f, " {first} has {red} points and {second} {black}.")?;
        }
        Ok(())
    }
}

/// The sentences that follow the outcome, each after a space.
struct Grounds<'a>(&'a Details, [&'static str; 2]);

impl Display for Grounds<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let called = |side: Side| self.1[side.index()];
        match self.0 {
            Details::None => Ok(()),
            Details::Mate { royal, checkers, retreats } => {
                let (side, name) = (called(royal.side), Royal(*royal));
                write!(f, " {side}'s {name} is in check from {}", List(checkers))?;
                if retreats.is_empty() {
                    return write!(f, ", and {side} has no legal move.");
                }
                write!(
                    f,
                    ". Its only unattacked ways out ({}) lie back across the river, where it would \
                     no longer be royal.",
                    List(retreats)
                )
            }
            Details::Repetition(cycle) => {
                f.write_str(match cycle.times {
                    2 => " The position has occurred before.",
                    4 => " The position has occurred four times.",
                    _ => " The position has occurred three times.",
                })?;
                for side in Side::ALL {
                    write!(f, " {} {}.", called(side), cycle.charge(side))?;
                }
                write!(f, " {}", cycle.rule)
            }
            Details::Limit { plies, counted, limit, .. } => {
                write!(f, " The limit is {limit} moves by each side")?;
                write!(f, ", and {plies} plies have passed without a capture")?;
                if counted != plies {
                    write!(f, ", of which {counted} count: only ten of a side's checks do")?;
                }
                f.write_str(".")
            }
            Details::Bikjang { side, .. } => {
                let side = called(*side);
                write!(f, " The generals face each other, and {side} has accepted that by passing.")
            }
            Details::ToAndFro { piece, from } => {
                write!(f, " Five times running, {piece} has moved between there and {from}.")
            }
            Details::Time { side } => write!(f, " {}'s flag fell.", called(*side)),
        }
    }
}

impl Display for RepetitionRule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::PerpetualCheck => "Perpetual check loses.",
            Self::CheckOutranksChase => "Perpetual check loses even against perpetual chase.",
            Self::PerpetualChase => "Perpetual chase loses.",
            Self::PinnedChariotOutranksChase => {
                "When both sides chase, the one that chases a horse-pinned chariot loses."
            }
            Self::MutualCheck => "When both sides check perpetually, the game is drawn.",
            Self::MutualChase => "When both sides chase perpetually, the game is drawn.",
            Self::PerpetualAttack => "Checking, threatening mate or chasing on every move loses.",
            Self::DirectOutranksJoint => {
                "When both sides attack and only one relies on a joint chase, the other loses."
            }
            Self::MutualAttack => "When both sides attack alike, the game is drawn.",
            Self::NineAttacks => "Nine attacks in a row, among three or more points, lose.",
            Self::Points => "Unless one side alone checks perpetually, the points decide.",
            Self::NoOffence => "When neither side offends on every move, the game is drawn.",
        })
    }
}

/// Completes a sentence that begins with the side's name.
impl Display for Charge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let victims = List(&self.victims);
        match self.offence {
            Offence::Check => f.write_str("checked on every move"),
            Offence::PinnedChariotChase => {
                write!(f, "chased {victims} on every move, while a horse pinned it")
            }
            Offence::Chase => write!(f, "chased {victims} on every move"),
            Offence::Attack => f.write_str("attacked on every move"),
            Offence::JointAttack => {
                f.write_str("attacked on every move, at least once only by a joint chase")
            }
            Offence::None => f.write_str(match self.acquittal {
                Some(Acquittal::AllIdle) | None => "made only idle moves",
                Some(Acquittal::SomeIdle) => "made at least one idle move",
                Some(Acquittal::CheckAndChase) => "mixed checks with chases, which is allowed",
                Some(Acquittal::DifferentVictims) => "chased different pieces, which is allowed",
            }),
        }
    }
}

impl CycleMove {
    /// What it displays as, but with the side called as it is in `variant`.
    pub fn text_in(&self, variant: Variant) -> String {
        let side = variant.side_name(self.side);
        format!("{}. {side:<5} {}  {}", self.number, self.mv, self.conduct)
    }
}

impl Display for CycleMove {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_in(Variant::default()))
    }
}

impl Display for Conduct {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Check { checkers, .. } => write!(f, "check from {}", List(checkers)),
            Self::MateThreat { line } => write!(f, "mate threat: {} would mate", Line(line)),
            Self::Chase { gain: Some(gain), .. } => {
                let joint = if gain.joint { "joint " } else { "" };
                write!(f, "{joint}chase: {} would win material", Line(&gain.line))
            }
            Self::Chase { chases, .. } => write!(f, "chase: {}", Clauses(chases)),
            Self::Idle { attacks } if attacks.is_empty() => f.write_str("idle"),
            Self::Idle { attacks } => write!(f, "idle: {}", Clauses(attacks)),
        }
    }
}

impl Display for Chase {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} attacks {}", self.attacker, self.victim)?;
        if self.horse_pinned {
            f.write_str(" (pinned by a horse)")?;
        }
        f.write_str(match self.no_exchange {
            Some(Hindrance::Pinned) => ", which cannot take first because it is pinned, and",
            Some(Hindrance::LegBlocked) => {
                ", which cannot take first because its leg is blocked, and"
            }
            None => ",",
        })?;
        match &self.exposure {
            Exposure::Unprotected => f.write_str(" which is unprotected"),
            Exposure::ChariotByMinorPiece => {
                f.write_str(" which counts as unprotected against a horse or cannon")
            }
            Exposure::FalseProtection { protectors } => {
                write!(f, " whose protection is false ({})", Clauses(protectors))
            }
        }
    }
}

impl Display for FalseProtector {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let flaw = match self.flaw {
            Flaw::Pinned => "is pinned",
            Flaw::ScreenLost => "would lose its screen",
            Flaw::UnansweredCheck => "cannot recapture, because the capture would give check",
            Flaw::GeneralAttacked => "would recapture into check",
            Flaw::GeneralsFace => "would face the other general",
        };
        write!(f, "{} {flaw}", self.piece)
    }
}

impl Display for Attack {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} attacks {}, ", self.attacker, self.victim)?;
        match self.excuse {
            Excuse::ExemptAttacker => f.write_str("but generals and soldiers may attack for ever"),
            Excuse::ExemptVictim => f.write_str("which has not crossed the river"),
            Excuse::PinnedAttacker => f.write_str("but could not legally take it"),
            Excuse::ExchangeOffer => f.write_str("which is an offer to exchange"),
            Excuse::Protected { by } => write!(f, "which {by} protects"),
            Excuse::NoGain => f.write_str("but that wins nothing new"),
            Excuse::StandingThreat => f.write_str("which was under threat already"),
        }
    }
}

impl Display for PlacedPiece {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the {} on {}", self.role, self.point)
    }
}

/// A royal piece: an elephant is one only as a prince.
struct Royal(PlacedPiece);

impl Display for Royal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = if self.0.role == Role::Elephant { "sole prince" } else { "general" };
        write!(f, "{name} on {}", self.0.point)
    }
}

/// `a, b and c`
struct List<'a, T>(&'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        join(f, self.0, ", ", " and ")
    }
}

/// `a; b; c`
struct Clauses<'a, T>(&'a [T]);

impl<T: Display> Display for Clauses<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        join(f, self.0, "; ", "; ")
    }
}

/// `a b c`
struct Line<'a>(&'a [Move]);

impl Display for Line<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        join(f, self.0, " ", " ")
    }
}

fn join<T: Display>(f: &mut Formatter<'_>, items: &[T], between: &str, last: &str) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            f.write_str(if index + 1 == items.len() { last } else { between })?;
        }
        write!(f, "{item}")?;
    }
    Ok(())
}
