//! The transposition table, which all threads share.
//!
//! An entry is one atomic word, so none is ever seen half written and no lock is needed.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use chuhe_rules::Move;

use crate::memory::{prefer_huge_pages, prefetch};
use crate::value::is_decisive;

const AGES: u8 = 32;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    /// Nothing: the entry is kept for its move.
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub mv: Option<Move>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_pv: bool,
}

impl Entry {
    #[inline(always)]
    pub fn is_at_least(&self, value: i32) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact) && self.score >= value
    }

    #[inline(always)]
    pub fn is_at_most(&self, value: i32) -> bool {
        matches!(self.bound, Bound::Upper | Bound::Exact) && self.score <= value
    }
}

/// From the low bits up: key 16, move 16, score 16, depth plus one 8, bound 2, PV 1, age 5.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    fn holds(self, key: u64) -> bool {
        self.0 as u16 == key as u16 && self.0 != 0
    }

    fn move_bits(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn depth(self) -> i32 {
        i32::from((self.0 >> 48) as u8) - 1
    }

    fn age(self) -> u8 {
        (self.0 >> 59) as u8
    }
}

type Cluster = [AtomicU64; 4];

/// Beyond this, fresh zeroed memory is quicker to get than the old is to wipe.
const MOST_WIPED_BYTES: usize = 64 << 20;

pub(crate) struct Table {
    words: Box<[AtomicU64]>,
    /// The words before the first cluster, so that none straddles two cache lines.
    padding: usize,
    age: u8,
    /// Whether every page has been written, so that the system has really given it.
    is_claimed: bool,
}

impl Table {
    /// Takes up memory only as it fills, and settles for less where the system refuses that much.
    pub fn new(megabytes: usize) -> Table {
        let mut clusters = (megabytes << 20) / size_of::<Cluster>();
        let mut words = loop {
            match bytemuck::try_zeroed_slice_box::<AtomicU64>(4 * clusters + 3) {
                Ok(words) => break words,
                Err(()) => clusters = (clusters / 2).max(1),
            }
        };
        prefer_huge_pages(&mut words);
        let padding = words.as_ptr().addr().wrapping_neg() / size_of::<AtomicU64>() % 4;
        Table { words, padding, age: 0, is_claimed: false }
    }

    /// Takes up all of its memory now. Otherwise a search stalls at each page that it first meets.
    pub fn claim_memory(&mut self) {
        const SMALLEST_PAGE: usize = 4096;
        if !std::mem::replace(&mut self.is_claimed, true) {
            for word in self.words.iter().step_by(SMALLEST_PAGE / size_of::<AtomicU64>()) {
                // One write, where a read and then a write would each stall.
                let kept = word.swap(0, Relaxed);
                word.store(kept, Relaxed);
            }
        }
    }

    pub fn clear(&mut self) {
        let bytes = size_of_val(&*self.words);
        if bytes > MOST_WIPED_BYTES && !self.is_claimed {
            self.words = Box::default();
            *self = Table::new(bytes >> 20);
        } else {
            self.words.fill_with(AtomicU64::default);
            self.age = 0;
        }
    }

    #[inline(always)]
    fn clusters(&self) -> &[Cluster] {
        self.words[self.padding..].as_chunks().0
    }

    /// Makes what earlier searches stored the first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// The share that this search has written, in thousandths, from a sample.
    pub fn fullness(&self) -> u32 {
        let words = self.clusters().iter().take(250).flatten();
        let is_fresh = |word: &Word| word.0 != 0 && word.age() == self.age;
        words.map(|slot| Word(slot.load(Relaxed))).filter(is_fresh).count() as u32
    }

    #[inline(always)]
    fn cluster(&self, key: u64) -> &Cluster {
        let clusters = self.clusters();
        &clusters[((u128::from(key) * clusters.len() as u128) >> 64) as usize]
    }

    /// Starts loading an entry that will soon be needed.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.cluster(key));
    }

    /// Keys can collide, so the entry's move may be illegal.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.cluster(key).iter().map(|slot| Word(slot.load(Relaxed)));
        let word = words.find(|word| word.holds(key))?;
        Some(Entry {
            mv: Move::from_bits_with_choice(word.move_bits()),
            score: shift_wins(i32::from((word.0 >> 32) as i16), -(ply as i32)),
            depth: word.depth(),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact]
                [(word.0 >> 56) as usize % 4],
            was_pv: word.0 >> 58 & 1 == 1,
        })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let slots = self.cluster(key);
        let (mut slot, mut least_worth) = (&slots[0], i32::MAX);
        let mut move_bits = entry.mv.map_or(0, Move::to_bits);
        for candidate in slots {
            let old = Word(candidate.load(Relaxed));
            if old.holds(key) {
                let is_much_shallower =
                    entry.depth + 4 + 2 * i32::from(entry.was_pv) <= old.depth();
                if is_much_shallower && old.age() == self.age && entry.bound != Bound::Exact {
                    return;
                }
                if move_bits == 0 {
                    move_bits = old.move_bits();
                }
                slot = candidate;
                break;
            }
            let worth = old.depth() - 4 * i32::from(self.age.wrapping_sub(old.age()) % AGES);
            if worth < least_worth {
                (slot, least_worth) = (candidate, worth);
            }
        }
        let word = u64::from(key as u16)
            | u64::from(move_bits) << 16
            | u64::from(shift_wins(entry.score, ply as i32) as u16) << 32
            | u64::from((entry.depth + 1) as u8) << 48
            | (entry.bound as u64) << 56
            | u64::from(entry.was_pv) << 58
            | u64::from(self.age) << 59;
        slot.store(word, Relaxed);
    }
}

/// The search counts a win's distance from the root; the table, from the position itself.
#[inline(always)]
fn shift_wins(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::win_at;

    #[test]
    fn claiming_memory_keeps_the_entries_and_clearing_keeps_the_memory() {
        let mut table = Table::new((MOST_WIPED_BYTES >> 20) + 1);
        let entry = Entry { mv: None, score: 5, depth: 7, bound: Bound::Exact, was_pv: false };
        let keys = || (1..20_000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        keys().for_each(|key| table.store(key, 0, entry));
        table.claim_memory();
        assert!(keys().all(|key| table.probe(key, 0) == Some(entry)));
        table.clear();
        assert!(table.is_claimed && keys().all(|key| table.probe(key, 0).is_none()));
    }

    #[test]
    fn a_win_keeps_its_distance_from_the_position() {
        let table = Table::new(1);
        let mv = "h2e2".parse().ok();
        let entry = Entry { mv, score: -win_at(9), depth: 7, bound: Bound::Upper, was_pv: true };
        table.store(77, 4, entry);
        assert_eq!(table.probe(77, 4), Some(entry));
        assert_eq!(table.probe(77, 2), Some(Entry { score: -win_at(7), ..entry }));
        assert_eq!(table.probe(78, 4), None);
    }
}
