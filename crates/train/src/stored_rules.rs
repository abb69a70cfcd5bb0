//! How a folder's JSON names its game.

use chuhe_engine::network::other_game;
use chuhe_rules::RuleSet;
use chuhe_rules::defined::Definition;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredRules {
    variant: String,
    rules: String,
    /// Of a game from a file, with its switches set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    /// The text of that file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    definition: Option<String>,
}

impl StoredRules {
    pub fn new(rules: RuleSet) -> Self {
        let definition =
            if let RuleSet::Defined(definition) = rules { Some(definition) } else { None };
        Self {
            variant: rules.name().to_owned(),
            rules: rules.changed_switches(),
            fingerprint: definition.map(|it| format!("{:016x}", it.fingerprint())),
            definition: definition.map(|it| it.text().to_owned()),
        }
    }

    pub fn read(&self) -> Result<RuleSet, String> {
        let plain = match &self.definition {
            Some(text) => RuleSet::Defined(
                Definition::parse(text).map_err(|why| format!("its definition: {why}"))?,
            ),
            None => self.variant.parse().map(RuleSet::new).map_err(|why| why.to_string())?,
        };
        let rules = plain.with_switches(&self.rules).map_err(|why| why.to_string())?;
        if Self::new(rules).fingerprint != self.fingerprint {
            return Err("its definition has been changed since its games were played".to_owned());
        }
        Ok(rules)
    }
}

/// A file's comments and layout make no difference.
impl PartialEq for StoredRules {
    fn eq(&self, other: &Self) -> bool {
        (&self.variant, &self.rules, &self.fingerprint)
            == (&other.variant, &other.rules, &other.fingerprint)
    }
}

/// Refuses games from which a network for `wanted` cannot learn.
pub fn check_games(own: RuleSet, wanted: RuleSet) -> Result<(), String> {
    other_game(own, wanted)
        .map_or(Ok(()), |[own, wanted]| Err(format!("its games are {own}, not {wanted}")))
}
