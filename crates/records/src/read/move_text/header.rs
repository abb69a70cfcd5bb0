//! The ways of stating facts about a game: PGN tags, labelled lines, WXF keywords and bare FENs.

use std::borrow::Cow;

use crate::notation::{Cursor, fold};
use crate::tags::usual_name;

/// How far into a line a label or a FEN is looked for.
const REACH: usize = 512;
/// How far a tag's value may run on over line ends.
const BROKEN_VALUE_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    escaped_value: &'a str,
    pub is_closed: bool,
}

impl<'a> Tag<'a> {
    /// Only `\"` and `\\` are escapes, since writers leave the backslashes of paths bare.
    pub fn value(&self) -> Cow<'a, str> {
        if !self.escaped_value.contains('\\') {
            return self.escaped_value.into();
        }
        let parts: Vec<_> =
            self.escaped_value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect();
        parts.join("\\").into()
    }
}

pub(crate) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '=' | ':' | '.')
}

/// Takes `[Name ` and returns the name.
fn tag_name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.eat('[').then_some(())?;
    cursor.skip_blanks();
    let name = cursor.eat_while(is_name_char);
    let is_apart = !cursor.eat_while(|c| c == ' ').is_empty();
    let is_quoted = cursor.peek() == Some('"');
    (!name.is_empty() && (is_quoted || is_apart && usual_name(name).is_some())).then_some(name)
}

pub(crate) fn starts_with_tag(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    cursor.skip_blanks();
    tag_name(&mut cursor).is_some()
}

pub(super) fn tag<'a>(cursor: &mut Cursor<'a>) -> Option<Tag<'a>> {
    let name = tag_name(cursor)?;
    // Curly quotes are plain text within a value that straight ones enclose.
    let quotes: &[char] =
        if cursor.rest().starts_with('"') { &['"'] } else { &['"', '“', '”', '＂'] };
    let is_quoted = cursor.eat('"');
    if is_quoted && let Some(escaped_value) = quoted_value(cursor, quotes) {
        return Some(Tag { name, escaped_value, is_closed: true });
    }
    let line = cursor.take_line().trim_end();
    let inside = line.strip_suffix([']', '］']);
    let escaped_value = inside.unwrap_or(line).trim_end_matches(quotes);
    Some(Tag { name, escaped_value, is_closed: inside.is_some() && !is_quoted })
}

/// A value ends at a quote that a bracket follows, so quotes within it need no escape.
fn quoted_value<'a>(cursor: &mut Cursor<'a>, quotes: &[char]) -> Option<&'a str> {
    let body = cursor.rest();
    // An escaped quote serves if the line has no other: `[Site "C:\games\"]`.
    let mut escaped_end = None;
    let mut end = None;
    for (at, mark) in body.match_indices(|c| c == '\n' || quotes.contains(&c)) {
        let mut after = Cursor::new(&body[at + mark.len()..]);
        if mark == "\n" {
            if escaped_end.is_some() || at > BROKEN_VALUE_BYTES || starts_with_tag(after.rest()) {
                break;
            }
            continue;
        }
        after.skip_blanks();
        if after.eat(']') {
            let backslashes = body[..at].bytes().rev().take_while(|&byte| byte == b'\\').count();
            if backslashes % 2 == 0 {
                end = Some((at, after));
                break;
            }
            escaped_end = Some((at, after));
        }
    }
    let (length, after) = end.or(escaped_end)?;
    *cursor = after;
    Some(&body[..length])
}

/// The tag named by a line such as `红    方：张三`, and what follows the colon.
pub(super) fn labelled(line: &str) -> Option<(&'static str, &str)> {
    let (label, value) = split_at_colon(line, 24)?;
    let label: String = label.chars().map(fold).filter(|&c| c != ' ').collect();
    Some((usual_name(&label)?, value))
}

fn split_at_colon(text: &str, within_chars: usize) -> Option<(&str, &str)> {
    let (at, colon) = text.char_indices().take(within_chars).find(|&(_, c)| fold(c) == ':')?;
    Some((&text[..at], &text[at + colon.len_utf8()..]))
}

