//! A refusal or a fault as data, for a program that words it in another language.

use super::Definition;
use super::kind::Code;
use crate::{Point, Side};

/// The rule that a move or a position breaks, in a game from a file.
#[derive(serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Grounds {
    /// In English.
    text: String,
    rule: &'static str,
    /// The letters of the piece concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    letters: Option<&'static str>,
    /// What the file calls that piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    /// As the game names it.
    #[serde(skip_serializing_if = "Option::is_none")]
    point: Option<String>,
}

impl Grounds {
    pub(super) fn new(
        game: &'static Definition,
        text: String,
        (rule, code, point): (&'static str, Option<Code>, Option<Point>),
        side: Option<Side>,
    ) -> Grounds {
        let kind = code.map(|code| game.kind(code));
        Grounds {
            text,
            rule,
            letters: kind.map(|kind| kind.letters()),
            name: kind.map(|kind| kind.name()),
            side: side.or(code.map(Code::side)),
            point: point.map(|point| game.layout.name_of(point)),
        }
    }
}
