//! The mainland Chinese rule book of 2020. [`label`] says what a move is, and [`Tally`] what a
//! side's moves add up to; the ruling and its explanation both rest on these two.

mod label;
mod playout;
mod scene;

pub(super) use label::{Label, label};

use super::{Offence, Outcome, Reason};
use crate::{Move, Position, Side, Xiangqi};

/// What one side has done on every one of its moves so far.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub offence: Offence,
    only_chases: bool,
}

impl Tally {
    pub const NEW: Self = Self { offence: Offence::Check, only_chases: true };

    pub fn add(&mut self, label: &Label) {
        self.only_chases &= matches!(label, Label::Chase { .. });
        self.offence = self.offence.min(match label {
            Label::Check => Offence::Check,
            Label::MateThreat(_) | Label::Chase { joint: false, .. } => Offence::Attack,
            Label::Chase { joint: true, .. } => Offence::JointAttack,
            Label::Idle => Offence::None,
        });
    }
}

/// Who loses by the moves of `window`, played from `start`, if either side does.
#[inline(never)]
pub(super) fn weigh(start: &Xiangqi, window: &[Move]) -> Option<Outcome> {
    let mut tallies = [Tally::NEW; 2];
    let (mut position, mut labelled) = (start.clone(), Vec::new());
    for &mv in window {
        let tally = &mut tallies[position.turn().index()];
        if tally.offence != Offence::None && !labelled.contains(&(position.hash(), mv)) {
            labelled.push((position.hash(), mv));
            tally.add(&label(&position, mv));
        }
        position.make(mv);
    }
    let [red, black] = tallies.map(|tally| tally.offence);
    let loser = if red > black { Side::Red } else { Side::Black };
    let reason = match tallies[loser.index()] {
        Tally { offence: Offence::Check, .. } => Reason::PerpetualCheck,
        Tally { only_chases: true, .. } => Reason::PerpetualChase,
        _ => Reason::PerpetualAttack,
    };
    (red != black).then_some(Outcome::win(!loser, reason))
}
