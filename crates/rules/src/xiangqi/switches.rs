//! Xiangqi's rule switches. They concern only the referee.

use crate::Switch;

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

impl XiangqiRules {
    pub(crate) fn switches(self) -> Vec<Switch> {
        let value = self.limit.map_or("off".to_owned(), |moves| moves.to_string());
        vec![
            Switch { name: "limit", value, choices: &["60", "50", "off"], takes_number: true },
            Switch::choice("limit-result", &["draw", "material"], self.limit_result as usize),
        ]
    }

    /// Takes a name and a value that [`XiangqiRules::switches`] allows.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        match (name, value) {
            ("limit", _) => self.limit = value.parse().ok(),
            (_, "material") => self.limit_result = LimitResult::Material,
            _ => self.limit_result = LimitResult::Draw,
        }
    }
}
