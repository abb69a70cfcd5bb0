//! What players are called.

use serde::{Deserialize, Serialize};

use super::players::{BySide, Player};

pub const MOST_NAME_CHARS: usize = 60;

/// A side without a name is shown by its kind of player, in the user's language.
pub type Names = BySide<Option<String>>;

/// `text` as one plain line, or `None` if nothing is left of it.
pub fn tidy_name(text: &str) -> Option<String> {
    let turns_text_around = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || turns_text_around(c);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join(" "))
}

/// As [`tidy_name`], cut to the longest that a name may be.
pub fn shortened_name(text: &str) -> Option<String> {
    tidy_name(&tidy_name(text)?.chars().take(MOST_NAME_CHARS).collect::<String>())
}

/// The JSON in a game's `red` and `black` columns.
#[derive(Serialize, Deserialize)]
pub(super) struct NamedPlayer {
    #[serde(flatten)]
    pub player: Player,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[test]
fn a_name_is_one_plain_line() {
    assert_eq!(tidy_name(" 许\t甲\r\n\u{202E}<b>\"O'Neil\"\0").unwrap(), "许 甲 <b>\"O'Neil\"");
    assert_eq!(tidy_name(" \u{3000}\n"), None);
    assert_eq!(shortened_name(&"马 ".repeat(99)).unwrap().chars().count(), MOST_NAME_CHARS - 1);
}
