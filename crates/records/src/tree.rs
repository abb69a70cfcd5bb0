//! A tree in one vector, so that copying, comparing, walking and dropping it never recurse.

use std::iter::successors;
use std::num::NonZeroU32;

use crate::Notes;

/// A place in a [`Record`](crate::Record): the start, or the moment after one of its moves.
///
/// An id stays valid while its record is edited, and means nothing in another record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    /// The start of the game, before any move.
    pub const ROOT: Self = Self(0);

    /// A small number, unique in the record, for keeping data about nodes in a vector.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The root is nobody's child or sibling, so links to those need no room for it.
type Link = Option<NonZeroU32>;

fn follow(link: Link) -> Option<NodeId> {
    link.map(|index| NodeId(index.get()))
}

#[derive(Clone, Debug)]
struct Node<T> {
    value: Option<T>,
    parent: NodeId,
    first_child: Link,
    last_child: Link,
    next_sibling: Link,
    notes: Option<Box<Notes>>,
}

impl<T> Node<T> {
    fn new(value: Option<T>, parent: NodeId) -> Self {
        Self { value, parent, first_child: None, last_child: None, next_sibling: None, notes: None }
    }
}

/// Every node but the root holds a `T`.
#[derive(Clone, Debug)]
pub(crate) struct Tree<T> {
    nodes: Vec<Node<T>>,
}

impl<T> Default for Tree<T> {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl<T> Tree<T> {
    pub fn with_capacity(nodes: usize) -> Self {
        let mut nodes = Vec::with_capacity(nodes + 1);
        nodes.push(Node::new(None, NodeId::ROOT));
        Self { nodes }
    }

    /// One more than the highest index; detached nodes still count.
    pub fn slots(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a last child.
    pub fn push(&mut self, parent: NodeId, value: T) -> NodeId {
        let node = NodeId(u32::try_from(self.nodes.len()).expect("a tree has under 2^32 nodes"));
        self.nodes.push(Node::new(Some(value), parent));
        self.attach(parent, node);
        node
    }

    fn attach(&mut self, parent: NodeId, child: NodeId) {
        let link = NonZeroU32::new(child.0);
        self.nodes[child.index()].next_sibling = None;
        match follow(std::mem::replace(&mut self.nodes[parent.index()].last_child, link)) {
            Some(last) => self.nodes[last.index()].next_sibling = link,
            None => self.nodes[parent.index()].first_child = link,
        }
    }

    /// Reorders or thins out the children of `parent`.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.nodes[parent.index()].first_child = None;
        self.nodes[parent.index()].last_child = None;
        for &child in children {
            self.attach(parent, child);
        }
    }

    /// Puts `node`, which is the last child of its parent, before the others.
    pub fn make_first(&mut self, node: NodeId) {
        let parent = self.nodes[node.index()].parent;
        // No position has more moves, and a file could otherwise make this take very long.
        let mut children: Vec<NodeId> = self.children(parent).take(1000).collect();
        if children.last() == Some(&node) {
            children.rotate_right(1);
            self.set_children(parent, &children);
        }
    }

    pub fn value(&self, node: NodeId) -> Option<&T> {
        self.nodes[node.index()].value.as_ref()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.nodes.iter().filter_map(|node| node.value.as_ref())
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != NodeId::ROOT).then(|| self.nodes[node.index()].parent)
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        follow(self.nodes[node.index()].first_child)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        follow(self.nodes[node.index()].next_sibling)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The first child of `node`, its first child, and so on.
    pub fn line(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.first_child(child))
    }

    /// Every node but the root with its depth: a node, all that follows it, then its next sibling.
    pub fn depth_first(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let first = self.first_child(NodeId::ROOT).map(|node| (node, 1));
        successors(first, |&(node, depth)| match self.first_child(node) {
            Some(child) => Some((child, depth + 1)),
            None => self.after_branch(node, depth),
        })
    }

    /// The node that comes, depth first, after everything that follows `node`.
    pub fn after_branch(&self, mut node: NodeId, mut depth: usize) -> Option<(NodeId, usize)> {
        loop {
            if let Some(sibling) = self.next_sibling(node) {
                return Some((sibling, depth));
            }
            node = self.parent(node)?;
            depth -= 1;
        }
    }

    /// Moves the notes of `node` here from another tree.
    pub fn take_notes<U>(&mut self, node: NodeId, source: &mut Tree<U>, from: NodeId) {
        let mut notes = source.nodes[from.index()].notes.take();
        notes.iter_mut().for_each(|notes| notes.tidy());
        self.nodes[node.index()].notes = notes;
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        self.nodes[node.index()].notes.as_deref().unwrap_or(Notes::NONE)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.nodes[node.index()].notes.get_or_insert_default()
    }
}
