//! What a game, its sides and its pieces are called, from `words.tsv`. Translations are
//! model-written.

use chuhe_rules::defined::Kind;
use chuhe_rules::{Role, Side};
use chuhe_store::game_id::GameId;
use serde::Serialize;

pub(super) const TABLE: &str = include_str!("words.tsv");

/// English, Simplified Chinese, Traditional Chinese, Japanese, Korean, Vietnamese.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Phrase(pub(super) [&'static str; 6]);

impl Phrase {
    fn untranslated(english: &'static str) -> Self {
        Self([english; 6])
    }
}

/// A row is a game, `any` or `file`, a key, and a phrase. What has no row keeps its English name.
#[derive(Clone, Copy)]
pub(super) struct Words(pub(super) GameId);

impl Words {
    pub(super) fn own(self, key: &str) -> Option<Phrase> {
        // Anyone may give a file the name of a shipped game.
        let is_ours = self.0.definition().is_none_or(|game| game.is_known_by_name());
        row(self.0.rule_set().name(), key).filter(|_| is_ours)
    }

    pub(super) fn title(self) -> Phrase {
        let title = self.0.definition().map_or(self.0.rule_set().name(), |game| game.title());
        self.own("title").unwrap_or(Phrase::untranslated(title))
    }

    pub(super) fn side(self, side: Side) -> Phrase {
        let name = self.0.rule_set().side_name(side);
        row("any", name).unwrap_or(Phrase::untranslated(name))
    }

    /// East Asian names may differ by side: 帥 and 將.
    pub(super) fn piece(self, role: Role, side: Option<Side>) -> Phrase {
        let owner = side.map_or("either", |side| ["red", "black"][side.index()]);
        let keys = [format!("{owner} {role}"), role.to_string()];
        let rows =
            [self.0.variant().name(), "any"].map(|game| keys.iter().find_map(|key| row(game, key)));
        rows.into_iter().flatten().next().unwrap_or(Phrase::untranslated(role.name()))
    }

    /// A file's piece is known by its name and its symbol together: shogi's horse is not xiangqi's.
    pub(super) fn kind(self, kind: &'static Kind, side: Option<Side>) -> Phrase {
        let symbol = kind.symbol(Side::Red);
        if kind.name() == kind.role().name() && "帥仕相傌俥炮兵".contains(symbol) {
            return self.piece(kind.role(), side);
        }
        row("file", &format!("{} {symbol}", kind.name()))
            .unwrap_or(Phrase::untranslated(kind.name()))
    }
}

/// The same as [`Words::kind`] for a file that may have faults, if the piece is a known one.
pub(crate) fn piece_called(name: &str, symbol: &str, role: Option<&str>) -> Option<Phrase> {
    let of_a_file = row("file", &format!("{name} {symbol}")).filter(|_| role != Some(name));
    of_a_file.or_else(|| row("any", name).filter(|_| Role::ALL.iter().any(|it| it.name() == name)))
}

fn row(game: &str, key: &str) -> Option<Phrase> {
    let start = format!("{game}\t{key}\t");
    let texts = TABLE.lines().find_map(|line| line.strip_prefix(&start))?.split('\t');
    Vec::from_iter(texts).try_into().ok().map(Phrase)
}
