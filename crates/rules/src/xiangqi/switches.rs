//! Xiangqi's rule switches. They concern only the referee.

use super::Xiangqi;
use crate::referee::{Judge, Regulations, Scale};
use crate::rule_set::Rules;
use crate::switch::{Declaration, choice, limit};
use crate::{AnyPosition, Role, Setup, SetupError};

/// What happens when the limit on moves without a capture is reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LimitResult {
    /// The game is drawn.
    #[default]
    Draw,
    /// The side ahead in material wins.
    Material,
}

/// The rule book by which repetitions are judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum XiangqiRepetition {
    /// The World Xiangqi Rules of 2018.
    #[default]
    Wxf,
    /// The Chinese Xiangqi Association's rules of 2020.
    Cxa,
}

/// Xiangqi's rule switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct XiangqiRules {
    /// `limit`: how many moves each side may make without a capture; 60 by default.
    pub limit: Option<u16>,
    /// `limit-result`.
    pub limit_result: LimitResult,
    /// `repetition`.
    pub repetition: XiangqiRepetition,
}

impl Default for XiangqiRules {
    fn default() -> XiangqiRules {
        XiangqiRules {
            limit: Some(60),
            limit_result: LimitResult::default(),
            repetition: XiangqiRepetition::default(),
        }
    }
}

impl Rules for XiangqiRules {
    const SWITCHES: &'static [Declaration<Self>] = &[
        limit!("60", "50"),
        choice!("limit-result", Referee, limit_result {
            "draw" => LimitResult::Draw,
            "material" => LimitResult::Material,
        }),
        choice!("repetition", Referee, repetition {
            "wxf" => XiangqiRepetition::Wxf,
            "cxa" => XiangqiRepetition::Cxa,
        }),
    ];

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        Xiangqi::new(setup, self).map(Into::into)
    }

    #[inline]
    fn regulations(self) -> Regulations {
        Regulations {
            judge: match self.repetition {
                XiangqiRepetition::Wxf => Judge::Wxf,
                XiangqiRepetition::Cxa => Judge::Cxa,
            },
            occurrence: 3,
            limit: self.limit,
            discounts_checks: true,
            scale: (self.limit_result == LimitResult::Material).then_some(Scale::Xiangqi),
            counts_repetitions: false,
            has_dead_positions: true,
            attackers: &[Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier],
        }
    }
}
