//! The JSON that [`Format::Json`](crate::Format::Json) writes: an object for each game.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Cause;
use super::draft::{Draft, Place, Step};
use super::window::LOOKAHEAD;
use crate::notation::{Cursor, Pattern};
use crate::write::json::{TreeNode, VERSION};
use crate::{Nag, NodeId};

#[derive(Deserialize)]
struct Game {
    version: Option<u32>,
    variant: Option<String>,
    rules: Option<String>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    start_fen: Option<String>,
    moves: Vec<String>,
    #[serde(default)]
    comment: String,
    #[serde(default)]
    tree: Vec<TreeNode<'static>>,
}

/// What may stand between games: they come one to a line, or in an array.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '[' | ']' | ',' | '\u{FEFF}')
}

/// A PGN comment may begin with a quotation, but hardly with a key and its colon.
pub(super) fn is_json(text: &str) -> bool {
    let head = Cursor::new(text).within(LOOKAHEAD).trim_start_matches(is_filler);
    let key = head.strip_prefix('{').and_then(|object| object.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"'))
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub(super) fn parse(text: &str) -> (Option<Draft>, usize) {
    let object = text.trim_start_matches(is_filler);
    let start = text.len() - object.len();
    // Only a game begins at the margin, so one that is damaged ends there at the latest.
    let up_to_margin = || object.find("\n{").map_or(object, |end| &object[..=end]);
    let is_in_array = text[..start].contains(['[', ',']);
    let game = if is_in_array { object } else { up_to_margin() };
    let mut games = serde_json::Deserializer::from_str(game).into_iter::<Game>();
    match games.next() {
        None => (None, text.len()),
        Some(Ok(game)) => (Some(draft_of(game)), start + games.byte_offset()),
        Some(Err(error)) => {
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let message = format!("not a game in JSON: {}", super::excerpt(message));
            let mut draft = Draft::default();
            draft.abandon(Place::at(start), Cause::Malformed(message));
            (Some(draft), start + up_to_margin().len())
        }
    }
}

fn step(text: &str) -> Step {
    let mut cursor = Cursor::new(text);
    let written = || Pattern::scan(&mut cursor).filter(|_| cursor.peek().is_none());
    let pattern = text.parse().ok().map(Pattern::Exact).or_else(written);
    Step::written(pattern.unwrap_or(Pattern::Unreadable), 0, 0)
}

fn draft_of(game: Game) -> Draft {
    if let Some(version) = game.version.filter(|&version| version > VERSION) {
        return Draft::failed(Cause::Malformed(format!(
            "JSON of version {version} needs a newer Chuhe"
        )));
    }
    let mut draft = Draft::default();
    for (name, value) in &game.tags {
        draft.set_tag(draft.tag_name(name), value);
    }
    for (name, value) in [("Variant", game.variant), ("Rules", game.rules), ("FEN", game.start_fen)]
    {
        draft.set_field(name, &value.unwrap_or_default());
    }
    draft.add_comment(NodeId::ROOT, &game.comment);
    if game.tree.is_empty() {
        game.moves.iter().try_fold(NodeId::ROOT, |parent, text| draft.push(parent, step(text)));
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
            let message = format!("node {} of `tree` comes before its parent", nodes.len());
            return draft.log.fail(Place::GAME, Cause::Malformed(message));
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
    }
    if !agrees || stated.next().is_some() {
        draft.log.warn(
            Place::GAME,
            Cause::malformed("`moves` is not the main line of `tree`; kept `tree`"),
        );
    }
}
