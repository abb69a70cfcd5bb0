//! The losses that the ban on perpetual check and chase brings.
//!
//! Retrograde analysis leaves every endless line open. A defender loses one if it can be kept to
//! one offence for ever, while the other side now and then breaks off each that is as grave. Such
//! losses are propagated like mates, which may corner the defender elsewhere, until none is new.

use std::sync::atomic::Ordering::Relaxed;

use chuhe_rules::Side;
use foldhash::HashMap;

use super::retrograde::Agenda;
use super::{Builder, CORNERED, OPEN};
use crate::TableError;
use crate::offences::{self, Offences};
use crate::placement::Placement;
use crate::value::Value;
use crate::work::Work;

impl Builder<'_> {
    pub(super) fn enforce_bans(
        &self,
        defenders: &[Side],
        agenda: &mut Agenda,
        work: &mut Work,
    ) -> Result<(), TableError> {
        let per_side = self.layout.per_side;
        let defends = |index: usize| defenders.contains(&Side::ALL[usize::from(index >= per_side)]);
        let is_cornered = |index| defends(index) && self.corner(index);
        let mut cornered = work.select(self.cells.len(), |n| n, is_cornered)?;
        // Two after the values that captures into other tables' bans have.
        agenda.now = agenda.now.max(Value::BANS + 2);
        while !cornered.is_empty() {
            let starts = work.select(
                cornered.len(),
                |n| cornered[n] as usize,
                |index| self.may_stay_cornered(index),
            )?;
            agenda.narrowed = Some(Vec::new());
            for &defender in defenders {
                let graph = Graph::explore(self, &starts, defender, work)?;
                for offence in offences::each(graph.offences(true)) {
                    let loss = (agenda.now + 1) | 1;
                    let trapped =
                        graph.trapped(offence).filter_map(|at| self.layout.index(at, defender));
                    let lose = |&index: &usize| {
                        let close = |cell| (cell >= OPEN).then_some(loss);
                        self.cells[index].fetch_update(Relaxed, Relaxed, close).is_ok()
                    };
                    agenda.add(trapped.filter(lose).map(|index| (loss, index as u32)).collect());
                    self.propagate(agenda, work)?;
                }
            }
            // A new trap passes through a position that has lost a move.
            let mut narrowed = agenda.narrowed.take().unwrap_or_default();
            narrowed.sort_unstable();
            narrowed.dedup();
            cornered = work.select(narrowed.len(), |n| narrowed[n] as usize, is_cornered)?;
        }
        Ok(())
    }
}

struct Node {
    at: Placement,
    defends: bool,
    /// All the defender's moves that do not lose; or the other side's moves that corner it.
    moves: Vec<(u32, Offences)>,
}

/// Neither mirror images nor like pieces are folded here, so that a victim keeps its slot.
#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    numbers: HashMap<(Placement, bool), u32>,
}

impl Graph {
    fn explore(
        builder: &Builder,
        starts: &[u32],
        defender: Side,
        work: &mut Work,
    ) -> Result<Graph, TableError> {
        let mut graph = Graph::default();
        for &index in starts {
            let (at, turn, _) = builder.layout.decode(index as usize);
            if turn == defender && builder.cells[index as usize].load(Relaxed) >= OPEN {
                graph.number(at, true);
            }
        }
        let mut explored = 0;
        while explored < graph.nodes.len() {
            let fresh = &graph.nodes[explored..];
            let mut found = Vec::new();
            let expand = |n: usize, found: &mut Vec<_>| {
                let Node { at, defends, .. } = fresh[n];
                let (turn, flags) =
                    if defends { (defender, OPEN) } else { (!defender, OPEN | CORNERED) };
                let mut position = None;
                for (mv, after) in builder.moves_to(flags, at, turn) {
                    let position = position.get_or_insert_with(|| builder.position(&at, turn));
                    found.push((explored + n, after, builder.offences(position, &at, mv)));
                }
            };
            work.share(fresh.len(), expand, |moves| found.extend(moves))?;
            explored = graph.nodes.len();
            for (from, after, offences) in found {
                let to = graph.number(after, !graph.nodes[from].defends);
                graph.nodes[from].moves.push((to, offences));
            }
        }
        Ok(graph)
    }

    fn number(&mut self, at: Placement, defends: bool) -> u32 {
        *self.numbers.entry((at, defends)).or_insert_with(|| {
            self.nodes.push(Node { at, defends, moves: Vec::new() });
            self.nodes.len() as u32 - 1
        })
    }

    /// All that the defender, or the other side, commits anywhere.
    fn offences(&self, of_defender: bool) -> Offences {
        let own = self.nodes.iter().filter(|node| node.defends == of_defender);
        own.flat_map(|node| &node.moves).fold(0, |all, &(_, offences)| all | offences)
    }

    /// The defender's positions in which it can be kept to `offence`, and be the more to blame.
    fn trapped(&self, offence: Offences) -> impl Iterator<Item = &Placement> {
        let rivals = self.offences(false) & offences::at_least_as_grave(offence);
        let mut inside = vec![true; self.nodes.len()];
        let mut members: Vec<usize> = (0..self.nodes.len()).rev().collect();
        loop {
            settle(&mut members, |n| {
                inside[n] = self.forces(n, |to, offences| {
                    inside[to] && (offences & offence != 0 || !self.nodes[n].defends)
                });
                inside[n]
            });
            let mut stuck = Vec::new();
            for rival in offences::each(rivals) {
                let mut breaks_off = vec![false; self.nodes.len()];
                let mut left = members.clone();
                settle(&mut left, |n| {
                    breaks_off[n] = self.forces(n, |to, offences| {
                        let is_break = offences & rival == 0 && !self.nodes[n].defends;
                        inside[to] && (is_break || breaks_off[to])
                    });
                    !breaks_off[n]
                });
                stuck.append(&mut left);
            }
            if stuck.is_empty() {
                let members = members.into_iter().map(|n| &self.nodes[n]);
                return members.filter(|node| node.defends).map(|node| &node.at);
            }
            stuck.iter().for_each(|&n| inside[n] = false);
            members.retain(|&n| inside[n]);
        }
    }

    /// Whether the defender's opponent can see to it that the next move is `good`.
    fn forces(&self, n: usize, good: impl Fn(usize, Offences) -> bool) -> bool {
        let Node { defends, moves, .. } = &self.nodes[n];
        let good = |&(to, offences): &(u32, Offences)| good(to as usize, offences);
        if *defends { moves.iter().all(good) } else { moves.iter().any(good) }
    }
}

/// Sifts the list again and again, until it keeps all that is left.
fn settle(list: &mut Vec<usize>, mut keep: impl FnMut(usize) -> bool) {
    let mut before = usize::MAX;
    while list.len() < before {
        before = list.len();
        list.retain(|&n| keep(n));
    }
}
