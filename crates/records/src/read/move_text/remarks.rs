//! Keeping prose, which has no braces around it, as comments.

use std::ops::Range;

use super::token::{self, Token};
use super::{Parser, starts_with_tag};
use crate::notation::Cursor;
use crate::read::draft::Place;
use crate::read::{Cause, dhtmlxq, excerpt, start};

/// More lines of prose than this after a move are not a footer.
const FOOTER_LINES: usize = 1000;

/// How the lines begin with which XQWizard advertises itself below every game that it saves.
const ADVERTISING: [&str; 5] = ["欢迎访问", "歡迎訪問", "推荐用", "推薦用", "http"];

/// The prose since the last move or tag.
#[derive(Default)]
pub(super) struct Remarks {
    pending: Vec<Range<usize>>,
    /// Where the part of it begins that would be the heading of a game that followed.
    next_heading: Option<usize>,
    /// Whether this game began with prose.
    has_heading: bool,
    first_unreported: Option<Range<usize>>,
    /// Whether a rule of `=` has been drawn below the moves.
    pub is_below_rule: bool,
}

impl Remarks {
    /// Notes that the prose so far belongs to this game.
    pub fn settle(&mut self) {
        (self.next_heading, self.is_below_rule) = (None, false);
    }

    pub fn note_blank_line(&mut self) {
        self.next_heading = self.next_heading.filter(|_| self.has_heading);
    }
}

impl Parser<'_> {
    /// Takes a line of prose, up to any game that a joined file begins in it.
    pub(super) fn read_prose(&mut self, start: usize) {
        let line = self.cursor.line();
        let ends_in_bracket = line.trim_end().ends_with(']');
        let opens_game = |&at: &usize| {
            ends_in_bracket && starts_with_tag(&line[at..])
                || dhtmlxq::starts_with_mark(&line[at..])
        };
        let length =
            line.match_indices('[').map(|(at, _)| at).find(opens_game).unwrap_or(line.len());
        self.cursor.advance(length);
        let Remarks { next_heading, has_heading, .. } = &mut self.remarks;
        if !self.is_game {
            *has_heading = true;
        } else if self.follows_blank_line || *has_heading && next_heading.is_none() {
            *next_heading = Some(start);
        }
        if !(self.remarks.is_below_rule && ADVERTISING.iter().any(|words| line.starts_with(words)))
        {
            self.add_prose(start..start + length);
        }
    }

    pub(super) fn add_prose(&mut self, span: Range<usize>) {
        let text = self.text;
        let is_gap = |gap: &str| !gap.contains(|c: char| c == '\n' || c.is_alphanumeric());
        match self.remarks.pending.last_mut() {
            Some(last) if text.get(last.end..span.start).is_some_and(is_gap) => last.end = span.end,
            _ => self.remarks.pending.push(span),
        }
        if self.remarks.pending.len() > FOOTER_LINES {
            self.keep_prose();
        }
    }

    /// Makes a comment of the prose so far, since the game goes on after it.
    pub(super) fn keep_prose(&mut self) {
        self.comment_on(self.is_among_moves());
    }

    /// Keeps the prose after the game, which was to end at `end`, and returns where it does end.
    pub(super) fn end_prose(&mut self, end: usize) -> usize {
        let end = self.remarks.next_heading.filter(|_| end < self.text.len()).unwrap_or(end);
        self.remarks.pending.retain(|span| span.start < end);
        self.comment_on(false);
        // With neither a move nor a position, the prose may stand for the moves.
        let is_empty = !self.draft.has_moves() && start::stated_fen(&self.draft.tags).is_none();
        if let Some(span) = self.remarks.first_unreported.take().filter(|_| is_empty) {
            self.draft
                .log
                .warn(Place::at(span.start), Cause::TextAmongMoves(excerpt(&self.text[span])));
        }
        end
    }

    /// Prose that may hold moves is reported too; with `is_suspect`, all of it is.
    fn comment_on(&mut self, is_suspect: bool) {
        self.remarks.settle();
        for span in self.remarks.pending.drain(..) {
            let (place, text) =
                (self.lines.place(span.start), self.text[span.clone()].trim_matches(is_blank));
            let says_something = |c: char| {
                c.is_alphanumeric() || c != char::REPLACEMENT_CHARACTER && token::may_be_piece(c)
            };
            if !text.contains(says_something) || is_empty_field(text) {
                continue;
            }
            self.lines.add_comment(&mut self.draft, text);
            let first = token::next(&mut Cursor::new(text)).1;
            let is_numbered =
                matches!(first, Token::Number { dotted: true, .. } | Token::Digits(_));
            if is_suspect || is_numbered || token::mentions_move(text) {
                self.draft.log.warn(place, Cause::TextAmongMoves(excerpt(text)));
            } else {
                self.remarks.first_unreported.get_or_insert(span);
            }
        }
    }
}

fn is_blank(c: char) -> bool {
    crate::notation::fold(c) == ' '
}

/// `来源：`, from a form that was not filled in.
fn is_empty_field(text: &str) -> bool {
    text.ends_with([':', '：']) && !text.contains(' ') && text.chars().nth(8).is_none()
}
