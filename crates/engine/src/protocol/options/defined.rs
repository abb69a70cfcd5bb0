//! The options that choose a game from a file. An empty value changes nothing.

use std::fs::File;
use std::io::Read;

use chuhe_rules::RuleSet;
use chuhe_rules::defined::Definition;

use super::{Settings, choose_game};
use crate::Engine;

pub fn set_file(settings: &mut Settings, _: &mut Engine, path: &str) -> Result<(), String> {
    let (path, mut bytes) = (path.trim_matches('"'), Vec::new());
    if path.is_empty() {
        return Ok(());
    }
    let limit = Definition::MAX_BYTES as u64 + 1;
    File::open(path)
        .and_then(|file| file.take(limit).read_to_end(&mut bytes))
        .map_err(|why| format!("{path}: {why}"))?;
    let definition = Definition::parse(&String::from_utf8_lossy(&bytes));
    choose_game(settings, RuleSet::Defined(definition.map_err(|why| format!("{path}: {why}"))?))
}

pub fn set_line(settings: &mut Settings, _: &mut Engine, line: &str) -> Result<(), String> {
    if line.is_empty() {
        return Ok(());
    }
    choose_game(
        settings,
        RuleSet::Defined(Definition::from_line(line).map_err(|why| why.to_string())?),
    )
}
