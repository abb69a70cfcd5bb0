//! One game: where it starts, its tree of moves, and its tags.

use std::iter::successors;

use chuhe_rules::referee::{Game, GameResult};
use chuhe_rules::{AnyPosition, IllegalMove, Move, Position, RuleSet, Undo};

use crate::tags::{parse_result, result_text};
use crate::tree::Tree;
use crate::{NodeId, Notes, Tags};

/// A game with its variations, comments, annotations and tags.
///
/// Every move in it is legal in its position. A record is history, so no referee watches it: a
/// line may go on past a repetition or a move limit. The first child of a node continues its line;
/// the others are variations. Methods that take a [`NodeId`] may panic on one from another record.
///
/// ```
/// use chuhe_records::{Nag, NodeId, Notation, Record};
/// use chuhe_rules::{RuleSet, Variant};
///
/// let mut record = Record::new(RuleSet::new(Variant::Xiangqi).start());
/// let cannon = record.add_move(NodeId::ROOT, "h2e2".parse()?)?;
/// record.add_move(cannon, "h9g7".parse()?)?;
/// let other = record.add_move(cannon, "h7e7".parse()?)?;
/// record.notes_mut(other).add_nag(Nag::INTERESTING);
/// assert!(record.to_pgn(Notation::Iccs).contains("1. h2e2 h9g7 (1... h7e7 $5) *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) start: AnyPosition,
    pub(crate) tags: Tags,
    pub(crate) tree: Tree<Move>,
}

impl Record {
    /// A game without moves, whose only tag is an unknown `Result`.
    pub fn new(start: impl Into<AnyPosition>) -> Self {
        let mut record = Self { start: start.into(), tags: Tags::default(), tree: Tree::default() };
        record.set_result(None);
        record
    }

    /// A game of one line.
    pub fn from_moves(
        start: impl Into<AnyPosition>,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, IllegalMove> {
        let mut record = Self::new(start);
        record.add_line(NodeId::ROOT, moves)?;
        Ok(record)
    }

    /// The position before the first move.
    pub fn start(&self) -> &AnyPosition {
        &self.start
    }

    /// The variant and its rule switches.
    pub fn rule_set(&self) -> RuleSet {
        self.start.rule_set()
    }

    /// The tags. The start position and the rules are not among them.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, for changing.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// What the `Result` tag says; `None` if the game is unfinished or its result unknown.
    pub fn result(&self) -> Option<GameResult> {
        self.tags.get("Result").and_then(parse_result).flatten()
    }

    /// Sets the `Result` tag.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.tags.set("Result", result_text(result));
    }

