//! Games from files.

mod errors;
mod manual;
mod naive;
mod perft;
mod positions;
mod random;
mod referee;

use chuhe_rules::RuleSet;
use chuhe_rules::defined::Definition;

fn shipped(name: &str) -> RuleSet {
    RuleSet::Defined(Definition::shipped(name).unwrap())
}

/// A file with these keys after its format and name.
fn file(keys: &str) -> String {
    format!("format = 1\nname = \"test\"\n{keys}")
}

fn defined(keys: &str) -> RuleSet {
    RuleSet::Defined(Definition::parse(&file(keys)).unwrap())
}
