//! `chuhe.Record`.

use chuhe_records::{Format, NodeId, Reader, Tags, Writer};
use chuhe_rules::Position;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyTuple, PyType};
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::named;
use crate::errors::value_error;
use crate::game::{Game, switches};
use crate::moves;
use crate::node::Node;

/// A game as files hold it: tags, and a tree of legal moves with comments.
///
/// It starts with the moves and the result of `game`, or else as an empty game of xiangqi.
#[pyclass(module = "chuhe")]
pub struct Record {
    /// Its own tags are not used.
    pub tree: chuhe_records::Record,
    /// A dictionary of "Red", "Event", "Result" and so on, to read and to change.
    #[pyo3(get)]
    tags: Py<PyDict>,
    /// What was wrong with the game in its file.
    #[pyo3(get)]
    problems: Py<PyList>,
}

impl Record {
    pub fn wrap(py: Python, mut tree: chuhe_records::Record) -> PyResult<Record> {
        let tags = std::mem::take(tree.tags_mut()).iter().into_py_dict(py)?.unbind();
        Ok(Record { tree, tags, problems: PyList::empty(py).unbind() })
    }

    pub fn with_problems(self, problems: &Bound<PyList>) -> Record {
        Record { problems: problems.clone().unbind(), ..self }
    }

    /// A copy for the other crates, with the tags as they now are.
    fn whole(&self, py: Python) -> PyResult<chuhe_records::Record> {
        let mut tags = Tags::default();
        for item in self.tags.bind(py).items() {
            let (name, value): (String, String) = item.extract().map_err(|_| {
                PyTypeError::new_err(format!("a tag's name and value are each a str: {item}"))
            })?;
            if tags.len() == chuhe_records::limits::TAGS {
                return Err(value_error(format!("a record has at most {} tags", tags.len())));
            }
            tags.set(&name, value);
        }
        let mut whole = self.tree.clone();
        *whole.tags_mut() = tags;
        Ok(whole)
    }

    /// The record of a `Record` or a `Game`.
    pub fn of(object: &Bound<PyAny>) -> PyResult<chuhe_records::Record> {
        if let Ok(game) = object.cast::<Game>() {
            Ok((&game.try_borrow()?.0).into())
        } else if let Ok(record) = object.cast::<Record>() {
            record.try_borrow()?.whole(object.py())
        } else {
            let found = object.get_type().name()?;
            Err(PyTypeError::new_err(format!("expected a Record or a Game, not {found}")))
        }
    }

    fn all_nodes(&self) -> Vec<NodeId> {
        [NodeId::ROOT].into_iter().chain(self.tree.nodes()).collect()
    }
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (game = None))]
    fn new(py: Python, game: Option<&Game>) -> PyResult<Record> {
        let empty = || chuhe_records::Record::new(chuhe_rules::RuleSet::default().start());
        Record::wrap(py, game.map_or_else(empty, |game| (&game.0).into()))
    }

    /// The name of the game.
    #[getter]
    fn variant(&self) -> &'static str {
        self.tree.rule_set().name()
    }

    /// The text of the game's file, or `None` if `variant` names it.
    #[getter]
    fn definition(&self) -> Option<&'static str> {
        self.tree.rule_set().own_definition()
    }

    /// Every rule switch of the variant, with its value.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        switches(py, self.tree.rule_set())
    }

    /// The position before the first move.
    #[getter]
    fn start_fen(&self) -> String {
        self.tree.start().fen()
    }

    /// A list of the moves of the main line.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::line(py, self.tree.start(), &self.tree.main_moves().collect::<Vec<_>>())
    }

    /// The node before the first move.
    #[getter]
    fn root(this: &Bound<Self>) -> Node {
        Node::new(this, NodeId::ROOT)
    }

    /// The nodes of the main line, without the root.
    fn main_line(this: &Bound<Self>) -> PyResult<Vec<Node>> {
        Ok(this.try_borrow()?.tree.main_line().map(|id| Node::new(this, id)).collect())
    }

    /// Every node but the root, depth first: a move, all that follows it, then its alternatives.
    fn nodes(this: &Bound<Self>) -> PyResult<Vec<Node>> {
        Ok(this.try_borrow()?.tree.nodes().map(|id| Node::new(this, id)).collect())
    }

    /// A new `Game` at the end of the main line.
    fn game(&self) -> Game {
        Game(self.tree.to_game())
    }

    /// The record as PGN.
    #[pyo3(signature = (notation = "iccs"))]
    fn pgn(&self, py: Python, notation: &str) -> PyResult<String> {
        Ok(self.whole(py)?.to_pgn(named(notation)?))
    }

    /// The tree goes as JSON, which states its format's version. Reading tidies comments, so those
    /// go beside it too.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let mut writer = Writer::new(Vec::new(), Format::Json);
        writer.write(&self.tree).map_err(value_error)?;
        let comments = self.all_nodes().into_iter().map(|id| &self.tree.notes(id).comment);
        let (json, problems) = (String::from_utf8(writer.into_inner())?, self.problems.bind(py));
        let state = (json, PyList::new(py, comments)?, &self.tags, problems.to_tuple());
        (py.get_type::<Record>().getattr("_unpickle")?, state).into_pyobject(py)
    }

    #[classmethod]
    fn _unpickle(
        class: &Bound<PyType>,
        json: &str,
        comments: &Bound<PyList>,
        tags: &Bound<PyDict>,
        problems: &Bound<PyTuple>,
    ) -> PyResult<Record> {
        let entry = Reader::from_text(json).with_defined_games().next();
        let tree = entry.ok_or_else(|| value_error("the pickle holds no record"))?.into_record();
        let mut record = Record::wrap(class.py(), tree.map_err(value_error)?)?;
        for (id, comment) in record.all_nodes().into_iter().zip(comments) {
            record.tree.notes_mut(id).comment = comment.extract()?;
        }
        Ok(Record { tags: tags.copy()?.unbind(), problems: problems.to_list().unbind(), ..record })
    }

    fn __eq__(&self, py: Python, other: &Record) -> PyResult<bool> {
        Ok(self.tree == other.tree && self.tags.bind(py).eq(&other.tags)?)
    }

    fn __repr__(&self) -> String {
        format!(
            "<chuhe.Record of {}, {} plies>",
            self.tree.rule_set(),
            self.tree.main_line().count()
        )
    }

    fn __str__(&self, py: Python) -> PyResult<String> {
        self.pgn(py, "iccs")
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.tags).and_then(|()| visit.call(&self.problems))
    }
}
