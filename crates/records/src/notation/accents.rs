//! Comparing the words of Vietnamese notation, whose accents may be characters of their own.
//!
//! Unicode's tables for this would be a fifth of the npm package, and a few letters need them.

/// Each accent, the letters that have it, and the same letters without it.
const ACCENTS: [(char, &str, &str); 6] = [
    ('\u{300}', "ềùì", "êui"),
    ('\u{301}', "áấếóốớ", "aâêoôơ"),
    ('\u{302}', "âêô", "aeo"),
    ('\u{303}', "ãĩữỹ", "aiưy"),
    ('\u{31B}', "ơư", "ou"),
    ('\u{323}', "ạậịọợ", "aâioơ"),
];

pub(super) fn is_mark(c: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&c)
}

/// Each letter in lower case, with its accents as a set of bits.
pub(super) fn letters(word: &str) -> impl Iterator<Item = (char, u128)> {
    let bit = |mark: char| 1 << (u32::from(mark) - 0x300);
    let mut chars = word.chars().flat_map(char::to_lowercase).peekable();
    std::iter::from_fn(move || {
        let (mut letter, mut marks) = (chars.next()?, 0);
        while let Some((mark, plainer)) = take_accent(letter) {
            (letter, marks) = (plainer, marks | bit(mark));
        }
        while let Some(mark) = chars.next_if(|&c| is_mark(c)) {
            marks |= bit(mark);
        }
        Some((letter, marks))
    })
}

fn take_accent(letter: char) -> Option<(char, char)> {
    if letter.is_ascii() {
        return None;
    }
    ACCENTS.iter().find_map(|&(mark, with, without)| {
        let (_, plainer) = with.chars().zip(without.chars()).find(|pair| pair.0 == letter)?;
        Some((mark, plainer))
    })
}
