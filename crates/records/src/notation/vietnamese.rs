//! Vietnamese notation: the Chinese scheme in letters, `P2-5`, or in words, `Pháo 2 bình 5`.

use chuhe_rules::{Move, Position, Role};

use super::relative::{Direction, Letters, Place, Relative, Style};
use super::{Cursor, accents, glyphs, relative_scan};

/// Each meaning with its sign, and then its words. `Tg` must be tried before `T`.
type Words<T> = [(T, &'static str, &'static [&'static str])];

const ROLES: &Words<Role> = &[
    (Role::General, "Tg", &["tướng", "soái", "soai"]),
    (Role::Advisor, "S", &["sĩ", "sỹ", "si"]),
    (Role::Elephant, "T", &["tượng", "tịnh"]),
    (Role::Horse, "M", &["mã", "ma"]),
    (Role::Chariot, "X", &["xe", "xa"]),
    (Role::Cannon, "P", &["pháo", "phao"]),
    (Role::Soldier, "B", &["binh", "tốt", "tot", "chốt"]),
];
const PLACES: &Words<Place> = &[
    (Place::Front, "t", &["trước", "truoc", "tiền"]),
    (Place::Middle, "g", &["giữa", "giua"]),
    (Place::Rear, "s", &["sau", "hậu"]),
];
const DIRECTIONS: &Words<Direction> = &[
    (Direction::Forward, ".", &["tấn", "tiến", "tan", "tien"]),
    (Direction::Back, "/", &["thoái", "thối", "lùi", "thoai", "lui"]),
    (Direction::Sideways, "-", &["bình", "binh"]),
];

fn sign<T: Copy>(cursor: &mut Cursor, words: &Words<T>) -> Option<T> {
    words.iter().find(|(_, sign, _)| cursor.eat_word(sign)).map(|row| row.0)
}

/// Takes a word and the blanks after it. Its accents may be characters of their own.
fn word<T: Copy>(cursor: &mut Cursor, words: &Words<T>) -> Option<T> {
    cursor.attempt(|ahead| {
        let mut letters = Cursor::new(ahead.within(24));
        let written = letters.eat_while(|c| c.is_alphabetic() || accents::is_mark(c));
        let is_written = |spelling: &&str| accents::letters(spelling).eq(accents::letters(written));
        let row = words.iter().find(|(.., spellings)| spellings.iter().any(is_written))?;
        ahead.advance(written.len());
        ahead.skip_blanks();
        Some(row.0)
    })
}

pub(crate) fn scan_signs(cursor: &mut Cursor) -> Option<Relative> {
    // `b4` may be a whole move in algebraic notation.
    let is_capital = cursor.peek()?.is_ascii_uppercase();
    let role = sign(cursor, ROLES)?;
    let (mut place, mut file) = (sign(cursor, PLACES), cursor.take(glyphs::number));
    if let (None, Some(first)) = (place, file) {
        place = sign(cursor, PLACES);
        if let (None, Role::Soldier) = (place, role)
            && let Some(second) = cursor.take(glyphs::number)
        {
            (place, file) = (Some(Place::Ordinal(first)), Some(second));
        }
    }
    let spaced = |ahead: &mut Cursor| {
        ahead.eat(' ').then(|| sign(ahead, DIRECTIONS).filter(|_| ahead.eat(' ')))?
    };
    let direction = sign(cursor, DIRECTIONS).or_else(|| spaced(cursor).filter(|_| is_capital))?;
    finish(cursor, role, place, file, direction).filter(|_| cursor.peek() != Some('/'))
}

pub(crate) fn scan_words(cursor: &mut Cursor) -> Option<Relative> {
    cursor.peek().filter(|c| "XMPTSBCHG".contains(c.to_ascii_uppercase()))?;
    let before = word(cursor, PLACES);
    let role = word(cursor, ROLES)?;
    let (place, file) = (before.or_else(|| word(cursor, PLACES)), cursor.take(glyphs::number));
    cursor.skip_blanks();
    let place = place.or_else(|| word(cursor, PLACES));
    let direction = word(cursor, DIRECTIONS).or_else(|| sign(cursor, DIRECTIONS))?;
    cursor.skip_blanks();
    finish(cursor, role, place, file, direction)
}

fn finish(
    cursor: &mut Cursor,
    role: Role,
    place: Option<Place>,
    file: Option<u8>,
    direction: Direction,
) -> Option<Relative> {
    let amount = cursor.take(glyphs::number).filter(|_| place.is_some() || file.is_some())?;
    let style = Style { letters: Some(Letters::Vietnamese), ..Style::default() };
    Some(Relative { role, place, file, direction, amount, style })
}

/// What a text that was scanned as WXF means in Vietnamese, where `P` is a cannon, `B` a soldier,
/// `.` forward and `-` sideways.
pub(crate) fn reread(text: Relative) -> Relative {
    let role = if text.role == Role::Soldier { Role::Cannon } else { Role::Soldier };
    let is_dot = text.direction == Direction::Sideways;
    Relative {
        role,
        direction: if is_dot { Direction::Forward } else { Direction::Sideways },
        ..text
    }
}

pub(crate) fn write(text: &mut String, position: &impl Position, role: Role, mv: Move) {
    let Some(from) = mv.from() else { return };
    let described = Relative::describe(position, role, from, mv.to()).by_file(position, from);
    let in_signs = spell(described, false);
    // `P5.4` is also a soldier's move in WXF.
    let as_wxf = relative_scan::scan(&mut Cursor::new(&in_signs));
    let is_taken = as_wxf.is_some_and(|other| other.fits_legal_move(position));
    text.push_str(&if is_taken { spell(described, true) } else { in_signs });
}

fn spell(text: Relative, in_words: bool) -> String {
    fn name<T: PartialEq>(words: &Words<T>, meant: T, in_words: bool) -> Option<String> {
        let row = words.iter().find(|row| row.0 == meant)?;
        Some(if in_words { row.2[0] } else { row.1 }.to_owned())
    }
    let parts = [
        name(ROLES, text.role, in_words).map(|name| name[..1].to_ascii_uppercase() + &name[1..]),
        match text.place {
            Some(Place::Ordinal(n)) => Some(n.to_string()),
            place => place.and_then(|place| name(PLACES, place, in_words)),
        },
        text.file.map(|file| file.to_string()),
        name(DIRECTIONS, text.direction, in_words),
        Some(text.amount.to_string()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(if in_words { " " } else { "" })
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn read_back<T: Copy + PartialEq + std::fmt::Debug>(words: &Words<T>) {
        for &(meant, _, spellings) in words {
            for spelling in spellings {
                let apart: Vec<char> = spelling.nfd().collect();
                // Windows-1258 joins some accents to their letters, and not others.
                for split in 0..=apart.len() {
                    let (joined, rest) = apart.split_at(split);
                    let text: String = joined.iter().copied().nfc().chain(rest.to_vec()).collect();
                    for text in [text.to_uppercase(), text] {
                        assert_eq!(word(&mut Cursor::new(&text), words), Some(meant), "{text:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn words_are_read_however_their_accents_are_stored() {
        read_back(ROLES);
        read_back(PLACES);
        read_back(DIRECTIONS);
        assert_eq!(word(&mut Cursor::new("ha\u{302}\u{323}u"), PLACES), Some(Place::Rear));
        assert_eq!(word(&mut Cursor::new("xe\u{308}"), ROLES), None);
    }
}
