//! Occupancy by rank and by file, and the moves that depend on it.
//!
//! A rank or file is at most ten bits, so it indexes a small table directly. That needs no
//! special instruction, no set-up at launch and little cache.

use super::tables::{CROSS, ELEPHANT, HORSE};
use crate::{Bitboard, File, Point, Rank};

/// Places on a line, by the piece's own place and the line's occupancy.
type LineTable = [[u16; 1024]; 10];

/// Up to and including the first piece.
static SLIDE: LineTable = line_table(Reach::Slide);
/// Beyond the first piece, up to and including the second.
static HOP: LineTable = line_table(Reach::Hop);
/// Short of the first piece, and the second piece.
static CANNON: LineTable = line_table(Reach::Cannon);

/// Whole files and whole ranks, for the bits of a line.
static FILES: [Bitboard; 1024] = stripes(true);
static RANKS: [Bitboard; 1024] = stripes(false);

#[derive(Clone, Copy)]
enum Reach {
    Slide,
    Hop,
    Cannon,
}

const fn line_table(reach: Reach) -> LineTable {
    let mut table = [[0; 1024]; 10];
    let mut entry = 0;
    while entry < 10 * 1024 {
        let (place, occupied) = (entry / 1024, (entry % 1024) as u16);
        table[place][occupied as usize] =
            ray(reach, place as i32, -1, occupied) | ray(reach, place as i32, 1, occupied);
        entry += 1;
    }
    table
}

const fn ray(reach: Reach, start: i32, direction: i32, occupied: u16) -> u16 {
    let (mut places, mut passed, mut place) = (0, 0, start + direction);
    while 0 <= place && place < 10 && passed < 2 {
        let here = occupied >> place & 1;
        let screens_needed = match reach {
            Reach::Slide => 0,
            Reach::Hop => 1,
            Reach::Cannon => here,
        };
        places |= ((passed == screens_needed) as u16) << place;
        passed += here;
        place += direction;
    }
    places
}

const fn stripes(of_files: bool) -> [Bitboard; 1024] {
    let mut table = [Bitboard::EMPTY; 1024];
    let mut places = 1usize;
    while places < 1024 {
        let lowest = places.trailing_zeros() as usize;
        let stripe = match (of_files, File::new(lowest), Rank::new(lowest)) {
            (true, Some(file), _) => Bitboard::file(file),
            (false, _, Some(rank)) => Bitboard::rank(rank),
            _ => Bitboard::EMPTY,
        };
        table[places] = Bitboard::from_bits(table[places & (places - 1)].bits() | stripe.bits());
        places += 1;
    }
    table
}

/// Which points are occupied, kept both ways.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Lines {
    /// With an empty rank at each end, so that every rank has two neighbours.
    ranks: [u16; 12],
    files: [u16; 9],
}

impl Lines {
    pub(crate) const EMPTY: Lines = Lines { ranks: [0; 12], files: [0; 9] };

    #[inline(always)]
    pub(crate) fn toggle(&mut self, point: Point) {
        let (file, rank) = (point.file().index(), point.rank().index());
        self.ranks[rank + 1] ^= 1 << file;
        self.files[file] ^= 1 << rank;
    }

    #[inline(always)]
    fn look_up(&self, table: &LineTable, from: Point) -> Bitboard {
        let (file, rank) = (from.file().index(), from.rank().index());
        let files = table[file][usize::from(self.ranks[rank + 1]) % 1024];
        let ranks = table[rank][usize::from(self.files[file]) % 1024];
        (FILES[usize::from(files) % 1024] | RANKS[usize::from(ranks) % 1024]) & CROSS[from.index()]
    }

    /// A chariot's targets, pieces of either side included.
    #[inline(always)]
    pub(crate) fn slides(&self, from: Point) -> Bitboard {
        self.look_up(&SLIDE, from)
    }

    /// The points with exactly one piece between them and `from`.
    #[inline(always)]
    pub(crate) fn hops(&self, from: Point) -> Bitboard {
        self.look_up(&HOP, from)
    }

    /// A xiangqi cannon's targets, pieces of either side included.
    #[inline(always)]
    pub(crate) fn cannon(&self, from: Point) -> Bitboard {
        self.look_up(&CANNON, from)
    }

    /// The targets of a janggi cannon along its rank and file, given where all cannons stand.
    #[inline]
    pub(crate) fn janggi_cannon(&self, from: Point, cannons: Bitboard) -> Bitboard {
        let below = Bitboard::from_bits(Bitboard::single(from).bits() - 1);
        let mut targets = self.hops(from) - cannons;
        for screen in self.slides(from) & cannons {
            targets =
                targets - (CROSS[screen.index()] & if screen < from { below } else { !below });
        }
        targets
    }

    #[inline(always)]
    pub(crate) fn horse(&self, from: Point) -> Bitboard {
        let (file, rank) = (from.file().index(), from.rank().index());
        let legs = beside(self.ranks[rank + 1], file) | beside(self.files[file], rank) << 1;
        HORSE[legs][from.index()]
    }

    /// A xiangqi elephant's targets on both banks.
    #[inline(always)]
    pub(crate) fn elephant(&self, from: Point) -> Bitboard {
        let (file, rank) = (from.file().index(), from.rank().index());
        let eyes = beside(self.ranks[rank], file) | beside(self.ranks[rank + 2], file) << 1;
        ELEPHANT[eyes][from.index()]
    }
}

/// The two neighbours of a place on a line, as bits 0 and 2.
#[inline(always)]
fn beside(line: u16, place: usize) -> usize {
    usize::from(line) << 1 >> place & 0b101
}
