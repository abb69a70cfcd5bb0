//! The manual's examples.

use chuhe_rules::defined::Definition;
use chuhe_rules::{Leaves, RuleSet};

fn manual() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/variants.md")).unwrap()
}

/// Each fenced block, with its language as the first line.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Each block of TOML is added to the file, and each `chuhe perft` must print what follows it.
#[test]
fn the_tutorial_arrives_at_asakura_xiangqi() {
    let manual = manual().replace('\r', "");
    let tutorial = manual.split("\n## ").find(|part| part.starts_with("Tutorial")).unwrap();
    let (mut file, mut counts) = (String::new(), 0);
    for (language, block) in blocks(tutorial) {
        if language == "toml" {
            file += block;
        }
        let start = RuleSet::Defined(Definition::parse(&file).unwrap()).start();
        let lines: Vec<_> = block.lines().collect();
        for pair in lines.windows(2) {
            if let Some(depth) = pair[0].strip_prefix("$ chuhe perft --variant mine.toml ") {
                assert_eq!(
                    start.perft(depth.parse().unwrap(), Leaves::Counted).to_string(),
                    pair[1]
                );
                counts += 1;
            }
        }
    }
    assert!(counts >= 5);
    crate::perft::check_asakura(RuleSet::Defined(Definition::parse(&file).unwrap()));
}

#[test]
fn whole_files_in_the_manual_are_valid() {
    let manual = manual();
    let files: Vec<_> = blocks(&manual).filter(|(_, block)| block.starts_with("format")).collect();
    assert!(files.len() >= 4);
    for (_, file) in files {
        Definition::check(file).unwrap();
    }
}
