//! What can be wrong with a file.

use std::fmt;

/// Why text defines no game: where, what, and what to try.
///
/// ```
/// use chuhe_rules::defined::{Cause, Definition};
///
/// let error = Definition::parse("format = 1\nname = 'mine'\nextend = 'chess'").unwrap_err();
/// assert_eq!((error.line, &*error.cause), (3, &Cause::UnknownKey));
/// assert_eq!(error.to_string(), "line 3: extend: there is no such key; did you mean `extends`?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct DefinitionError {
    /// Counted from 1. For an inherited key it is the line of `extends`.
    pub line: usize,
    /// The key, such as `pieces.P.moves`; empty if the fault lies with no key.
    pub key: String,
    /// The shipped game in which the key is written, if it is not in this file.
    pub inherited_from: Option<&'static str>,
    /// What is wrong.
    pub cause: Box<Cause>,
    /// What to try, in English.
    pub suggestion: Box<str>,
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("this is not TOML: {message}")]
    Syntax { message: String },
    #[error("the file is in format {found}, which this version cannot read")]
    Format { found: i64 },
    #[error("there is no such key")]
    UnknownKey,
    #[error("the key is missing")]
    MissingKey,
    #[error("expected {expected}")]
    WrongValue { expected: String },
    #[error("there is no {what} {name:?}")]
    UnknownName { what: &'static str, name: String },
    #[error("{term:?} is no move: {why}")]
    Notation { term: String, why: String },
    #[error("{term:?} gives no moves")]
    NoMoves { term: String },
    #[error("it has no effect, as {why}")]
    NoEffect { why: &'static str },
    #[error("{why}")]
    Conflict { why: String },
    #[error("the start is impossible: {why}")]
    ImpossibleStart { why: String },
    #[error("the most {what} is {most}")]
    OverLimit { what: &'static str, most: usize },
}

impl DefinitionError {
    pub(in crate::defined) fn on_line(line: usize, cause: Cause) -> DefinitionError {
        let (key, suggestion) = Default::default();
        DefinitionError { line, key, inherited_from: None, cause: Box::new(cause), suggestion }
    }

    pub(in crate::defined) fn suggest(self, suggestion: impl Into<String>) -> DefinitionError {
        DefinitionError { suggestion: suggestion.into().into(), ..self }
    }

    /// Suggests the nearest of the `known` names, or else all of them.
    pub(super) fn choose_from(self, given: &str, known: &[impl AsRef<str>]) -> DefinitionError {
        let known: Vec<_> = known.iter().map(AsRef::as_ref).collect();
        let given = crate::fen::excerpt(given).to_lowercase();
        let likeness = |name: &str| strsim::jaro_winkler(&given, &name.to_lowercase());
        let nearest = known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        self.suggest(match nearest {
            Some(name) if likeness(name) >= 0.85 => format!("did you mean `{name}`?"),
            Some(_) => format!("choose from {}", known.join(", ")),
            None => "define it first".to_owned(),
        })
    }
}

impl fmt::Display for DefinitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = match (self.key.as_str(), self.inherited_from) {
            ("", _) => String::new(),
            (key, None) => format!(" {key}:"),
            (key, Some(game)) => format!(" {key}, as inherited from {game}:"),
        };
        let text = format!("line {}:{key} {}; {}", self.line, self.cause, self.suggestion);
        // Keys are a stranger's text, on their way to a terminal.
        f.write_str(&text.replace(char::is_control, "\u{fffd}"))
    }
}
