//! Adding moves all over a tree without replaying it from the start each time.

use std::collections::HashSet;
use std::iter::successors;

use chuhe_rules::{AnyPosition, IllegalMove, Move, Position, Undo};

use crate::{NodeId, Notes, Record};

/// A place in a [`Record`] that knows its position. Going elsewhere costs only the moves between.
///
/// ```
/// use chuhe_records::{NodeId, Record};
///
/// let mut record: Record = "1. h2e2 h9g7".parse()?;
/// let mut walker = record.walker();
/// let cannon = walker.play("h2e2".parse()?)?;
/// walker.play("h7e7".parse()?)?;
/// walker.go_to(cannon);
/// walker.play("b9c7".parse()?)?;
/// walker.go_to(NodeId::ROOT);
/// assert!(walker.play("b9c7".parse()?).is_err());
/// assert_eq!(record, "1. h2e2 h9g7 (1... h7e7) (1... b9c7)".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Walker<'a> {
    record: &'a mut Record,
    position: AnyPosition,
    path: Vec<(NodeId, Move, Undo)>,
    on_path: HashSet<NodeId>,
}

impl Record {
    /// A walker at the start.
    pub fn walker(&mut self) -> Walker<'_> {
        let position = self.start.clone();
        Walker { record: self, position, path: Vec::new(), on_path: HashSet::from([NodeId::ROOT]) }
    }
}

impl Walker<'_> {
    /// Where it stands.
    pub fn node(&self) -> NodeId {
        self.path.last().map_or(NodeId::ROOT, |step| step.0)
    }

    /// The position there.
    pub fn position(&self) -> &AnyPosition {
        &self.position
    }

    /// The notes there, for changing.
    pub fn notes_mut(&mut self) -> &mut Notes {
        self.record.notes_mut(self.node())
    }

    /// Goes to any node of the record.
    pub fn go_to(&mut self, node: NodeId) {
        let way: Vec<(NodeId, Move)> = successors(Some(node), |&node| self.record.parent(node))
            .take_while(|node| !self.on_path.contains(node))
            .filter_map(|node| Some((node, self.record.move_at(node)?)))
            .collect();
        let fork = way.last().and_then(|&(first, _)| self.record.parent(first)).unwrap_or(node);
        while let Some((left, mv, undo)) = self.path.pop_if(|step| step.0 != fork) {
            self.on_path.remove(&left);
            self.position.unmake(mv, undo);
        }
        for (node, mv) in way.into_iter().rev() {
            let undo = self.position.make(mv);
            self.enter(node, mv, undo);
        }
    }

    /// The node that a move leads to from here, if the record has it.
    pub fn find(&self, mv: Move) -> Option<NodeId> {
        self.record.children(self.node()).find(|&child| self.record.move_at(child) == Some(mv))
    }

    /// Follows a move, first adding it as [`Record::add_move`] does if it is new.
    pub fn play(&mut self, mv: Move) -> Result<NodeId, IllegalMove> {
        let undo = self.position.play(mv)?;
        let parent = self.node();
        let node = self.find(mv).unwrap_or_else(|| self.record.tree.push(parent, mv));
        self.enter(node, mv, undo);
        Ok(node)
    }

    fn enter(&mut self, node: NodeId, mv: Move, undo: Undo) {
        self.path.push((node, mv, undo));
        self.on_path.insert(node);
    }
}
