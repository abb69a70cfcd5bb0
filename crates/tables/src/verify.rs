//! A check of finished tables that uses the rules' own move generator and referee.

use chuhe_rules::{Position, Xiangqi};

use crate::offences::{self, Offences};
use crate::placement::Placement;
use crate::table::Table;
use crate::value::Value;
use crate::work::Work;
use crate::{Probe, Progress, TableError};

impl Probe {
    /// Checks that each position's value follows from those of its legal moves, and returns how
    /// many positions that was. `watch` is as for [`Tables::make`](crate::Tables::make).
    ///
    /// # Errors
    /// A position in which a table is wrong; or if it is stopped.
    pub fn verify(
        &self,
        threads: usize,
        mut watch: impl FnMut(Progress) -> bool,
    ) -> Result<u64, TableError> {
        let whole: usize = self.tables.values().map(|table| table.layout.len()).sum();
        let (mut done, mut legal) = (0, 0);
        for (&key, table) in self.tables.iter() {
            let (layout, mut wrong) = (&table.layout, None);
            let mut tell = |share: f64| {
                let share = (done as f64 + share * layout.len() as f64) / whole as f64;
                watch(Progress { material: key.material, share, replaces_damaged_file: false })
            };
            let mut work = Work::new(threads, &mut tell);
            work.begin_stage(0.0..1.0, layout.len());
            let check = |index, faults: &mut Vec<Option<String>>| {
                let (at, turn, _) = layout.decode(index);
                if let Some(position) = layout.cast.position(&at, turn, key.rules()) {
                    faults.push((!self.is_right(table, &at, &position)).then(|| position.fen()));
                }
            };
            work.share(layout.len(), check, |faults| {
                legal += faults.len() as u64;
                wrong = wrong.take().or(faults.into_iter().flatten().next());
            })?;
            wrong.map_or(Ok(()), |fen| Err(TableError::Wrong(fen)))?;
            done += layout.len();
        }
        Ok(legal)
    }

    fn is_right(&self, table: &Table, at: &Placement, position: &Xiangqi) -> bool {
        let (value, mut best, mut kept_up) =
            (table.value(position, false), Value::MATED, Offences::MAX);
        for mv in position.legal_moves() {
            let mut after = position.clone();
            let captures = after.make(mv).captured().is_some();
            let then = if captures { self.value(&after) } else { Some(table.value(&after, false)) };
            let Some(then) = then.map(|then| then.before(captures)) else { return false };
            if value.is_loss() && value.rests_on_ban() && then.0 == value.0 + 2 && !captures {
                kept_up &= offences::of_move(position, at, table.layout.cast.slots.len(), mv);
            } else if then.merit() > best.merit() {
                best = then;
            }
        }
        match kept_up {
            Offences::MAX => best == value,
            // It may go round for ever, but only by one offence.
            _ => kept_up != 0 && best.merit() <= value.merit(),
        }
    }
}
