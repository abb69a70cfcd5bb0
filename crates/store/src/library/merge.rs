//! Folding a second record of a game into the first, so that dropping a duplicate loses nothing.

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
    for (node, twin) in record.add_tree(other) {
        merge_notes(record, twin, other.notes(node));
    }
    *record != before
}

/// PGN fills the tags that it must have with question marks.
fn is_known(value: &str) -> bool {
    !value.trim_matches(['?', '.', '-', ' ']).is_empty()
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
