//! Python's values as Rust's.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use chuhe_records::decode_text;
use chuhe_rules::defined::Definition;
use chuhe_rules::{RuleSet, Side};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyMapping, PyString};

use crate::errors::{excerpt, os_error, value_error};

/// A notation or the like, by its name.
pub fn named<T: FromStr<Err: Display>>(name: &str) -> PyResult<T> {
    name.parse().map_err(value_error)
}

pub const fn side_name(side: Side) -> &'static str {
    ["red", "black"][side.index()]
}

pub fn side(name: &str) -> PyResult<Side> {
    let unknown = || value_error(format!("a side is 'red' or 'black', not {:?}", excerpt(name)));
    Side::ALL.into_iter().find(|&side| side_name(side) == name).ok_or_else(unknown)
}

/// A game's name, the path of its file, or that file's text.
pub struct GameChoice(pub RuleSet);

impl<'py> FromPyObject<'_, 'py> for GameChoice {
    type Error = PyErr;

    fn extract(variant: Borrowed<'_, 'py, PyAny>) -> PyResult<GameChoice> {
        let is_path = |text: &str| text.ends_with(".toml") && !text.contains('\n');
        match variant.cast::<PyString>().ok().as_ref().map(|text| text.to_str()).transpose()? {
            Some(text) if !is_path(text) => RuleSet::named(text).map_err(|cause| {
                let is_fen = text.matches('/').count() > 3 && !text.contains('\n');
                value_error(format!(
                    "{cause}{}",
                    if is_fen { " (give a FEN as fen=...)" } else { "" }
                ))
            }),
            _ => read_definition(&variant.extract::<PathBuf>()?),
        }
        .map(GameChoice)
    }
}

fn read_definition(path: &Path) -> PyResult<RuleSet> {
    // Enough to show that a file is too long, even in UTF-16.
    let (limit, mut bytes) = (2 * Definition::MAX_BYTES as u64 + 4, Vec::new());
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map_err(|cause| os_error(cause, path))?;
    let game = Definition::parse(&decode_text(&bytes));
    game.map(RuleSet::Defined).map_err(|cause| value_error(format!("{}: {cause}", path.display())))
}

/// `switches` is a mapping, or text such as `limit=30,cannon=janggi`.
pub fn rule_set(mut rules: RuleSet, switches: Option<&Bound<PyAny>>) -> PyResult<RuleSet> {
    let Some(switches) = switches else { return Ok(rules) };
    if let Ok(text) = switches.cast::<PyString>() {
        return rules.with_switches(text.to_str()?).map_err(value_error);
    }
    for item in switches.cast::<PyMapping>()?.items()? {
        let (name, value): (String, Bound<PyAny>) = item.extract()?;
        let value = match value.cast::<PyBool>() {
            Ok(flag) => if flag.is_true() { "on" } else { "off" }.to_owned(),
            Err(_) => value.str()?.to_str()?.to_owned(),
        };
        rules.set(&name, &value).map_err(value_error)?;
    }
    Ok(rules)
}

/// Goes through any iterable, heeding Ctrl+C. Extracting a `Vec` instead would trust the length
/// that the object claims, and abort if that much memory cannot be had.
pub fn for_each<'py>(
    items: &Bound<'py, PyAny>,
    mut visit: impl FnMut(Bound<'py, PyAny>) -> PyResult<()>,
) -> PyResult<()> {
    if items.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("expected a list or another iterable, not one str"));
    }
    items.try_iter()?.try_for_each(|item| items.py().check_signals().and_then(|()| visit(item?)))
}

pub fn for_each_text(
    items: Option<&Bound<PyAny>>,
    mut visit: impl FnMut(&str) -> PyResult<()>,
) -> PyResult<()> {
    items.map_or(Ok(()), |items| for_each(items, |item| visit(item.extract()?)))
}

/// A number within its range, or an error that names both.
pub fn within<T: TryFrom<i128> + PartialOrd + Display>(
    name: &str,
    number: i128,
    range: RangeInclusive<T>,
) -> PyResult<T> {
    T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        value_error(format!("{name} must be from {least} to {most}, not {number}"))
    })
}

pub fn seconds(time: f64) -> PyResult<Duration> {
    if time > 0.0 {
        Ok(Duration::try_from_secs_f64(time).unwrap_or(Duration::MAX))
    } else {
        Err(value_error(format!("time must be more than 0 seconds, not {time}")))
    }
}
