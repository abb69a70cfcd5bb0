//! Changing one key of a TOML text, and leaving the rest as it was written.

use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Around a number, these make a line that is not TOML the comment of a key, which keeps its place.
const MASK: [&str; 2] = ["\"\u{e000}", "\" = false #"];
const MOST_MASKED_LINES: usize = 8;

/// Tables this deep, such as `[pieces.P]`, get a header.
const HEADER_DEPTH: usize = 2;

/// A text that is TOML.
#[derive(Clone)]
pub(super) struct Document(String);

impl Document {
    /// Sets aside the lines that cannot be read, if they are few.
    pub fn read(text: &str) -> Option<Self> {
        let mut text = text.trim_start_matches('\u{feff}').to_owned();
        for number in 0..=MOST_MASKED_LINES {
            let Err(error) = text.parse::<DocumentMut>() else { return Some(Self(text)) };
            let line = text.get(..error.span()?.start)?.rfind('\n').map_or(0, |end| end + 1);
            text.insert_str(line, &MASK.join(&number.to_string()));
        }
        None
    }

    /// With its masks.
    pub fn toml(&self) -> &str {
        &self.0
    }

    pub fn text(&self) -> String {
        let unmasked = |line| Some(str::strip_prefix(line, MASK[0])?.split_once(MASK[1])?.1);
        self.0.split_inclusive('\n').map(|line| unmasked(line).unwrap_or(line)).collect()
    }

    pub fn put(&mut self, path: &[&str], value: Value) {
        self.change(|root| put(root, path, value, 0));
    }

    /// Also takes out the tables that this leaves empty.
    pub fn take(&mut self, path: &[&str]) {
        self.change(|root| take(root, path));
    }

    fn change(&mut self, change: impl FnOnce(&mut Item) -> Option<()>) {
        let Ok(mut document) = self.0.parse::<DocumentMut>() else { return };
        if change(document.as_item_mut()).is_some() {
            self.0 = with_comments_of(&self.0, document.to_string());
        }
    }
}

fn put(holder: &mut Item, path: &[&str], mut value: Value, depth: usize) -> Option<()> {
    let (&key, rest) = path.split_first()?;
    let is_inline = holder.is_inline_table();
    let table = holder.as_table_like_mut()?;
    if !rest.is_empty() {
        if !table.get(key).is_some_and(Item::is_table_like) {
            let is_dotted = depth >= HEADER_DEPTH || table.is_dotted();
            replace(table, key, new_table(is_inline, is_dotted));
        }
        put(table.get_mut(key)?, rest, value, depth + 1)?;
    } else if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        replace(table, key, Item::Value(value));
    }
    respace(holder);
    Some(())
}

/// The old key goes too, since a header and a value are spaced differently.
fn replace(table: &mut dyn TableLike, key: &str, item: Item) {
    table.remove(key);
    table.insert(key, item);
}

fn new_table(is_inline: bool, is_dotted: bool) -> Item {
    if is_inline {
        let mut table = InlineTable::new();
        table.set_dotted(is_dotted);
        return Item::Value(table.into());
    }
    let mut table = Table::new();
    table.set_implicit(true);
    table.set_dotted(is_dotted);
    Item::Table(table)
}

fn take(holder: &mut Item, path: &[&str]) -> Option<()> {
    let (&key, rest) = path.split_first()?;
    let table = holder.as_table_like_mut()?;
    if !rest.is_empty() {
        take(table.get_mut(key)?, rest)?;
    }
    if rest.is_empty() || table.get(key)?.as_table_like()?.is_empty() {
        table.remove(key)?;
    }
    respace(holder);
    Some(())
}

/// In `{ a = 1 }` the last space belongs to the value, which may no longer be the last.
fn respace(item: &mut Item) {
    if let Some(table) = item.as_inline_table_mut().filter(|it| !it.to_string().contains('\n')) {
        table.fmt();
    }
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.filter_map(|token| text.get(token.span().start()..token.span().end())).collect()
}

/// Comments that went out with a key come back where it stood.
fn with_comments_of(old: &str, mut new: String) -> String {
    let mut lost = comments(old);
    for kept in comments(&new) {
        if let Some(index) = lost.iter().position(|&comment| comment == kept) {
            lost.remove(index);
        }
    }
    let lines = new.split_inclusive('\n').zip(old.split_inclusive('\n'));
    let place = lines.take_while(|(new, old)| new == old).map(|(line, _)| line.len()).sum();
    new.insert_str(place, &lost.iter().flat_map(|&comment| [comment, "\n"]).collect::<String>());
    new
}
