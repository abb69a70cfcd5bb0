//! What `--variant` takes: a game's name, or the file that defines one.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Context;
use chuhe_records::decode_text;
use chuhe_rules::defined::Definition;
use chuhe_rules::{RuleSet, Variant};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

#[derive(Clone)]
pub enum GameChoice {
    Named(RuleSet),
    File(PathBuf),
}

impl GameChoice {
    pub fn rule_set(&self) -> anyhow::Result<RuleSet> {
        match self {
            Self::Named(rules) => Ok(*rules),
            Self::File(path) => read(path).with_context(|| path.display().to_string()),
        }
    }
}

fn read(path: &Path) -> anyhow::Result<RuleSet> {
    // Enough to show that a file is too long, even in UTF-16.
    let (limit, mut bytes) = (2 * Definition::MAX_BYTES as u64 + 4, Vec::new());
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(RuleSet::Defined(Definition::parse(&decode_text(&bytes))?))
}

/// A name comes before a file of that name.
#[derive(Clone)]
pub struct GameParser {
    pub lists_files: bool,
}

impl TypedValueParser for GameParser {
    type Value = GameChoice;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<GameChoice, clap::Error> {
        let name = value.to_string_lossy();
        let shipped = || Definition::game_named(&name).map(RuleSet::Defined);
        if let Some(rules) = name.parse().ok().map(RuleSet::new).or_else(shipped) {
            return Ok(GameChoice::Named(rules));
        }
        if !name.contains(['.', '/', '\\']) && !Path::new(value).is_file() {
            PossibleValuesParser::new(self.possible_values().into_iter().flatten())
                .parse_ref(command, arg, value)?;
        }
        Ok(GameChoice::File(value.into()))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let shipped = Definition::game_names().filter(|_| self.lists_files);
        Some(Box::new(
            Variant::ALL
                .iter()
                .map(|variant| variant.name())
                .chain(shipped)
                .map(PossibleValue::new),
        ))
    }
}
