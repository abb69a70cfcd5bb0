//! A definition as one line of ASCII, for tags, options and links.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::{Definition, DefinitionError};

const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'"').add(b'\\').add(b'[').add(b']').add(b' ');

impl Definition {
    /// Its [`text`](Definition::text), percent-encoded so that it has no space, quote or bracket.
    /// The settings of its switches are not part of it.
    pub fn to_line(&self) -> String {
        utf8_percent_encode(&self.text, ESCAPED).to_string()
    }

    /// Reads what [`Definition::to_line`] wrote.
    ///
    /// # Errors
    /// As [`Definition::parse`].
    pub fn from_line(line: &str) -> Result<&'static Definition, DefinitionError> {
        Definition::parse(&percent_decode_str(line.trim()).decode_utf8_lossy())
    }
}
