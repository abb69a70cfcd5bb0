//! Working out a table, backwards from its mates and captures.

mod cornered;
mod exits;
mod perpetual;
mod retrograde;

use std::sync::atomic::AtomicU16;

use chuhe_rules::{Side, XiangqiRules};
pub(crate) use exits::Exit;

use self::retrograde::Agenda;
use crate::TableError;
use crate::layout::Layout;
use crate::value::Value;
use crate::work::Work;

/// A cell holds a [`Value`], but for these. The side to move could take the general:
const ILLEGAL: u16 = 0;
/// Two pieces share a point.
const VOID: u16 = OPEN - 1;
/// Undecided. The low bits count the quiet moves that are not known to lose.
const OPEN: u16 = 0xfe00;
const MOVES_LEFT: u16 = 0xff;
/// Counts as so many moves that they never run out.
const DRAWING_CAPTURE: u16 = 0x80;
/// Every move that is not known to lose is an offence of one kind.
const CORNERED: u16 = 0x100;

struct Builder<'a> {
    layout: &'a Layout,
    rules: XiangqiRules,
    /// By the captured piece's slot.
    exits: &'a [Exit],
    cells: Vec<AtomicU16>,
    /// Whether a side has fewer homes than it could reach.
    is_partial: bool,
}

/// The [`Value`] of each index. That of an impossible position means nothing.
pub(crate) fn solve(
    layout: &Layout,
    rules: XiangqiRules,
    exits: &[Exit],
    work: &mut Work,
) -> Result<Vec<u16>, TableError> {
    let mut cells = Vec::new();
    cells.try_reserve_exact(layout.len()).map_err(|_| TableError::OutOfMemory)?;
    cells.resize_with(layout.len(), || AtomicU16::new(VOID));
    let is_partial = exits.iter().any(|exit| matches!(exit, Exit::Breach));
    let builder = Builder { layout, rules, exits, cells, is_partial };

    let mut agenda = Agenda::default();
    work.begin_stage(0.0..0.35, layout.per_side);
    builder.survey(&mut agenda, work)?;
    work.begin_stage(0.35..0.85, layout.len() / 2);
    builder.strike_illegal_moves(&mut agenda, work)?;
    builder.propagate(&mut agenda, work)?;
    work.begin_stage(0.85..0.95, layout.len());
    // With no attacker against it, a side can always afford an idle move.
    let threatened = Side::ALL.into_iter().filter(|&side| layout.material.attackers(!side) > 0);
    builder.enforce_bans(&threatened.collect::<Vec<_>>(), &mut agenda, work)?;

    // An impossible position repeats the value before it, which compresses best.
    let mut last = Value::DRAW.0;
    let settle = |cell: AtomicU16| {
        match cell.into_inner() {
            ILLEGAL | VOID => {}
            OPEN.. => last = Value::DRAW.0,
            value => last = value,
        }
        last
    };
    Ok(builder.cells.into_iter().map(settle).collect())
}
