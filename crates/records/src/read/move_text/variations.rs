//! Growing a tree from moves, comments and parentheses as they come.

use crate::notes::append_line;
use crate::read::draft::{Draft, Place, Step};
use crate::read::numbering::Number;
use crate::read::{Cause, Flaw};
use crate::{Nag, NodeId, limits};

#[derive(Clone, Copy)]
struct Line {
    /// The last move, or the node before the line while it has none.
    end: NodeId,
    plies: usize,
    is_empty: bool,
    /// Where its parenthesis stands.
    offset: usize,
}

pub(super) struct Variations {
    line: Line,
    /// The lines to which closing parentheses return.
    outer: Vec<Line>,
    /// The comments so far in a variation without a move.
    lead_in: String,
    /// Whether a limit was passed, after which nothing is added.
    is_full: bool,
}

impl Default for Variations {
    fn default() -> Self {
        let line = Line { end: NodeId::ROOT, plies: 0, is_empty: true, offset: 0 };
        Self { line, outer: Vec::new(), lead_in: String::new(), is_full: false }
    }
}

impl Variations {
    pub fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    /// The place of something at `offset` that follows the last move.
    pub fn place(&self, offset: usize) -> Place {
        let ply = (self.line.plies > 0).then_some(self.line.plies);
        Place { ply, in_variation: self.is_in_variation(), offset: Some(offset) }
    }

    pub fn add_move(&mut self, draft: &mut Draft, step: Step) {
        let added = if self.is_full { None } else { draft.push(self.line.end, step) };
        let Some(node) = added else { return self.is_full = true };
        self.line = Line { end: node, plies: self.line.plies + 1, is_empty: false, ..self.line };
        if !self.lead_in.is_empty() {
            draft.tree.notes_mut(node).lead_in = std::mem::take(&mut self.lead_in);
        }
    }

    pub fn add_comment(&mut self, draft: &mut Draft, text: &str) {
        if self.line.is_empty && self.is_in_variation() {
            append_line(&mut self.lead_in, text);
        } else if !self.is_full {
            draft.add_comment(self.line.end, text);
        }
    }

    /// A number at `offset`, as that of the next move.
    pub fn number(&self, value: u32, is_dotted: bool, offset: usize) -> Number {
        Number {
            value,
            is_dotted,
            plies: self.line.plies,
            in_variation: self.is_in_variation(),
            offset,
        }
    }

    /// Returns whether there was a move to annotate.
    pub fn add_nag(&self, draft: &mut Draft, nag: Nag) -> bool {
        if !self.line.is_empty && !self.is_full {
            draft.tree.notes_mut(self.line.end).add_nag(nag);
        }
        !self.line.is_empty
    }

    /// Begins a line that replaces the last move.
    pub fn open(&mut self, draft: &mut Draft, offset: usize) {
        if self.outer.len() == limits::NESTING && !self.is_full {
            let cause = Cause::OverLimit { most: limits::NESTING, unit: "nested variations" };
            draft.log.fail(self.place(offset), cause);
            self.is_full = true;
        }
        if self.is_full {
            return;
        }
        self.outer.push(self.line);
        if let Some(parent) = draft.tree.parent(self.line.end).filter(|_| !self.line.is_empty) {
            self.line = Line { end: parent, plies: self.line.plies - 1, is_empty: true, offset };
        }
    }

    /// Returns whether there was a variation to close.
    pub fn close(&mut self, draft: &mut Draft) -> bool {
        let Some(outer) = self.outer.pop() else { return self.is_full };
        self.line = outer;
        if !self.line.is_empty {
            draft.add_comment(outer.end, &std::mem::take(&mut self.lead_in));
        }
        true
    }

    pub fn finish(self, draft: &mut Draft) {
        if self.is_in_variation() && !self.is_full {
            let ply = self.outer.first().map(|main| main.plies);
            let offset = self.outer.get(1).unwrap_or(&self.line).offset;
            draft.log.fail(Place { ply, ..Place::at(offset) }, Flaw::OpenVariation.into());
        }
    }
}
