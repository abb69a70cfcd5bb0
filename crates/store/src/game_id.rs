//! How requests, links and stored games name a game.
//!
//! A built-in or shipped game goes by its name. Any other is `NAME.1TEXT`, where the text is its
//! whole file, in zlib and then in URL-safe base 64. So whatever names a game carries its rules, and
//! no later change to the file can reach it.

use std::fmt;
use std::io::{Read, Write};
use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use chuhe_rules::defined::unchecked::{self, Value};
use chuhe_rules::defined::{Definition, DefinitionError};
use chuhe_rules::{RuleError, RuleSet, Variant};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Parts the name from the text, and gives the version of the packing.
const PACKED: &str = ".1";
const QUOTED_CHARACTERS: usize = 40;

/// A game, whatever its switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(RuleSet);

#[derive(Debug, thiserror::Error)]
pub enum UnknownGame {
    #[error("expected one of {}", names())]
    Name,
    #[error("expected a whole file, and this one is cut short or from a newer Chuhe")]
    Packing,
    #[error("expected a valid file: {0}")]
    File(#[from] DefinitionError),
}

fn names() -> String {
    Definition::shipped_names().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

/// The ids that have been written, since a live game sends its own with every move.
fn written() -> MutexGuard<'static, Vec<(GameId, String)>> {
    static WRITTEN: Mutex<Vec<(GameId, String)>> = Mutex::new(Vec::new());
    WRITTEN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl GameId {
    pub fn of(rules: RuleSet) -> Self {
        match rules {
            // The file was read before its switches were set, so this only looks it up.
            RuleSet::Defined(game) => Definition::parse(game.text()).unwrap_or(game).into(),
            _ => rules.variant().into(),
        }
    }

    /// With every switch at its default.
    pub fn rule_set(self) -> RuleSet {
        self.0
    }

    pub fn with_switches(self, switches: &str) -> Result<RuleSet, RuleError> {
        self.0.with_switches(switches)
    }

    pub fn variant(self) -> Variant {
        self.0.variant()
    }

    pub fn definition(self) -> Option<&'static Definition> {
        match self.0 {
            RuleSet::Defined(definition) => Some(definition),
            _ => None,
        }
    }

    /// The file that its own extends.
    pub fn parent(self) -> Option<&'static Definition> {
        let [_, keys] = unchecked::trees(self.definition()?.text())?;
        let Value::Text(name) = &keys.get("extends")?.value else { return None };
        Definition::shipped(name)
    }

    /// What the library files its games under. A file's comments and layout play no part.
    pub fn key(self) -> String {
        match self.definition() {
            Some(game) => format!("{}.{:016x}", game.name(), game.fingerprint()),
            None => self.0.name().to_owned(),
        }
    }

    /// As parsing does, but it reads no file that this program has not named itself.
    pub fn known(id: &str) -> Option<Self> {
        let named = || id.parse::<Variant>().ok().map(Self::from);
        let shipped = || Definition::game_named(id).map(Self::from);
        let packed = || written().iter().find(|(_, text)| text == id).map(|&(game, _)| game);
        named().or_else(shipped).or_else(packed)
    }
}

fn pack(game: &Definition) -> std::io::Result<String> {
    let mut deflated = ZlibEncoder::new(Vec::new(), Compression::best());
    deflated.write_all(game.text().as_bytes())?;
    Ok(format!("{}{PACKED}{}", game.name(), BASE64_URL_SAFE_NO_PAD.encode(deflated.finish()?)))
}

fn unpack(packed: &str) -> Option<String> {
    let (deflated, mut text) = (BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?, Vec::new());
    let mut file = ZlibDecoder::new(&deflated[..]).take(Definition::MAX_BYTES as u64 + 1);
    file.read_to_end(&mut text).ok()?;
    String::from_utf8(text).ok()
}

impl From<Variant> for GameId {
    fn from(variant: Variant) -> Self {
        Self(RuleSet::new(variant))
    }
}

/// For a definition as it was read, with no switch set.
impl From<&'static Definition> for GameId {
    fn from(definition: &'static Definition) -> Self {
        Self(RuleSet::Defined(definition))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(game) = self.definition().filter(|game| !game.is_known_by_name()) else {
            return f.write_str(self.0.name());
        };
        let mut written = written();
        if let Some((_, id)) = written.iter().find(|(known, _)| known == self) {
            return f.write_str(id);
        }
        let id = pack(game).map_err(|_| fmt::Error)?;
        written.push((*self, id.clone()));
        f.write_str(&id)
    }
}

impl FromStr for GameId {
    type Err = UnknownGame;

    fn from_str(id: &str) -> Result<Self, UnknownGame> {
        if let Some(known) = Self::known(id) {
            return Ok(known);
        }
        let packed = &id[id.find('.').ok_or(UnknownGame::Name)?..];
        let text = packed.strip_prefix(PACKED).and_then(unpack).ok_or(UnknownGame::Packing)?;
        Ok(Definition::parse(&text)?.into())
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        id.parse().map_err(|why| {
            let quoted: String = id.chars().take(QUOTED_CHARACTERS).collect();
            serde::de::Error::custom(format!("unknown variant `{quoted}`, {why}"))
        })
    }
}

/// To the page it is any text, as a [`Variant`] is.
#[cfg(feature = "typescript")]
impl ts_rs::TS for GameId {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &ts_rs::Config) -> String {
        <Variant as ts_rs::TS>::name(config)
    }

    fn inline(config: &ts_rs::Config) -> String {
        Variant::inline(config)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "format = 1\nname = \"mine\"\nextends = \"chess\"\nrules.limit = 20\n";

    fn id_of(text: &str) -> GameId {
        Definition::parse(text).unwrap().into()
    }

    #[test]
    fn an_id_carries_its_file_unless_that_is_shipped() {
        for name in Definition::shipped_names() {
            assert_eq!(name.parse::<GameId>().unwrap().to_string(), name);
        }
        let id = id_of(FILE).to_string();
        assert_eq!(unpack(id.strip_prefix("mine.1").unwrap()).unwrap(), FILE);
    }

    #[test]
    fn ids_are_in_links_and_so_stay_readable() {
        let id = "old.1eJxLyy_KTSyxNeTKS8xNtVXKz0lR4irJLMkBsv1B7NSKktS8lGJbpeKM_PRMJQB8WA_P";
        assert_eq!(GameId::known(id), None);
        assert_eq!(id.parse::<GameId>().unwrap().definition().unwrap().title(), "Old");
    }

    #[test]
    fn a_damaged_id_never_names_another_game() {
        let id = pack(Definition::parse(FILE).unwrap()).unwrap();
        for end in 0..id.len() {
            assert!(id[..end].parse().ok().is_none_or(|game: GameId| game == id_of(FILE)), "{end}");
        }
        let mut endless = ZlibEncoder::new(Vec::new(), Compression::fast());
        endless.write_all(&vec![b'#'; 1 << 20]).unwrap();
        let endless = format!("x.1{}", BASE64_URL_SAFE_NO_PAD.encode(endless.finish().unwrap()));
        assert!(endless.parse::<GameId>().unwrap_err().to_string().contains("bytes in a file"));
    }

    #[test]
    fn the_key_follows_the_rules_and_not_the_comments() {
        assert_eq!(id_of(FILE).key(), id_of(&format!("# Mine\n{FILE}")).key());
        assert_ne!(id_of(FILE).key(), id_of(&FILE.replace("20", "21")).key());
        let switched = "asakura-shogi".parse::<GameId>().unwrap().with_switches("drops=off");
        assert_eq!(GameId::of(switched.unwrap()).to_string(), "asakura-shogi");
    }
}
