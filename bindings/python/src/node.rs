//! `chuhe.Node`.

use chuhe_records::{Nag, NodeId};
use chuhe_rules::{Position, referee};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{for_each, for_each_text, within};
use crate::errors::value_error;
use crate::game::Game;
use crate::moves;
use crate::record::Record;

/// A place in a `Record`: its start, or the moment after one of its moves.
#[pyclass(module = "chuhe", frozen)]
pub struct Node {
    /// The record that it belongs to.
    #[pyo3(get)]
    record: Py<Record>,
    id: NodeId,
}

impl Node {
    pub fn new(record: &Bound<Record>, id: NodeId) -> Node {
        Node { record: record.clone().unbind(), id }
    }

    fn look<T>(&self, py: Python, look: impl FnOnce(&chuhe_records::Record) -> T) -> PyResult<T> {
        Ok(look(&self.record.try_borrow(py)?.tree))
    }

    fn edit<T>(
        &self,
        py: Python,
        edit: impl FnOnce(&mut chuhe_records::Record) -> T,
    ) -> PyResult<T> {
        Ok(edit(&mut self.record.try_borrow_mut(py)?.tree))
    }

    fn relative(&self, py: Python, id: NodeId) -> Node {
        Node::new(self.record.bind(py), id)
    }
}

#[pymethods]
impl Node {
    /// The move that leads here; `None` at the root.
    #[getter(r#move)]
    fn last_move<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyString>>> {
        self.look(py, |tree| {
            let mv = tree.move_at(self.id)?;
            Some(match tree.rule_set().is_defined() {
                true => moves::text(py, &tree.position(tree.parent(self.id)?), mv),
                false => moves::built_in(py, mv).clone(),
            })
        })
    }

    /// The node before; `None` at the root.
    #[getter]
    fn parent(&self, py: Python) -> PyResult<Option<Node>> {
        self.look(py, |tree| tree.parent(self.id).map(|id| self.relative(py, id)))
    }

    /// A list of the nodes one move on: the continuation first, then the variations.
    #[getter]
    fn children(&self, py: Python) -> PyResult<Vec<Node>> {
        self.look(py, |tree| tree.children(self.id).map(|id| self.relative(py, id)).collect())
    }

    /// The comment after the move; at the root, the one before the game. It can be set.
    #[getter]
    fn comment(&self, py: Python) -> PyResult<String> {
        self.look(py, |tree| tree.notes(self.id).comment.clone())
    }

    #[setter]
    fn set_comment(&self, py: Python, comment: String) -> PyResult<()> {
        self.edit(py, |tree| tree.notes_mut(self.id).comment = comment)
    }

    /// The move's annotations as PGN's numbers: 1 for "!", 2 for "?" and so on. It can be set.
    #[getter]
    fn nags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(
            py,
            self.look(py, |tree| tree.notes(self.id).nags.clone())?.iter().map(|nag| nag.0),
        )
    }

    #[setter]
    fn set_nags(&self, numbers: &Bound<PyAny>) -> PyResult<()> {
        let mut notes = chuhe_records::Notes::default();
        for_each(numbers, |number| {
            within("a NAG", number.extract()?, 0..=u8::MAX).map(|number| notes.add_nag(Nag(number)))
        })?;
        if self.id == NodeId::ROOT && !notes.is_empty() {
            return Err(value_error("the root has no move to annotate"));
        }
        self.edit(numbers.py(), |tree| tree.notes_mut(self.id).nags = notes.nags)
    }

    /// Adds moves one after another, in any notation, and returns the last one's node.
    ///
    /// A move that is there already is followed; a new one becomes the continuation, or else the
    /// last variation. If one is illegal, none is added.
    #[pyo3(signature = (*texts))]
    fn add(&self, texts: &Bound<PyTuple>) -> PyResult<Node> {
        let py = texts.py();
        let (mut position, mut line) = (self.look(py, |tree| tree.position(self.id))?, Vec::new());
        for_each_text(Some(texts), |text| {
            let mv = moves::read(&position, text)?;
            position.make(mv);
            line.push(mv);
            Ok(())
        })?;
        let last = self.edit(py, |tree| tree.add_line(self.id, line))?;
        Ok(self.relative(py, last.map_err(value_error)?))
    }

    /// Makes this move the continuation of its parent.
    fn promote(&self, py: Python) -> PyResult<()> {
        self.edit(py, |tree| tree.promote(self.id))
    }

    /// Takes this move and all that follows it out of the record; at the root, every move.
    fn remove(&self, py: Python) -> PyResult<()> {
        self.edit(py, |tree| tree.remove(self.id))
    }

    /// A new `Game` with the moves that lead here.
    fn game(&self, py: Python) -> PyResult<Game> {
        let (start, line) = self.look(py, |tree| (tree.start().clone(), tree.moves_to(self.id)))?;
        let mut game = referee::Game::from_position(start);
        line.into_iter().try_for_each(|mv| game.play_on(mv)).map_err(value_error)?;
        Ok(Game(game))
    }

    fn __eq__(&self, other: &Node) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }

    fn __hash__(&self) -> usize {
        self.record.as_ptr().addr() ^ self.id.index()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let place =
            self.last_move(py)?.map_or("at the start".to_owned(), |mv| format!("after {mv}"));
        Ok(format!("<chuhe.Node {place}>"))
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.record)
    }
}
