//! What a format cannot hold.

use std::borrow::Cow;
use std::fmt;

use crate::notes::append_line;
use crate::read::excerpt;
use crate::tags::{STRUCTURAL, parse_result, result_text};
use crate::{Encoding, Notes, Record};

/// A part of a record that was left out of a file or changed to fit it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The format has no place for the tag of this name.
    Tag(String),
    /// The value of the tag of this name was shortened or changed.
    TagValue(String),
    /// Annotations such as `!?` were left out.
    Annotations,
    /// A comment before a move was joined to the comment after it.
    LeadIns,
    /// Signs that would end a comment or break its lines were changed.
    CommentSigns,
    /// Characters that the encoding lacks became `?`.
    Characters {
        /// The encoding.
        encoding: Encoding,
        /// The first of them.
        first: char,
    },
    /// The rule switches were left out.
    RuleSwitches,
    /// The start position's move number and count of quiet plies were left out.
    Counters,
    /// The variations were left out.
    Variations,
}

impl Loss {
    /// Whether the two differ at most in the example that they give, so that one tells of both.
    pub fn is_like(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Characters { .. }, Self::Characters { .. })) || self == other
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tag(name) => write!(f, "the tag {} is left out", excerpt(name)),
            Self::TagValue(name) => write!(f, "the tag {} is shortened or changed", excerpt(name)),
            Self::Annotations => f.write_str("annotations such as !? are left out"),
            Self::LeadIns => f.write_str("comments before a move are put after it"),
            Self::CommentSigns => f.write_str("signs that would break a comment are changed"),
            Self::Characters { encoding, first } => {
                let first = first.escape_debug();
                write!(f, "characters that {encoding} lacks, such as {first}, become ?")
            }
            Self::RuleSwitches => f.write_str("the rule switches are left out"),
            Self::Counters => f.write_str("the start position's move counters are left out"),
            Self::Variations => f.write_str("the variations are left out"),
        }
    }
}

/// The losses of one record, each kind once.
#[derive(Default)]
pub(super) struct Losses(pub Vec<Loss>);

impl Losses {
    pub fn add(&mut self, loss: Loss) {
        if !self.0.iter().any(|known| known.is_like(&loss)) {
            self.0.push(loss);
        }
    }

    pub fn encode<'a>(&mut self, encoding: Encoding, text: &'a str) -> Cow<'a, [u8]> {
        let (bytes, lacking) = encoding.encode(text);
        if let Some(first) = lacking {
            self.add(Loss::Characters { encoding, first });
        }
        bytes
    }

    /// The tags but for those that a reader would take for a statement of the start or the rules,
    /// with the result in its usual form.
    pub fn writable_tags<'a>(&mut self, record: &'a Record) -> Vec<(&'a str, &'a str)> {
        let mut tags = Vec::with_capacity(record.tags().len());
        for (name, value) in record.tags().iter() {
            let is = |other: &str| name.eq_ignore_ascii_case(other);
            let has_switches =
                || value.contains('=') || !record.rule_set().changed_switches().is_empty();
            if STRUCTURAL.into_iter().any(is)
                || is("Rules") && has_switches()
                || record.rule_set().is_defined() && is("Definition")
            {
                self.add(Loss::Tag(name.to_owned()));
            } else if is("Result") {
                if parse_result(value).is_none() {
                    self.add(Loss::TagValue(name.to_owned()));
                }
                tags.push((name, result_text(record.result())));
            } else {
                tags.push((name, value));
            }
        }
        tags
    }

    /// A node's notes as one text, for the formats that have only a comment after each move.
    pub fn plain_comment(&mut self, notes: &Notes) -> String {
        if !notes.nags.is_empty() {
            self.add(Loss::Annotations);
        }
        if !notes.lead_in.is_empty() {
            self.add(Loss::LeadIns);
        }
        let mut text = notes.lead_in.clone();
        append_line(&mut text, &notes.comment);
        text
    }
}
