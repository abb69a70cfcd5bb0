//! Betza's notation for how a piece moves.

use super::field::Field;
use super::{Advice, Cause, Result};
use crate::defined::reach::{Manner, Route, Way};
use crate::movegen::path;
use crate::movegen::tables::Step;
use crate::{Bitboard, Point};

const LONGEST: usize = 60;
#[doc(hidden)]
pub const UNLIMITED: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub enum Gait {
    Plain,
    Blockable,
    Hopping,
    /// It hops, and lands directly behind the screen.
    Grasshopper,
}

/// One direction of a term.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub struct Ray {
    /// To the right and forwards, as the owner sees them.
    pub step: (i8, i8),
    pub gait: Gait,
    /// The most steps in one move.
    pub range: u8,
    pub moves: bool,
    pub captures: bool,
}

/// Some modifiers and an atom, such as `mfR2`.
#[derive(Clone)]
pub(super) struct Term {
    pub text: String,
    /// As the owner sees them.
    steps: Vec<Step>,
    range: u8,
    gait: Gait,
    moves: bool,
    captures: bool,
}

pub(super) fn read(field: &Field) -> Result<Vec<Term>> {
    let notation = field.text()?.trim();
    if notation.is_empty() {
        return Err(field.error(Cause::EmptyMoves, Advice::example("\"mRcpR\"")));
    }
    if notation.len() > LONGEST {
        let cause = Cause::OverLimit { what: "letters in a piece's moves", most: LONGEST };
        return Err(field.error(cause, Advice::LeaveSomeOut));
    }
    let located = |(text, term): (&str, std::result::Result<Term, Mistake>)| {
        term.map_err(|(why, advice)| {
            field.error(Cause::Notation { term: text.to_owned(), why }, advice)
        })
    };
    terms(notation).map(located).collect()
}

/// Each term's text, and what it means.
pub(super) fn terms(
    mut rest: &str,
) -> impl Iterator<Item = (&str, std::result::Result<Term, Mistake>)> {
    std::iter::from_fn(move || {
        rest = Some(rest.trim_start()).filter(|rest| !rest.is_empty())?;
        let from_atom = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let mut after = from_atom.chars();
        let atom = after.next();
        let after = after.as_str();
        let doubled = after.strip_prefix(|next| Some(next) == atom);
        let after = doubled.unwrap_or(after).trim_start_matches(|c: char| c.is_ascii_digit());
        let text = &rest[..rest.len() - after.len()];
        let atom_at = rest.len() - from_atom.len();
        rest = after;
        Some((text, term(text, atom_at)))
    })
}

/// Why a term is wrong, and what to try.
type Mistake = (String, Advice);

fn term(text: &str, atom_at: usize) -> std::result::Result<Term, Mistake> {
    let (modifiers, mut atom) = (&text[..atom_at], text[atom_at..].chars());
    let (leaps, rides): (&[Step], _) = match atom.next() {
        Some('W') => (&[(0, 1)], false),
        Some('F') => (&[(1, 1)], false),
        Some('D') => (&[(0, 2)], false),
        Some('N') => (&[(1, 2)], false),
        Some('A') => (&[(2, 2)], false),
        Some('H') => (&[(0, 3)], false),
        Some('C' | 'L') => (&[(1, 3)], false),
        Some('Z' | 'J') => (&[(2, 3)], false),
        Some('G') => (&[(3, 3)], false),
        Some('K') => (&[(0, 1), (1, 1)], false),
        Some('R') => (&[(0, 1)], true),
        Some('B') => (&[(1, 1)], true),
        Some('Q') => (&[(0, 1), (1, 1)], true),
        Some('O') => {
            return Err((
                "castling is a rule".into(),
                Advice::set("rules.castling", "[\"K\", \"R\"]"),
            ));
        }
        Some(other) => return Err((format!("{other:?} is no atom"), Advice::UseAtoms)),
        None => return Err(("it has no atom".into(), Advice::UseAtoms)),
    };
    if let Some(letter) = modifiers.chars().find(|&letter| !"mcnpgfblrvsh".contains(letter)) {
        return Err((
            format!("there is no modifier {letter:?}"),
            match letter {
                'i' => Advice::FirstMovesByZone,
                'e' => Advice::add("en-passant = true"),
                _ => Advice::UseModifiers,
            },
        ));
    }
    let gaits = [('n', Gait::Blockable), ('p', Gait::Hopping), ('g', Gait::Grasshopper)];
    let mut gaits = gaits.into_iter().filter(|&(letter, _)| modifiers.contains(letter));
    let (gait, None) = (gaits.next().map_or(Gait::Plain, |(_, gait)| gait), gaits.next()) else {
        return Err(("n, p and g exclude each other".into(), Advice::example("\"nD pR\"")));
    };
    let range = match *atom.as_str().as_bytes() {
        [] if rides || matches!(gait, Gait::Hopping | Gait::Grasshopper) => UNLIMITED,
        [] => 1,
        [b'0' | b'A'..=b'Z'] => UNLIMITED,
        [digit @ b'1'..=b'9'] => digit - b'0',
        _ => {
            return Err(("its range is unclear".into(), Advice::example("R3")));
        }
    };
    if gait == Gait::Blockable && (range > 1 || matches!(leaps[0], (0 | 1, 1) | (1, 3))) {
        return Err((
            "n needs a single leap with a clear path".into(),
            Advice::ChooseFrom { names: "nD, nN, nA, nH, nZ, nG".to_owned() },
        ));
    }
    let directions = modifiers.replace(['m', 'c', 'n', 'p', 'g'], "");
    let mut steps = Vec::new();
    for &leap in leaps {
        steps.extend(directed(leap, directions.as_bytes())?);
    }
    let (moves, captures) = (modifiers.contains('m'), modifiers.contains('c'));
    Ok(Term {
        text: text.to_owned(),
        steps,
        range,
        gait,
        moves: moves || !captures,
        captures: captures || !moves,
    })
}

