//! A game as a file states it, before any rule is consulted.

use chuhe_rules::{Move, Point, Setup, Side};

use super::numbering::Number;
use super::{Cause, Flaw, Severity, excerpt};
use crate::layout::{Slots, board_of};
use crate::notation::Pattern;
use crate::tags::{parse_result, usual_name};
use crate::tree::Tree;
use crate::{NodeId, Tags, limits};

/// A move as it was written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub pattern: Pattern,
    /// Where it starts and ends in the game's text; empty in a binary file.
    pub span: [u32; 2],
}

impl Step {
    pub fn written(pattern: Pattern, start: usize, end: usize) -> Self {
        Self { pattern, span: [start as u32, end as u32] }
    }

    pub fn stored(from: Option<Point>, to: Option<Point>) -> Self {
        let mv = from.zip(to).map(|(from, to)| Move::new(from, to));
        Self::written(mv.map_or(Pattern::OffBoard, Pattern::Exact), 0, 0)
    }
}

/// Where in a game a problem lies.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub ply: Option<usize>,
    pub in_variation: bool,
    /// In the game's text.
    pub offset: Option<usize>,
}

impl Place {
    pub const GAME: Self = Self { ply: None, in_variation: false, offset: None };
    pub const START: Self = Self { ply: Some(0), ..Self::GAME };

    pub fn at(offset: usize) -> Self {
        Self { offset: Some(offset), ..Self::GAME }
    }
}

/// The problems of one game, of which only so many warnings are kept.
#[derive(Debug, Default)]
pub(super) struct Log {
    pub listed: Vec<(Severity, Place, Cause)>,
    pub unlisted: usize,
}

impl Log {
    pub fn warn(&mut self, place: Place, cause: Cause) {
        if self.listed.len() < limits::WARNINGS {
            self.listed.push((Severity::Warning, place, cause));
        } else {
            self.unlisted += 1;
        }
    }

    pub fn has_error(&self) -> bool {
        self.listed.iter().any(|known| known.0 == Severity::Error)
    }

    pub fn fail(&mut self, place: Place, cause: Cause) {
        if !self.listed.iter().any(|known| known.2 == cause) {
            self.listed.push((Severity::Error, place, cause));
        }
    }
}

#[derive(Debug, Default)]
pub(super) enum Start {
    /// The `FEN` tag if there is one, or else the usual position.
    #[default]
    Tagged,
    Given(Box<Setup>),
    /// There is no game; the log says why.
    Missing,
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    pub start: Start,
    /// Where the position is stated in the game's text.
    pub start_offset: Option<usize>,
    /// Who moves first, going by the move numbers.
    pub first_mover: Option<Side>,
    pub numbers: Vec<Number>,
    pub tags: Tags,
    pub tree: Tree<Step>,
    /// The text of each move in the order of its node, where the steps have no spans.
    pub move_texts: Vec<String>,
    pub log: Log,
}

impl Draft {
    pub fn failed(cause: Cause) -> Self {
        let mut draft = Self::default();
        draft.abandon(Place::GAME, cause);
        draft
    }

    pub fn abandon(&mut self, place: Place, cause: Cause) {
        self.start = Start::Missing;
        self.log.fail(place, cause);
    }

    pub fn has_moves(&self) -> bool {
        self.tree.slots() > 1
    }

    pub fn set_up(&mut self, slots: &Slots, turn: Side) {
        match board_of(slots) {
            Ok(board) => self.start = Start::Given(Setup::new(board, turn).into()),
            Err(point) => self.abandon(Place::START, Flaw::SharedPoint(point).into()),
        }
    }

    /// The PGN name for a tag as a file names it. A game with both `Red` and `White` keeps both.
    pub fn tag_name<'a>(&self, name: &'a str) -> &'a str {
        let is_free =
            |usual: &&str| usual.eq_ignore_ascii_case(name) || self.tags.get(usual).is_none();
        usual_name(name).filter(is_free).unwrap_or(name)
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        if self.tags.len() < limits::TAGS || self.tags.get(name).is_some() {
            self.tags.set(name, value);
        } else {
            self.log.fail(Place::GAME, Cause::OverLimit { most: limits::TAGS, unit: "tags" });
        }
    }

    /// Sets a tag from a field that is there whether or not it was filled in.
    pub fn set_field(&mut self, name: &str, value: &str) {
        if !value.trim().is_empty() {
            self.set_tag(name, value.trim());
        }
    }

    /// Sets a tag that a text states at `offset`, and reports any other value that it had.
    pub fn state_tag(&mut self, name: &str, value: &str, offset: usize) {
        let is_alike = |old: &str| {
            let is_same_result =
                parse_result(old).is_some() && parse_result(old) == parse_result(value);
            old == value || ["", "?", "*"].contains(&old) || name == "Result" && is_same_result
        };
        if let Some(old) = self.tags.get(name).filter(|old| !is_alike(old)) {
            let flaw = Flaw::RepeatedTag { name: excerpt(name), dropped: excerpt(old) };
            self.log.warn(Place::at(offset), flaw.into());
        }
        self.set_tag(name, value);
    }

    /// As [`state_tag`](Self::state_tag), for a field that may not have been filled in.
    pub fn state_field(&mut self, name: &str, value: &str, offset: usize) {
        if !value.trim().is_empty() {
            self.state_tag(name, value.trim(), offset);
        }
    }

    /// Adds a move as the last child of `parent`, unless the tree is full.
    pub fn push(&mut self, parent: NodeId, step: Step) -> Option<NodeId> {
        if self.tree.slots() > limits::MOVES {
            self.log.fail(Place::GAME, Cause::too_many_moves());
            return None;
        }
        Some(self.tree.push(parent, step))
    }

    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            self.tree.notes_mut(node).add_comment(text);
        }
    }
}
