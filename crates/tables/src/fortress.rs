//! Proving draws against a lone attacker whose side has guards too, where the table is large.
//!
//! The defender is held to a few homes, and loses if it gives up a guard. If it draws even so, it
//! draws. The homes are those that it needs in a smaller model, where the attacker has one guard.

use std::sync::Arc;

use chuhe_rules::{Position, Side};
use foldhash::{HashMap, HashSet};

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

/// How many moves the defender may stray from where it stands, in the model.
const RADIUS: usize = 4;
/// A defence that needs more is no fortress, and would take too long to prove.
const MOST_HOMES: usize = 64;

/// A table of a siege by Red, in which Black has only some homes.
pub(crate) struct Fortress {
    key: Key,
    layout: Layout,
    values: Vec<u16>,
}

impl Tables {
    /// Whether the position is proved a draw as a fortress, which takes a second or two.
    pub(crate) fn is_fortress(
        &self,
        position: &impl Position,
        threads: usize,
        mut goes_on: impl FnMut() -> bool,
    ) -> bool {
        let (material, swapped) = Material::of(position.board()).upright();
        let Some(book) = tables::book(position.rule_set()).ok().filter(|_| material.is_siege())
        else {
            return false;
        };
        let key = Key { material, book };
        let at = Cast::new(material).place(position.board(), swapped);
        let turn = if swapped { !position.turn() } else { position.turn() };
        let known = self.lock().fortress.clone();
        if known.is_some_and(|known| known.key == key && known.holds(&at, turn)) {
            return true;
        }
        let proof = prove(key, &at, turn, &mut Work::new(threads, &mut |_| goes_on()));
        proof.map(|fortress| self.lock().fortress = Some(Arc::new(fortress))).is_some()
    }
}

fn prove(key: Key, at: &Placement, turn: Side, work: &mut Work) -> Option<Fortress> {
    let all = Homes::new(key.material, Side::Black, |_| true);
    let red_guards =
        [Kind::Advisor, Kind::Elephant].map(|kind| key.material.count(Side::Red, kind));
    // Black's home and the attacker, which follow Red's home in a placement.
    let rest = &at.0[1 + red_guards[0] + red_guards[1]..];
    let centre = all.number(rest)?;
    let mut near = HashSet::from_iter([centre]);
    for _ in 0..RADIUS {
        let steps = near.iter().flat_map(|&home| all.steps(home));
        near.extend(steps.map(|step| step.home).collect::<Vec<_>>());
    }

    let model = Key { material: key.material.with_one_red_guard(), ..key };
    let model = Fortress::solve(model, &all, &near, work)?;
    let with_home = |home: &Party| {
        let mut start = Placement::BLANK;
        start.0.iter_mut().zip(home.points().iter().chain(rest)).for_each(|(to, &from)| *to = from);
        start
    };
    let starts = Homes::new(model.key.material, Side::Red, |_| true).list;
    let starts = starts.iter().map(with_home).filter(|start| model.holds(start, turn));
    let needed = model.homes_needed(starts.map(|start| (start, turn)).collect(), &all)?;
    Fortress::solve(key, &all, &needed, work).filter(|fortress| fortress.holds(at, turn))
}

impl Fortress {
    /// Black may have these of `all` its homes, and their mirror images.
    fn solve(key: Key, all: &Homes, allowed: &HashSet<usize>, work: &mut Work) -> Option<Fortress> {
        let is_allowed = |n| allowed.contains(&n) || allowed.contains(&all.mirror_image(n));
        let homes = Side::ALL.map(|side| {
            Homes::new(key.material, side, |home| {
                side == Side::Red || all.number(home.points()).is_some_and(is_allowed)
            })
        });
        let layout = Layout::with_homes(key.material, homes);
        let exit = |side| if side == Side::Black { Exit::Breach } else { Exit::Draw };
        let exits: Vec<_> = layout.cast.slots.iter().map(|slot| exit(slot.side)).collect();
        let values = build::solve(&layout, key.rules(), &exits, work).ok()?;
        Some(Fortress { key, layout, values })
    }

    /// Whether the placement is a legal position, and drawn.
    fn holds(&self, at: &Placement, turn: Side) -> bool {
        let (cast, occupied) = (&self.layout.cast, self.layout.cast.occupied(at));
        occupied.count() as usize == cast.slots.len()
            && !cast.is_exposed(at, occupied, !turn, None)
            && self.layout.index(at, turn).is_some_and(|n| Value(self.values[n]) == Value::DRAW)
    }

    /// Few homes with which Black holds the `open` positions and all that Red can make of them. A
    /// home is added only when none so far will do, and then the one that is most in demand.
    fn homes_needed(
        &self,
        mut open: Vec<(Placement, Side)>,
        all: &Homes,
    ) -> Option<HashSet<usize>> {
        let cast = &self.layout.cast;
        let home = |at: &Placement| {
            let number = all.number(&at.0[cast.of(Side::Black)[0]..]).unwrap_or_default();
            number.min(all.mirror_image(number))
        };
        let (mut homes, mut seen) = (vec![home(&open.first()?.0)], HashSet::default());
        loop {
            let (mut waiting, mut demand) = (Vec::new(), HashMap::<usize, usize>::default());
            while let Some((at, turn)) = open.pop() {
                let moves = cast.quiet_moves(at, turn).map(|(slot, to)| at.with(slot, to));
                let mut next: Vec<_> = moves.filter(|after| self.holds(after, !turn)).collect();
                let mut takes_attacker = false;
                if turn == Side::Black {
                    cast.captures(&at, cast.occupied(&at), turn, |_, _| takes_attacker = true);
                    let age = |after: &Placement| homes.iter().position(|&own| own == home(after));
                    match next
                        .iter()
                        .filter_map(|after| Some((age(after)?, *after)))
                        .min_by_key(|choice| choice.0)
                    {
                        _ if takes_attacker => next.clear(),
                        Some((_, after)) => next = vec![after],
                        None => {
                            next.drain(..)
                                .for_each(|after| *demand.entry(home(&after)).or_default() += 1);
                            waiting.push((at, turn));
                        }
                    }
                }
                next.retain(|after| seen.insert(self.layout.index(after, !turn)));
                open.extend(next.into_iter().map(|after| (after, !turn)));
            }
            let Some((wanted, _)) = demand.into_iter().max_by_key(|&(home, count)| (count, home))
            else {
                return Some(homes.into_iter().collect());
            };
            (homes.len() < MOST_HOMES).then(|| homes.push(wanted))?;
            open = waiting;
        }
    }
}
