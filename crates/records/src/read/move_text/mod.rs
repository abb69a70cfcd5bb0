//! PGN and its looser kin: WXF files, pasted move lists and lists of FENs.
//!
//! They shade into one another, so one parser reads them all. It takes a line at a time: facts
//! about the game, prose, or tokens. Prose becomes a comment, and is reported if it might be moves.

mod enclosed;
mod facts;
mod header;
mod number;
mod one_per_line;
mod prose;
mod remarks;
mod token;
mod variations;

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use chuhe_rules::{AnyPosition, Side};

pub(crate) use self::header::{is_name_char, starts_with_tag};
use self::remarks::Remarks;
use self::token::Token;
use self::variations::Variations;
use super::draft::{Draft, Start, Step};
use super::guess::{self, Assumed};
use super::numbering::Number;
use super::window::LOOKAHEAD;
use super::{Cause, Flaw, dhtmlxq, excerpt, text};
use crate::notation::{Cursor, Pattern};

/// What holds for all the games of a file.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    has_wxf_headers: bool,
    has_game_per_line: bool,
}

impl Habits {
    pub fn of(head: &str, start: &AnyPosition) -> Self {
        let head = Cursor::new(head).within(LOOKAHEAD);
        let opens_moves =
            |line: &str| matches!(token::next(&mut Cursor::new(line)).1, Token::MovesBegin);
        let is_tagged = starts_with_tag(head);
        Self {
            has_wxf_headers: !is_tagged
                && (head.contains("START{") || head.lines().any(opens_moves)),
            has_game_per_line: !is_tagged && one_per_line::is_one_per_line(head, start),
        }
    }
}

pub(super) fn parse(text: &str, habits: Habits, assumed: &Assumed) -> (Option<Draft>, usize) {
    let mut parser = Parser::new(text, habits, assumed);
    let length = loop {
        if let Break(end) = parser.read_line() {
            break end;
        }
    };
    let length = parser.end_prose(length);
    (parser.finish(), length)
}

/// `Break` carries the offset at which the game ends.
type Flow = ControlFlow<usize>;

