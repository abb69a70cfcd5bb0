//! PGN and its looser kin: WXF files, pasted move lists and lists of FENs.
//!
//! They shade into one another, so one parser reads them all. It takes a line at a time: facts
//! about the game, prose, or tokens. Whatever it cannot place and might be a move, it reports.

mod enclosed;
mod facts;
mod header;
mod one_per_line;
mod prose;
mod token;
mod variations;

use std::ops::ControlFlow::{self, Break, Continue};

use chuhe_rules::{AnyPosition, Side};

pub(crate) use self::header::{is_name_char, starts_with_tag};
use self::token::Token;
use self::variations::Variations;
use super::draft::{Draft, Place, Start, Step};
use super::window::LOOKAHEAD;
use super::{Cause, excerpt};
use crate::notation::{Cursor, Pattern};

/// More lines of prose than this after a move are not a footer.
const FOOTER_LINES: usize = 1000;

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

pub(super) fn parse(text: &str, habits: Habits) -> (Option<Draft>, usize) {
    let mut parser = Parser::new(text, habits);
    let length = loop {
        if let Break(end) = parser.read_line() {
            break end;
        }
    };
    (parser.finish(), length)
}

/// `Break` carries the offset at which the game ends.
type Flow = ControlFlow<usize>;

struct Parser<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    habits: Habits,
    draft: Draft,
    lines: Variations,
    /// Whether there is more than prose and labelled lines, which alone make no game.
    is_game: bool,
    has_pgn_tags: bool,
    /// Whether a result or the like has been passed.
    is_over: bool,
    follows_blank_line: bool,
    last_number: u32,
    /// Lines of prose since the last move. They are a comment if the moves go on, or else a footer.
    prose: Vec<(usize, &'a str)>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, habits: Habits) -> Self {
        Self {
            text,
            cursor: Cursor::new(text),
            habits,
            draft: Draft::default(),
            lines: Variations::default(),
            is_game: false,
            has_pgn_tags: false,
            is_over: false,
            follows_blank_line: false,
            last_number: 0,
            prose: Vec::new(),
        }
    }

    fn offset(&self, cursor: Cursor) -> usize {
        self.text.len() - cursor.rest().len()
    }

    fn is_among_moves(&self) -> bool {
        self.draft.has_moves() && !self.is_over
    }

    fn read_line(&mut self) -> Flow {
        self.cursor.skip_blanks();
        let start = self.offset(self.cursor);
        let first = self.cursor.peek();
        if !matches!(first, None | Some('\n' | '[' | '{' | ';')) {
            let is_taken = self.read_facts(start)? || self.read_fen(start)?;
            if !is_taken && prose::is_prose(self.cursor, self.is_among_moves()) {
                let line = self.cursor.take_line();
                self.add_prose(start, line);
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
            let (start, token) = token::next(&mut self.cursor);
            let at = self.offset(start);
            let is_first = matches!(previous, Token::LineEnd);
            match token {
                Token::Move(pattern) => self.add_move(at, pattern)?,
                Token::Number { value, dotted } => self.note_number(at, value, dotted, is_first)?,
                Token::Ellipsis
                    if !self.draft.has_moves() && matches!(previous, Token::Number { .. }) =>
                {
                    self.draft.first_mover = Some(Side::Black);
                }
                Token::Ellipsis => {}
                Token::Nag(nag) if !self.is_over => self.lines.add_nag(&mut self.draft, nag),
                Token::Nag(_) => {}
                // A bullet.
                Token::Result(None) if at == line_start && prose::is_only_moves(self.cursor) => {}
                Token::Result(result) => self.end_moves(at, result, start.until(self.cursor)),
                Token::Comment(comment) => self.add_comment(at, comment),
                Token::Tag(tag) => self.add_tag(start, tag)?,
                Token::Semicolon => {
                    let is_glued =
                        matches!(previous, Token::Move(_)) && before.until(start).is_empty();
                    if !(is_glued && prose::is_only_moves(self.cursor)) {
                        let text = self.cursor.take_line().trim();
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
                Token::Word(word) => {
                    let is_numbered = matches!(previous, Token::Number { dotted: true, .. });
                    self.add_word(at, word, is_numbered)?;
                }
                Token::LineEnd => return Continue(()),
                Token::End => return Break(at),
            }
            previous = token;
        }
    }

    fn add_move(&mut self, at: usize, pattern: Pattern) -> Flow {
        if self.is_over && self.draft.has_moves() {
            return Break(at);
        }
        self.keep_prose();
        (self.is_game, self.is_over) = (true, false);
        let step = Step::written(pattern, at, self.offset(self.cursor));
        self.lines.add_move(&mut self.draft, step);
        Continue(())
    }

    /// Numbers are decoration, except that in a list without tags a fresh `1.` is a fresh game.
    fn note_number(&mut self, at: usize, value: u32, dotted: bool, starts_line: bool) -> Flow {
        if !dotted || self.lines.is_in_variation() {
            return Continue(());
        }
        let restarts = value == 1
            && (self.is_over || self.last_number > 1 && starts_line && !self.has_pgn_tags);
        self.last_number = value;
        if restarts && self.draft.has_moves() { Break(at) } else { Continue(()) }
    }

    fn add_word(&mut self, at: usize, word: &'a str, is_numbered: bool) -> Flow {
        if token::is_label(word) {
            return Continue(());
        }
        let is_damaged_move = token::resembles_move(word) || is_numbered && !token::is_ending(word);
        if is_damaged_move && !(self.is_over && self.draft.has_moves()) {
            return self.add_move(at, Pattern::Unreadable);
        }
        self.add_prose(at, word);
        if self.is_among_moves() {
            self.keep_prose();
        }
        Continue(())
    }

    fn add_prose(&mut self, at: usize, text: &'a str) {
        if self.is_among_moves() {
            self.prose.push((at, text));
            if self.prose.len() > FOOTER_LINES {
                self.keep_prose();
            }
        } else {
            self.skip_prose(at, text);
        }
    }

    fn keep_prose(&mut self) {
        for (at, text) in self.prose.drain(..) {
            self.lines.add_comment(&mut self.draft, text.trim());
            self.draft.log.warn(self.lines.place(at), Cause::TextAmongMoves(excerpt(text)));
        }
    }

    fn skip_prose(&mut self, at: usize, text: &str) {
        if token::mentions_move(text) {
            self.draft.log.warn(Place::at(at), Cause::Skipped(excerpt(text)));
        }
    }

    fn add_comment(&mut self, at: usize, comment: enclosed::Comment) {
        self.lines.add_comment(&mut self.draft, comment.text);
        if !comment.is_closed {
            let cause = Cause::malformed("a comment is never closed, so moves may be lost in it");
            self.draft.log.fail(self.lines.place(at), cause);
        }
    }

    fn open_parenthesis(&mut self, at: usize) {
        let holds_moves = self.is_among_moves() && !prose::is_prose(self.cursor, false);
        match if holds_moves { None } else { self.cursor.attempt(enclosed::aside) } {
            Some(text) if self.is_among_moves() => self.lines.add_comment(&mut self.draft, text),
            Some(text) => self.skip_prose(at, text),
            None if self.is_among_moves() => self.lines.open(&mut self.draft, at),
            None => {}
        }
    }

    fn finish(mut self) -> Option<Draft> {
        for (at, text) in std::mem::take(&mut self.prose) {
            self.skip_prose(at, text);
        }
        self.lines.finish(&mut self.draft);
        if !self.is_game {
            self.draft.start = Start::Missing;
        }
        (self.is_game || self.draft.log.has_error()).then_some(self.draft)
    }
}
