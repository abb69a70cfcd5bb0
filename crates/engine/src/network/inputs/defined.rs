//! The inputs of a game from a file. Networks are stored in this order, so it must not change.
//!
//! Each kind of piece has a slot for each point on which it may stand, as its owner sees the board,
//! and for each one of it that a hand may hold. A slot has two inputs: for the viewer's piece, and
//! for the other side's.

use chuhe_rules::defined::{Defined, Definition, Place, Placement};
use chuhe_rules::{Move, Point, Position, RuleSet, Side, Undo};

use super::{Inputs, Meaning};
use crate::network::features;

/// The points, and then the places in hand.
const PLACES: usize = 128;
/// A hand has room for all of a kind that the game starts with, within these bounds.
const HELD: (usize, usize) = (2, PLACES - Point::COUNT - 1);
/// The board of xiangqi, for which the heads were divided.
const FULL_BOARD: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbering {
    /// By [`index`] and viewer.
    inputs: Vec<[u16; 2]>,
    /// By viewer: what is always on, to tell the players apart where the rules do.
    seat: Option<[u16; 2]>,
}

#[inline(always)]
fn index(Placement { kind, side, place }: Placement) -> usize {
    let place = match place {
        Place::On(point) => point.index(),
        Place::Held(nth) => (Point::COUNT - 1 + usize::from(nth)).min(PLACES - 1),
    };
    (2 * kind + side.index()) * PLACES + place
}

pub(super) fn inputs(game: &'static Definition) -> Inputs {
    let (rules, symmetry) = (RuleSet::Defined(game), game.symmetry());
    let start = game.parse_fen(&rules.start().fen()).expect("a start is valid");
    let (files, ranks) = (game.layout().files, game.layout().ranks);
    let moved = |place, across: bool, along: bool| match place {
        Place::On(point) => {
            let (file, rank) = (point.file().index(), point.rank().index());
            let file = if across { files - 1 - file } else { file };
            Point::at(file, if along { ranks - 1 - rank } else { rank }).map_or(place, Place::On)
        }
        held => held,
    };
    // Where only castling tells the wings apart, both kings are taken to start on one file.
    let placements = |(kind, place): (usize, Place)| {
        let opposite = moved(place, !symmetry.of_wings, true);
        [(Side::Red, place), (Side::Black, opposite)].map(|(side, place)| Placement {
            kind,
            side,
            place,
        })
    };
    let places = |kind: usize| {
        let held = start.placements().filter(|it| it.kind == kind).count().clamp(HELD.0, HELD.1);
        let points = game.layout().points().into_iter().map(Place::On);
        points.chain((1..=held as u8).map(Place::Held)).map(move |place| (kind, place))
    };
    let is_used = |&slot: &_| placements(slot).into_iter().any(|it| game.allows(it));
    let mut slots: Vec<_> = (0..game.kinds().len()).flat_map(places).filter(is_used).collect();

    let none = 2 * (slots.len() as u16 + u16::from(!symmetry.of_sides));
    let mut inputs = vec![[none; 2]; 2 * game.kinds().len() * PLACES];
    for (own, &slot) in (0..).step_by(2).zip(&slots) {
        let [first, second] = placements(slot).map(index);
        (inputs[first], inputs[second]) = ([own, own + 1], [own + 1, own]);
    }
    let seat = (!symmetry.of_sides).then_some([none - 2, none - 1]);
    slots.extend(seat.map(|_| (game.kinds().len(), Place::Held(1))));

    let slot = |input: u16| slots[usize::from(input / 2)];
    let meaning = |input| {
        let (kind, place) = slot(input);
        let point = if let Place::On(point) = place { Some(point) } else { None };
        Meaning { piece: 2 * kind + usize::from(input % 2), point }
    };
    let mirror = |input| match slot(input) {
        (_, Place::Held(_)) => input,
        (kind, place) => {
            let mirrored = Placement { kind, side: Side::Red, place: moved(place, true, false) };
            inputs[index(mirrored)][usize::from(input % 2)]
        }
    };
    let is_mirrored = symmetry.of_wings && !symmetry.has_castling;
    let full = start.placements().count();
    Inputs {
        rules,
        meanings: (0..none).map(meaning).collect(),
        opposites: (0..none).map(|input| input ^ 1).collect(),
        mirrors: (0..none).filter(|_| is_mirrored).map(mirror).collect(),
        heads: std::array::from_fn(|pieces| features::head_for(pieces * FULL_BOARD / full) as u8),
        numbering: Numbering { inputs, seat },
    }
}

impl Inputs {
    /// By viewer.
    #[inline(always)]
    fn number(&self, placement: Option<Placement>) -> [u16; 2] {
        let known = placement.and_then(|placement| self.numbering.inputs.get(index(placement)));
        known.copied().unwrap_or([self.none(); 2])
    }

    pub(crate) fn active_in(&self, position: &Defined, viewer: Side) -> impl Iterator<Item = u16> {
        let pieces = position.placements().map(|placement| self.number(Some(placement)));
        let inputs = pieces.chain(self.numbering.seat).map(move |both| both[viewer.index()]);
        inputs.filter(|&input| input != self.none())
    }

    /// [`Defined::changes`], with each placement's input for either viewer.
    #[inline(always)]
    pub(crate) fn changes(&self, after: &Defined, mv: Move, undo: &Undo) -> [[[u16; 2]; 2]; 2] {
        let [[a, b], [c, d]] = after.changes(mv, undo);
        [[self.number(a), self.number(b)], [self.number(c), self.number(d)]]
    }
}
