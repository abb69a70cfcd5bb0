//! PGN and its looser kin: WXF files, pasted move lists and lists of FENs.
//!
//! They shade into one another, so one parser reads them all. It takes a line at a time: facts
//! about the game, prose, or tokens. Whatever it cannot place and might be a move, it reports.

mod enclosed;
mod header;
mod one_per_line;
mod prose;
mod token;
mod variations;

use std::ops::ControlFlow::{self, Break, Continue};

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Side};

pub(crate) use self::header::{is_name_char, starts_with_tag};
use self::token::Token;
use self::variations::Variations;
use super::draft::{Draft, Place, Start, Step};
use super::window::LOOKAHEAD;
use super::{Cause, excerpt};
use crate::notation::{Cursor, Pattern};
use crate::tags::{parse_result, result_text, usual_name};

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

    /// Reads a labelled line or a line of a WXF header, if this is one.
    fn read_facts(&mut self, start: usize) -> ControlFlow<usize, bool> {
        if !self.cursor.peek().is_some_and(char::is_alphabetic) {
            return Continue(false);
        }
        let head = self.cursor.line_within(512);
        let keyword = || header::keyword_facts(head).filter(|_| self.habits.has_wxf_headers);
        let (name, is_labelled) = match (header::labelled(head), keyword()) {
            (Some(("FEN", _)), _) => return Continue(false),
            (Some(("Red" | "Black", value)), _) if prose::is_only_moves(Cursor::new(value)) => {
                return Continue(false);
            }
            (Some((name, _)), _) => (name, true),
            (None, Some(facts)) => (facts[0].0, false),
            (None, None) => return Continue(false),
        };
        let opens_game = matches!(name, "Title" | "Event" | "Format" | "FEN");
        if self.draft.has_moves() && name != "Result" {
            // Among the moves, `红方：…` is a remark.
            let is_next =
                self.is_over || self.follows_blank_line && name != "Annotator" || opens_game;
            return if is_next { Break(start) } else { Continue(false) };
        }
        if self.is_game && opens_game && self.draft.tags.get(name).is_some() {
            return Break(start);
        }
        let mut line = self.cursor.take_line();
        while is_labelled && let Some((name, rest)) = header::labelled(line) {
            let value;
            (value, line) = header::split_value(rest);
            self.draft.set_field(name, value);
        }
        for (name, value) in
            header::keyword_facts(line).filter(|_| !is_labelled).unwrap_or_default()
        {
            self.draft.set_field(name, value);
        }
        Continue(true)
    }

    fn read_fen(&mut self, start: usize) -> ControlFlow<usize, bool> {
        let startpos =
            |ahead: &mut Cursor<'a>| ahead.eat_word("position startpos").then_some("startpos");
        let Some(fen) = self.cursor.attempt(header::fen).or_else(|| self.cursor.attempt(startpos))
        else {
            return Continue(false);
        };
        if self.draft.has_moves() || self.draft.tags.get("FEN").is_some_and(|fen| !fen.is_empty()) {
            return Break(start);
        }
        self.draft.set_tag("FEN", fen);
        (self.draft.start_offset, self.is_game) = (Some(start), true);
        // What follows on the line is moves, or else the position's name.
        let is_named = prose::is_prose(self.cursor, false);
        if is_named {
            let name = self
                .cursor
                .take_line()
                .trim_matches(|c: char| c.is_whitespace() || ",，\"".contains(c));
            self.lines.add_comment(&mut self.draft, name);
        }
        Continue(true)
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

    fn end_moves(&mut self, at: usize, result: Option<GameResult>, written: &str) {
        if self.lines.is_in_variation() {
            return self
                .lines
                .add_comment(&mut self.draft, if result.is_some() { written } else { "" });
        }
        self.keep_prose();
        self.is_over = self.is_game;
        let tagged = self.draft.tags.get("Result").map(parse_result);
        match (tagged, result) {
            (None | Some(Some(None)), Some(_)) => self.draft.set_tag("Result", result_text(result)),
            (Some(None), Some(_)) => {
                let stated = self.draft.tags.get("Result").unwrap_or_default().to_owned();
                self.draft.set_tag("ResultText", &stated);
                self.draft.set_tag("Result", result_text(result));
            }
            (Some(Some(Some(tag))), Some(ending)) if tag != ending => {
                let cause =
                    Cause::ResultsDiffer { tag: tag.to_string(), ending: ending.to_string() };
                self.draft.log.warn(Place::at(at), cause);
            }
            _ => {}
        }
    }

    fn add_tag(&mut self, start: Cursor, tag: header::Tag) -> Flow {
        let at = self.offset(start);
        if self.draft.has_moves() || self.is_over || self.repeats_tags(start, tag.name) {
            return Break(at);
        }
        let name = self.draft.tag_name(tag.name);
        let value = tag.value();
        if !value.is_empty() || self.draft.tags.get(name).is_none() {
            self.draft.set_tag(name, &value);
        }
        if name == "FEN" {
            self.draft.start_offset = Some(at);
        }
        if !tag.is_closed {
            let message =
                format!("the tag {} is not closed; took the rest of its line", excerpt(name));
            self.draft.log.warn(Place::at(at), Cause::Malformed(message));
        }
        (self.is_game, self.has_pgn_tags) = (true, true);
        Continue(())
    }

    /// Whether the tags from here on belong to another game, although this one has had no moves.
    fn repeats_tags(&self, start: Cursor, name: &str) -> bool {
        let tags = &self.draft.tags;
        let is_known = |name: &str| tags.get(usual_name(name).unwrap_or(name)).is_some();
        if !self.is_game {
            return false;
        }
        if self.follows_blank_line {
            let block = start
                .within(LOOKAHEAD)
                .lines()
                .map_while(|line| header::tag(&mut Cursor::new(line.trim())));
            return block.map(|tag| tag.name).any(is_known);
        }
        let is_first_again = tags.len() > 1
            && tags.iter().next().is_some_and(|(first, _)| first.eq_ignore_ascii_case(name));
        is_first_again && tags.get("FEN").is_some()
            || name.eq_ignore_ascii_case("FEN") && is_known(name)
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
