//! A file that may have faults, with what it inherits. Changes leave in it only what differs.

use chuhe_rules::defined::Definition;
use chuhe_rules::defined::unchecked::{self, Node, Value};
use serde::{Deserialize, Serialize};

use super::document::Document;

/// Of pieces or zones; the rest are left to the text.
const MOST_ENTRIES: usize = 2 * Definition::MAX_KINDS;

/// The value of a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "KeyValue"))]
#[serde(untagged)]
pub(crate) enum Plain {
    Flag(bool),
    Number(i64),
    Text(String),
    List(Vec<String>),
}

pub(super) const NOTHING: Plain = Plain::Flag(false);

impl Plain {
    pub(super) fn of(node: &Node) -> Option<Self> {
        Some(match &node.value {
            Value::Flag(flag) => Self::Flag(*flag),
            Value::Number(number) => Self::Number(*number),
            Value::Text(text) => Self::Text(text.clone()),
            Value::List(_) => texts(node).map(str::to_owned).collect::<Vec<_>>().into(),
            Value::Table(_) | Value::Other => return None,
        })
    }

    fn toml(self) -> toml_edit::Value {
        match self {
            Self::Flag(flag) => flag.into(),
            Self::Number(number) => number.into(),
            Self::Text(text) => text.into(),
            Self::List(texts) => texts.into_iter().collect(),
        }
    }
}

impl From<&str> for Plain {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Vec<String>> for Plain {
    fn from(texts: Vec<String>) -> Self {
        if texts.is_empty() { NOTHING } else { Self::List(texts) }
    }
}

/// A list's texts. A single one is a list of one.
pub(super) fn texts(node: &Node) -> impl Iterator<Item = &str> {
    let nodes =
        if let Value::List(nodes) = &node.value { nodes } else { std::slice::from_ref(node) };
    nodes.iter().filter_map(text)
}

pub(super) fn text(node: &Node) -> Option<&str> {
    if let Value::Text(text) = &node.value { Some(text) } else { None }
}

/// The parts of a dotted key.
pub(super) fn path_of(key: &str) -> Vec<&str> {
    key.split('.').map(|part| part.trim_matches('"')).collect()
}

fn find<'a>(root: &'a Node, path: &[&str]) -> Option<&'a Node> {
    path.iter().try_fold(root, |node, key| node.get(key))
}

#[derive(Clone)]
pub(super) struct Draft {
    document: Document,
    parent: Node,
    /// The file laid over its parent.
    all: Node,
}

impl Draft {
    /// `None` if not even its board can be made out.
    pub fn read(text: &str) -> Option<Self> {
        let document = Document::read(Some(text).filter(|it| it.len() <= Definition::MAX_BYTES)?)?;
        let [parent, all] = unchecked::trees(document.toml())?;
        all.get("board").is_some().then_some(Self { document, parent, all })
    }

    pub fn text(&self) -> String {
        self.document.text()
    }

    /// Even if it is `false`.
    pub fn stated(&self, path: &[&str]) -> Option<&Node> {
        find(&self.all, path)
    }

    pub fn get(&self, path: &[&str]) -> Option<&Node> {
        self.stated(path).filter(|node| !node.is_false())
    }

    pub fn has(&self, path: &[&str]) -> bool {
        self.get(path).is_some()
    }

    pub fn inherited(&self, path: &[&str]) -> Option<&Node> {
        find(&self.parent, path).filter(|node| !node.is_false())
    }

    /// Whether this file itself has the key.
    pub fn is_own(&self, path: &[&str]) -> bool {
        self.stated(path).is_some_and(|node| node.inherited_from.is_none())
    }

    pub fn string(&self, path: &[&str]) -> Option<&str> {
        self.get(path).and_then(text)
    }

    pub fn list(&self, path: &[&str]) -> Vec<String> {
        self.get(path).into_iter().flat_map(texts).map(str::to_owned).collect()
    }

    /// The keys of a table, but for those that are `false`.
    pub fn keys(&self, path: &[&str]) -> Vec<String> {
        let entries = self.get(path).map_or(&[][..], Node::entries).iter();
        let kept = entries.filter(|(_, node)| !node.is_false()).take(MOST_ENTRIES);
        kept.map(|(key, _)| key.clone()).collect()
    }

    /// Sets a key whose absence means [`NOTHING`].
    pub fn set(&mut self, path: &[&str], value: impl Into<Plain>) {
        self.set_or(path, value.into(), &NOTHING);
    }

    /// Sets a key whose absence means `default`.
    pub fn set_or(&mut self, path: &[&str], value: Plain, default: &Plain) {
        // For these two `false` is a value like any other.
        let keeps_false = matches!(path, ["pieces", _, "reuse" | "drop-zone"]);
        let inherited = find(&self.parent, path).filter(|node| keeps_false || !node.is_false());
        match inherited.map_or(Some(default.clone()), Plain::of) {
            Some(unsaid) if unsaid == value => self.inherit(path),
            _ => self.write(path, value),
        }
    }

    /// Sets a key whose value can be written in several ways, which `is_same` knows.
    pub fn set_meaning(&mut self, path: &[&str], value: Plain, is_same: impl Fn(&Node) -> bool) {
        if self.inherited(path).is_some_and(&is_same) {
            self.inherit(path);
        } else if !self.get(path).is_some_and(is_same) {
            self.write(path, value);
        }
    }

    pub fn remove(&mut self, path: &[&str]) {
        self.set(path, NOTHING);
    }

    /// Leaves the key to the parent.
    pub fn inherit(&mut self, path: &[&str]) {
        self.spell_out_removal(path);
        self.document.take(path);
        self.reread();
    }

    fn write(&mut self, path: &[&str], value: Plain) {
        if self.stated(path).and_then(Plain::of).as_ref() != Some(&value) {
            self.spell_out_removal(path);
            self.document.put(path, value.toml());
            self.reread();
        }
    }

    /// If the key's table was taken away as a whole, its other keys must stay away.
    fn spell_out_removal(&mut self, path: &[&str]) {
        let table = &path[..path.len().saturating_sub(1)];
        if self.stated(table).is_some_and(Node::is_false) {
            for (key, _) in find(&self.parent, table).map_or(&[][..], Node::entries) {
                self.document.put(&[table, &[key]].concat(), false.into());
            }
        }
    }

    fn reread(&mut self) {
        if let Some([parent, all]) = unchecked::trees(self.document.toml()) {
            (self.parent, self.all) = (parent, all);
        }
    }
}
