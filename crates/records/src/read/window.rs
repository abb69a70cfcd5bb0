//! A sliding window of decoded text over a file of any length.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};

use super::draft::Draft;
use super::{Cause, Input, charset};
use crate::limits;

/// How far a parser may look past the end of a game before deciding that it ends there.
pub(super) const LOOKAHEAD: usize = 16 << 10;

const CHUNK: usize = 64 << 10;
const LEAST_FILL: usize = 256 << 10;

/// Finds the first game in a text, and the bytes that it takes up.
pub(super) type Parser<'a> = dyn FnMut(&str) -> (Option<Draft>, usize) + 'a;

/// Lines end in LF here, whatever they end in in the file.
pub(super) struct Window<'a> {
    /// `None` once it is used up.
    input: Option<Input<'a>>,
    /// Why the input ended early.
    failure: Option<io::Error>,
    undecoded: Vec<u8>,
    encoding: Option<&'static Encoding>,
    encoding_is_certain: bool,
    text: String,
    /// Where the last game found lies in `text`; what follows has yet to be parsed.
    game: std::ops::Range<usize>,
    /// The line on which that game starts.
    line: u64,
}

impl<'a> Window<'a> {
    pub fn new(input: Input<'a>, encoding: Option<&'static Encoding>) -> Self {
        let mut window = Self {
            input: Some(input),
            failure: None,
            undecoded: Vec::new(),
            encoding,
            encoding_is_certain: encoding.is_some(),
            text: String::new(),
            game: 0..0,
            line: 1,
        };
        window.grow();
        window
    }

    /// The text that is decoded and not yet parsed.
    pub fn rest(&self) -> &str {
        &self.text[self.game.end..]
    }

    /// The text of the last game found, and the line on which it starts.
    pub fn game(&self) -> (&str, u64) {
        (&self.text[self.game.clone()], self.line)
    }

    /// Parses the next game. If it comes close to the end of the window, the window is doubled and
    /// the game parsed afresh, so that parsers need no state for going on.
    pub fn next_game(&mut self, parse: &mut Parser) -> Option<Draft> {
        loop {
            self.pass_game();
            if self.rest().len() < 2 * LOOKAHEAD {
                self.grow();
            }
            if self.rest().is_empty() {
                return self.failure.take().map(|error| Draft::failed(Cause::from_io(error)));
            }
            let (draft, length) = parse(self.rest());
            if length > limits::GAME_BYTES {
                (self.input, self.text, self.game) = (None, String::new(), 0..0);
                return Some(Draft::failed(Cause::game_too_large()));
            }
            if length + LOOKAHEAD > self.rest().len() && self.grow() {
                continue;
            }
            self.game.end += length;
            if draft.is_some() {
                return draft;
            }
        }
    }

    fn pass_game(&mut self) {
        self.line += count_lines(self.game().0);
        self.game.start = self.game.end;
    }

    /// Decodes about as much again as is at hand. Returns whether there was more to decode.
    pub fn grow(&mut self) -> bool {
        if self.input.is_none() {
            return false;
        }
        self.text.drain(..self.game.end);
        self.game = 0..0;
        let held = self.text.len();
        let wanted = (2 * held).clamp(LEAST_FILL, limits::GAME_BYTES + 2 * LOOKAHEAD);
        while self.text.len() < wanted && self.input.is_some() {
            self.decode_chunk();
        }
        self.text.len() > held
    }

    fn decode_chunk(&mut self) {
        let Some(input) = &mut self.input else { return };
        let mut bytes = std::mem::take(&mut self.undecoded);
        match input.take(CHUNK as u64).read_to_end(&mut bytes) {
            Ok(CHUNK) => match safe_cut(&bytes) {
                0 => return self.undecoded = bytes,
                cut => self.undecoded = bytes.split_off(cut),
            },
            ended => (self.input, self.failure) = (None, ended.err()),
        }
        if self.encoding_is_certain || bytes.is_ascii() {
            return self.append(&bytes, self.encoding.unwrap_or(UTF_8));
        }
        let usual = *self.encoding.get_or_insert_with(|| charset::guess(&bytes, None));
        if usual == UTF_8 && std::str::from_utf8(&bytes).is_ok() {
            return self.append(&bytes, UTF_8);
        }
        // Files are often joined end to end, whatever the encoding of each.
        for game in split_before_tags(&bytes) {
            let encoding = charset::guess(game, self.encoding);
            self.encoding = Some(encoding);
            self.append(game, encoding);
        }
    }

    fn append(&mut self, bytes: &[u8], encoding: &'static Encoding) {
        let (text, _) = encoding.decode_without_bom_handling(bytes);
        let mut pieces = text.split('\r').peekable();
        while let Some(piece) = pieces.next() {
            self.text.push_str(piece);
            if pieces.peek().is_some_and(|next| !next.starts_with('\n')) {
                self.text.push('\n');
            }
        }
    }
}

pub(super) fn count_lines(text: &str) -> u64 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u64
}

/// A late place between two characters, and not between CR and LF; 0 to wait for more.
fn safe_cut(bytes: &[u8]) -> usize {
    let tail = bytes.len().saturating_sub(CHUNK);
    let last = |test: fn(u8) -> bool| (tail + 1..bytes.len()).rfind(|&at| test(bytes[at]));
    // In GB18030 and Big5, only bytes from `0` upwards can continue a character.
    (last(|byte| byte == b'\n').map(|at| at + 1))
        .or_else(|| last(|byte| byte < b'0'))
        .unwrap_or(if bytes.len() > limits::GAME_BYTES { bytes.len() } else { 0 })
}

/// Cuts before each line that opens a block of tags.
fn split_before_tags(bytes: &[u8]) -> Vec<&[u8]> {
    let (mut parts, mut start, mut at, mut among_tags) = (Vec::new(), 0, 0, true);
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let is_tag = line.starts_with(b"[");
        if is_tag && !among_tags || line.starts_with("\u{FEFF}".as_bytes()) {
            parts.push(&bytes[start..at]);
            start = at;
        }
        among_tags = is_tag || line.starts_with("\u{FEFF}[".as_bytes());
        at += line.len();
    }
    parts.push(&bytes[start..]);
    parts
}
