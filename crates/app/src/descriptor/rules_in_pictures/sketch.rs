//! Small boards that show how a piece moves, and the zones that bear on it.

use std::collections::BTreeSet;

use chuhe_rules::defined::Definition;
use chuhe_rules::defined::outline::Stride;
use chuhe_rules::{Bitboard, Point, Side};
use serde::Serialize;

/// Enough for every zone that a piece can have moves of its own in.
const MOST_PLACES: usize = 9;

#[derive(Serialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Sketch {
    caption: SketchCaption,
    /// Whose piece it is. The second player's is shown only where it differs.
    side: Side,
    /// Where the piece stands.
    point: Option<String>,
    /// The points to tint.
    zone: Vec<String>,
    targets: Vec<SketchTarget>,
    /// Pieces that it jumps.
    screens: Vec<String>,
    /// Points on the way of a leap, where a piece would block it.
    legs: Vec<String>,
}

/// The page has a phrase for each.
#[derive(Clone, Copy, Serialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum SketchCaption {
    Moves,
    MovesHere,
    Hops,
    Within,
    RoyalHere,
    PromotesHere,
    DroppedHere,
}

#[derive(Serialize, PartialEq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct SketchTarget {
    point: String,
    moves: bool,
    captures: bool,
}

pub(super) fn all(game: &'static Definition, kind: usize) -> Vec<Sketch> {
    let drawn = |side, seen_by| Artist { game, kind, side, seen_by }.sketches();
    let mut sketches = drawn(Side::Red, Side::Red);
    let seconds = drawn(Side::Black, Side::Black).into_iter().zip(drawn(Side::Black, Side::Red));
    let differing: Vec<_> = seconds.filter(|(turned, _)| !sketches.contains(turned)).collect();
    sketches.extend(differing.into_iter().map(|(_, sketch)| sketch));
    sketches
}

/// Files to the right and ranks up.
type Offset = [i8; 2];

/// What a piece can do at an offset: move, capture, and whether by hopping or by a free leap.
type Pattern = BTreeSet<(Offset, [bool; 4])>;

fn offset(from: Point, to: Point) -> Offset {
    let along = |index: fn(Point) -> usize| index(to) as i8 - index(from) as i8;
    [along(|point| point.file().index()), along(|point| point.rank().index())]
}

fn distance(from: Point, to: Point) -> i32 {
    offset(from, to).into_iter().map(|part| i32::from(part).pow(2)).sum()
}

struct Artist {
    game: &'static Definition,
    kind: usize,
    side: Side,
    /// The second player sees the board turned round, and itself as the first.
    seen_by: Side,
}

impl Artist {
    fn as_seen_by(&self, side: Side, point: Point) -> Point {
        let layout = self.game.layout();
        let file = layout.files - 1 - point.file().index();
        let turned = Point::at(file, layout.ranks - 1 - point.rank().index());
        turned.filter(|_| side == Side::Black).unwrap_or(point)
    }

    fn name(&self, point: Point) -> String {
        self.game.layout().name_of(self.as_seen_by(self.seen_by, point))
    }

    /// In an order that is the same for both sides.
    fn ordered(&self, points: Bitboard) -> Vec<Point> {
        let mut points = Vec::from_iter(points);
        points.sort_by_key(|&point| self.as_seen_by(self.side, point));
        points
    }

    fn names(&self, points: Bitboard) -> Vec<String> {
        self.ordered(points).into_iter().map(|point| self.name(point)).collect()
    }

    fn tinted(&self, caption: SketchCaption, zone: Bitboard) -> Sketch {
        let side = if self.side == self.seen_by { Side::Red } else { self.side };
        let (targets, screens, legs) = Default::default();
        Sketch { caption, side, point: None, zone: self.names(zone), targets, screens, legs }
    }

