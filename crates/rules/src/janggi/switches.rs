//! Janggi's rule switches.

use super::{Formation, Janggi};
use crate::referee::{Judge, Regulations, Scale};
use crate::rule_set::Rules;
use crate::switch::{Declaration, choice, limit};
use crate::{AnyPosition, Role, Setup, SetupError};

/// What decides a game that ends without mate or perpetual check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// The side with more points wins, so there are no draws.
    #[default]
    Points,
    /// The game is drawn.
    Traditional,
}

/// How repeated moves are judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JanggiRepetition {
    /// The third occurrence of a position ends the game.
    #[default]
    Points,
    /// As on Kakao Janggi: moving a piece to and fro five times running loses, and otherwise the
    /// fourth occurrence of a position ends the game.
    Kakao,
}

/// Janggi's rule switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct JanggiRules {
    /// `scoring`.
    pub scoring: Scoring,
    /// `bikjang`: whether facing generals must be answered. Online games are often played without.
    pub bikjang: bool,
    /// `repetition`.
    pub repetition: JanggiRepetition,
    /// `limit`: how many moves each side may make without a capture; 50 by default.
    pub limit: Option<u16>,
}

impl Default for JanggiRules {
    fn default() -> JanggiRules {
        JanggiRules {
            scoring: Scoring::default(),
            bikjang: true,
            repetition: JanggiRepetition::default(),
            limit: Some(50),
        }
    }
}

impl Rules for JanggiRules {
    const SWITCHES: &'static [Declaration<Self>] = &[
        choice!("scoring", Referee, scoring {
            "points" => Scoring::Points,
            "traditional" => Scoring::Traditional,
        }),
        choice!("bikjang", Moves, bikjang { "on" => true, "off" => false }),
        choice!("repetition", Referee, repetition {
            "points" => JanggiRepetition::Points,
            "kakao" => JanggiRepetition::Kakao,
        }),
        limit!("50", "100"),
    ];

    fn start(self) -> Setup {
        Formation::setup(Formation::default(), Formation::default())
    }

    fn starts(self) -> Vec<Setup> {
        let against = |han| Formation::ALL.map(|cho| Formation::setup(cho, han));
        Formation::ALL.into_iter().flat_map(against).collect()
    }

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        Janggi::new(setup, self).map(Into::into)
    }

    #[inline]
    fn regulations(self) -> Regulations {
        use Role::{Cannon, Chariot, Elephant, Horse, Soldier};
        let counted = self.scoring == Scoring::Points;
        Regulations {
            judge: match self.repetition {
                JanggiRepetition::Points => Judge::ChecksOnly,
                JanggiRepetition::Kakao => Judge::Kakao,
            },
            occurrence: if self.repetition == JanggiRepetition::Kakao { 4 } else { 3 },
            limit: self.limit,
            discounts_checks: false,
            scale: counted.then_some(Scale::Janggi),
            counts_repetitions: counted,
            has_dead_positions: false,
            // A bare general can still win on points, so there a fallen flag always loses.
            attackers: if counted {
                &Role::ALL
            } else {
                &[Elephant, Horse, Chariot, Cannon, Soldier]
            },
        }
    }
}
