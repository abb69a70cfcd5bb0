//! What captures lead to.

use std::sync::Arc;

use chuhe_rules::{Bitboard, Side};

use super::Builder;
use crate::material::Material;
use crate::placement::{Cast, Placement};
use crate::table::Table;
use crate::value::Value;

/// Where the game goes when one slot's piece is captured.
pub(crate) enum Exit {
    /// No attacker is left, or the piece cannot be captured at all.
    Draw,
    Table {
        table: Arc<Table>,
        swapped: bool,
        /// The slot from which each of that table's is filled.
        sources: Vec<usize>,
    },
    /// A guard of a fortress. Its loss is taken for fatal, unless the lone attacker falls for it.
    Breach,
}

impl Exit {
    /// One for each slot. `table` gives those of [`Material::successors`].
    pub fn all(
        material: Material,
        cast: &Cast,
        table: impl Fn(Material) -> Arc<Table>,
    ) -> Vec<Exit> {
        let exit = |victim: usize| {
            let left = material.without(cast.slots[victim].side, cast.slots[victim].kind);
            let Some(left) = left.filter(|left| !left.is_barren()) else { return Exit::Draw };
            let (left, swapped) = left.upright();
            let (table, mut sources) = (table(left), Vec::new());
            for slot in &table.layout.cast.slots {
                let own = cast.of(if swapped { !slot.side } else { slot.side }).iter();
                let mut alike = own.filter(|&&n| n != victim && cast.slots[n].kind == slot.kind);
                sources.extend(alike.find(|n| !sources.contains(*n)).copied());
            }
            Exit::Table { table, swapped, sources }
        };
        (0..cast.slots.len()).map(exit).collect()
    }
}

impl Builder<'_> {
    /// The value of the best legal capture, if there is one.
    #[inline(always)]
    pub(super) fn best_capture(
        &self,
        at: &Placement,
        occupied: Bitboard,
        side: Side,
    ) -> Option<Value> {
        let mut best: Option<Value> = None;
        self.layout.cast.captures(at, occupied, side, |victim, after| {
            let value = self.after_capture(victim, after, !side).before(true);
            best = best.filter(|best| best.merit() > value.merit()).or(Some(value));
        });
        best
    }

    fn after_capture(&self, victim: usize, at: &Placement, turn: Side) -> Value {
        match &self.exits[victim] {
            Exit::Draw => Value::DRAW,
            Exit::Table { table, swapped, sources } => {
                let mut rest = Placement::BLANK;
                for (point, &source) in rest.0.iter_mut().zip(sources) {
                    *point = if *swapped { at.0[source].flipped() } else { at.0[source] };
                }
                table.value_at(&rest, if *swapped { !turn } else { turn })
            }
            Exit::Breach => {
                let (cast, mut avenged) = (&self.layout.cast, false);
                // The victim shares the attacker's point, and so cannot be the one to take it.
                cast.captures(at, cast.occupied(at), turn, |_, _| avenged = true);
                if avenged { Value::DRAW } else { Value::MATED }
            }
        }
    }
}
