//! A game's tree as it travels to and from the page: a flat list, so that no depth of variations
//! makes anything recurse.

use chuhe_records::{Nag, NodeId, Notes, Record, limits};
use serde::{Deserialize, Serialize};

use super::annotation::SavedReviewView;
use crate::error::{ApiError, Detail, ErrorCode, Limit};
use crate::position::{Step, WrittenMove};
use crate::practice::is_problem;
use crate::start::{MAX_PLIES, Start, too_long};
use crate::view::BoardView;

/// The page holds every position of a tree at once.
const MAX_MOVES: usize = 300_000;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(super) struct NotesView {
    comment: String,
    /// The comment before the first move of a variation.
    lead_in: String,
    nags: Vec<u8>,
}

impl From<&Notes> for NotesView {
    fn from(notes: &Notes) -> Self {
        let nags = notes.nags.iter().map(|nag| nag.0).collect();
        Self { comment: notes.comment.clone(), lead_in: notes.lead_in.clone(), nags }
    }
}

impl NotesView {
    fn write_to(self, notes: &mut Notes) {
        self.comment.trim().clone_into(&mut notes.comment);
        self.lead_in.trim().clone_into(&mut notes.lead_in);
        notes.nags = self.nags.into_iter().map(Nag).collect();
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RecordView {
    #[serde(flatten)]
    start: Start,
    board: BoardView,
    tags: Vec<(String, String)>,
    notes: NotesView,
    /// Each after its parent and its elder siblings.
    nodes: Vec<NodeView>,
    /// The review that the notes hold, if they do.
    review: Option<SavedReviewView>,
    /// Whether its moves are a solution, which the user may not want to see yet.
    problem: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct NodeView {
    /// 0 for the start, or else a place in the list, counted from 1.
    parent: usize,
    #[serde(flatten)]
    step: Step,
    notes: Option<NotesView>,
}

impl RecordView {
    pub(crate) fn of(record: &Record) -> Result<Self, ApiError> {
        check_size(record.move_count())?;
        let mut nodes = Vec::new();
        let mut path: Vec<(NodeId, usize)> = Vec::new();
        let mut depth = 0;
        record.visit(|node, before, mv| {
            while path.pop_if(|(above, _)| Some(*above) != record.parent(node)).is_some() {}
            let notes = record.notes(node);
            nodes.push(NodeView {
                parent: path.last().map_or(0, |&(_, place)| place),
                step: Step::of(before, mv),
                notes: (!notes.is_empty()).then(|| notes.into()),
            });
            path.push((node, nodes.len()));
            depth = depth.max(path.len());
        });
        if depth > MAX_PLIES {
            return Err(too_long());
        }
        Ok(Self {
            start: Start::of(record.start()),
            board: BoardView::of(record.start()),
            tags: record.tags().iter().map(|(name, value)| (name.into(), value.into())).collect(),
            notes: record.notes(NodeId::ROOT).into(),
            nodes,
            review: SavedReviewView::find(record),
            problem: is_problem(record) && !record.rule_set().is_defined(),
        })
    }
}

fn check_size(moves: usize) -> Result<(), ApiError> {
    if moves <= MAX_MOVES {
        return Ok(());
    }
    let message = format!("this game has {moves} moves, and the board holds at most {MAX_MOVES}");
    Err(ApiError::new(ErrorCode::TooLarge, message)
        .with(Detail::Limit(Limit::BoardMoves, MAX_MOVES)))
}

/// A [`RecordView`] without what the server can work out.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RecordData {
    #[serde(flatten)]
    start: Start,
    #[serde(default)]
    tags: Vec<(String, String)>,
    #[serde(default)]
    notes: NotesView,
    nodes: Vec<NodeData>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct NodeData {
    parent: usize,
    #[serde(rename = "move")]
    mv: WrittenMove,
    notes: Option<NotesView>,
}

impl RecordData {
    pub(super) fn into_record(self) -> Result<Record, ApiError> {
        check_size(self.nodes.len())?;
        if self.tags.len() > limits::TAGS {
            return Err(ApiError::bad_request(format!("a game has at most {} tags", limits::TAGS)));
        }
        let mut record = Record::new(self.start.position()?);
        for (name, value) in self.tags.iter().filter(|(_, value)| !value.trim().is_empty()) {
            record.tags_mut().set(name, value.trim());
        }
        self.notes.write_to(record.notes_mut(NodeId::ROOT));
        let mut added = vec![(NodeId::ROOT, 0)];
        let variant = record.rule_set().variant();
        let mut walker = record.walker();
        for NodeData { parent, mv, notes } in self.nodes {
            let orphan = || ApiError::bad_request(format!("{mv} comes before its parent"));
            let &(parent, depth) = added.get(parent).ok_or_else(orphan)?;
            if depth >= MAX_PLIES {
                return Err(too_long());
            }
            walker.go_to(parent);
            let mv = mv.read(walker.position())?;
            let node = walker.play(mv).map_err(|why| ApiError::refused(why, variant))?;
            if let Some(notes) = notes {
                notes.write_to(walker.notes_mut());
            }
            added.push((node, depth + 1));
        }
        Ok(record)
    }
}
