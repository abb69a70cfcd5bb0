//! Looking positions up.

use std::sync::Arc;

use chuhe_rules::{Move, Position, Xiangqi, XiangqiRepetition};
use foldhash::HashMap;

use crate::Material;
use crate::table::{Key, Table};
use crate::value::Value;

/// The result of best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wdl {
    /// It loses.
    Loss,
    /// Neither side can win.
    Draw,
    /// It wins.
    Win,
}

impl Wdl {
    /// `win`, `draw` or `loss`.
    pub const fn name(self) -> &'static str {
        match self {
            Wdl::Loss => "loss",
            Wdl::Draw => "draw",
            Wdl::Win => "win",
        }
    }

    pub(crate) fn of(value: Value) -> Wdl {
        [Wdl::Loss, Wdl::Draw, Wdl::Win][(value.merit().signum() + 1) as usize]
    }
}

/// Some tables of one rule book, to be read without waiting.
#[derive(Clone)]
pub struct Probe {
    pub(crate) tables: HashMap<Key, Arc<Table>>,
    book: XiangqiRepetition,
    most_pieces: u32,
}

impl Probe {
    pub(crate) fn new(tables: HashMap<Key, Arc<Table>>, book: XiangqiRepetition) -> Probe {
        let sizes = tables.values().map(|table| table.layout.cast.slots.len() as u32);
        Probe { most_pieces: sizes.max().unwrap_or(0), tables, book }
    }

    pub(crate) fn join(mut self, other: Probe) -> Probe {
        self.tables.extend(other.tables);
        Probe::new(self.tables, self.book)
    }

    /// The result of a position with no history, if there is a table for it, and the plies to mate.
    /// Those are absent in a draw, and where the result rests on the ban on perpetual attacks.
    #[inline]
    pub fn look_up(&self, position: &Xiangqi) -> Option<(Wdl, Option<u32>)> {
        if position.board().occupied().count() > self.most_pieces {
            return None;
        }
        let value = self.value(position)?;
        let plies = value.0.checked_sub(1).filter(|_| !value.rests_on_ban());
        Some((Wdl::of(value), plies.map(u32::from)))
    }

    /// The table that has the material, and whether it has the sides swapped.
    fn find(&self, material: Material) -> Option<(&Arc<Table>, bool)> {
        material.holders().map(Material::upright).find_map(|(material, swapped)| {
            Some((self.tables.get(&Key { material, book: self.book })?, swapped))
        })
    }

    pub(crate) fn value(&self, position: &Xiangqi) -> Option<Value> {
        let material = Material::of(position.board());
        if material.is_barren() {
            return Some(Value::DRAW);
        }
        self.find(material).map(|(table, swapped)| table.value(position, swapped))
    }

    /// What a legal move is worth to the mover.
    pub(crate) fn value_of_move(&self, position: &Xiangqi, mv: Move) -> Option<Value> {
        let mut after = position.clone();
        after.make(mv);
        let table = |position: &Xiangqi| {
            self.find(Material::of(position.board())).map(|(table, _)| table.layout.material)
        };
        let value = self.value(&after)?;
        Some(value.before(value.rests_on_ban() && table(position) != table(&after)))
    }
}

impl std::fmt::Debug for Probe {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Probe").field("tables", &self.tables.len()).finish_non_exhaustive()
    }
}
