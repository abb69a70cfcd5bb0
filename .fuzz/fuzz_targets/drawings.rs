#![no_main]

use chuhe_diagram::{Diagram, Style};
use chuhe_rules::RuleSet;

libfuzzer_sys::fuzz_target!(|comment: &str| {
    for game in ["xiangqi", "minishogi"] {
        let diagram = Diagram::new(&RuleSet::named(game).unwrap().start()).drawings_in(comment);
        assert!(!diagram.svg(&Style::default()).contains("NaN"));
    }
});
