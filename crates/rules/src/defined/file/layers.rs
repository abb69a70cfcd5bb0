//! A file laid over the game that it extends, and its switches laid over both.

use super::field::{Field, TOP_KEYS};
use super::tree::{Node, Value};
use super::{Advice, Cause, Result};
use crate::defined::Definition;
use crate::defined::registry::SHIPPED;

/// Each is checked by reading the whole game once more.
const MOST_SWITCH_VALUES: usize = 24;

/// The keys that a switch may change.
const SWITCHED_KEYS: &[&str] = &["start", "zones", "pieces", "rules"];

pub(in crate::defined) struct DeclaredSwitch {
    pub name: String,
    /// The default first.
    pub values: Vec<String>,
}

/// All the keys of the game under the `settings` of its switches.
pub(super) fn flatten(
    text: &str,
    settings: &[(&str, &str)],
) -> Result<(Node, Vec<DeclaredSwitch>)> {
    let mut own = Node::parse(text)?;
    let top = Field::root(&own);
    let format = top.require("format", "format = 1")?;
    match format.node.value {
        Value::Number(Definition::FORMAT) => {}
        Value::Number(found @ 2..) => {
            return Err(format.error(Cause::Format { found }, Advice::Upgrade));
        }
        _ => return Err(format.wrong("the number of the format", "1")),
    }
    top.allow(TOP_KEYS)?;
    let mut game = inherit(&mut own)?;
    let switches = own.remove("switches");

    check_removals(game.as_ref(), &Field::root(&own))?;
    let mut game = match game.take() {
        Some(mut game) => {
            game.overlay(own);
            game
        }
        None => own,
    };
    let mut declared = Vec::new();
    let Some(node) = switches.as_ref().filter(|node| !node.is_false()) else {
        return Ok((game, declared));
    };
    for (name, switch) in (Field { key: "switches".to_owned(), node }).entries()? {
        let default = switch.require("default", "default = \"off\"")?;
        let mut values = vec![default.identifier(default.text()?)?];
        for (value, changes) in switch.entries()?.into_iter().filter(|&(key, _)| key != "default") {
            changes.allow(SWITCHED_KEYS)?;
            if value == values[0] {
                return Err(changes.error(Cause::ChangedDefault, Advice::TakeOut));
            }
            values.push(changes.identifier(value)?);
            if settings.contains(&(name, value)) {
                game.overlay(changes.node.clone());
            }
        }
        if values.len() < 2 {
            return Err(
                switch.error(Cause::OnlyDefault, Advice::add(format!("[{}.on]", switch.key)))
            );
        }
        declared.push(DeclaredSwitch { name: switch.identifier(name)?, values });
        if declared.iter().map(|switch| switch.values.len()).sum::<usize>() > MOST_SWITCH_VALUES {
            let cause = Cause::OverLimit { what: "values of switches", most: MOST_SWITCH_VALUES };
            return Err(switch.error(cause, Advice::LeaveSomeOut));
        }
    }
    Ok((game, declared))
}

/// The game that a file extends. The file's own values learn how it numbers the ranks.
pub(super) fn inherit(own: &mut Node) -> Result<Option<Node>> {
    let game = Field::root(own).optional("extends", parent)?;
    let first_rank = |node: &Node| match node.get("board")?.get("first-rank")?.value {
        Value::Number(0) => Some(0),
        _ => Some(1),
    };
    let first_rank = first_rank(own).or_else(|| first_rank(game.as_ref()?)).unwrap_or(1);
    own.mark(&|node| node.first_rank = first_rank);
    Ok(game)
}

fn parent(extends: &Field) -> Result<Node> {
    let wanted = extends.text()?;
    let Some(&(name, text)) = SHIPPED.iter().find(|(name, _)| *name == wanted) else {
        return Err(extends.unknown(
            "game",
            wanted,
            &Definition::shipped_names().collect::<Vec<_>>(),
        ));
    };
    let (mut game, _) = flatten(text, &[])?;
    for own_key in ["name", "title", "extends"] {
        game.remove(own_key);
    }
    game.mark(&|node| {
        node.line = extends.node.line;
        node.inherited_from.get_or_insert(name);
    });
    Ok(game)
}

/// A piece or a zone that is set to `false` must be there to take away.
fn check_removals(parent: Option<&Node>, own: &Field) -> Result<()> {
    for (table, what) in [("pieces", "inherited piece"), ("zones", "inherited zone")] {
        let Some(changes) = own.get(table) else { continue };
        let inherited = parent.and_then(|parent| parent.get(table)).map_or(&[][..], Node::entries);
        let known: Vec<_> = inherited.iter().map(|(name, _)| name.as_str()).collect();
        for (name, _) in changes.node.entries().iter().filter(|(_, node)| node.is_false()) {
            if let Some(field) = changes.stated(name).filter(|_| !known.contains(&name.as_str())) {
                return Err(field.unknown(what, name, &known));
            }
        }
    }
    Ok(())
}
