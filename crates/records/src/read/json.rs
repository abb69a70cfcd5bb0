//! The JSON that [`Format::Json`](crate::Format::Json) writes: an object for each game.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::draft::{Draft, Place, Step};
use super::window::LOOKAHEAD;
use super::{Cause, Flaw, excerpt};
use crate::notation::{Cursor, Pattern};
use crate::write::json::{TreeNode, VERSION};
use crate::{Nag, NodeId};

/// The fields that follow from the others.
const DERIVED: [&str; 3] = ["move_texts", "final_fen", "nodes"];
/// These do too in our own JSON, which has a version and keeps the tags apart.
const NAMED_FROM_MOVES: [&str; 2] = ["ecco", "opening"];

#[derive(Deserialize)]
struct Game {
    version: Option<u32>,
    variant: Option<String>,
    definition: Option<String>,
    rules: Option<String>,
    tags: Option<BTreeMap<String, Value>>,
    #[serde(alias = "fen")]
    start_fen: Option<String>,
    moves: Vec<String>,
    comment: Option<String>,
    #[serde(default)]
    tree: Vec<TreeNode<'static>>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

/// What may stand between games: they come one to a line, or in an array.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '[' | ']' | ',' | '\u{FEFF}')
}

fn object_body(text: &str) -> Option<&str> {
    Cursor::new(text).within(LOOKAHEAD).trim_start_matches(is_filler).strip_prefix('{')
}

pub(super) fn opens_object(text: &str) -> bool {
    object_body(text).is_some()
}

/// A PGN comment may begin with a quotation, but hardly with a key and its colon.
pub(super) fn is_json(text: &str) -> bool {
    let key = object_body(text).and_then(|object| object.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub(super) fn is_game(text: &str) -> bool {
    is_json(text) && object_body(text).is_some_and(|body| body.contains("\"moves\""))
}

/// The first game from `from` on, and where it ends.
pub(super) fn parse(text: &str, from: usize) -> (Option<Draft>, usize) {
    let object = text[from..].trim_start_matches(is_filler);
    let start = text.len() - object.len();
    // Only a game begins at the margin, so one that is damaged ends there at the latest.
    let up_to_margin = || object.find("\n{").map_or(object, |end| &object[..=end]);
    let is_in_array = text[from..start].contains(['[', ',']);
    let game = if is_in_array { object } else { up_to_margin() };
    let mut games = serde_json::Deserializer::from_str(game).into_iter::<Game>();
    match games.next() {
        None => (None, text.len()),
        Some(Ok(game)) => (Some(draft_of(game, start)), start + games.byte_offset()),
        Some(Err(error)) => {
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let mut draft = Draft::default();
            draft.abandon(Place::at(start), Flaw::Json(excerpt(message)).into());
            let mut values = serde_json::Deserializer::from_str(game).into_iter::<IgnoredAny>();
            let is_whole = values.next().is_some_and(|value| value.is_ok());
            (
                Some(draft),
                start + if is_whole { values.byte_offset() } else { up_to_margin().len() },
            )
        }
    }
}

fn step(text: &str) -> Step {
    Step::written(Pattern::of_text(text), 0, 0)
}

fn draft_of(game: Game, offset: usize) -> Draft {
    if let Some(version) = game.version.filter(|&version| version > VERSION) {
        return Draft::failed(Flaw::Version { format: "JSON", version }.into());
    }
    let mut draft = Draft::default();
    let is_ours = game.version.is_some() && game.tags.is_some();
    let is_derived =
        |name: &str| DERIVED.contains(&name) || is_ours && NAMED_FROM_MOVES.contains(&name);
    // Other programs put the players and the like beside the moves.
    let others = game.others.into_iter().filter(|(name, _)| !is_derived(name));
    for (name, value) in game.tags.into_iter().flatten().chain(others) {
        match value {
            Value::Null => {}
            Value::String(value) => draft.state_tag(draft.tag_name(&name), &value, offset),
            Value::Bool(_) | Value::Number(_) => {
                draft.state_tag(draft.tag_name(&name), &value.to_string(), offset);
            }
            _ => draft
                .log
                .warn(Place::at(offset), Cause::Skipped(excerpt(&format!("{name}: {value}")))),
        }
    }
    for (name, value) in [("Variant", game.variant), ("Rules", game.rules), ("FEN", game.start_fen)]
    {
        draft.set_field(name, &value.unwrap_or_default());
    }
    if let Some(text) = game.definition {
        // As in PGN's tag, which is percent-encoded.
        draft.set_tag(
            "Definition",
            &text.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>(),
        );
    }
    draft.add_comment(NodeId::ROOT, &game.comment.unwrap_or_default());
    if game.tree.is_empty() {
        game.moves.iter().try_fold(NodeId::ROOT, |parent, text| draft.push(parent, step(text)));
        draft.move_texts = game.moves;
    } else {
        add_tree(&mut draft, game.tree, &game.moves);
    }
    draft
}

fn add_tree(draft: &mut Draft, tree: Vec<TreeNode>, main_line: &[String]) {
    let (mut nodes, mut main_end) = (vec![NodeId::ROOT], NodeId::ROOT);
    let (mut stated, mut agrees) = (main_line.iter(), true);
    for entry in tree {
        let Some(&parent) = nodes.get(entry.parent) else {
            return draft.log.fail(Place::GAME, Flaw::OrphanNode(nodes.len()).into());
        };
        let Some(node) = draft.push(parent, step(&entry.mv)) else { return };
        if parent == main_end {
            main_end = node;
            agrees &= stated.next() == Some(&entry.mv);
        }
        if !(entry.comment.is_empty() && entry.lead_in.is_empty() && entry.nags.is_empty()) {
            let notes = draft.tree.notes_mut(node);
            (notes.comment, notes.lead_in) = (entry.comment.into(), entry.lead_in.into());
            entry.nags.into_iter().for_each(|nag| notes.add_nag(Nag(nag)));
        }
        nodes.push(node);
        draft.move_texts.push(entry.mv);
    }
    if !agrees || stated.next().is_some() {
        draft.log.warn(Place::GAME, Flaw::TreeDiffers.into());
    }
}
