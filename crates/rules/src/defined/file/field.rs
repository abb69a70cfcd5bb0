//! Reading typed values out of the tree, with errors that say where.

use std::ops::RangeInclusive;

use super::tree::{Node, Value};
use super::{Advice, Cause, DefinitionError, Result};
use crate::fen::excerpt;

pub(super) const TOP_KEYS: &[&str] = &[
    "format", "name", "title", "extends", "sides", "start", "board", "zones", "pieces", "rules",
    "switches",
];
pub(super) const BOARD_KEYS: &[&str] = &["files", "ranks", "first-rank", "style", "river", "lines"];
pub(super) const PIECE_KEYS: &[&str] = &[
    "name",
    "symbol",
    "moves",
    "moves-in",
    "line-moves",
    "within",
    "royal",
    "aloof",
    "promotes-to",
    "promotion",
    "promotion-zone",
    "reuse",
    "drop-zone",
    "drop-bans",
    "en-passant",
    "resets-limit",
    "role",
    "value",
];
pub(super) const RULE_KEYS: &[&str] = &[
    "drops",
    "drop-zone",
    "drop-bans",
    "promotion-zone",
    "ending",
    "facing",
    "passing",
    "castling",
    "stalemate",
    "repetitions",
    "perpetual",
    "limit",
    "counting",
    "dead",
];

const LONGEST_LABEL: usize = 40;

/// A value with its key.
#[derive(Clone)]
pub(super) struct Field<'a> {
    pub key: String,
    pub node: &'a Node,
}

impl<'a> Field<'a> {
    pub fn root(node: &'a Node) -> Field<'a> {
        Field { key: String::new(), node }
    }

    pub fn error(&self, cause: Cause, advice: Advice) -> DefinitionError {
        let (key, inherited_from) = (self.key.clone(), self.node.inherited_from);
        let error = DefinitionError::on_line(self.node.line, cause, advice);
        DefinitionError { key, inherited_from, ..error }
    }

    pub fn wrong(&self, expected: impl Into<String>, example: &str) -> DefinitionError {
        self.error(Cause::WrongValue { expected: expected.into() }, Advice::example(example))
    }

    pub fn unknown(
        &self,
        what: &'static str,
        name: &str,
        known: &[impl AsRef<str>],
    ) -> DefinitionError {
        self.error(
            Cause::UnknownName { what, name: excerpt(name) },
            Advice::choose_from(name, known),
        )
    }

    fn child(&self, key: &str, node: &'a Node) -> Field<'a> {
        let dot = if self.key.is_empty() { "" } else { "." };
        Field { key: format!("{}{dot}{}", self.key, excerpt(key)), node }
    }

    /// The value of a key, even if that is `false`.
    pub fn stated(&self, key: &str) -> Option<Field<'a>> {
        self.node.get(key).map(|node| self.child(key, node))
    }

    /// The value of a key; `false` takes an inherited one away.
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.stated(key).filter(|field| !field.node.is_false())
    }

    pub fn require(&self, key: &str, example: &str) -> Result<Field<'a>> {
        self.get(key).ok_or_else(|| {
            let place = self.stated(key).unwrap_or_else(|| self.child(key, self.node));
            place.error(Cause::MissingKey, Advice::add(example))
        })
    }

    /// Reads a key if it is there.
    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Field<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).as_ref().map(read).transpose()
    }

    pub fn is_on(&self, key: &str) -> Result<bool> {
        Ok(self.optional(key, Field::flag)?.unwrap_or(false))
    }

    /// A table's entries, but for those that are `false`.
    pub fn entries(&self) -> Result<Vec<(&'a str, Field<'a>)>> {
        let Value::Table(entries) = &self.node.value else {
            return Err(self.wrong("a table", &format!("[{}]", self.key)));
        };
        let kept = entries.iter().filter(|(_, node)| !node.is_false());
        Ok(kept.map(|(key, node)| (key.as_str(), self.child(key, node))).collect())
    }

    /// Checks that it is a table with no other keys than these.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        self.entries()?;
        let Some((key, node)) = self.node.entries().iter().find(|(key, _)| !keys.contains(&&**key))
        else {
            return Ok(());
        };
        let homes = [
            (TOP_KEYS, Advice::BelongsAtTop),
            (BOARD_KEYS, Advice::BelongsUnder { table: "[board]" }),
            (RULE_KEYS, Advice::BelongsUnder { table: "[rules]" }),
            (PIECE_KEYS, Advice::BelongsUnder { table: "[pieces.X]" }),
        ];
        let home = homes.into_iter().find(|(keys, _)| keys.contains(&key.as_str()));
        let advice = home.map_or_else(|| Advice::choose_from(key, keys), |(_, home)| home);
        Err(self.child(key, node).error(Cause::UnknownKey, advice))
    }

    pub fn text(&self) -> Result<&'a str> {
        match &self.node.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.wrong("text in quotation marks", "\"text\"")),
        }
    }

    /// Text to be shown to people.
    pub fn label(&self) -> Result<String> {
        let text = self.text()?.trim();
        if !(1..=LONGEST_LABEL).contains(&text.chars().count()) || text.contains(char::is_control) {
            return Err(
                self.error(Cause::NotALabel { most: LONGEST_LABEL }, Advice::example("\"Horse\""))
            );
        }
        Ok(text.to_owned())
    }

    /// Checks a name that is used in commands, and perhaps in the names of files.
    pub fn identifier(&self, name: &str) -> Result<String> {
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        if !(1..=LONGEST_LABEL).contains(&name.len())
            || !name.chars().all(is_plain)
            || name.starts_with('-')
        {
            return Err(
                self.error(Cause::NotAName { most: LONGEST_LABEL }, Advice::example("my-game"))
            );
        }
        Ok(name.to_owned())
    }

    pub fn flag(&self) -> Result<bool> {
        match self.node.value {
            Value::Flag(flag) => Ok(flag),
            _ => Err(self.wrong("true or false, without quotation marks", "true")),
        }
    }

    pub fn number(&self, range: RangeInclusive<usize>) -> Result<usize> {
        let number =
            if let Value::Number(number) = self.node.value { number.try_into().ok() } else { None };
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (*range.start(), *range.end());
            self.error(Cause::NotANumber { least, most }, Advice::example(most.to_string()))
        })
    }

    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        let listed =
            || self.wrong(format!("one of {}", names.join(", ")), &format!("{:?}", names[0]));
        let text = self.text().map_err(|_| listed())?;
        let chosen = choices.iter().find(|(name, _)| *name == text);
        chosen.map(|&(_, value)| value).ok_or_else(|| self.unknown("choice", text, &names))
    }

    /// A list's items. A single value is a list of one.
    pub fn items(&self) -> Vec<Field<'a>> {
        match &self.node.value {
            Value::List(nodes) => {
                nodes.iter().map(|node| Field { key: self.key.clone(), node }).collect()
            }
            _ => vec![self.clone()],
        }
    }

    /// A list of exactly two.
    pub fn pair(&self, example: &str) -> Result<[Field<'a>; 2]> {
        self.items().try_into().map_err(|_| self.wrong("a list of two", example))
    }
}
