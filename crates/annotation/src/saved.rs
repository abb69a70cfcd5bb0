//! Recognising a review in a record.

use chuhe_engine::review::{Standing, Verdict};
use chuhe_records::{NodeId, Record};
use chuhe_rules::Move;
use chuhe_rules::referee::Game;

use crate::ACCURACY_TAGS;
use crate::comment::Comment;

/// The review that a record holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SavedReview {
    /// The start, then the position after each move of the reviewed line. That is the main line,
    /// unless the record has been changed since.
    pub positions: Vec<ReviewedPosition>,
    /// Red's and Black's, from 0 to 100.
    pub accuracy: [Option<f64>; 2],
}

/// What a [`SavedReview`] says of one position and of the move that led to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedPosition {
    /// Its place in the record.
    pub node: NodeId,
    /// How the game stands.
    pub standing: Standing,
    /// What is wrong with the move, and what to play instead.
    pub fault: Option<(Verdict, Move)>,
    /// The review's part of the comment.
    pub written: String,
    /// The annotator's part of the comment.
    pub own: String,
}

impl SavedReview {
    /// The review in a record, in whichever language and notation it was written.
    pub fn find(record: &Record) -> Option<Self> {
        let start = Comment::of_start(record);
        let mut game = Game::from_position(record.start().clone());
        let first = ReviewedPosition::new(NodeId::ROOT, Comment::of_start(record), &game)?;
        let next = |last: &ReviewedPosition| {
            record.children(last.node).find_map(|node| {
                let comment =
                    Comment::of_move(&record.notes(node).comment, game.position(), &start);
                game.play_on(record.move_at(node)?).ok()?;
                let found = ReviewedPosition::new(node, comment, &game);
                if found.is_none() {
                    game.undo();
                }
                found
            })
        };
        let positions: Vec<_> = std::iter::successors(Some(first), next).collect();
        let accuracy = ACCURACY_TAGS.map(|name| {
            record.tags().get(name)?.parse().ok().filter(|value| (0.0..=100.0).contains(value))
        });
        // Evaluations alone may be another program's, and do not mean that no move was wrong.
        let is_ours = start.has_version()
            || accuracy.iter().any(Option::is_some)
            || positions.iter().any(|position| position.fault.is_some());
        (is_ours && positions.len() > 1).then_some(Self { positions, accuracy })
    }
}

impl ReviewedPosition {
    /// `None` if the review did not come here. The end of a game needs no evaluation.
    fn new(node: NodeId, comment: Comment, game: &Game) -> Option<Self> {
        let Comment { own, written, evaluation, faults, .. } = comment;
        let result = game.outcome().map(|outcome| Standing::Over(outcome.result()));
        let standing = evaluation.or(result)?;
        Some(Self { node, standing, fault: faults.first().copied(), written, own })
    }
}
