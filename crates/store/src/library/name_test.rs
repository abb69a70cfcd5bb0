//! What a search asks of a name.

use super::keys::search_key;
use crate::error::Error;

const MOST_WORDS: usize = 100;
const QUOTES: [char; 6] = ['"', '“', '”', '＂', '「', '」'];

/// Words that are each a part of the name, or else all of the name between quotation marks.
pub struct NameTest {
    pub(super) words: Vec<String>,
    pub(super) is_whole: bool,
}

impl NameTest {
    pub fn new(text: &str) -> Result<Self, Error> {
        let quoted = text.trim().strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
        Ok(match quoted.map(search_key).filter(|name| !name.is_empty()) {
            Some(name) => Self { words: vec![name], is_whole: true },
            None => Self { words: words(text)?, is_whole: false },
        })
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes the name's [`search_key`].
    pub fn passes(&self, key: &str) -> bool {
        self.words.iter().all(|word| if self.is_whole { key == word } else { key.contains(word) })
    }
}

/// The search key of each word.
pub(super) fn words(text: &str) -> Result<Vec<String>, Error> {
    let keys = text.split_whitespace().map(search_key);
    let words: Vec<_> = keys.filter(|word| !word.is_empty()).collect();
    if words.len() > MOST_WORDS {
        return Err(Error::Refused(format!("a search takes at most {MOST_WORDS} words")));
    }
    Ok(words)
}
