//! Taking in tags, header lines, FENs and results, and deciding when they begin the next game.

use std::ops::ControlFlow::{self, Break, Continue};

use chuhe_rules::referee::GameResult;

use super::{Flow, Parser, header, prose};
use crate::notation::Cursor;
use crate::read::draft::Place;
use crate::read::window::LOOKAHEAD;
use crate::read::{Cause, Flaw, excerpt};
use crate::tags::{parse_result, result_text, usual_name};

impl<'a> Parser<'a> {
    /// Reads a labelled line or a line of a WXF header, if this is one.
    pub(super) fn read_facts(&mut self, start: usize) -> ControlFlow<usize, bool> {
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
        self.remarks.settle();
        let mut line = self.cursor.take_line();
        while is_labelled && let Some((name, rest)) = header::labelled(line) {
            let value;
            (value, line) = header::split_value(rest);
            self.draft.state_field(name, value, start);
        }
        if is_labelled {
            let end = self.offset(self.cursor);
            self.add_prose(end - line.len()..end);
        }
        for (name, value) in
            header::keyword_facts(line).filter(|_| !is_labelled).unwrap_or_default()
        {
            self.draft.state_field(name, value, start);
        }
        Continue(true)
    }

    pub(super) fn read_fen(&mut self, start: usize) -> ControlFlow<usize, bool> {
        let startpos =
            |ahead: &mut Cursor<'a>| ahead.eat_word("position startpos").then_some("startpos");
        let Some(fen) = self.cursor.attempt(header::fen).or_else(|| self.cursor.attempt(startpos))
        else {
            return Continue(false);
        };
        self.make_way_for_fen(start)?;
        let before = &self.text[start..self.offset(self.cursor) - fen.len()];
        if fen != "startpos" && !header::announces_fen(before) {
            self.add_prose(start..start + before.len());
        }
        self.keep_prose();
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

    /// A game from a file has letters and fields of its own, so its FEN takes the whole line.
    pub(super) fn read_defined_fen(&mut self, start: usize) -> ControlFlow<usize> {
        if header::starts_with_board(self.cursor) {
            self.make_way_for_fen(start)?;
            self.draft.set_tag("FEN", self.cursor.take_line().trim());
            (self.draft.start_offset, self.is_game) = (Some(start), true);
        }
        Continue(())
    }

    /// A FEN after another, or after moves, begins the next game.
    fn make_way_for_fen(&self, start: usize) -> ControlFlow<usize> {
        let has_fen = self.draft.tags.get("FEN").is_some_and(|fen| !fen.is_empty());
        if has_fen || self.draft.has_moves() { Break(start) } else { Continue(()) }
    }

    pub(super) fn end_moves(&mut self, at: usize, result: Option<GameResult>, written: &str) {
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

    pub(super) fn add_tag(&mut self, start: Cursor, tag: header::Tag) -> Flow {
        let at = self.offset(start);
        if self.draft.has_moves() || self.is_over || self.repeats_tags(start, tag.name) {
            return Break(at);
        }
        // Further tags on this line follow this one.
        self.follows_blank_line = false;
        self.keep_prose();
        let name = self.draft.tag_name(tag.name);
        let value = tag.value();
        if !value.is_empty() || self.draft.tags.get(name).is_none() {
            self.draft.state_tag(name, &value, at);
        }
        if name == "FEN" {
            self.draft.start_offset = Some(at);
        }
        if !tag.is_closed {
            self.draft.log.warn(Place::at(at), Flaw::OpenTag(excerpt(name)).into());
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
}
