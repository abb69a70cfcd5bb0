//! What one move would count as, were it part of a repetition.

use super::{Judge, Offence, cxa};
use crate::position::Sealed;
use crate::{Bitboard, Move, Position, Xiangqi};

/// The offence of a side whose every move is like this one, by the position's rule book.
///
/// ```
/// use chuhe_rules::Xiangqi;
/// use chuhe_rules::referee::{MoveOffence, Offence};
///
/// let position: Xiangqi = "3k5/9/9/c8/9/1R7/9/9/9/5K3 w".parse()?;
/// assert_eq!(MoveOffence::of(&position, "b4a4".parse()?).offence, Offence::Chase);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveOffence {
    /// The gravest that fits.
    pub offence: Offence,
    /// The pieces that it chases, under the World Xiangqi Rules.
    pub chased: Bitboard,
    /// Those of them that are chariots which a horse pins.
    pub horse_pinned: Bitboard,
}

impl MoveOffence {
    /// Judges a legal move.
    pub fn of(position: &Xiangqi, mv: Move) -> MoveOffence {
        let plain =
            |offence| Self { offence, chased: Bitboard::EMPTY, horse_pinned: Bitboard::EMPTY };
        if Judge::of(position) == Judge::Cxa {
            let mut tally = cxa::Tally::NEW;
            tally.add(&cxa::label(&Xiangqi::from_state(position.state()), mv));
            return plain(tally.offence);
        }
        let record = Judge::Wxf.records(position, &[mv])[position.turn().index()];
        Self { chased: record.chased, horse_pinned: record.horse_pinned, ..plain(record.offence()) }
    }
}
