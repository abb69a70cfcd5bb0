//! What `chuhe.read` and `chuhe.write` are built on.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use chuhe_records::{AtomicFile, Cause, Format, WriteError, Writer};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyList, PyString};

use crate::arguments::{self, GameChoice, for_each, named};
use crate::errors::{os_error, value_error};
use crate::record::Record;
use crate::values;

/// The reader makes a failure of its input into a problem of the game, so the exception waits here.
type Raised = Arc<Mutex<Option<PyErr>>>;

struct Input {
    read: Py<PyAny>,
    raised: Raised,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = |py: Python| {
            py.check_signals()?;
            let bytes: PyBackedBytes = self.read.call1(py, (buffer.len(),))?.extract(py)?;
            let excess = || value_error("read() returned more bytes than it was asked for");
            buffer.get_mut(..bytes.len()).ok_or_else(excess)?.copy_from_slice(&bytes);
            Ok(bytes.len())
        };
        Python::attach(read).map_err(|error| {
            self.raised.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
            io::ErrorKind::Other.into()
        })
    }
}

/// Yields each game of a binary file as its record, if it has one, and its problems.
#[pyclass(module = "chuhe._native")]
pub struct Reader {
    /// Never locked: the mutex only makes it `Sync`.
    entries: Mutex<chuhe_records::Reader<'static>>,
    raised: Raised,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        read: Py<PyAny>,
        variant: Option<GameChoice>,
        rules: Option<&Bound<PyAny>>,
        encoding: Option<&str>,
    ) -> PyResult<Reader> {
        let raised = Raised::default();
        let mut entries =
            chuhe_records::Reader::new(Input { read, raised: raised.clone() }).with_defined_games();
        if variant.is_some() || rules.is_some() {
            entries = entries
                .rules(arguments::rule_set(variant.map(|it| it.0).unwrap_or_default(), rules)?);
        }
        if let Some(encoding) = encoding {
            entries = entries.charset(named(encoding)?);
        }
        Ok(Reader { entries: Mutex::new(entries), raised })
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<Option<(Option<Record>, Bound<'py, PyList>)>> {
        let entries = self.entries.get_mut().unwrap_or_else(PoisonError::into_inner);
        let is_game = |entry: &chuhe_records::Entry| {
            entry.problems.iter().all(|problem| problem.cause != Cause::Heading)
        };
        let entry = py.detach(|| entries.find(is_game));
        if let Some(error) = self.raised.lock().unwrap_or_else(PoisonError::into_inner).take() {
            return Err(error);
        }
        let Some(entry) = entry else { return Ok(None) };
        let problems = PyList::empty(py);
        for problem in &entry.problems {
            problems.append(values::problem(py, problem)?)?;
        }
        let record = entry.record.map(|record| Record::wrap(py, record)).transpose()?;
        Ok(Some((record.map(|record| record.with_problems(&problems)), problems)))
    }
}

enum Output {
    Path(AtomicFile),
    Object(Py<PyAny>),
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let write = |file: &Py<PyAny>, py: Python| {
            let written = file.call_method1(py, "write", (PyBytes::new(py, bytes),))?;
            PyResult::Ok(written.extract(py).map_or(bytes.len(), |count| bytes.len().min(count)))
        };
        match self {
            Output::Path(file) => file.write(bytes),
            Output::Object(file) => Python::attach(|py| write(file, py)).map_err(io::Error::other),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes to a path or a binary file, tells `warn` of each kind of loss, and returns the count.
#[pyfunction]
pub fn write(
    target: &Bound<PyAny>,
    records: &Bound<PyAny>,
    format: Option<&str>,
    notation: &str,
    encoding: &str,
    program: Option<&str>,
    warn: &Bound<PyAny>,
) -> PyResult<usize> {
    let py = target.py();
    let is_path = target.is_instance_of::<PyString>() || target.hasattr("__fspath__")?;
    let path: Option<PathBuf> = is_path.then(|| target.extract()).transpose()?;
    let by_name = || path.as_ref()?.extension()?.to_str()?.parse().ok();
    let format: Format = format.map(named).transpose()?.or_else(by_name).unwrap_or_default();
    let (notation, encoding) = (named(notation)?, named(encoding)?);
    let program = program.map(named).transpose()?;
    let failure = |cause: io::Error| match &path {
        Some(path) => os_error(cause, path),
        None => cause.into(),
    };

    let output = match &path {
        Some(path) => Output::Path(py.detach(|| AtomicFile::create(path)).map_err(failure)?),
        None => Output::Object(target.clone().unbind()),
    };
    let mut writer =
        Writer::new(output, format).notation(notation).encoding(encoding).for_program(program);
    let (mut count, mut told) = (0, Vec::new());
    for_each(records, |record| {
        let record = Record::of(&record)?;
        count += 1;
        let losses = py.detach(|| writer.write(&record)).map_err(|cause| match cause {
            WriteError::Io(cause) => failure(cause),
            _ => value_error(format!("game {count}: {cause}")),
        });
        for loss in losses? {
            if !told.iter().any(|known| loss.is_like(known)) {
                warn.call1((format!("game {count}: {loss}"),))?;
                told.push(loss);
            }
        }
        Ok(())
    })?;
    if let Output::Path(file) = writer.into_inner() {
        py.detach(|| file.commit()).map_err(failure)?;
    }
    Ok(count)
}
