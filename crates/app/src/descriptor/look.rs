//! How a game is drawn, under any switches.

use std::collections::BTreeMap;

use chuhe_diagram::{Ink, Look, Pieces};
use chuhe_rules::RuleSet;
use serde::Serialize;
use serde_json::{Map, Value};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Looks {
    /// Under the usual rules.
    pub(super) usual: Look,
    /// What each setting, such as `drops=off`, changes in that.
    #[cfg_attr(feature = "typescript", ts(type = "Record<string, Partial<Look>>"))]
    pub(super) changes: BTreeMap<String, Map<String, Value>>,
    /// What its pieces can show, the usual first.
    faces: Vec<&'static str>,
    /// The colours of its inked side, the usual first.
    inks: Vec<&'static str>,
}

impl Looks {
    pub(super) fn of(rules: RuleSet) -> Self {
        let usual = Look::of(rules);
        let mut changes = BTreeMap::new();
        // What the switches of a file change is in its `FileInfo`.
        for switch in rules.switches().into_iter().filter(|_| !rules.is_defined()) {
            for choice in switch.choices {
                let mut changed = rules;
                changed.set(switch.name, choice).expect("a switch takes its own choices");
                let (mut change, before) = (fields(Look::of(changed)), fields(usual));
                change.retain(|name, value| before[name] != *value);
                if !change.is_empty() {
                    changes.insert(format!("{}={choice}", switch.name), change);
                }
            }
        }
        Self { usual, changes, faces: Pieces::NAMES.into(), inks: Ink::NAMES.into() }
    }
}

pub(super) fn fields(look: Look) -> Map<String, Value> {
    serde_json::to_value(look).and_then(serde_json::from_value).expect("a look is an object")
}
