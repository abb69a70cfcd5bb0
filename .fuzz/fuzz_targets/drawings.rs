#![no_main]

use chuhe_diagram::{Diagram, Style};
use chuhe_rules::RuleSet;

libfuzzer_sys::fuzz_target!(|comment: &str| {
    let diagram = Diagram::new(&RuleSet::default().start()).drawings_in(comment);
    assert!(!diagram.svg(&Style::default()).contains("NaN"));
});
