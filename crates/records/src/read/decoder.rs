//! Turning each chunk of a file into text.
//!
//! The kinds are apart so that a program which reads only text links no encoding's tables.

use encoding_rs::{Encoding, UTF_8};

use super::charset;

/// Takes some text, and whether any bytes were replaced in it.
type Append<'a> = &'a mut dyn FnMut(&str, bool);

pub(super) trait Decoder: Send {
    fn decode(&mut self, bytes: &[u8], append: Append);
}

pub(super) struct Utf8;

impl Decoder for Utf8 {
    fn decode(&mut self, bytes: &[u8], append: Append) {
        match str::from_utf8(bytes) {
            Ok(text) => append(text, false),
            Err(_) => append(&String::from_utf8_lossy(bytes), true),
        }
    }
}

pub(super) struct Stated(pub &'static Encoding);

impl Decoder for Stated {
    fn decode(&mut self, bytes: &[u8], append: Append) {
        let (text, has_errors) = self.0.decode_without_bom_handling(bytes);
        append(&text, has_errors);
    }
}

/// With the encoding that the file has had so far.
#[derive(Default)]
pub(super) struct Guessed(Option<&'static Encoding>);

impl Decoder for Guessed {
    fn decode(&mut self, bytes: &[u8], append: Append) {
        if bytes.is_ascii() {
            return Stated(self.0.unwrap_or(UTF_8)).decode(bytes, append);
        }
        let usual = *self.0.get_or_insert_with(|| charset::of_file(bytes));
        if usual == UTF_8
            && let Ok(text) = str::from_utf8(bytes)
        {
            return append(text, false);
        }
        let games = split_before_games(bytes);
        for (game, encoding) in games.iter().zip(charset::of_games(&games, usual)) {
            self.0 = Some(encoding);
            Stated(encoding).decode(game, append);
        }
    }
}

/// Cuts before each line with which a file may have begun.
fn split_before_games(bytes: &[u8]) -> Vec<&[u8]> {
    const MARK: &[u8] = "\u{FEFF}".as_bytes();
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    let (mut among_tags, mut has_moves) = (true, false);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let is_tag = line.strip_prefix(MARK).unwrap_or(line).starts_with(b"[");
        let is_first_move = line.trim_ascii_start().starts_with(b"1.");
        let opens_file =
            [MARK, b"[DhtmlXQ]", b"<?xml", b"FORMAT"].iter().any(|head| line.starts_with(head));
        if opens_file || is_tag && !among_tags || is_first_move && has_moves {
            parts.push(&bytes[start..at]);
            (start, has_moves) = (at, false);
        }
        (among_tags, has_moves) = (is_tag, has_moves || is_first_move);
        at += line.len();
    }
    parts.push(&bytes[start..]);
    parts
}
