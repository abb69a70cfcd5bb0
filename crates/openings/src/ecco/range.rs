//! Codes as a search names them.

use std::fmt;
use std::str::FromStr;

use super::{Ecco, ParseEccoError};

/// A run of codes. It parses from a volume, a ten, a code or a span: `C`, `C4`, `C45`, `C00-C49`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EccoRange {
    first: Ecco,
    last: Ecco,
}

impl EccoRange {
    /// Its lowest code.
    pub const fn first(self) -> Ecco {
        self.first
    }

    /// Its highest code.
    pub const fn last(self) -> Ecco {
        self.last
    }

    /// Whether `ecco` is one of its codes.
    pub fn contains(self, ecco: Ecco) -> bool {
        (self.first..=self.last).contains(&ecco)
    }
}

impl fmt::Display for EccoRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

impl FromStr for EccoRange {
    type Err = ParseEccoError;

    fn from_str(text: &str) -> Result<Self, ParseEccoError> {
        let (from, to) = text.split_once(['-', '–']).unwrap_or((text, text));
        let (first, last) = (format!("{:0<3}", from.trim()), format!("{:9<3}", to.trim()));
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(ParseEccoError(text.to_owned())),
        }
    }
}