    /// The move that leads to `node`; `None` for the root.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.tree.value(node).copied()
    }

    /// The node before `node`; `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.tree.parent(node)
    }

    /// The nodes one move after `node`: the continuation first, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.children(node)
    }

    /// The comments and annotations on `node`.
    pub fn notes(&self, node: NodeId) -> &Notes {
        self.tree.notes(node)
    }

    /// The comments and annotations on `node`, for changing.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.tree.notes_mut(node)
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.tree.line(NodeId::ROOT)
    }

    /// The moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.main_line().filter_map(|node| self.move_at(node))
    }

    /// Every node but the root, depth first: a move, all that follows it, then its alternatives.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.tree.depth_first().map(|(node, _)| node)
    }

    /// The number of moves in the whole tree.
    pub fn move_count(&self) -> usize {
        self.nodes().count()
    }

    /// The moves that lead from the start to `node`.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let ancestors = successors(Some(node), |&node| self.parent(node));
        let mut moves: Vec<Move> = ancestors.filter_map(|node| self.move_at(node)).collect();
        moves.reverse();
        moves
    }

    /// The position at `node`, replayed from the start. To see many, use [`visit`](Self::visit).
    pub fn position(&self, node: NodeId) -> AnyPosition {
        self.play_out(self.moves_to(node))
    }

    fn play_out(&self, moves: impl IntoIterator<Item = Move>) -> AnyPosition {
        let mut position = self.start.clone();
        for mv in moves {
            position.make(mv);
        }
        position
    }

    /// The position at the end of the main line.
    pub fn final_position(&self) -> AnyPosition {
        self.play_out(self.main_moves())
    }

    /// Calls `visitor` with each node, the position before its move, and the move, in the order of
    /// [`nodes`](Self::nodes).
    pub fn visit(&self, mut visitor: impl FnMut(NodeId, &AnyPosition, Move)) {
        let mut position = self.start.clone();
        let mut made = Vec::new();
        for (node, depth) in self.tree.depth_first() {
            for (mv, undo) in made.drain(depth - 1..).rev() {
                position.unmake(mv, undo);
            }
            if let Some(mv) = self.move_at(node) {
                visitor(node, &position, mv);
                made.push((mv, position.make(mv)));
            }
        }
    }

    /// Adds a move after `parent`, as its continuation or else its last variation, and returns its
    /// node. If the move is there already, that node is returned.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        self.add_line(parent, [mv])
    }

    /// Adds moves one after another as [`add_move`](Self::add_move) does, and returns the last
    /// node. If one of them is illegal, none is added.
    pub fn add_line(
        &mut self,
        parent: NodeId,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<NodeId, IllegalMove> {
        let mut position = self.position(parent);
        let checked: Result<Vec<Move>, IllegalMove> =
            moves.into_iter().map(|mv| position.play(mv).map(|_| mv)).collect();
        Ok(checked?.into_iter().fold(parent, |node, mv| self.child_with(node, mv)))
    }

    /// The child of `parent` that has a legal move, which is added if there is none.
    fn child_with(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let known = self.children(parent).find(|&child| self.move_at(child) == Some(mv));
        known.unwrap_or_else(|| self.tree.push(parent, mv))
    }

    /// Adds the moves of another record of the same game, as variations where they differ, but
    /// not its notes. Returns each of its nodes with the node here that has the same line, the
    /// roots first. A move that is illegal here is left out, with all that follows it.
    pub fn add_tree(&mut self, other: &Self) -> Vec<(NodeId, NodeId)> {
        let mut twins = vec![(NodeId::ROOT, NodeId::ROOT)];
        let mut position = self.start.clone();
        let mut made: Vec<(NodeId, Move, Undo)> = Vec::new();
        for (node, depth) in other.tree.depth_first() {
            let Some(mv) = other.move_at(node).filter(|_| depth <= made.len() + 1) else {
                continue;
            };
            for (_, mv, undo) in made.drain(depth - 1..).rev() {
                position.unmake(mv, undo);
            }
            if position.is_legal(mv) {
                let twin = self.child_with(made.last().map_or(NodeId::ROOT, |last| last.0), mv);
                made.push((twin, mv, position.make(mv)));
                twins.push((node, twin));
            }
        }
        twins
    }

    /// Makes `node` the continuation of its parent; the former one becomes the first variation.
    pub fn promote(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            let mut children: Vec<NodeId> = self.children(parent).collect();
            children.sort_by_key(|&child| child != node);
            self.tree.set_children(parent, &children);
        }
    }

    /// Removes the move at `node` and all that follows it; at the root, every move.
    pub fn remove(&mut self, node: NodeId) {
        let parent = self.parent(node);
        let kept: Vec<NodeId> = parent
            .iter()
            .flat_map(|&up| self.children(up))
            .filter(|&child| child != node)
            .collect();
        self.tree.set_children(parent.unwrap_or(node), &kept);
    }

    /// The main line as a refereed game, played on past any point where the referee would stop.
    pub fn to_game(&self) -> Game {
        let mut game = Game::from_position(self.start.clone());
        for mv in self.main_moves() {
            game.play_on(mv).expect("a record holds only legal moves");
        }
        game
    }
}

impl From<&Game> for Record {
    /// The moves and the result of a refereed game.
    fn from(game: &Game) -> Self {
        let mut record = Self::new(game.start().clone());
        game.moves().iter().fold(NodeId::ROOT, |node, &mv| record.tree.push(node, mv));
        record.set_result(game.outcome().map(|outcome| outcome.result()));
        record
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn shape(record: &Record) -> impl Iterator<Item = (usize, Option<Move>, &Notes)> {
            let nodes = std::iter::once((NodeId::ROOT, 0)).chain(record.tree.depth_first());
            nodes.map(|(node, depth)| (depth, record.move_at(node), record.notes(node)))
        }
        self.rule_set() == other.rule_set()
            && self.start.fen() == other.start.fen()
            && self.tags == other.tags
            && shape(self).eq(shape(other))
    }
}

impl Eq for Record {}
