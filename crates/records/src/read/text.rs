//! Text files, in which games of several formats may follow one another.

use super::draft::{Draft, Place};
use super::guess::Assumed;
use super::move_text::{self, Habits};
use super::window::{LOOKAHEAD, Window};
use super::{Cause, dhtmlxq, excerpt, json, xml};
use crate::notation::Cursor;

const HTML: [&str; 8] =
    ["<html", "<!doctype html", "<body", "<div", "<p>", "<span", "<script", "<table"];

/// Parses the game that begins at an offset, and returns it with the offset of its end.
type Markup = fn(&str, usize) -> (Option<Draft>, usize);

pub(super) enum Syntax {
    Games {
        habits: Habits,
        begins_in_json: bool,
    },
    /// DhtmlXQ within a web page, of which the rest is not looked at.
    Page,
    DhtmlXqMoves,
}

impl Syntax {
    pub fn of(window: &mut Window, assumed: &Assumed) -> Result<Self, Cause> {
        loop {
            let text = trim_start(window.rest());
            let is_page = is_web_page(text);
            if is_page && dhtmlxq::is_dhtmlxq(text) {
                return Ok(Self::Page);
            }
            if dhtmlxq::is_bare_list(text) {
                return Ok(Self::DhtmlXqMoves);
            }
            if !is_page && text.starts_with("<?xml") && !xml::is_record(text) {
                return Err(Cause::OtherFormat("an XML document"));
            }
            let habits = Habits::of(text, &assumed.start);
            let begins_in_json = json::is_json(text);
            // A web page can run on for long before its game.
            if !(is_page && window.grow()) {
                return Ok(Self::Games { habits, begins_in_json });
            }
        }
    }

    /// The first game of `text`, and the bytes that it takes up.
    pub fn parse(&self, text: &str, assumed: &Assumed, is_first: bool) -> (Option<Draft>, usize) {
        let (habits, in_json) = match *self {
            Self::Games { habits, begins_in_json } => (habits, begins_in_json),
            Self::Page => return dhtmlxq::parse(text, 0),
            Self::DhtmlXqMoves => return dhtmlxq::parse_bare_list(text),
        };
        // Where the next game in markup begins, unless move text comes before it.
        let next = |from: usize| {
            let is_markup = markup_of(&text[from..], in_json).is_some();
            let (draft, length) = if is_markup {
                (None, 0)
            } else {
                move_text::parse(&text[from..], habits, assumed)
            };
            (draft, from + length)
        };
        let (draft, start) = next(0);
        if draft.is_some() {
            return (draft, start);
        }
        let markup = markup_of(&text[start..], in_json);
        let (draft, mut end) = markup.map_or((None, start), |parse| parse(text, start));
        let Some(mut draft) = draft else {
            // Of a file that has nothing else, the reader says that it has no game.
            let is_lost = (!is_first || end < text.len()) && has_words(&text[..start]);
            return (is_lost.then(|| leftover(&text[..start])), end);
        };
        skip(&mut draft, text, 0..start);
        if let (None, after) = next(end)
            && after == text.len()
        {
            skip(&mut draft, text, end..after);
            end = after;
        }
        (Some(draft), end)
    }
}

fn is_web_page(text: &str) -> bool {
    let head = || Cursor::new(text).within(LOOKAHEAD).to_ascii_lowercase();
    let has_html = |head: String| HTML.iter().any(|tag| head.contains(tag));
    text.starts_with('<') && !xml::is_record(text) && has_html(head())
}

fn trim_start(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
}

fn markup_of(text: &str, in_json: bool) -> Option<Markup> {
    let text = trim_start(text);
    if json::is_json(text) || in_json && json::opens_object(text) {
        Some(json::parse)
    } else if xml::is_record(text) {
        Some(xml::parse)
    } else {
        dhtmlxq::starts_with_mark(text).then_some(dhtmlxq::parse)
    }
}

/// Whether a game in markup begins here, and not a comment that looks like one.
pub(super) fn starts_markup(text: &str) -> bool {
    dhtmlxq::starts_with_mark(text) || xml::is_record(text) || json::is_game(text)
}

/// Whether there is a letter or a digit outside bare tags, such as `<br>`.
pub(super) fn has_words(text: &str) -> bool {
    let mut pieces = text.split('<');
    let first = pieces.next();
    let after_tags = pieces.map(|piece| match piece.split_once('>') {
        Some((tag, after)) if !tag.contains('=') => after,
        _ => piece,
    });
    first.into_iter().chain(after_tags).any(|piece| piece.contains(char::is_alphanumeric))
}

/// Reports a part of a game's text that is not read, unless it says nothing.
pub(super) fn skip(draft: &mut Draft, text: &str, part: std::ops::Range<usize>) {
    let (end, skipped) = (part.end, trim_start(&text[part]));
    if has_words(skipped) {
        draft.log.warn(Place::at(end - skipped.len()), Cause::Skipped(excerpt(skipped)));
    }
}

fn leftover(text: &str) -> Draft {
    let mut draft = Draft::default();
    let skipped = trim_start(text);
    draft.abandon(Place::at(text.len() - skipped.len()), Cause::Skipped(excerpt(skipped)));
    draft
}

/// Where a game seems to begin, for going on after one that was too large to read.
pub(super) fn find_game(text: &str) -> Option<usize> {
    let mut at = 0;
    text.split_inclusive('\n').find_map(|line| {
        at += line.len();
        let rest = &text[at..];
        let opens = move_text::starts_with_tag(rest) && !move_text::starts_with_tag(line)
            || ["[DhtmlXQ]", "1. ", "FORMAT"].iter().any(|start| rest.starts_with(start))
            || xml::is_record(rest)
            || json::is_game(rest);
        opens.then_some(at)
    })
}
