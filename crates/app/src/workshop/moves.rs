//! A piece's moves as marks on a small board, and clicks there as Betza's notation.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_rules::defined::unchecked::{self, Gait, Ray, UNLIMITED};
use serde::{Deserialize, Serialize};

/// The longest leap, and so how far the small board goes each way.
const REACH: i8 = 3;

/// Each leap's letter, with its shorter and its longer side.
const ATOMS: [(char, Step); 9] = [
    ('W', (0, 1)),
    ('F', (1, 1)),
    ('D', (0, 2)),
    ('N', (1, 2)),
    ('A', (2, 2)),
    ('H', (0, 3)),
    ('C', (1, 3)),
    ('Z', (2, 3)),
    ('G', (3, 3)),
];

/// The usual ones first.
const DIRECTIONS: [&str; 27] = [
    "", "f", "b", "s", "v", "l", "r", "fs", "bs", "fh", "bh", "lh", "rh", "fl", "fr", "bl", "br",
    "lf", "rf", "lb", "rb", "lv", "rv", "hl", "hr", "vl", "vr",
];

/// To the right, and forwards.
pub(super) type Step = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveWay"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Way {
    Leap,
    Blockable,
    Slide,
    Hop,
    Grasshopper,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveMode"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mode {
    Both,
    Move,
    Capture,
}

/// Which other directions a click is also for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveSymmetry"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Symmetry {
    Single,
    Mirror,
    All,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveBrush"))]
pub(crate) struct Brush {
    /// `null` erases: a slide then stops short of the point.
    pub way: Option<Way>,
    pub mode: Mode,
    pub symmetry: Symmetry,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveMark"))]
pub(crate) struct Mark {
    /// To the right, and forwards.
    pub to: (i8, i8),
    pub way: Way,
    pub mode: Mode,
}

/// In order, with no two that differ only in what they may do on arriving.
#[derive(PartialEq)]
pub(super) struct Moves(Vec<Ray>);

fn hops(ray: &Ray) -> bool {
    matches!(ray.gait, Gait::Hopping | Gait::Grasshopper)
}

fn atom_of((x, y): Step) -> usize {
    let sides = (x.abs().min(y.abs()), x.abs().max(y.abs()));
    ATOMS.iter().position(|&(_, atom)| atom == sides).unwrap_or_default()
}

/// Its points on the small board, each with the number of steps to it.
fn stops(ray: Ray) -> impl Iterator<Item = (u8, Step)> {
    let stops = (1..=ray.range).map(move |n| (n, (ray.step.0 * n as i8, ray.step.1 * n as i8)));
    stops.take_while(|(_, (x, y))| x.abs().max(y.abs()) <= REACH)
}

impl Moves {
    pub fn read(notation: &str) -> Self {
        Self::merged(unchecked::rays(notation))
    }

    fn merged(mut rays: Vec<Ray>) -> Self {
        rays.retain(|ray| (ray.moves || ray.captures) && ray.range > u8::from(hops(ray)));
        rays.sort_unstable();
        rays.dedup_by(|next, kept| {
            let is_same = (next.step, next.gait, next.range) == (kept.step, kept.gait, kept.range);
            kept.moves |= is_same && next.moves;
            kept.captures |= is_same && next.captures;
            is_same
        });
        Self(rays)
    }

    pub fn marks(&self) -> Vec<Mark> {
        let marks = |&ray: &Ray| {
            let way = match ray.gait {
                Gait::Plain if ray.range == 1 => Way::Leap,
                Gait::Plain => Way::Slide,
                Gait::Blockable => Way::Blockable,
                Gait::Hopping => Way::Hop,
                Gait::Grasshopper => Way::Grasshopper,
            };
            let mode = match (ray.moves, ray.captures) {
                (true, true) => Mode::Both,
                (true, false) => Mode::Move,
                _ => Mode::Capture,
            };
            // A hop never ends on its first point, but a long one shows no other.
            let screen = usize::from(hops(&ray) && stops(ray).count() > 1);
            stops(ray).skip(screen).map(move |(_, to)| Mark { to, way, mode })
        };
        self.0.iter().flat_map(marks).collect()
    }

