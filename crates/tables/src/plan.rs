//! What it would take to have an ending's tables.

use std::time::Duration;

use chuhe_rules::{Side, XiangqiRepetition};

use crate::layout::Layout;
use crate::table::Key;
use crate::{Material, TableError};

/// The most positions that an ending may have, with those that its captures lead to. Each takes
/// two bytes of memory. A position and its mirror image count as one.
pub const MOST_POSITIONS: u64 = if usize::BITS < 64 { 300_000_000 } else { 1_000_000_000 };

/// Chariot against full guards is within this, and takes about a second of one core at most.
pub(crate) const SMALL: Duration = Duration::from_millis(1200);

const NANOSECONDS_A_POSITION: u64 = 250;
/// The Chinese rules need a search to tell whether an attacker's move is idle.
const SLOWDOWN_OF_CHINESE_RULES: u64 = 8;
const POSITIONS_A_BYTE: u64 = 5;

/// The tables that an ending lacks.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Those that others need come first.
    pub(crate) missing: Vec<Key>,
}

impl Plan {
    /// Whether none is lacking.
    pub fn is_empty(&self) -> bool {
        self.missing.is_empty()
    }

    /// Whether they are so quickly made that nobody need be asked.
    pub fn is_small(&self) -> bool {
        self.time(1) <= SMALL
    }

    /// The positions in them.
    pub fn positions(&self) -> u64 {
        self.missing.iter().map(|key| Layout::estimate(key.material)).sum()
    }

    /// Roughly how long they take to make.
    pub fn time(&self, threads: usize) -> Duration {
        Duration::from_nanos(
            self.missing.iter().map(|&key| cost(key)).sum::<u64>() / threads.max(1) as u64,
        )
    }

    /// Roughly the size of their files.
    pub fn file_bytes(&self) -> u64 {
        self.positions() / POSITIONS_A_BYTE
    }
}

/// In nanoseconds.
pub(crate) fn cost(key: Key) -> u64 {
    let searches = key.book != XiangqiRepetition::Wxf
        && Side::ALL.iter().all(|&side| key.material.attackers(side) > 0);
    let slowdown = if searches { SLOWDOWN_OF_CHINESE_RULES } else { 1 };
    Layout::estimate(key.material) * NANOSECONDS_A_POSITION * slowdown
}

/// The tables of an upright material and of all that captures lead to, each after those it needs.
pub(crate) fn family(material: Material) -> Result<Vec<Material>, TableError> {
    let (mut family, mut positions) = (Vec::new(), 0u64);
    let mut wanted = if material.is_barren() { Vec::new() } else { vec![material] };
    while let Some(next) = wanted.pop() {
        if !family.contains(&next) {
            positions = positions.saturating_add(Layout::estimate(next));
            if positions > MOST_POSITIONS || next.pieces().count() > crate::placement::MOST_PIECES {
                return Err(TableError::TooLarge(material));
            }
            family.push(next);
            wanted.extend(next.successors());
        }
    }
    family.sort_by_key(|&member| (member.pieces().count(), member));
    Ok(family)
}
