//! Writing JSON. The tree is a flat list, so that no reader of it needs to recurse.

use std::borrow::Cow;
use std::io;

use chuhe_rules::Position;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use super::Losses;
use crate::notation::write_points;
use crate::{NodeId, Notation, Record, Tags};

pub(crate) const VERSION: u32 = 1;

#[derive(Serialize)]
struct Game<'a> {
    version: u32,
    variant: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    definition: Option<&'static str>,
    #[serde(skip_serializing_if = "String::is_empty")]
    rules: String,
    tags: Tags,
    start_fen: String,
    moves: MainLine<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_texts: Option<Vec<String>>,
    final_fen: String,
    nodes: usize,
    #[serde(flatten)]
    opening: Option<Opening<'a>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    comment: String,
    /// Left out when `moves` says it all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tree: Vec<TreeNode<'a>>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Opening<'a> {
    pub ecco: &'a str,
    pub opening: &'a str,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct TreeNode<'a> {
    /// The place in the list, from 1, of the move before; 0 for a first move.
    pub parent: usize,
    #[serde(rename = "move")]
    pub mv: String,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub lead_in: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub comment: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nags: Vec<u8>,
}

pub(super) fn write(
    record: &Record,
    notation: Notation,
    opening: Option<Opening>,
    losses: &mut Losses,
) -> io::Result<String> {
    let mut tags = Tags::default();
    for (name, value) in losses.writable_tags(record) {
        tags.set(name, value);
    }
    let nodes = record.move_count();
    let is_bare = nodes == record.main_line().count()
        && record.main_line().all(|node| record.notes(node).is_empty());
    let (rules, definition) = (record.rule_set(), record.rule_set().own_definition());
    let variant = if definition.is_some() { rules.variant().name() } else { rules.name() };
    let game = Game {
        version: VERSION,
        variant,
        definition,
        rules: record.rule_set().changed_switches(),
        tags,
        start_fen: record.start().fen(),
        moves: MainLine(record),
        move_texts: (notation != Notation::Iccs)
            .then(|| notation.write_line(record.start(), record.main_moves())),
        final_fen: record.final_position().fen(),
        nodes,
        opening,
        comment: losses.plain_comment(record.notes(NodeId::ROOT)),
        tree: if is_bare { Vec::new() } else { flat_tree(record) },
    };
    Ok(serde_json::to_string(&game)?)
}

struct MainLine<'a>(&'a Record);

impl Serialize for MainLine<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(record) = self;
        if record.rule_set().is_defined() {
            return Notation::Iccs
                .write_line(record.start(), record.main_moves())
                .serialize(serializer);
        }
        let (mut list, mut text) = (serializer.serialize_seq(None)?, String::new());
        for mv in record.main_moves() {
            text.clear();
            write_points(&mut text, mv);
            list.serialize_element(&text)?;
        }
        list.end()
    }
}

fn flat_tree(record: &Record) -> Vec<TreeNode<'_>> {
    let mut places = vec![0; record.tree.slots()];
    let mut texts = vec![String::new(); record.tree.slots()];
    record.visit(|node, position, mv| texts[node.index()] = position.write_move(mv));
    let entry = |(place, node): (usize, NodeId)| {
        places[node.index()] = place;
        let notes = record.notes(node);
        Some(TreeNode {
            parent: places[record.parent(node)?.index()],
            mv: std::mem::take(&mut texts[node.index()]),
            lead_in: notes.lead_in.as_str().into(),
            comment: notes.comment.as_str().into(),
            nags: notes.nags.iter().map(|nag| nag.0).collect(),
        })
    };
    (1..).zip(record.nodes()).filter_map(entry).collect()
}
