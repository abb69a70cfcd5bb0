//! Moves, which in Python are strings.

use std::fmt::Display;

use chuhe_records::Notation;
use chuhe_rules::{AnyPosition, Move, Point, Position};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use crate::errors::{IllegalMoveError, MoveError};

const MOVES: usize = Move::ORIGINS * Point::COUNT;

/// In a built-in game each move's string is made once, which makes listing moves several times faster.
pub fn built_in(py: Python<'_>, mv: Move) -> &Bound<'_, PyString> {
    static TEXTS: [PyOnceLock<Py<PyString>>; MOVES] = [const { PyOnceLock::new() }; MOVES];
    let known = &TEXTS[mv.origin_index() * Point::COUNT + mv.to().index()];
    known.get_or_init(py, || PyString::new(py, &mv.to_string()).unbind()).bind(py)
}

pub fn text<'py>(py: Python<'py>, position: &AnyPosition, mv: Move) -> Bound<'py, PyString> {
    match position {
        AnyPosition::Defined(position) => PyString::new(py, &position.write_move(mv)),
        _ => built_in(py, mv).clone(),
    }
}

/// Moves that could each be played in `position`.
pub fn choices<'py>(
    py: Python<'py>,
    position: &AnyPosition,
    moves: &[Move],
) -> PyResult<Bound<'py, PyList>> {
    match position {
        AnyPosition::Defined(position) => {
            PyList::new(py, moves.iter().map(|&mv| position.write_move(mv)))
        }
        _ => PyList::new(py, moves.iter().map(|&mv| built_in(py, mv))),
    }
}

/// Moves that follow one another from `start`.
pub fn line<'py>(
    py: Python<'py>,
    start: &AnyPosition,
    moves: &[Move],
) -> PyResult<Bound<'py, PyList>> {
    match start {
        AnyPosition::Defined(start) => PyList::new(py, start.write_line(moves)),
        _ => choices(py, start, moves),
    }
}

/// The legal move that a text in any notation names.
pub fn read(position: &AnyPosition, text: &str) -> PyResult<Move> {
    Notation::read_given(position, text).map_err(|cause| match cause.is_illegal() {
        true => IllegalMoveError::new_err(cause.refusal(position, text)),
        false => MoveError::new_err(cause.refusal(position, text)),
    })
}

pub fn illegal(mv: impl Display, reason: impl Display) -> PyErr {
    IllegalMoveError::new_err(format!("{mv} is illegal: {reason}"))
}
