//! The exceptions, which `_errors.py` defines.

use std::fmt::Display;
use std::io;
use std::path::Path;

use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(chuhe, FenError);
pyo3::import_exception!(chuhe, MoveError);
pyo3::import_exception!(chuhe, IllegalMoveError);

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// With `errno` and `filename`, as `open` would raise it.
pub fn os_error(cause: io::Error, path: &Path) -> PyErr {
    let Some(code) = cause.raw_os_error() else {
        let named = format!("{}: {cause}", path.display());
        return io::Error::new(cause.kind(), named).into();
    };
    let (message, path) = (cause.to_string(), path.as_os_str().to_owned());
    let message = message.split(" (os error").next().unwrap_or_default().to_owned();
    if cfg!(windows) {
        PyOSError::new_err((0, message, path, code))
    } else {
        PyOSError::new_err((code, message, path))
    }
}

/// The start of a user's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
