//! The values of pieces, from how they move.

use super::reach::{Reach, Route};
use crate::{Bitboard, Point, Role};

/// It makes a chess knight worth about 300 centipawns.
const PER_MOVE: f64 = 60.0;
pub(super) const MAX_VALUE: i32 = 2400;

/// A piece's worth on one point: the moves that it can expect there, when this share of the board
/// is `crowded`. Captures count for twice as much as other moves.
pub(super) fn mobility(routes: &[Route], crowded: f64) -> f64 {
    let all_empty = |points: u32| (0..points).fold(1.0, |chance, _| chance * (1.0 - crowded));
    let expected = |route: &Route| {
        let screened = match route.way.screens.count() {
            0 => 1.0,
            points => f64::from(points) * crowded * all_empty(points - 1),
        };
        let uses = f64::from(u8::from(route.moves) + 2 * u8::from(route.captures)) / 3.0;
        all_empty(route.way.clear.count()) * screened * uses
    };
    PER_MOVE * routes.iter().map(expected).sum::<f64>()
}

/// The nearest role to a piece that is not royal, by its `value` and the first player's routes.
pub(super) fn nearest_role(value: i32, routes: &[Vec<Route>]) -> Role {
    let moves = || {
        Point::all().zip(routes).flat_map(|(from, all)| all.iter().map(move |route| (from, route)))
    };
    let distance = |from: Point, to: Point| {
        from.file()
            .index()
            .abs_diff(to.file().index())
            .max(from.rank().index().abs_diff(to.rank().index()))
    };
    let farthest = moves().map(|(from, route)| distance(from, route.to)).max().unwrap_or(0);
    let retreats = moves().any(|(from, route)| route.to.rank() < from.rank());
    match value {
        450.. => Role::Chariot,
        ..160 if !retreats => Role::Soldier,
        _ if farthest > 3 => Role::Cannon,
        200.. if farthest > 1 => Role::Horse,
        290.. => Role::Elephant,
        _ => Role::Advisor,
    }
}

/// For each point, the share of what promotion gains that a piece there has in prospect.
pub(super) fn prospects(reaches: &[Reach]) -> [f64; Point::COUNT] {
    let mut shares = [0.0; Point::COUNT];
    let (mut nearer, mut share) = (Bitboard::EMPTY, 0.18);
    for _ in 0..6 {
        let leads_on = |point: &Point| {
            let reach = &reaches[point.index()];
            !reach.promoting.is_empty() || reach.pattern().intersects(nearer)
        };
        let next: Bitboard = (!nearer).into_iter().filter(leads_on).collect();
        next.into_iter().for_each(|point| shares[point.index()] = share);
        (nearer, share) = (nearer | next, share / 2.0);
    }
    shares
}