/// Parts a value from a further Chinese label on its line: `张三  耗时：2分`.
pub(super) fn split_value(text: &str) -> (&str, &str) {
    let starts_label = |at: usize| {
        let label = split_at_colon(text[at..].trim_start(), 7).map(|(label, _)| label);
        label.is_some_and(|label| {
            !label.is_empty() && label.chars().all(|c| ('一'..='鿿').contains(&c))
        })
    };
    let mut gaps = text.char_indices().take(REACH).filter(|&(_, c)| c.is_whitespace());
    text.split_at(gaps.find(|&(at, _)| starts_label(at)).map_or(text.len(), |(at, _)| at))
}

/// The facts on a line of a WXF file's header, such as `RED name ; 1200 ;;`.
pub(super) fn keyword_facts(line: &str) -> Option<Vec<(&'static str, &str)>> {
    let mut cursor = Cursor::new(line);
    cursor.skip_blanks();
    let keyword = cursor.eat_while(|c| c.is_ascii_alphabetic());
    cursor.peek().is_none_or(|c| c == ' ').then_some(())?;
    let value = cursor.rest();
    let player = |names: [&'static str; 2]| names.into_iter().zip(value.split(';')).collect();
    Some(match keyword.to_ascii_uppercase().as_str() {
        "FORMAT" => vec![("Format", value)],
        "GAME" => vec![("Title", value)],
        "RED" => player(["Red", "RedElo"]),
        "BLACK" => player(["Black", "BlackElo"]),
        _ => vec![(usual_name(keyword)?, value)],
    })
}

/// Whether what stands before a FEN on its line says only that one follows, or counts it.
pub(super) fn announces_fen(before: &str) -> bool {
    let is_label = |word: &str| ["", "position"].contains(&word) || usual_name(word) == Some("FEN");
    before.split(|c: char| !c.is_alphabetic()).all(is_label)
}

/// Whether a line begins with rows of any letters.
pub(super) fn starts_with_board(mut cursor: Cursor) -> bool {
    let board = cursor.eat_while(|c| c.is_ascii_alphanumeric() || "/+~".contains(c));
    board.contains('/') && board.contains(char::is_alphabetic) && !board.starts_with('/')
}

/// Takes a line up to the end of a FEN that stands early in it, and returns the FEN.
pub(super) fn fen<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let line = cursor.line_within(REACH);
    // Fewer rows than a board has, so that a damaged FEN is reported and not taken for prose.
    let has_rows = |text: &str| text.matches('/').count() + text.matches('／').count() > 6;
    has_rows(line).then_some(())?;
    let start = loop {
        let start = *cursor;
        let word = cursor.eat_while(|c| c.is_ascii_alphanumeric() || c == '/');
        let is_wordy =
            word.split(['/', '／']).filter(|row| !(1..=11).contains(&row.chars().count())).count()
                > 1;
        if has_rows(word) && !is_wordy && word.chars().any(char::is_alphabetic) {
            break start;
        }
        let is_past = cursor.rest().as_ptr() >= line[line.len()..].as_ptr();
        cursor.take(|c| (!is_past && !"\n{[;".contains(c)).then_some(()))?;
    };
    cursor.attempt(|ahead| {
        ahead.skip_blanks();
        ahead.eat('[').then_some(())?;
        ahead.eat_while(|c| c.is_ascii_alphabetic() || c == '-');
        ahead.eat(']').then_some(())
    });
    let mut field = |fits: fn(&str) -> bool| {
        let take = |ahead: &mut Cursor| {
            ahead.skip_blanks();
            let word = ahead.eat_while(|c| !" \n,;\"".contains(c));
            (!word.is_empty() && fits(&word.chars().map(fold).collect::<String>())).then_some(())
        };
        cursor.attempt(take).is_some()
    };
    field(|word| {
        ["w", "r", "b", "-b", "red", "black"].iter().any(|side| side.eq_ignore_ascii_case(word))
    });
    while field(|word| word.bytes().all(|byte| byte == b'-')) {}
    let is_counter = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    if field(is_counter) {
        field(is_counter);
    }
    Some(start.until(*cursor))
}
