//! Moves, which in Python are strings.

use std::fmt::Display;

use chuhe_records::{MoveError as Unread, Notation};
use chuhe_rules::{AnyPosition, Move, Point, Position};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use crate::errors::{IllegalMoveError, MoveError, excerpt};

const MOVES: usize = Move::ORIGINS * Point::COUNT;

/// Each move's string is made once, which makes listing moves several times faster.
pub fn text(py: Python<'_>, mv: Move) -> &Bound<'_, PyString> {
    static TEXTS: [PyOnceLock<Py<PyString>>; MOVES] = [const { PyOnceLock::new() }; MOVES];
    let known = &TEXTS[mv.origin_index() * Point::COUNT + mv.to().index()];
    known.get_or_init(py, || PyString::new(py, &mv.to_string()).unbind()).bind(py)
}

pub fn list<'py>(py: Python<'py>, moves: &[Move]) -> PyResult<Bound<'py, PyList>> {
    PyList::new(py, moves.iter().map(|&mv| text(py, mv)))
}

/// The legal move that a text in any notation names.
pub fn read(position: &AnyPosition, text: &str) -> PyResult<Move> {
    let plain = |mv| position.check_move(mv).map_err(|reason| Unread::Illegal { mv, reason });
    let read = match text.parse() {
        Ok(mv) => plain(mv).map(|()| mv),
        Err(_) => Notation::read(position, text),
    };
    read.map_err(|cause| match cause {
        Unread::Illegal { mv, reason } => {
            illegal(mv, reason.text_in(position.rule_set().variant()))
        }
        Unread::NoSuchPiece => illegal(excerpt(text), cause),
        _ => MoveError::new_err(format!("{:?}: {cause}", excerpt(text))),
    })
}

pub fn illegal(mv: impl Display, reason: impl Display) -> PyErr {
    IllegalMoveError::new_err(format!("{mv} is illegal: {reason}"))
}
