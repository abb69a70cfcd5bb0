//! The offences that a move keeps going, as a set.

use chuhe_rules::referee::{MoveOffence, Offence};
use chuhe_rules::{Bitboard, Move, Xiangqi, XiangqiRepetition};

use crate::placement::{MOST_PIECES, Placement};

/// A bit for each offence, in three grades. The World Xiangqi Rules have a chase and a chase of a
/// pinned chariot for each victim's slot; the Chinese rules have a joint attack and a direct one.
pub(crate) type Offences = u64;

const LEAST: Offences = 1;
const GRAVER: Offences = 1 << MOST_PIECES;
const CHECK: Offences = GRAVER << MOST_PIECES;

/// The referee's view of a legal move in `position`, whose pieces stand as in `at`.
pub(crate) fn of_move(position: &Xiangqi, at: &Placement, pieces: usize, mv: Move) -> Offences {
    let judged = MoveOffence::of(position, mv);
    let slots = |victims: Bitboard| -> Offences {
        (0..pieces).map(|slot| Offences::from(victims.contains(at.0[slot])) << slot).sum()
    };
    match judged.offence {
        Offence::Check if position.rules().repetition == XiangqiRepetition::Wxf => CHECK,
        Offence::Check => CHECK | GRAVER | LEAST,
        Offence::Attack => GRAVER | LEAST,
        Offence::JointAttack => LEAST,
        _ => (slots(judged.chased) * LEAST) | (slots(judged.horse_pinned) * GRAVER),
    }
}

/// The offences by which the other side would be as much to blame.
pub(crate) fn at_least_as_grave(offence: Offences) -> Offences {
    let grade = [CHECK, GRAVER].into_iter().find(|&grade| offence >= grade).unwrap_or(LEAST);
    !(grade - 1)
}

/// The gravest first.
pub(crate) fn each(offences: Offences) -> impl Iterator<Item = Offences> {
    (0..Offences::BITS).rev().map(|bit| 1 << bit).filter(move |offence| offences & offence != 0)
}
