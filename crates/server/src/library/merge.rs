//! Folding a second record of a game into the first, so that dropping a duplicate loses nothing.

use std::collections::HashMap;
use std::iter::successors;

use chuhe_records::{NodeId, Notes, Record};

/// Gives `record` the tags, variations and notes that only `other` has, and says if there were any.
/// Both start from the same position.
pub(super) fn merge(record: &mut Record, other: &Record) -> bool {
    let before = record.clone();
    for (name, value) in other.tags().iter().filter(|(_, value)| is_known(value)) {
        if !record.tags().get(name).is_some_and(is_known) {
            record.tags_mut().set(name, value);
        }
    }
    let mut twins = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
    merge_notes(record, NodeId::ROOT, other.notes(NodeId::ROOT));
    for node in other.nodes() {
        let parent = other.parent(node).and_then(|parent| twins.get(&parent));
        if let Some(twin) = parent.and_then(|&parent| find_or_add(record, parent, other, node)) {
            twins.insert(node, twin);
            merge_notes(record, twin, other.notes(node));
        }
    }
    *record != before
}

/// PGN fills the tags that it must have with question marks.
fn is_known(value: &str) -> bool {
    !value.trim_matches(['?', '.', '-', ' ']).is_empty()
}

/// The child of `parent` that has the move of `other`'s `node`.
fn find_or_add(
    record: &mut Record,
    parent: NodeId,
    other: &Record,
    node: NodeId,
) -> Option<NodeId> {
    let find = |record: &Record| {
        record.children(parent).find(|&child| record.move_at(child) == other.move_at(node))
    };
    // A whole line at once, because adding replays the game up to `parent`.
    find(record).or_else(|| {
        let line = successors(Some(node), |&node| other.children(node).next());
        record.add_line(parent, line.filter_map(|node| other.move_at(node))).ok()?;
        find(record)
    })
}

fn merge_notes(record: &mut Record, node: NodeId, other: &Notes) {
    if other.is_empty() {
        return;
    }
    let notes = record.notes_mut(node);
    for (text, more) in [(&mut notes.comment, &other.comment), (&mut notes.lead_in, &other.lead_in)]
    {
        if more.contains(text.as_str()) {
            text.clone_from(more);
        } else if !text.contains(more) {
            *text = format!("{text}\n{more}");
        }
    }
    for &nag in &other.nags {
        notes.add_nag(nag);
    }
}
