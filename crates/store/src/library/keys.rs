//! Text as the library compares it.
//!
//! Keys are stored, so a change to what they fold needs a migration.

use std::collections::HashMap;
use std::sync::LazyLock;

use hanconv::RawDictionary;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Character by character, so that a part of a name folds as it does within the name.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    let first = |text: &str| text.chars().next();
    let pairs = RawDictionary::TSCharacters.iter();
    pairs.filter_map(|(traditional, simple)| first(traditional).zip(first(simple))).collect()
});

/// Without case, width or accents, and in simplified characters.
pub(super) fn folded(text: &str) -> impl Iterator<Item = char> {
    let letters = text.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c));
    letters.map(|c| match c {
        // The Vietnamese đ has no decomposition.
        'đ' => 'd',
        _ if c.is_ascii() => c,
        _ => SIMPLIFIED.get(&c).copied().unwrap_or(c),
    })
}

/// Without case, width, accents or spaces, and in simplified characters.
pub fn search_key(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_ascii_lowercase();
    }
    folded(text).filter(|c| !(c.is_whitespace() || c.is_control())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_compared_without_case_width_accents_spaces_or_script() {
        assert_eq!(search_key("Đặng Hữu Trang"), "danghuutrang");
        assert_eq!(search_key("ＨＵ Rong Hua"), search_key("Hu Ronghua"));
        for (one, other) in [
            ("呂\u{3000}欽", "吕钦"),
            ("許銀川", "许银川"),
            ("於幼華", "于幼华"),
            ("楊官璘", "杨官璘"),
            ("瀋陽 團體錦標賽", "沈阳团体锦标赛"),
        ] {
            assert_eq!(search_key(one), other);
        }
    }

    #[test]
    fn the_table_of_characters_is_the_one_that_stored_keys_were_made_with() {
        let sum: u64 = SIMPLIFIED.iter().map(|(&from, &to)| u64::from(from) * u64::from(to)).sum();
        assert_eq!(sum, 16_218_785_701_264);
    }
}
