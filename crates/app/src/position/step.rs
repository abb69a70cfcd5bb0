//! A move as a page shows it.

use std::collections::BTreeMap;

use chuhe_records::Notation;
use chuhe_rules::{AnyPosition, Move, Position};
use serde::Serialize;

use super::WrittenMove;
use crate::descriptor::NotationName;
use crate::view::BoardView;

/// A move in every notation, so that a page can change notation without asking again.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(type = "Record<NotationName, string> & { pass: boolean }"))]
pub(crate) struct MoveText {
    #[serde(flatten)]
    texts: BTreeMap<NotationName, String>,
    /// Whether it is a pass, for which a page has a word of its own.
    pass: bool,
}

impl MoveText {
    pub(crate) fn of(before: &AnyPosition, mv: Move) -> Self {
        let write = |&notation: &Notation| (notation.into(), notation.write(before, mv));
        Self { texts: Notation::ALL.iter().map(write).collect(), pass: mv.is_pass() }
    }
}

/// A legal move and the board after it.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Step {
    #[serde(rename = "move")]
    mv: WrittenMove,
    text: MoveText,
    board: BoardView,
}

impl Step {
    pub(crate) fn of(before: &AnyPosition, mv: Move) -> Self {
        Self::play(&mut before.clone(), mv)
    }

    /// Legal moves played one after another.
    pub(crate) fn line(start: &AnyPosition, moves: impl IntoIterator<Item = Move>) -> Vec<Self> {
        let mut position = start.clone();
        moves.into_iter().map(|mv| Self::play(&mut position, mv)).collect()
    }

    fn play(position: &mut AnyPosition, mv: Move) -> Self {
        let (written, text) = (WrittenMove::of(position, mv), MoveText::of(position, mv));
        position.make(mv);
        Self { mv: written, text, board: BoardView::of(position) }
    }
}
