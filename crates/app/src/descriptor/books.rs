//! The rule books that players know by name, each a setting of some of a game's switches.

use chuhe_rules::{Switch, Variant};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RuleBook {
    name: BookName,
    /// The switches that it changes, in their own order.
    pub(super) rules: &'static str,
}

/// The page has a phrase for each.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BookName {
    Wxf,
    Chinese,
    Points,
    Kakao,
    Traditional,
}

/// Whether a switch came with the rule books.
pub(super) fn brought(variant: Variant, switch: &Switch) -> bool {
    variant != Variant::Defined
        && matches!((variant, switch.name), (_, "repetition") | (Variant::Janggi, "limit"))
}

/// The usual one first; none if there is nothing to choose.
pub(super) fn of(variant: Variant) -> Vec<RuleBook> {
    let book = |name, rules| RuleBook { name, rules };
    match variant {
        Variant::Xiangqi => {
            vec![book(BookName::Wxf, ""), book(BookName::Chinese, "repetition=cxa")]
        }
        Variant::Janggi => vec![
            book(BookName::Points, ""),
            book(BookName::Kakao, "bikjang=off,repetition=kakao,limit=100"),
            book(BookName::Traditional, "scoring=traditional"),
        ],
        _ => Vec::new(),
    }
}
