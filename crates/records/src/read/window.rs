//! A sliding window of decoded text over a file of any length.

use std::io::{self, Read};

use super::decoder::Decoder;
use super::draft::{Draft, Place};
use super::{Cause, Flaw, Input, text};
use crate::limits;

/// How far a parser may look past the end of a game before deciding that it ends there.
pub(super) const LOOKAHEAD: usize = 16 << 10;

const CHUNK: usize = 64 << 10;
const LEAST_FILL: usize = 256 << 10;

/// Lines end in LF here, whatever they end in in the file.
pub(super) struct Window<'a> {
    /// `None` once it is used up.
    input: Option<Input<'a>>,
    /// Why the input ended early.
    failure: Option<io::Error>,
    undecoded: Vec<u8>,
    decoder: Box<dyn Decoder>,
    /// Whether any bytes have been replaced in decoding.
    has_bad_bytes: bool,
    /// Whether the text begins within a game that was too large to read.
    is_overrun: bool,
    text: String,
    /// Where the last game found lies in `text`; what follows has yet to be parsed.
    game: std::ops::Range<usize>,
    /// The line on which that game starts.
    line: u64,
}

impl<'a> Window<'a> {
    pub fn new(input: Input<'a>, decoder: Box<dyn Decoder>) -> Self {
        let mut window = Self {
            input: Some(input),
            failure: None,
            undecoded: Vec::new(),
            decoder,
            has_bad_bytes: false,
            is_overrun: false,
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
    /// `parse` finds the first game in a text, and the bytes that it takes up.
    pub fn next_game(&mut self, parse: impl Fn(&str) -> (Option<Draft>, usize)) -> Option<Draft> {
        if std::mem::take(&mut self.is_overrun) {
            self.pass_rest_of_game();
        }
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
                self.is_overrun = self.input.is_some() && length + LOOKAHEAD > self.rest().len();
                let blank = self.rest().len() - self.rest().trim_start().len();
                self.game.end += length;
                let mut draft = Draft::default();
                draft.abandon(Place::at(blank), Cause::game_too_large());
                return Some(draft);
            }
            if length + LOOKAHEAD > self.rest().len() && self.grow() {
                continue;
            }
            self.game.end += length;
            if let Some(mut draft) = draft {
                if self.has_bad_bytes
                    && let Some(at) = self.game().0.find(char::REPLACEMENT_CHARACTER)
                {
                    draft.log.warn(Place::at(at), Flaw::BadBytes.into());
                }
                return Some(draft);
            }
        }
    }

    fn pass_rest_of_game(&mut self) {
        // The game may have ended with the last line that was parsed.
        let parsed = self.game().0;
        let last_line = parsed.trim_end().rfind('\n').filter(|at| parsed.len() - at < LOOKAHEAD);
        self.game.end = last_line.map_or(self.game.end, |at| self.game.start + at + 1);
        loop {
            self.pass_game();
            let has_more = self.grow();
            if let Some(start) = text::find_game(self.rest()) {
                return self.game.end += start;
            }
            let seen = self.rest().len().saturating_sub(if has_more { LOOKAHEAD } else { 0 });
            self.game.end += (0..=seen).rfind(|&at| self.rest().is_char_boundary(at)).unwrap_or(0);
            if !has_more {
                return;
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
        self.decoder.decode(&bytes, &mut |text, has_errors| {
            self.has_bad_bytes |= has_errors;
            let mut pieces = text.split('\r').peekable();
            while let Some(piece) = pieces.next() {
                self.text.push_str(piece);
                if pieces.peek().is_some_and(|next| !next.starts_with('\n')) {
                    self.text.push('\n');
                }
            }
        });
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
