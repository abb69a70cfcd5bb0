//! The languages in which Chuhe writes about games.

use std::fmt;
use std::str::FromStr;

/// A language of comments and reports. It parses from its BCP 47 tag, and displays as that.
///
/// ```
/// let language: chuhe_records::Language = "zh-hant".parse()?;
/// assert_eq!(language.pick(&["Draw", "和棋", "和棋", "引き分け", "무승부", "Hòa"]), &"和棋");
/// # Ok::<(), chuhe_records::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh-Hans`
    SimplifiedChinese,
    /// `zh-Hant`
    TraditionalChinese,
    /// `ja`
    Japanese,
    /// `ko`
    Korean,
    /// `vi`
    Vietnamese,
}

/// A tag that names none of the languages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not one of the languages {tags}", tags = TAGS.join(", "))]
pub struct UnknownLanguage(String);

const TAGS: &[&str] = &["en", "zh-Hans", "zh-Hant", "ja", "ko", "vi"];

impl Language {
    /// Every language, in the order of the columns of a table of phrases.
    pub const ALL: &'static [Self] = &[
        Self::English,
        Self::SimplifiedChinese,
        Self::TraditionalChinese,
        Self::Japanese,
        Self::Korean,
        Self::Vietnamese,
    ];

    /// This language's column of a row that is in the order of [`ALL`](Self::ALL), or the first
    /// column if the row is too short. It panics on an empty row.
    pub fn pick<T>(self, row: &[T]) -> &T {
        row.get(self as usize).unwrap_or(&row[0])
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(TAGS[*self as usize])
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let has_tag = |language: &Self| language.pick(TAGS).eq_ignore_ascii_case(tag);
        Self::ALL.iter().copied().find(has_tag).ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}
