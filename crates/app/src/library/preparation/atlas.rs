//! The positions that a player's games began with. Transpositions and mirror images are one place.

use std::cmp::Reverse;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Move, Position};
use chuhe_store::library::{Seat, mirror};

use crate::library::explorer::Tally;

/// How far one game is followed where it has to stand for an opening by itself.
const LONE_PLIES: u8 = 10;

/// A game's first arrival at a place. A slice of the stops at one place stands for that place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stop {
    /// The lesser of the hashes of the position and of its mirror image.
    place: u64,
    game: u32,
    pub(super) ply: u8,
    /// Whether that is the hash of the mirror image.
    is_turned: bool,
}

impl Stop {
    /// Its index among the player's games.
    pub(super) fn game(self) -> usize {
        self.game as usize
    }
}

pub(super) struct Route<'a> {
    pub(super) start: &'a AnyPosition,
    pub(super) moves: &'a [Move],
}

pub(super) struct Atlas<'a> {
    pub(super) seats: &'a [Seat],
    starts: &'a [AnyPosition],
    /// By place, and then by game.
    stops: Vec<Stop>,
}

impl<'a> Atlas<'a> {
    pub(super) fn of(seats: &'a [Seat], starts: &'a [AnyPosition]) -> Self {
        let image = |start: &AnyPosition| mirror::position(start).unwrap_or_else(|| start.clone());
        let pairs: Vec<_> = starts.iter().map(|start| (start.clone(), image(start))).collect();
        let mut stops = Vec::new();
        for (game, seat) in (0..).zip(seats) {
            let Some(outset) = &seat.outset else { continue };
            let Some(pair) = pairs.get(usize::from(outset.start)) else { continue };
            let (mut position, mut image) = pair.clone();
            for (ply, next) in (0..).zip(outset.moves.iter().map(Some).chain([None])) {
                let (own, turned) = (position.hash(), image.hash());
                stops.push(Stop { place: own.min(turned), game, ply, is_turned: turned < own });
                // A damaged row ends the line.
                let Some(&mv) = next.filter(|&&mv| position.is_legal(mv)) else { break };
                position.make(mv);
                image.make(if mirror::applies(&image) { mirror::mv(mv) } else { mv });
            }
        }
        stops.sort_unstable();
        stops.dedup_by_key(|stop| (stop.place, stop.game));
        Self { seats, starts, stops }
    }

    pub(super) fn places(&self) -> impl Iterator<Item = &[Stop]> {
        places_in(&self.stops)
    }

    /// The places after so many plies, those with the most games first.
    pub(super) fn commonest_at(&self, ply: usize) -> Vec<Vec<Stop>> {
        let stops = self.stops_where(|stop| usize::from(stop.ply) == ply);
        let mut places: Vec<_> = places_in(&stops).map(<[Stop]>::to_vec).collect();
        places.sort_by_key(|place| (Reverse(place.len()), place[0].game));
        places
    }

    pub(super) fn tally(&self, place: &[Stop]) -> Tally {
        place.iter().map(|stop| self.seats[stop.game()].result).collect()
    }

    /// Each game's next move, as it would be played at the end of the place's route, and its result.
    pub(super) fn passages(
        &self,
        place: &[Stop],
    ) -> impl Iterator<Item = (Option<Move>, Option<GameResult>)> {
        let guide = guide(place);
        place.iter().map(move |stop| {
            let next = self.whole_route(stop.game()).moves.get(usize::from(stop.ply)).copied();
            let next = if stop.is_turned == guide.is_turned { next } else { next.map(mirror::mv) };
            (next, self.seats[stop.game()].result)
        })
    }

    /// A way to a place.
    pub(super) fn route(&self, place: &[Stop]) -> Route<'a> {
        let guide = guide(place);
        let Route { start, moves } = self.whole_route(guide.game());
        Route { start, moves: &moves[..usize::from(guide.ply)] }
    }

    /// The way to the furthest place that a third of these games reach, and at least two of them.
    pub(super) fn typical_route(&self, games: &[usize]) -> Option<Route<'a>> {
        let mut is_member = vec![false; self.seats.len()];
        games.iter().for_each(|&game| is_member[game] = true);
        let is_lone = games.len() == 1;
        let stops =
            self.stops_where(|stop| is_member[stop.game()] && (!is_lone || stop.ply <= LONE_PLIES));
        let least = if is_lone { 1 } else { games.len().div_ceil(3).max(2) };
        let common = places_in(&stops).filter(|place| place.len() >= least);
        common.max_by_key(|place| (guide(place).ply, place.len())).map(|place| self.route(place))
    }

    fn stops_where(&self, keep: impl Fn(&Stop) -> bool) -> Vec<Stop> {
        self.stops.iter().copied().filter(keep).collect()
    }

    fn whole_route(&self, game: usize) -> Route<'a> {
        let outset =
            self.seats[game].outset.as_ref().expect("only games with an outset have stops");
        Route { start: &self.starts[usize::from(outset.start)], moves: &outset.moves }
    }
}

fn places_in(stops: &[Stop]) -> impl Iterator<Item = &[Stop]> {
    stops.chunk_by(|one, other| one.place == other.place)
}

/// The latest of the games that came by a shortest way, and on the wing that most games took.
fn guide(place: &[Stop]) -> Stop {
    let turned = place.iter().filter(|stop| stop.is_turned).count();
    let with_the_same_wing =
        |stop: &Stop| if stop.is_turned { turned } else { place.len() - turned };
    let best =
        place.iter().min_by_key(|stop| (Reverse(with_the_same_wing(stop)), stop.ply, stop.game));
    *best.expect("a place has a game")
}
