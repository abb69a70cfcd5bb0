//! Real openings for training games to start from.

use std::sync::Arc;

use chuhe_rules::Move;

/// Before this, too many lines are the same.
const FEWEST_PLIES: usize = 6;

/// Lines from the game's first start. A network learns nothing from their moves, but meets the
/// positions that people play. The default is empty.
#[derive(Clone, Debug, Default)]
pub struct Book {
    lines: Arc<[Vec<Move>]>,
    share: u8,
}

impl Book {
    /// A book for `share` percent of the games that are not thinned.
    pub fn new(lines: Vec<Vec<Move>>, share: u8) -> Self {
        Self { lines: lines.into(), share: 0 }.with_share(share)
    }

    pub(crate) fn share(&self) -> u8 {
        self.share
    }

    pub(crate) fn with_share(&self, share: u8) -> Self {
        Self { lines: self.lines.clone(), share: if self.lines.is_empty() { 0 } else { share } }
    }

    /// The first moves of some line, if this game is to have them.
    pub(crate) fn choose(&self, rng: &mut fastrand::Rng) -> Option<&[Move]> {
        if self.share == 0 || rng.u8(..100) >= self.share {
            return None;
        }
        let line = &self.lines[rng.usize(..self.lines.len())];
        Some(&line[..rng.usize(FEWEST_PLIES.min(line.len())..=line.len())])
    }
}
