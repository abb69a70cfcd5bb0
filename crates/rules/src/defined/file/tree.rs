//! A file as a tree of values that remember where they were written, laid over what it extends.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Advice, Cause, DefinitionError};

#[derive(Clone, Debug)]
#[doc(hidden)]
pub enum Value {
    Text(String),
    Number(i64),
    Flag(bool),
    List(Vec<Node>),
    /// In the order in which they were written.
    Table(Vec<(String, Node)>),
    /// A date or a fraction, which no key takes.
    Other,
}

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Node {
    pub value: Value,
    pub line: usize,
    pub inherited_from: Option<&'static str>,
    /// How its own file numbers the ranks, which one that extends it may do otherwise.
    pub first_rank: usize,
}

#[doc(hidden)]
impl Node {
    pub fn parse(text: &str) -> Result<Node, DefinitionError> {
        let text = text.trim_start_matches('\u{feff}');
        let breaks: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line_at = |offset: usize| 1 + breaks.partition_point(|&at| at < offset);
        let table = DeTable::parse(text).map_err(|error| {
            let line = error.span().map_or(1, |span| line_at(span.start));
            let cause = Cause::Syntax { message: error.message().to_owned() };
            let advice = text.lines().nth(line - 1).and_then(lookalike);
            DefinitionError::on_line(line, cause, advice.unwrap_or(Advice::WriteToml))
        })?;
        Ok(Node::new(convert_table(table.get_ref(), &line_at), 1))
    }

    pub fn empty_table() -> Node {
        Node::new(Value::Table(Vec::new()), 1)
    }

    fn new(value: Value, line: usize) -> Node {
        Node { value, line, inherited_from: None, first_rank: 0 }
    }

    pub fn entries(&self) -> &[(String, Node)] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(name, _)| name == key).map(|(_, node)| node)
    }

    pub fn remove(&mut self, key: &str) -> Option<Node> {
        let Value::Table(entries) = &mut self.value else { return None };
        Some(entries.remove(entries.iter().position(|(name, _)| name == key)?).1)
    }

    pub fn is_false(&self) -> bool {
        matches!(self.value, Value::Flag(false))
    }

    /// Changes it and all that it holds.
    pub fn mark(&mut self, change: &impl Fn(&mut Node)) {
        change(self);
        match &mut self.value {
            Value::List(nodes) => nodes.iter_mut().for_each(|node| node.mark(change)),
            Value::Table(entries) => entries.iter_mut().for_each(|(_, node)| node.mark(change)),
            _ => {}
        }
    }

    /// Tables merge key by key, and any other value replaces what was there.
    pub fn overlay(&mut self, mut above: Node) {
        if let (Value::Table(entries), Value::Table(changes)) = (&mut self.value, &mut above.value)
        {
            for (key, change) in changes.drain(..) {
                match entries.iter_mut().find(|(name, _)| *name == key) {
                    Some((_, node)) => node.overlay(change),
                    None => entries.push((key, change)),
                }
            }
            std::mem::swap(entries, changes);
        }
        *self = above;
    }

    /// FNV-1a, with tables in the order of their keys.
    pub fn fingerprint(&self) -> u64 {
        let text = match &self.value {
            Value::Text(text) => format!("t{}{text}", self.first_rank),
            Value::Number(number) => format!("n{number}"),
            Value::Flag(flag) => format!("f{flag}"),
            Value::List(nodes) => nodes
                .iter()
                .fold("l".to_owned(), |text, node| format!("{text},{}", node.fingerprint())),
            Value::Table(entries) => {
                let entry = |(key, node): &(String, Node)| format!("{key}={},", node.fingerprint());
                let mut entries: Vec<_> = entries.iter().map(entry).collect();
                entries.sort_unstable();
                entries.concat()
            }
            Value::Other => String::new(),
        };
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
    }
}

/// Finds a key that needs quotation marks, or what a word processor or an input method has put in
/// place of TOML's punctuation.
fn lookalike(line: &str) -> Option<Advice> {
    let key = line.split(['=', '#']).next()?;
    if let Some(bare) = key.split(['.', '[', ']', ' ']).find(|part| part.starts_with('+')) {
        let found = crate::fen::excerpt(bare);
        return Some(Advice::Retype { plain: format!("\"{found}\""), found });
    }
    let mut unquoted = line.split('"').step_by(2).flat_map(str::chars).take_while(|&c| c != '#');
    unquoted.find_map(|found| {
        let plain = match found {
            '“' | '”' | '„' | '«' | '»' | '「' | '」' | '‘' | '’' => '"',
            '‐'..='―' | '−' => '-',
            '！'..='～' => char::from_u32(u32::from(found) - 0xfee0)?,
            _ if found.is_whitespace() && !found.is_ascii() => {
                let found = format!("U+{:04X}", u32::from(found));
                return Some(Advice::Retype { found, plain: "\" \"".to_owned() });
            }
            _ => return None,
        };
        Some(Advice::Retype { found: found.into(), plain: plain.into() })
    })
}

fn convert_table(table: &DeTable, line_at: &impl Fn(usize) -> usize) -> Value {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    let entry = |(key, value): (&Spanned<std::borrow::Cow<str>>, &Spanned<DeValue>)| {
        let node = Node::new(convert(value.get_ref(), line_at), line_at(key.span().start));
        (key.get_ref().to_string(), node)
    };
    Value::Table(entries.into_iter().map(entry).collect())
}

fn convert(value: &DeValue, line_at: &impl Fn(usize) -> usize) -> Value {
    let item = |item: &Spanned<DeValue>| {
        Node::new(convert(item.get_ref(), line_at), line_at(item.span().start))
    };
    match value {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => {
            i64::from_str_radix(number.as_str(), number.radix()).map_or(Value::Other, Value::Number)
        }
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Array(items) => Value::List(items.iter().map(item).collect()),
        DeValue::Table(table) => convert_table(table, line_at),
        DeValue::Float(_) | DeValue::Datetime(_) => Value::Other,
    }
}
