//! The offers that stand between the players. Each is answered, withdrawn or lapses by itself.

use chuhe_rules::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Offer {
    Draw,
    TakeBack,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MadeOffer {
    by: Side,
    offer: Offer,
    declined: bool,
}

/// At most one of each kind from each side, the latest last.
#[derive(Clone, Debug, Default)]
pub(super) struct Offers(Vec<MadeOffer>);

impl Offers {
    pub(super) fn all(&self) -> &[MadeOffer] {
        &self.0
    }

    pub(super) fn is_open(&self, by: Side, offer: Offer) -> bool {
        self.0.contains(&MadeOffer { by, offer, declined: false })
    }

    pub(super) fn make(&mut self, by: Side, offer: Offer) {
        self.0.retain(|made| made.by != by || made.offer != offer && !made.declined);
        self.0.push(MadeOffer { by, offer, declined: false });
    }

    pub(super) fn decline(&mut self, by: Side, offer: Offer) {
        for made in &mut self.0 {
            made.declined |= made.by == by && made.offer == offer;
        }
    }

    pub(super) fn withdraw(&mut self, by: Side, offer: Offer) {
        self.0.retain(|made| made.by != by || made.offer != offer);
    }

    /// Withdraws the latest open offer if it is by `side`, and otherwise declines it.
    pub(super) fn dismiss_latest(&mut self, side: Side) {
        match self.0.iter().rfind(|made| !made.declined) {
            Some(&MadeOffer { by, offer, .. }) if by == side => self.withdraw(by, offer),
            Some(&MadeOffer { by, offer, .. }) => self.decline(by, offer),
            None => {}
        }
    }

    /// A move turns down the other side's offer of a draw, unless the mover `owes_an_answer`, and
    /// outdates every other offer. A refusal stays on show until the side that asked moves.
    pub(super) fn after_move(&mut self, mover: Side, owes_an_answer: bool) {
        self.0.retain(|made| match made.declined {
            true => made.by != mover,
            false => made.offer == Offer::Draw && (made.by == mover || owes_an_answer),
        });
    }

    pub(super) fn after_take_back(&mut self) {
        self.0.retain(|made| made.offer == Offer::Draw && !made.declined);
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