    /// Paints a point, or clears it if it is already as the brush would make it.
    pub fn click(self, to: Step, brush: Brush) -> Self {
        let is_on_board = [to.0, to.1].iter().all(|side| (-REACH..=REACH).contains(side));
        if to == (0, 0) || !is_on_board {
            return self;
        }
        let (mut rays, (x, y)) = (self.0, to);
        let turns = [(x, y), (-x, y), (x, -y), (-x, -y), (y, x), (-y, x), (y, -x), (-y, -x)];
        let targets = match brush.symmetry {
            Symmetry::Single => &turns[..1],
            Symmetry::Mirror => &turns[..2],
            Symmetry::All => &turns,
        };
        let Some(way) = brush.way else {
            for ray in &mut rays {
                let stop = stops(*ray).find(|(_, stop)| targets.contains(stop));
                ray.range = stop.map_or(ray.range, |(steps, _)| steps - 1);
            }
            return Self::merged(rays);
        };
        let clears = rays.contains(&painted(to, way, brush.mode));
        for new in targets.iter().map(|&to| painted(to, way, brush.mode)) {
            rays.retain(|old| Ray { moves: new.moves, captures: new.captures, ..*old } != new);
            if !clears {
                for old in
                    rays.iter_mut().filter(|old| old.step == new.step && hops(old) == hops(&new))
                {
                    old.moves &= !new.moves;
                    old.captures &= !new.captures;
                }
                rays.push(new);
            }
        }
        Self::merged(rays)
    }

    pub fn write(&self) -> String {
        let mut groups: BTreeMap<_, BTreeSet<Step>> = BTreeMap::new();
        for &Ray { step, gait, range, moves, captures } in &self.0 {
            groups.entry((gait, !moves, !captures, range, atom_of(step))).or_default().insert(step);
        }
        let mut terms: Vec<String> = Vec::new();
        for ((gait, no_moves, no_captures, range, atom), steps) in groups {
            let mode = if no_moves {
                "c"
            } else if no_captures {
                "m"
            } else {
                ""
            };
            let gait = match gait {
                Gait::Plain => "",
                Gait::Blockable => "n",
                Gait::Hopping => "p",
                Gait::Grasshopper => "g",
            };
            let letter = ATOMS[atom].0;
            let body = match (letter, range) {
                (_, 1) => letter.to_string(),
                ('W', UNLIMITED) => "R".to_owned(),
                ('F', UNLIMITED) => "B".to_owned(),
                (_, UNLIMITED) => format!("{letter}{letter}"),
                _ => format!("{letter}{range}"),
            };
            for directions in directions(letter, steps) {
                let term = format!("{mode}{gait}{directions}{body}");
                let joined = [("W", "F", "K"), ("R", "B", "Q")].into_iter().find_map(
                    |(one, other, both)| {
                        let is_pair = term == format!("{mode}{gait}{other}")
                            && terms.last() == Some(&format!("{mode}{gait}{one}"));
                        is_pair.then(|| format!("{mode}{gait}{both}"))
                    },
                );
                terms.truncate(terms.len() - usize::from(joined.is_some()));
                terms.push(joined.unwrap_or(term));
            }
        }
        terms.join(" ")
    }
}

fn painted((x, y): Step, way: Way, mode: Mode) -> Ray {
    let is_on_line = x == 0 || y == 0 || x.abs() == y.abs();
    let along = if is_on_line { (x.signum(), y.signum()) } else { (x, y) };
    // A single step has nothing on its way, and the leap of three and one has no agreed way.
    let can_be_blocked = !"WFC".contains(ATOMS[atom_of((x, y))].0);
    let (step, gait, range) = match way {
        Way::Blockable if can_be_blocked => ((x, y), Gait::Blockable, 1),
        Way::Leap | Way::Blockable => ((x, y), Gait::Plain, 1),
        Way::Slide => (along, Gait::Plain, UNLIMITED),
        Way::Hop => (along, Gait::Hopping, UNLIMITED),
        Way::Grasshopper => (along, Gait::Grasshopper, UNLIMITED),
    };
    Ray { step, gait, range, moves: mode != Mode::Capture, captures: mode != Mode::Move }
}

/// Direction letters that together choose just these steps of an atom. The reader of files says
/// what each means.
fn directions(atom: char, wanted: BTreeSet<Step>) -> Vec<&'static str> {
    let meanings = DIRECTIONS.map(|letters| {
        let rays = unchecked::rays(&format!("{letters}{atom}"));
        (letters, rays.iter().map(|ray| ray.step).collect::<BTreeSet<_>>())
    });
    let (mut chosen, mut missing) = (Vec::new(), wanted.clone());
    while let Some((letters, steps)) = meanings
        .iter()
        .filter(|(_, steps)| steps.is_subset(&wanted) && !steps.is_disjoint(&missing))
        .min_by_key(|(_, steps)| missing.difference(steps).count())
    {
        missing.retain(|step| !steps.contains(step));
        chosen.push(*letters);
    }
    chosen
}
