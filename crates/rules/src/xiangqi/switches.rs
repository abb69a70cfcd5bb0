//! Xiangqi's rule switches. They concern only the referee.

use super::Xiangqi;
use crate::referee::{Judge, Regulations, Scale};
use crate::rule_set::Rules;
use crate::{AnyPosition, Role, Setup, SetupError, Switch};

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

/// Xiangqi's rule switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct XiangqiRules {
    /// `limit`: how many moves each side may make without a capture; 60 by default.
    pub limit: Option<u16>,
    /// `limit-result`.
    pub limit_result: LimitResult,
}

impl Default for XiangqiRules {
    fn default() -> XiangqiRules {
        XiangqiRules { limit: Some(60), limit_result: LimitResult::default() }
    }
}

impl Rules for XiangqiRules {
    fn switches(self) -> Vec<Switch> {
        let value = self.limit.map_or("off".to_owned(), |moves| moves.to_string());
        vec![
            Switch { name: "limit", value, choices: &["60", "50", "off"], takes_number: true },
            Switch::choice("limit-result", &["draw", "material"], self.limit_result as usize),
        ]
    }

    fn set(&mut self, name: &str, value: &str) {
        match (name, value) {
            ("limit", _) => self.limit = value.parse().ok(),
            (_, "material") => self.limit_result = LimitResult::Material,
            _ => self.limit_result = LimitResult::Draw,
        }
    }

    fn position(self, setup: &Setup) -> Result<AnyPosition, SetupError> {
        Xiangqi::new(setup, self).map(Into::into)
    }

    #[inline]
    fn regulations(self) -> Regulations {
        Regulations {
            judge: Judge::Wxf,
            limit: self.limit,
            discounts_checks: true,
            scale: (self.limit_result == LimitResult::Material).then_some(Scale::Xiangqi),
            counts_repetitions: false,
            has_dead_positions: true,
            attackers: &[Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier],
        }
    }
}
