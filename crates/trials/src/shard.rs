//! Splitting numbered work among processes.

use std::fmt;
use std::str::FromStr;

/// One of several equal parts of a run, written `I/N`. The default is the whole.
///
/// ```
/// let shard: chuhe_trials::Shard = "2/3".parse()?;
/// assert_eq!((1..=9).filter(|&game| shard.contains(game)).collect::<Vec<_>>(), [2, 5, 8]);
/// # Ok::<(), chuhe_trials::ParseShardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u64,
    count: u64,
}

impl Shard {
    /// Whether the piece of work with this number, counting from 1, is this shard's.
    pub fn contains(self, number: u64) -> bool {
        number % self.count == self.number % self.count
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { number: 1, count: 1 }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

/// Text that names no [`Shard`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected I/N with I from 1 to N, such as 2/8")]
#[non_exhaustive]
pub struct ParseShardError;

impl FromStr for Shard {
    type Err = ParseShardError;

    fn from_str(text: &str) -> Result<Self, ParseShardError> {
        let read = || {
            let (number, count) = text.split_once('/')?;
            let (number, count) = (number.trim().parse().ok()?, count.trim().parse().ok()?);
            (1..=count).contains(&number).then_some(Self { number, count })
        };
        read().ok_or(ParseShardError)
    }
}