struct Parser<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    habits: Habits,
    assumed: &'a Assumed,
    draft: Draft,
    lines: Variations,
    /// Whether there is more than prose and labelled lines, which alone make no game.
    is_game: bool,
    has_pgn_tags: bool,
    /// Whether a result or the like has been passed.
    is_over: bool,
    follows_blank_line: bool,
    last_number: u32,
    /// The number of the move that is to come.
    number: Option<Number>,
    /// Whether the last move was four digits.
    is_in_digits: bool,
    remarks: Remarks,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, habits: Habits, assumed: &'a Assumed) -> Self {
        Self {
            text,
            cursor: Cursor::new(text),
            habits,
            assumed,
            draft: Draft::default(),
            lines: Variations::default(),
            is_game: false,
            has_pgn_tags: false,
            is_over: false,
            follows_blank_line: false,
            last_number: 0,
            number: None,
            is_in_digits: false,
            remarks: Remarks::default(),
        }
    }

    fn offset(&self, cursor: Cursor) -> usize {
        self.text.len() - cursor.rest().len()
    }

    fn is_among_moves(&self) -> bool {
        self.draft.has_moves() && !self.is_over
    }

    /// Whether it is a game from a file, whose moves the usual patterns don't fit.
    #[inline]
    fn has_coordinates(&self) -> bool {
        #[cfg(feature = "definitions")]
        if super::defined::applies(&self.draft.tags, self.assumed) {
            return true;
        }
        false
    }

    fn read_line(&mut self) -> Flow {
        self.cursor.skip_blanks();
        let start = self.offset(self.cursor);
        let first = self.cursor.peek();
        match first {
            None | Some(';') => {}
            Some('\n') => self.remarks.note_blank_line(),
            Some('[' | '{' | '<') if text::starts_markup(self.cursor.rest()) => {
                return Break(start);
            }
            Some('{') => {}
            Some('=')
                if self.is_game && self.cursor.line().trim().bytes().all(|sign| sign == b'=') =>
            {
                self.remarks.is_below_rule = true;
            }
            Some('[') if starts_with_tag(self.cursor.rest()) => {}
            Some(_) if self.has_coordinates() => self.read_defined_fen(start)?,
            Some(first) => {
                let is_taken = first != '[' && (self.read_facts(start)? || self.read_fen(start)?);
                if !is_taken && prose::is_prose(self.cursor, self.is_among_moves()) {
                    self.read_prose(start);
                }
            }
        }
        self.read_tokens(start)?;
        self.follows_blank_line = first == Some('\n');
        if self.habits.has_game_per_line && self.draft.has_moves() {
            return Break(self.offset(self.cursor));
        }
        Continue(())
    }

    fn read_tokens(&mut self, line_start: usize) -> Flow {
        let mut previous = Token::LineEnd;
        loop {
            let before = self.cursor;
            let next =
                if self.has_coordinates() { token::next_or_coordinates } else { token::next };
            let (start, token) = next(&mut self.cursor);
            let at = self.offset(start);
            let written = start.until(self.cursor);
            let is_numbered = matches!(previous, Token::Number { dotted: true, .. });
            match token {
                Token::Move(pattern) => self.add_move(at..at + written.len(), pattern)?,
                Token::Number { value, dotted } => self.note_number(at, value, dotted, previous)?,
                Token::Pass => self.add_pass(at, written, is_numbered)?,
                Token::Digits(digits) => self.add_digits(at, digits, previous)?,
                Token::Markup => return Break(at),
                Token::Ellipsis
                    if !self.draft.has_moves() && matches!(previous, Token::Number { .. }) =>
                {
                    self.draft.first_mover = Some(Side::Black);
                }
                Token::Ellipsis => {}
                Token::Nag(nag) => {
                    let is_placed = !self.is_over && self.lines.add_nag(&mut self.draft, nag);
                    if !is_placed && written.starts_with('$') {
                        self.draft.log.warn(self.lines.place(at), Cause::Skipped(excerpt(written)));
                    }
                }
                // A bullet.
                Token::Result(None) if at == line_start && prose::is_only_moves(self.cursor) => {}
                Token::Result(result) => self.end_moves(at, result, written),
                Token::Comment(comment) => self.add_comment(at, comment),
                Token::Tag(tag) => self.add_tag(start, tag)?,
                Token::Semicolon => {
                    let is_glued =
                        matches!(previous, Token::Move(_)) && before.until(start).is_empty();
                    if !(is_glued && prose::is_only_moves(self.cursor)) {
                        let text = self.cursor.take_line().trim();
                        self.remarks.settle();
                        self.lines.add_comment(&mut self.draft, text);
                    }
                }
                Token::Open => self.open_parenthesis(at),
                Token::Close => {
                    let ends_number = matches!(previous, Token::Number { .. });
                    if !self.lines.close(&mut self.draft) && !ends_number && self.is_among_moves() {
                        self.draft.log.warn(self.lines.place(at), Cause::Skipped(")".to_owned()));
                    }
                }
                Token::MovesBegin if self.is_over || self.draft.has_moves() => return Break(at),
                Token::MovesBegin => self.is_game = true,
                Token::MovesEnd => self.is_over = self.is_game,
                Token::Word(word) => self.add_word(at, word, is_numbered)?,
                Token::LineEnd => return Continue(()),
                Token::End => return Break(at),
            }
            previous = token;
        }
    }

    fn add_move(&mut self, span: Range<usize>, pattern: Pattern) -> Flow {
        if self.is_over && self.draft.has_moves() {
            return Break(self.number.map_or(span.start, |number| number.offset));
        }
        self.keep_prose();
        (self.is_game, self.is_over, self.is_in_digits) = (true, false, false);
        let here = self.lines.number(0, false, 0);
        let is_here = |number: &Number| {
            (number.plies, number.in_variation) == (here.plies, here.in_variation)
        };
        self.draft.numbers.extend(self.number.take().filter(is_here));
        self.lines.add_move(&mut self.draft, Step::written(pattern, span.start, span.end));
        Continue(())
    }

    /// In a list without tags, a fresh `1.` is a fresh game.
    fn note_number(&mut self, at: usize, value: u32, dotted: bool, previous: Token) -> Flow {
        let starts_line = matches!(previous, Token::LineEnd);
        let counts_moves = dotted
            || (starts_line || matches!(previous, Token::Open)) && value < 1000
            || self.last_number == 0 && prose::leads_to_move(self.cursor);
        if !counts_moves && self.text[..at].ends_with('=') {
            // The end of a damaged move, which has been reported.
            return Continue(());
        }
        if !counts_moves {
            return self.add_word(at, &self.text[at..self.offset(self.cursor)], false);
        }
        self.number = Some(self.lines.number(value, dotted, at));
        if !dotted || self.lines.is_in_variation() {
            return Continue(());
        }
        let restarts = value == 1
            && (self.is_over || self.last_number > 1 && starts_line && !self.has_pgn_tags);
        self.last_number = value;
        if restarts && self.draft.has_moves() { Break(at) } else { Continue(()) }
    }

    /// Where nobody may pass, dashes stand for a move that is not there, or only part others.
    fn add_pass(&mut self, at: usize, written: &'a str, is_numbered: bool) -> Flow {
        let is_dash = !written.contains(char::is_alphanumeric);
        let displaces_move =
            is_numbered && self.is_among_moves() && prose::leads_to_move(self.cursor);
        if displaces_move || !self.is_over && guess::has_passes(&self.draft, self.assumed) {
            return self.add_move(at..at + written.len(), Pattern::Pass);
        }
        if is_dash && is_numbered && !self.draft.has_moves() {
            self.draft.first_mover = Some(Side::Black);
        }
        if is_dash { Continue(()) } else { self.add_word(at, written, is_numbered) }
    }

    fn add_digits(&mut self, at: usize, digits: &'a str, previous: Token) -> Flow {
        let opens_moves = matches!(previous, Token::LineEnd)
            && !self.draft.has_moves()
            && (digits.len() > 4 || prose::is_more_digits(self.cursor))
            && matches!(dhtmlxq::stored_move(Cursor::new(digits).within(4)), Pattern::Exact(_))
            && self.has_pgn_tags;
        let is_numbered = matches!(previous, Token::Number { dotted: true, .. });
        if !(digits.is_ascii()
            && !self.is_over
            && (is_numbered || self.is_in_digits || opens_moves))
        {
            return self.add_word(at, digits, is_numbered);
        }
        for start in (at..at + digits.len()).step_by(4) {
            self.add_move(start..start + 4, dhtmlxq::stored_move(&self.text[start..start + 4]))?;
        }
        self.is_in_digits = true;
        Continue(())
    }

    fn add_word(&mut self, at: usize, word: &'a str, is_numbered: bool) -> Flow {
        if token::is_label(word) {
            return Continue(());
        }
        let span = at..at + word.len();
        let is_damaged_move = token::resembles_move(word) || is_numbered && !token::is_ending(word);
        if is_damaged_move && !(self.is_over && self.draft.has_moves()) {
            return self.add_move(span, Pattern::Unreadable);
        }
        self.add_prose(span);
        if self.is_among_moves() {
            self.keep_prose();
        }
        Continue(())
    }

    fn add_comment(&mut self, at: usize, comment: enclosed::Comment) {
        self.keep_prose();
        self.lines.add_comment(&mut self.draft, comment.text);
        if !comment.is_closed {
            self.draft.log.fail(self.lines.place(at), Flaw::OpenComment.into());
        }
    }

    fn open_parenthesis(&mut self, at: usize) {
        let inside = enclosed::aside(&mut { self.cursor }).map_or(self.cursor, Cursor::new);
        let holds_moves = self.is_among_moves() && !prose::is_prose(inside, false);
        match if holds_moves { None } else { self.cursor.attempt(enclosed::aside) } {
            Some(text) if self.is_among_moves() => self.lines.add_comment(&mut self.draft, text),
            Some(text) if !text.contains(char::is_alphabetic) && !self.is_over => {}
            Some(_) => self.add_prose(at..self.offset(self.cursor)),
            None if self.is_among_moves() => self.lines.open(&mut self.draft, at),
            None => {}
        }
    }

    fn finish(mut self) -> Option<Draft> {
        // A lone number on a line that is a whole game counts the games.
        if self.habits.has_game_per_line && self.draft.numbers.len() == 1 {
            self.draft.numbers.clear();
        }
        self.lines.finish(&mut self.draft);
        if !self.is_game {
            self.draft.start = Start::Missing;
        }
        (self.is_game || self.draft.log.has_error()).then_some(self.draft)
    }
}
