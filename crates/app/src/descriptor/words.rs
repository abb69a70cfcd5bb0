//! What a game, its sides and its pieces are called, from `words.tsv`. Translations are
//! model-written.

use chuhe_rules::{Role, Side, Variant};
use serde::Serialize;

pub(super) const TABLE: &str = include_str!("words.tsv");

/// English, Simplified Chinese, Traditional Chinese, Japanese, Korean, Vietnamese.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Phrase([&'static str; 6]);

impl Phrase {
    fn untranslated(english: &'static str) -> Self {
        Self([english; 6])
    }
}

/// A row is a game or `any`, a key, and a phrase. What has no row keeps its English name.
#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) Variant);

impl Words {
    pub(super) fn own(self, key: &str) -> Option<Phrase> {
        row(self.0.name(), key)
    }

    pub(super) fn title(self) -> Phrase {
        self.own("title").unwrap_or(Phrase::untranslated(self.0.name()))
    }

    pub(super) fn side(self, side: Side) -> Phrase {
        let name = self.0.side_name(side);
        row("any", name).unwrap_or(Phrase::untranslated(name))
    }

    /// East Asian names may differ by side: 帥 and 將.
    pub(super) fn piece(self, role: Role, side: Option<Side>) -> Phrase {
        let owner = side.map_or("either", |side| ["red", "black"][side.index()]);
        let keys = [format!("{owner} {role}"), role.to_string()];
        let rows = [self.0.name(), "any"].map(|game| keys.iter().find_map(|key| row(game, key)));
        rows.into_iter().flatten().next().unwrap_or(Phrase::untranslated(role.name()))
    }
}

fn row(game: &str, key: &str) -> Option<Phrase> {
    let start = format!("{game}\t{key}\t");
    let texts = TABLE.lines().find_map(|line| line.strip_prefix(&start))?.split('\t');
    Vec::from_iter(texts).try_into().ok().map(Phrase)
}