    fn sketches(&self) -> Vec<Sketch> {
        use SketchCaption::*;
        let (piece, board) =
            (self.game.piece_outline(self.kind, self.side), self.game.layout().points());
        let mut sketches = Vec::new();
        for (index, (from, zone)) in self.places(piece.within).into_iter().enumerate() {
            let (caption, zone) =
                if index == 0 { (Moves, Bitboard::EMPTY) } else { (MovesHere, zone) };
            let strides = self.game.strides(self.kind, self.side, from);
            let (steps, hops): (Vec<_>, Vec<_>) =
                strides.into_iter().partition(|stride| stride.screens.is_empty());
            sketches.extend(self.moving(caption, from, zone, &steps));
            sketches.extend(self.moving(Hops, from, zone, &hops));
        }
        let zones = [
            (Within, piece.within, piece.within != board),
            (RoyalHere, piece.royal_zone, piece.royal_zone != piece.within),
            (PromotesHere, piece.promotion_zone, !piece.promotes_to.is_empty()),
            (
                DroppedHere,
                piece.drop_zone.unwrap_or(Bitboard::EMPTY),
                piece.drop_zone != Some(piece.within),
            ),
        ];
        let told = zones.into_iter().filter(|&(_, zone, is_news)| is_news && !zone.is_empty());
        sketches.extend(told.map(|(caption, zone, _)| self.tinted(caption, zone)));
        sketches
    }

    fn pattern(&self, from: Point) -> Pattern {
        let entries = |Stride { to, moves, captures, clear, screens }| {
            let (hops, leaps) = (!screens.is_empty(), (clear | screens).is_empty());
            let quiet = moves.then_some((offset(from, to), [true, false, hops, leaps]));
            quiet
                .into_iter()
                .chain(captures.then_some((offset(from, to), [false, true, hops, leaps])))
        };
        self.game.strides(self.kind, self.side, from).into_iter().flat_map(entries).collect()
    }

    /// Points that between them show every way in which it moves, each with the points from which it
    /// moves alike. The first is the most central.
    fn places(&self, within: Bitboard) -> Vec<(Point, Bitboard)> {
        let mut points = self.ordered(within);
        points.sort_by_cached_key(|&from| {
            within.into_iter().map(|to| distance(from, to)).sum::<i32>()
        });
        // A move of one is no news if it would take the other off the board.
        let covers = |(one, its): (Point, &Pattern), other: &Pattern| {
            let lands = |[files, ranks]: Offset| {
                one.offset(files, ranks).is_some_and(|to| within.contains(to))
            };
            other.difference(its).all(|&(offset, _)| !lands(offset))
        };
        let (mut places, mut shown) = (Vec::<(Point, Pattern, Bitboard)>::new(), Pattern::new());
        for from in points {
            let pattern = self.pattern(from);
            let has_new_leap = pattern.difference(&shown).any(|&(_, [.., leaps])| leaps);
            let alike = places.iter_mut().find(|(place, known, _)| {
                covers((*place, known), &pattern) && covers((from, &pattern), known)
            });
            match alike.filter(|_| !has_new_leap) {
                Some((.., zone)) => *zone |= from.into(),
                None if pattern.is_empty() => {}
                None => {
                    shown.extend(&pattern);
                    places.push((from, pattern, from.into()));
                }
            }
        }
        places.into_iter().take(MOST_PLACES).map(|(from, _, zone)| (from, zone)).collect()
    }

    /// With a screen wherever that opens a hop, and as near as can be.
    fn moving(
        &self,
        caption: SketchCaption,
        from: Point,
        zone: Bitboard,
        strides: &[Stride],
    ) -> Option<Sketch> {
        let is_open = |stride: &Stride, screens: Bitboard| {
            let jumped = (stride.screens & screens).count();
            !(stride.clear | stride.to.into()).intersects(screens)
                && jumped == u32::from(!stride.screens.is_empty())
        };
        let mut strides = strides.to_vec();
        strides.sort_by_key(|stride| {
            (distance(from, stride.to), self.as_seen_by(self.side, stride.to))
        });
        let mut screens = Bitboard::EMPTY;
        for stride in &strides {
            let nearest = stride.screens.into_iter().min_by_key(|&point| distance(from, point));
            let more = nearest.map_or(screens, |point| screens | point.into());
            if !is_open(stride, screens) && is_open(stride, more) {
                screens = more;
            }
        }
        strides.retain(|stride| is_open(stride, screens));
        let reached: Bitboard = strides.iter().map(|stride| stride.to).collect();
        let target = |to: Point| {
            let any = |does: fn(&Stride) -> bool| strides.iter().any(|it| it.to == to && does(it));
            SketchTarget {
                point: self.name(to),
                moves: any(|it| it.moves),
                captures: any(|it| it.captures),
            }
        };
        let legs: Bitboard = strides.iter().flat_map(|stride| stride.clear - reached).collect();
        (!reached.is_empty()).then(|| Sketch {
            point: Some(self.name(from)),
            targets: self.ordered(reached).into_iter().map(target).collect(),
            screens: self.names(screens),
            legs: self.names(legs),
            ..self.tinted(caption, zone)
        })
    }
}
