//! Faults that need no decision, and those that one click can mend.

use chuhe_rules::defined::{Advice, Cause, Definition, DefinitionError};

use super::draft::{self, Draft};
use super::edit::Edit;
use super::lineup::Lineup;

/// Turning drops off may leave three idle keys on each piece.
const MOST_ROUNDS: usize = 3 * Definition::MAX_KINDS;

/// Clears away what a click has left without meaning. A fault that was there `before` is the
/// designer's to see.
pub(super) fn settle(draft: &mut Draft, before: &Draft) {
    for _ in 0..MOST_ROUNDS {
        let Err(fault) = Definition::check(&draft.text()) else { return };
        let mut mended = draft.clone();
        match *fault.cause {
            Cause::NoDrops | Cause::NeverHeld | Cause::NothingToPromoteTo | Cause::NoPromotions => {
                mended.inherit(&draft::path_of(&fault.key));
            }
            Cause::BikjangWithoutPass => mended.set(&["rules", "facing"], "allowed"),
            Cause::IdleCastlingRight { letter } => {
                let mut lineup = Lineup::of(draft);
                lineup.set_rights(&lineup.rights().replace(letter, ""));
                lineup.store(&mut mended);
            }
            _ => return,
        }
        let is_same = |old: DefinitionError| (old.key, old.cause) == (fault.key, fault.cause);
        if mended.text() == draft.text() || Definition::check(&before.text()).is_err_and(is_same) {
            return;
        }
        *draft = mended;
    }
}

/// The edit that follows a fault's suggestion, if that leaves nothing to choose.
pub(super) fn fix(fault: &DefinitionError) -> Option<Edit> {
    match &*fault.suggestion {
        // These values read alike in TOML and JSON.
        Advice::Set { key, value } if !matches!(*fault.cause, Cause::Notation { .. }) => {
            Some(Edit::Set { key: key.clone(), value: serde_json::from_str(value).ok()? })
        }
        Advice::TakeOut if fault.inherited_from.is_none() => {
            Some(Edit::Inherit { key: fault.key.clone() })
        }
        Advice::TakeOut => Some(Edit::Set { key: fault.key.clone(), value: draft::NOTHING }),
        _ => None,
    }
}
