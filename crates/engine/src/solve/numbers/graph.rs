//! The positions that a proof-number search has met, and the moves between them.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::{Index, IndexMut, Range};

use chuhe_rules::Move;

use super::Scope;

pub(super) const INFINITE: u32 = 1 << 30;
/// Together about 55 MB.
const MOST_NODES: usize = 440_000;
const MOST_EDGES: usize = 1_500_000;

pub(super) type NodeId = u32;
pub(super) type ByKey<T> = HashMap<u64, T, BuildHasherDefault<Unhashed>>;

/// Keys are random already.
#[derive(Default)]
pub(super) struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are of 64 bits");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// What the failure of an attack rests on. One that fails by returning to a position may succeed
/// when it is reached by other moves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Refutation(NodeId);

impl Refutation {
    const NONE: Self = Self(0);
    pub const FIRM: Self = Self(NodeId::MAX);

    pub fn repeats(id: NodeId) -> Self {
        Self(id)
    }
}

/// Guesses at how many positions are still to be settled, to prove a win and to disprove it.
#[derive(Clone, Copy)]
pub(super) struct Numbers {
    pub proof: u32,
    pub disproof: u32,
    pub refutation: Refutation,
}

impl Numbers {
    pub const WON: Self = Self::open(0, INFINITE);
    /// Won if the positions are that the defender's checks lead back to.
    pub const ASSUMED: Self = Self::open(0, INFINITE - 1);

    pub const fn is_assumed(self) -> bool {
        self.proof == 0 && self.disproof < INFINITE
    }

    pub const fn open(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof, refutation: Refutation::NONE }
    }

    pub const fn refuted(refutation: Refutation) -> Self {
        Self { proof: INFINITE, disproof: 0, refutation }
    }
}

/// It holds what its last visit found, so that choosing among moves looks nothing up.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub mv: Move,
    pub numbers: Numbers,
    /// 0 until the first visit.
    pub child: NodeId,
}

impl Edge {
    pub fn new(mv: Move, numbers: Numbers) -> Self {
        Self { mv, numbers, child: 0 }
    }
}

/// The arrays have a place for each [`Scope`].
#[derive(Clone, Default)]
pub(super) struct Node {
    pub is_won: bool,
    /// The move that wins, unless the game is over or the defender is to move.
    pub attack: Option<Move>,
    /// Counted from 1, which the game's earlier positions share; 0 off the path.
    pub place_on_path: u8,
    /// The defender's legal moves; 0 until they are counted.
    pub defences: u16,
    pub refutations: [Refutation; 2],
    /// Ends at 0 until the moves are listed.
    edges: [Range<u32>; 2],
}

pub(super) struct Graph {
    ids: ByKey<NodeId>,
    nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

impl Graph {
    pub fn new() -> Self {
        // Node 0 stands for none.
        Self { ids: ByKey::default(), nodes: vec![Node::default()], edges: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES || self.edges.len() >= MOST_EDGES
    }

    pub fn find(&self, key: u64) -> Option<&Node> {
        self.ids.get(&key).map(|&id| &self[id])
    }

    /// Adds the node if it is new.
    pub fn id(&mut self, key: u64) -> NodeId {
        *self.ids.entry(key).or_insert_with(|| {
            self.nodes.push(Node::default());
            self.nodes.len() as NodeId - 1
        })
    }

    pub fn is_expanded(&self, id: NodeId, scope: Scope) -> bool {
        self[id].edges[scope as usize].end > 0
    }

    /// Gives a node the edges from `first` to the last one added.
    pub fn attach(&mut self, id: NodeId, scope: Scope, first: usize) {
        self[id].edges[scope as usize] = first as u32..self.edges.len() as u32;
    }

    pub fn edges_of(&self, id: NodeId, scope: Scope) -> Range<usize> {
        let edges = &self[id].edges[scope as usize];
        edges.start as usize..edges.end as usize
    }

    /// Gives another chance to the moves that repeated a position which is no longer on the path.
    pub fn reopen(&mut self, id: NodeId, scope: Scope) {
        for index in self.edges_of(id, scope) {
            let numbers = self.edges[index].numbers;
            if numbers.disproof == 0 && !self.holds(numbers.refutation, scope) {
                self.edges[index].numbers = Numbers::open(1, 1);
            }
        }
    }

    /// To return to a position that is refuted itself gains nothing either.
    fn holds(&self, mut refutation: Refutation, scope: Scope) -> bool {
        const LONGEST_CHAIN: usize = 8;
        for _ in 0..LONGEST_CHAIN {
            match refutation {
                Refutation::NONE => return false,
                Refutation::FIRM => break,
                Refutation(id) if self[id].place_on_path > 0 => break,
                Refutation(id) => refutation = self[id].refutations[scope as usize],
            }
        }
        true
    }

    /// A node's numbers, the index of the mover's most promising edge, and the runner-up's number.
    pub fn survey<const ATTACKS: bool>(&self, id: NodeId, scope: Scope) -> (Numbers, usize, u32) {
        let range = self.edges_of(id, scope);
        let (mut best, mut least, mut runner_up) = (range.start, INFINITE, INFINITE);
        let (mut sum, mut most) = (0, 0);
        for (index, Edge { numbers, .. }) in range.clone().zip(&self.edges[range.clone()]) {
            let (own, other) = match ATTACKS {
                true => (numbers.proof, numbers.disproof),
                false => (numbers.disproof, numbers.proof),
            };
            runner_up = runner_up.min(own.max(least));
            if own < least {
                (best, least) = (index, own);
            }
            sum = (sum + other).min(INFINITE / 2);
            most = most.max(other).min(INFINITE / 2);
        }
        if ATTACKS && scope == Scope::Threats {
            // Most attacks fail in the same way, so a plain sum would count that many times.
            sum = most + (sum - most).div_ceil(4);
        }
        let numbers = match (ATTACKS, least, sum) {
            (true, 0, _) => self.edges[best].numbers,
            (false, INFINITE, 0) => Numbers::WON,
            (false, _, 0) => Numbers::ASSUMED,
            (true, _, 0) => Numbers::refuted(self.earliest_repeated(range)),
            (false, 0, _) => self.edges[best].numbers,
            (true, ..) => Numbers::open(least + scope.further_move(), sum),
            (false, ..) => Numbers::open(sum, least),
        };
        (numbers, best, runner_up)
    }

    fn earliest_repeated(&self, edges: Range<usize>) -> Refutation {
        let refutations = self.edges[edges].iter().map(|edge| edge.numbers.refutation);
        let place = |refutation: &Refutation| self[refutation.0].place_on_path;
        let on_path = refutations.filter(|&each| each != Refutation::FIRM && place(&each) > 0);
        on_path.min_by_key(place).unwrap_or(Refutation::FIRM)
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl IndexMut<NodeId> for Graph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}
