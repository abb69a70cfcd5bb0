//! One engine, as it is registered.

use std::path::{Path, PathBuf};

use chuhe_engine::protocol::{Protocol, Ranks};
use chuhe_rules::Variant;
use chuhe_uci::Program;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub name: String,
    /// Absolute. The file leaves it out for an engine in the engines' folder.
    #[serde(skip_serializing_if = "is_unset")]
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// `None` is found by trying, as is the number of the first rank.
    #[serde(with = "protocol")]
    pub protocol: Option<Protocol>,
    #[serde(with = "ranks")]
    pub ranks: Option<Ranks>,
    /// The one game that it plays, if its options don't tell.
    pub variant: Option<Variant>,
    /// In the order in which they are set.
    pub options: Vec<(String, String)>,
    /// For an engine in the engines' folder: the folder that it runs in.
    #[serde(skip)]
    pub found_in: Option<PathBuf>,
}

pub(super) fn is_unset(path: &Path) -> bool {
    path.as_os_str().is_empty()
}

impl Entry {
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        let option = self.options.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        option.map(|(_, value)| value.as_str())
    }

    pub(super) fn program(&self) -> Program {
        let mut program = Program::new(&self.path);
        // Engines look for their networks and books in the folder that they run in.
        let beside = || Some(self.path.canonicalize().ok()?.parent()?.to_owned());
        program.folder = match &self.found_in {
            _ if self.path.is_symlink() => beside(),
            Some(folder) => Some(folder.clone()),
            None => self.path.parent().map(Path::to_owned),
        };
        (program.protocol, program.ranks) = (self.protocol, self.ranks);
        (program.arguments, program.options) = (self.arguments.clone(), self.options.clone());
        program
    }
}

/// Makes a module that writes an optional value by its `name`.
macro_rules! by_name {
    ($module:ident: $type:ty = $all:expr) => {
        mod $module {
            use serde::de::Error;
            use serde::{Deserializer, Serializer};

            use super::*;

            pub fn serialize<S: Serializer>(
                value: &Option<$type>,
                to: S,
            ) -> Result<S::Ok, S::Error> {
                value.map(<$type>::name).serialize(to)
            }

            pub fn deserialize<'de, D: Deserializer<'de>>(
                from: D,
            ) -> Result<Option<$type>, D::Error> {
                let find = |name: String| {
                    let found = $all.into_iter().find(|value| value.name() == name);
                    let known = $all.map(<$type>::name).join(" or ");
                    found.ok_or_else(|| D::Error::custom(format!("expected {known}, not {name:?}")))
                };
                Option::deserialize(from)?.map(find).transpose()
            }
        }
    };
}
by_name!(protocol: Protocol = [Protocol::Uci, Protocol::Ucci]);
by_name!(ranks: Ranks = [Ranks::FromZero, Ranks::FromOne]);
