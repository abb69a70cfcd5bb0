//! Why a request could not be deserialised, as data that the page puts into words.

use std::error::Error;
use std::iter::successors;

use serde::Serialize;

/// The most characters of a value that are quoted.
const QUOTED_CHARACTERS: usize = 40;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Unreadable {
    /// Such as `moves[2]`, where that is known.
    field: Option<String>,
    /// What was given, where that is known.
    value: Option<String>,
    /// Whether the field was left out.
    missing: bool,
}

impl Unreadable {
    pub(crate) fn value(field: Option<&str>, value: &str) -> Self {
        let value = Some(value.chars().take(QUOTED_CHARACTERS).collect());
        Self { field: field.map(str::to_owned), value, missing: false }
    }

    /// From serde's error, or one that was caused by it.
    pub(crate) fn of(error: &(dyn Error + 'static)) -> Self {
        let mut causes = successors(Some(error), |&error| error.source());
        let located = causes.find_map(|cause| {
            locate::<serde_json::Error>(cause).or_else(|| locate::<serde::de::value::Error>(cause))
        });
        let (field, message) = located.unwrap_or_else(|| (None, error.to_string()));
        // Serde's errors are only text, which quotes the field or value before what was expected.
        let given = message.split("expected").next().unwrap_or_default();
        match given.split(['`', '"']).nth(1) {
            Some(name) if message.starts_with("missing field") => {
                let field = field.map_or(name.to_owned(), |outer| format!("{outer}.{name}"));
                Self { field: Some(field), value: None, missing: true }
            }
            Some(value) => Self::value(field.as_deref(), value),
            None => Self { field, ..Self::default() },
        }
    }
}

/// The field and the message, if this error has both.
fn locate<E: Error + 'static>(error: &(dyn Error + 'static)) -> Option<(Option<String>, String)> {
    let error = error.downcast_ref::<serde_path_to_error::Error<E>>()?;
    let field = Some(error.path().to_string()).filter(|path| !matches!(&path[..], "." | "?"));
    Some((field, error.inner().to_string()))
}
