//! Rule switches, and the form in which each game declares its own.

use std::fmt;

/// A rule switch and how it is set. It displays as `name=value`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Switch {
    /// Its name.
    pub name: &'static str,
    /// Its value in this rule set.
    pub value: String,
    /// The usual values, the default first.
    pub choices: &'static [&'static str],
    /// Whether it also takes any number from 1 to 10,000.
    pub takes_number: bool,
    /// Whether it bears on the moves that a position has. If not, it concerns only the referee.
    pub changes_moves: bool,
}

impl Switch {
    pub(crate) const LARGEST_NUMBER: u16 = 10_000;

    /// Whether it has its default value.
    pub fn is_default(&self) -> bool {
        self.value == self.choices[0]
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.name, self.value)
    }
}

/// What a switch bears on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Concern {
    Moves,
    Referee,
}

/// All that is known of one switch of the rules `R`.
pub(crate) struct Declaration<R> {
    pub(crate) name: &'static str,
    pub(crate) concern: Concern,
    /// The default first.
    pub(crate) choices: &'static [&'static str],
    pub(crate) takes_number: bool,
    pub(crate) get: fn(&R) -> String,
    /// Is given only what [`Declaration::accepts`].
    pub(crate) set: fn(&mut R, &str),
}

impl<R> Declaration<R> {
    pub(crate) fn in_rules(&self, rules: &R) -> Switch {
        let Self { name, concern, choices, takes_number, get, .. } = *self;
        let changes_moves = concern == Concern::Moves;
        Switch { name, value: get(rules), choices, takes_number, changes_moves }
    }

    pub(crate) fn accepts(&self, value: &str) -> bool {
        let in_range = |number| (1..=Switch::LARGEST_NUMBER).contains(&number);
        self.choices.contains(&value) || self.takes_number && value.parse().is_ok_and(in_range)
    }
}

/// Declares a switch that gives each value of a field a name, the default first.
macro_rules! choice {
    ($name:literal, $concern:ident, $field:ident { $($text:literal => $value:tt $(:: $case:ident)?),+ $(,)? }) => {
        $crate::switch::Declaration {
            name: $name,
            concern: $crate::switch::Concern::$concern,
            choices: &[$($text),+],
            takes_number: false,
            get: |rules| String::from(match rules.$field { $($value $(:: $case)? => $text),+ }),
            set: |rules, text| match text {
                $($text => rules.$field = $value $(:: $case)?,)+
                _ => {}
            },
        }
    };
}
pub(crate) use choice;

/// Declares the switch `limit` for the field of that name, with its usual values.
macro_rules! limit {
    ($($text:literal),+) => {
        $crate::switch::Declaration {
            name: "limit",
            concern: $crate::switch::Concern::Referee,
            choices: &[$($text),+, "off"],
            takes_number: true,
            get: |rules| rules.limit.map_or("off".to_owned(), |moves| moves.to_string()),
            set: |rules, text| rules.limit = text.parse().ok(),
        }
    };
}
pub(crate) use limit;
