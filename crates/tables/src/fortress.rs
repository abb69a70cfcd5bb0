//! Proving draws against a lone attacker whose side has guards too, where the table is large.
//!
//! The defender is held to the few homes nearest its own, and loses if it gives up a guard. If it
//! draws even so, it draws.

use std::sync::Arc;

use chuhe_rules::{Position, Side};

use crate::build::{self, Exit};
use crate::homes::Homes;
use crate::layout::Layout;
use crate::material::Kind;
use crate::party::Party;
use crate::placement::{Cast, Placement};
use crate::table::Key;
use crate::value::Value;
use crate::work::Work;
use crate::{Material, Tables, tables};

/// How many moves the defender may stray from where it stands.
const RADIUS: usize = 2;

/// Red attacks.
pub(crate) struct Fortress {
    key: Key,
    centre: Party,
    layout: Layout,
    values: Vec<u16>,
}

impl Tables {
    /// Whether the position is proved a draw as a fortress, which takes about a second. That can
    /// succeed where one attacker faces only guards. `goes_on` can stop it.
    pub fn is_fortress(
        &self,
        position: &impl Position,
        threads: usize,
        mut goes_on: impl FnMut() -> bool,
    ) -> bool {
        let (material, swapped) = Material::of(position.board()).upright();
        let Ok(book) = tables::book(position.rule_set()) else { return false };
        if Side::ALL.map(|side| material.attackers(side)) != [1, 0] {
            return false;
        }
        let (key, cast) = (Key { material, book }, Cast::new(material));
        let at = cast.place(position.board(), swapped);
        let turn = if swapped { !position.turn() } else { position.turn() };
        let holds = |fortress: &Fortress| {
            fortress
                .layout
                .index(&at, turn)
                .is_some_and(|index| Value(fortress.values[index]) == Value::DRAW)
        };
        let known = self.lock().fortress.clone().filter(|fortress| fortress.key == key);
        if let Some(known) = known.filter(|known| holds(known) || known.centre == home(&cast, &at))
        {
            return holds(&known);
        }
        let Some(fortress) =
            Fortress::around(key, &cast, at, &mut Work::new(threads, &mut |_| goes_on()))
        else {
            return false;
        };
        let is_draw = holds(&fortress);
        self.lock().fortress = Some(Arc::new(fortress));
        is_draw
    }
}

/// Black's, with like guards in the order that [`Homes`] has them.
fn home(cast: &Cast, at: &Placement) -> Party {
    let mut slots = cast.of(Side::Black).to_vec();
    slots.sort_by_key(|&slot| {
        (Kind::HOME.iter().position(|&kind| kind == cast.slots[slot].kind), at.0[slot])
    });
    slots.into_iter().map(|slot| at.0[slot]).collect()
}

impl Fortress {
    fn around(key: Key, cast: &Cast, at: Placement, work: &mut Work) -> Option<Fortress> {
        let mut near = vec![at];
        for _ in 0..RADIUS {
            for from in near.clone() {
                let guards = home(cast, &from).set;
                for &slot in cast.of(Side::Black) {
                    near.extend(
                        cast.ways(&from, slot)
                            .open(guards)
                            .into_iter()
                            .map(|to| from.with(slot, to)),
                    );
                }
            }
        }
        let images = |at: &Placement| [*at, Placement(at.0.map(|point| point.mirrored()))];
        let allowed: Vec<Party> = near.iter().flat_map(images).map(|at| home(cast, &at)).collect();
        let homes = Side::ALL.map(|side| {
            Homes::new(key.material, side, |home| side == Side::Red || allowed.contains(home))
        });
        let layout = Layout::with_homes(key.material, homes);
        let exit = |side| if side == Side::Black { Exit::Breach } else { Exit::Draw };
        let exits: Vec<_> = cast.slots.iter().map(|slot| exit(slot.side)).collect();
        let values = build::solve(&layout, key.rules(), &exits, work).ok()?;
        Some(Fortress { key, centre: home(cast, &at), layout, values })
    }
}
