//! Finding a file's format from its content.

use std::io::{self, Read};

use chuhe_rules::AnyPosition;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::binary::read_game_file;
use super::draft::Draft;
use super::window::Window;
use super::{Cause, Input, cbl, cbr, dhtmlxq, json, move_text, old_cbl, xqf};
use crate::Encoding;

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

pub(super) enum Syntax {
    MoveText(move_text::Habits),
    DhtmlXq,
    DhtmlXqMoves,
    Json,
}

/// Where a reader's drafts come from.
pub(super) enum Source<'a> {
    Unopened(Input<'a>),
    Binary(Box<dyn Iterator<Item = Draft> + Send + 'a>),
    Text(Box<Window<'a>>, Syntax),
}

impl<'a> Source<'a> {
    pub fn next_draft(
        &mut self,
        encoding: Option<Encoding>,
        assumed: &AnyPosition,
    ) -> Option<Draft> {
        match self {
            Self::Unopened(input) => {
                let input = std::mem::replace(input, Box::new(io::empty()));
                *self = Self::open(input, encoding, assumed)
                    .unwrap_or_else(|cause| Self::one(Draft::failed(cause)));
                self.next_draft(encoding, assumed)
            }
            Self::Binary(drafts) => drafts.next(),
            Self::Text(window, Syntax::MoveText(habits)) => {
                window.next_game(&mut |text| move_text::parse(text, *habits))
            }
            Self::Text(window, Syntax::DhtmlXq) => window.next_game(&mut dhtmlxq::parse),
            Self::Text(window, Syntax::DhtmlXqMoves) => {
                window.next_game(&mut dhtmlxq::parse_bare_list)
            }
            Self::Text(window, Syntax::Json) => window.next_game(&mut json::parse),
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

    fn open(
        mut input: Input<'a>,
        encoding: Option<Encoding>,
        assumed: &AnyPosition,
    ) -> Result<Self, Cause> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(Cause::from_io)?;
        let mut input: Input<'a> = Box::new(io::Cursor::new(head.clone()).chain(input));
        if let Some((_, name)) = OTHER_FORMATS.iter().find(|(magic, _)| head.starts_with(magic)) {
            return Err(Cause::OtherFormat(name));
        }
        Ok(if xqf::is_xqf(&head) {
            Self::one(xqf::parse(read_game_file(input)?)?)
        } else if head.starts_with(cbr::SIGNATURE) {
            Self::one(cbr::parse(&read_game_file(input)?)?)
        } else if head.starts_with(cbl::SIGNATURE) {
            Self::Binary(Box::new(cbl::Library::open(input)?))
        } else if head.starts_with(old_cbl::SIGNATURE) {
            Self::Binary(Box::new(old_cbl::Library::open(input)?))
        } else {
            let mut encoding = encoding.map(Encoding::codec);
            if let Some(utf16) = utf16_of(&head) {
                input =
                    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(utf16)).build(input));
                encoding = Some(UTF_8);
            } else if is_binary(&head) {
                return Err(Cause::NoGame);
            }
            let mut window = Window::new(input, encoding);
            let syntax = syntax_of(&mut window, assumed);
            Self::Text(window.into(), syntax)
        })
    }
}

fn utf16_of(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(head) {
        return (encoding != UTF_8).then_some(encoding);
    }
    // Without a mark, the ASCII characters show the order of the bytes.
    let ascii_units = |unit: fn([u8; 2]) -> u16| {
        let units = head.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        units.filter(|unit| matches!(unit, 0x0A | 0x20..0x7F)).count()
    };
    let (little, big) = (ascii_units(u16::from_le_bytes), ascii_units(u16::from_be_bytes));
    let shows = |these: usize, others: usize| these > 4 * others && these > head.len() / 16;
    (shows(little, big).then_some(UTF_16LE)).or(shows(big, little).then_some(UTF_16BE))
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

fn syntax_of(window: &mut Window, assumed: &AnyPosition) -> Syntax {
    loop {
        let text = window.rest().trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        if json::is_json(text) {
            return Syntax::Json;
        }
        if !move_text::starts_with_tag(text) && dhtmlxq::is_dhtmlxq(text) {
            return Syntax::DhtmlXq;
        }
        if dhtmlxq::is_bare_list(text) {
            return Syntax::DhtmlXqMoves;
        }
        // A web page can run on for long before its game.
        let habits = move_text::Habits::of(text, assumed);
        if !(text.starts_with('<') && window.grow()) {
            return Syntax::MoveText(habits);
        }
    }
}
