//! Margins that a caller sets in place of the search's own.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::margins::{DEFINITIONS, MarginTable};
use crate::Network;

/// Values for some of the search's tunable numbers. The others keep their defaults, which depend
/// on whether the network has a policy. Names and defaults may change with the search.
///
/// As text they are `name=value`, separated by commas or white space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins([Option<i32>; DEFINITIONS.len()]);

/// None is set.
impl Default for Margins {
    fn default() -> Margins {
        Margins([None; DEFINITIONS.len()])
    }
}

impl Margins {
    /// The name, value and range of each that is set.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, i32, RangeInclusive<i32>)> {
        let margins = DEFINITIONS.iter().zip(self.0);
        margins.filter_map(|(margin, value)| Some((margin.name, value?, margin.range.clone())))
    }

    /// Sets one.
    ///
    /// # Errors
    /// If there is none of that name, or the value is out of its range.
    pub fn set(&mut self, name: &str, value: i32) -> Result<(), MarginError> {
        let index = DEFINITIONS.iter().position(|margin| margin.name == name);
        let index = index.ok_or_else(|| MarginError(format!("there is no margin {name:?}")))?;
        let range = &DEFINITIONS[index].range;
        if !range.contains(&value) {
            let (least, most) = (range.start(), range.end());
            return Err(MarginError(format!("{name} must be from {least} to {most}")));
        }
        self.0[index] = Some(value);
        Ok(())
    }

    /// These, with all the others set as a search has them with this network, or with none.
    #[must_use]
    pub fn completed_for(&self, network: Option<&Network>) -> Margins {
        Margins(self.values(network).map(Some))
    }

    pub(crate) fn table(&self, network: Option<&Network>) -> MarginTable {
        MarginTable::new(self.values(network))
    }

    fn values(&self, network: Option<&Network>) -> [i32; DEFINITIONS.len()] {
        std::array::from_fn(|i| self.0[i].unwrap_or_else(|| DEFINITIONS[i].default_for(network)))
    }
}

/// A margin that does not exist or cannot have that value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MarginError(String);

impl FromStr for Margins {
    type Err = MarginError;

    fn from_str(text: &str) -> Result<Margins, MarginError> {
        let mut margins = Margins::default();
        let is_separator = |c: char| c == ',' || c == '\u{feff}' || c.is_whitespace();
        for setting in text.split(is_separator).filter(|setting| !setting.is_empty()) {
            let parts = setting.split_once('=').and_then(|(name, n)| Some((name, n.parse().ok()?)));
            let malformed = || MarginError(format!("{setting:?} is not NAME=NUMBER"));
            let (name, value) = parts.ok_or_else(malformed)?;
            margins.set(name, value)?;
        }
        Ok(margins)
    }
}

/// One on each line.
impl fmt::Display for Margins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|(name, value, _)| writeln!(f, "{name}={value}"))
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::Variant;

    use super::*;

    #[test]
    fn every_default_is_in_its_range_and_gives_way_to_a_value_that_is_set() {
        for network in [None, Network::embedded(Variant::Xiangqi)] {
            let all = "razoring=401".parse::<Margins>().unwrap().completed_for(network);
            assert_eq!(all.iter().count(), DEFINITIONS.len());
            assert_eq!(all.to_string().parse(), Ok(all));
            assert_eq!(all.table(None).razoring, 401);
        }
    }
}