/// Those turns and reflections of a leap that the direction letters choose.
fn directed((short, long): Step, mut letters: &[u8]) -> std::result::Result<Vec<Step>, Mistake> {
    let signs = [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter();
    let mut all: Vec<Step> =
        signs.flat_map(|(x, y)| [(x * short, y * long), (x * long, y * short)]).collect();
    all.sort_unstable();
    all.dedup();
    if letters.is_empty() {
        return Ok(all);
    }
    let half = |letter: u8, (x, y): Step| match letter {
        b'f' => y > 0,
        b'b' => y < 0,
        b'l' => x < 0,
        b'r' => x > 0,
        b'v' => y != 0,
        _ => x != 0,
    };
    let furthest = |letter: u8, (x, y): Step| {
        half(letter, (x, y)) && (short == long || b"fbv".contains(&letter) == (y.abs() > x.abs()))
    };
    let is_oblique = short != 0 && short != long;
    let mut chosen = Vec::new();
    while let [first, rest @ ..] = letters {
        let (vertical, across) =
            (|letter: &u8| b"fbvh".contains(letter), |letter: &u8| b"lrsh".contains(letter));
        let pairs = |next: &&u8| {
            *next == first || vertical(first) && across(next) || across(first) && vertical(next)
        };
        let second = rest.first().filter(pairs).copied();
        letters = &rest[usize::from(second.is_some())..];
        let keeps: Box<dyn Fn(Step) -> bool> = match (*first, second.unwrap_or(*first)) {
            (b'h', side @ (b'l' | b'r')) if is_oblique => {
                Box::new(move |(x, y)| ((x * y > 0) == (y.abs() > x.abs())) == (side == b'r'))
            }
            (one @ (b'f' | b'b' | b'l' | b'r'), b'h') if short != 0 => {
                Box::new(move |step| half(one, step))
            }
            (b'h', _) | (_, b'h') => {
                return Err(("h has no meaning here".into(), Advice::example("fhN, hrN")));
            }
            (one, other) if short == 0 || one == other => {
                Box::new(move |step| furthest(one, step) || furthest(other, step))
            }
            (b's' | b'v', _) if is_oblique => {
                return Err((
                    "this order of directions gives no moves".into(),
                    Advice::example("fsN"),
                ));
            }
            (one, other) => Box::new(move |step| half(one, step) && furthest(other, step)),
        };
        chosen.extend(all.iter().copied().filter(|&step| keeps(step)));
    }
    all.retain(|step| chosen.contains(step));
    Ok(all)
}

impl Term {
    pub fn rays(self) -> impl Iterator<Item = Ray> {
        let Term { steps, gait, range, moves, captures, .. } = self;
        steps.into_iter().map(move |step| Ray { step, gait, range, moves, captures })
    }

    /// Adds its moves from a point. `forward` is 1 for the first player and -1 for the second, and
    /// `may_step` says whether one leap can go from a point to another.
    pub fn add_routes(
        &self,
        from: Point,
        forward: i8,
        may_step: impl Fn(Point, Point) -> bool,
        routes: &mut Vec<Route>,
    ) {
        for &(files, ranks) in &self.steps {
            let (files, ranks) = (files * forward, ranks * forward);
            let (mut last, mut passed) = (from, Bitboard::EMPTY);
            for _ in 0..self.range {
                let Some(to) = last.offset(files, ranks).filter(|&to| may_step(last, to)) else {
                    break;
                };
                let none = Bitboard::EMPTY;
                let (clear, screens) = match self.gait {
                    Gait::Plain => (passed, none),
                    Gait::Blockable if (files.abs(), ranks.abs()) == (3, 3) => {
                        let between = [1, 2].map(|n| from.offset(files / 3 * n, ranks / 3 * n));
                        (between.into_iter().flatten().collect(), none)
                    }
                    Gait::Blockable => (path(from, to), none),
                    Gait::Hopping => (none, passed),
                    Gait::Grasshopper => (passed - last.into(), passed & last.into()),
                };
                let way = Way { clear, screens };
                let manner =
                    match (self.gait, files.abs().min(ranks.abs()), files.abs().max(ranks.abs())) {
                        (Gait::Plain, 0, 1) => Manner::Straight,
                        (Gait::Plain, 1, 1) => Manner::Diagonal,
                        (Gait::Hopping, 0, 1) => Manner::Hop,
                        (Gait::Blockable, 1, 2) => Manner::Horse,
                        (Gait::Blockable, 2, 2) => Manner::Elephant,
                        _ => Manner::Other(way),
                    };
                if matches!(self.gait, Gait::Plain | Gait::Blockable) || !screens.is_empty() {
                    routes.push(Route {
                        to,
                        way,
                        manner,
                        moves: self.moves,
                        captures: self.captures,
                    });
                }
                (last, passed) = (to, passed | to.into());
            }
        }
    }
}
