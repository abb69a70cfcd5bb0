//! Finding a file's format from its content.

use std::io::{self, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::binary::read_game_file;
use super::decoder::{Decoder, Guessed, Stated, Utf8};
use super::draft::Draft;
use super::guess::Assumed;
use super::text::Syntax;
use super::window::Window;
use super::{Cause, Input, cbl, cbr, charset, dhtmlxq, move_text, old_cbl, xqf};
use crate::Charset;

const HEAD_BYTES: u64 = 4096;

/// Files that people take for records, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 9] = [
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"Rar!\x1A", "a RAR archive"),
    (b"7z\xBC\xAF", "a 7z archive"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"%PDF-", "a PDF document"),
    (b"\xD0\xCF\x11\xE0", "an office document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
];

type Opener<'a> = fn(Input<'a>, Option<Charset>, &Assumed) -> Result<Source<'a>, Cause>;

/// Where a reader's drafts come from.
pub(super) enum Source<'a> {
    Unopened(Input<'a>, Opener<'a>),
    Binary(Box<dyn Iterator<Item = Draft> + Send + 'a>),
    Text(Box<Window<'a>>, Syntax),
}

impl<'a> Source<'a> {
    pub fn next_draft(
        &mut self,
        charset: Option<Charset>,
        assumed: &Assumed,
        is_first: bool,
    ) -> Option<Draft> {
        match self {
            Self::Unopened(input, open) => {
                let input = std::mem::replace(input, Box::new(io::empty()));
                *self = open(input, charset, assumed)
                    .unwrap_or_else(|cause| Self::one(Draft::failed(cause)));
                self.next_draft(charset, assumed, is_first)
            }
            Self::Binary(drafts) => drafts.next(),
            Self::Text(window, syntax) => {
                window.next_game(|text| syntax.parse(text, assumed, is_first))
            }
        }
    }

    /// The text of the last draft, and the line on which it starts.
    pub fn last_text(&self) -> (&str, u64) {
        match self {
            Self::Text(window, _) => window.game(),
            _ => ("", 0),
        }
    }

    fn one(draft: Draft) -> Self {
        Self::Binary(Box::new(std::iter::once(draft)))
    }

    fn text(input: Input<'a>, decoder: Box<dyn Decoder>, assumed: &Assumed) -> Result<Self, Cause> {
        let mut window = Window::new(input, decoder);
        let syntax = Syntax::of(&mut window, assumed)?;
        Ok(Self::Text(window.into(), syntax))
    }

    /// For what was a string.
    pub fn open_text(
        input: Input<'a>,
        _: Option<Charset>,
        assumed: &Assumed,
    ) -> Result<Self, Cause> {
        match peek(input)? {
            (head, _) if is_binary(&head) => Err(Cause::NoGame),
            (_, input) => Self::text(input, Box::new(Utf8), assumed),
        }
    }

    pub fn open_file(
        input: Input<'a>,
        stated: Option<Charset>,
        assumed: &Assumed,
    ) -> Result<Self, Cause> {
        let (head, mut input) = peek(input)?;
        Ok(if xqf::is_xqf(&head) {
            Self::one(xqf::parse(read_game_file(input)?)?)
        } else if head.starts_with(cbr::SIGNATURE) {
            Self::one(cbr::parse(&read_game_file(input)?)?)
        } else if head.starts_with(cbl::SIGNATURE) {
            Self::Binary(Box::new(cbl::Library::open(input)?))
        } else if head.starts_with(old_cbl::SIGNATURE) {
            Self::Binary(Box::new(old_cbl::Library::open(input)?))
        } else {
            let mut encoding = stated.map(|charset| charset.0);
            // The window cuts at ASCII bytes, which mean something else in these encodings.
            let unlike_ascii = encoding.filter(|encoding| !encoding.is_ascii_compatible());
            if let Some(wide) = charset::utf16_of(&head).or(unlike_ascii) {
                input = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(wide)).build(input));
                encoding = Some(UTF_8);
            } else if is_binary(&head) {
                return Err(Cause::NoGame);
            }
            match encoding {
                Some(encoding) => Self::text(input, Box::new(Stated(encoding)), assumed)?,
                None => Self::text(input, Box::<Guessed>::default(), assumed)?,
            }
        })
    }
}

/// The first bytes and the whole input, unless those show that it holds no record.
fn peek(mut input: Input) -> Result<(Vec<u8>, Input), Cause> {
    let mut head = Vec::new();
    input.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(Cause::from_io)?;
    match OTHER_FORMATS.iter().find(|(magic, _)| head.starts_with(magic)) {
        Some((_, name)) => Err(Cause::OtherFormat(name)),
        None => Ok((head.clone(), Box::new(io::Cursor::new(head).chain(input)))),
    }
}

fn is_binary(head: &[u8]) -> bool {
    // Tags and comments may hold anything.
    let start = String::from_utf8_lossy(head);
    if move_text::starts_with_tag(&start) || dhtmlxq::is_dhtmlxq(&start) {
        return false;
    }
    // Text may be padded with zeros.
    let length = head.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let controls =
        head[..length].iter().filter(|&&byte| byte < b' ' && !byte.is_ascii_whitespace());
    controls.count() > 2 + length / 20
}
