//! Taking earlier reviews out of a record, and nothing else.

use std::collections::HashSet;
use std::iter::successors;

use chuhe_records::{NodeId, Record};

use crate::comment::{Comment, Mark};
use crate::{ACCURACY_TAGS, SavedReview, sign_of};

/// `line` is about to be reviewed: it loses other programs' evaluations too, and keeps its moves.
pub fn erase(record: &mut Record, line: &[NodeId]) {
    let saved = SavedReview::find(record).into_iter().flat_map(|saved| saved.positions);
    let evaluated: HashSet<_> = saved.map(|position| position.node).chain(line.to_vec()).collect();
    let start = Comment::of_start(record);
    let mut comments = Vec::new();
    record.visit(|node, before, _| {
        let comment = Comment::of_move(&record.notes(node).comment, before, &start);
        if evaluated.contains(&node) || !comment.faults.is_empty() || !comment.marks.is_empty() {
            comments.push((node, comment));
        }
    });

    let mut better_lines = Vec::new();
    for (node, Comment { own, faults, marks, .. }) in comments {
        better_lines.extend(marks.iter().filter_map(|&mark| marked_line(record, node, mark)));
        let notes = record.notes_mut(node);
        notes.comment = own;
        if !marks.contains(&Mark::OwnSign) {
            notes.nags.retain(|&nag| faults.iter().all(|fault| sign_of(fault.0) != Some(nag)));
        }
    }

    let needed: HashSet<_> = record.main_line().chain(evaluated).collect();
    for better in better_lines {
        let first = better.first().filter(|first| !needed.contains(first));
        if let Some(&first) = first.filter(|_| is_untouched(record, &better)) {
            record.remove(first);
        }
    }
    record.notes_mut(NodeId::ROOT).comment = start.own;
    for name in ACCURACY_TAGS {
        record.tags_mut().remove(name);
    }
}

/// Only a mark shows that moves are a review's. Reviews without a version merged their lines into
/// the annotator's and left no trace of which moves were whose, so those all stay.
fn marked_line(record: &Record, end: NodeId, mark: Mark) -> Option<Vec<NodeId>> {
    let Mark::Line(plies) = mark else { return None };
    let ancestors = successors(Some(end), |&node| record.parent(node));
    let mut line: Vec<_> = ancestors.take(plies.into()).collect();
    line.reverse();
    (line.first() != Some(&NodeId::ROOT)).then_some(line)
}

/// A line that the annotator has commented on, branched from or carried on is theirs.
fn is_untouched(record: &Record, line: &[NodeId]) -> bool {
    line.iter().enumerate().all(|(index, &node)| {
        record.notes(node).is_empty() && record.children(node).eq(line.get(index + 1).copied())
    })
}
