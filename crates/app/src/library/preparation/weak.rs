//! Where a player does badly.

use chuhe_rules::Side;

use super::atlas::{Atlas, Stop};
use crate::library::explorer::Tally;

const MOST_PLACES: usize = 6;
/// Of games with a result. A long career asks for more: one in this many of its games.
const LEAST_GAMES: u32 = 3;
const RAREST: u32 = 100;
/// How far below their usual score with the colour a player must be.
const LEAST_SHORTFALL: f64 = 0.08;

/// Places ranked as by a z-test: the shortfall times the root of the number of games. Each is left
/// out if most of its games are in those before it, so that one line is not told twice.
pub(super) fn places<'a>(atlas: &'a Atlas, side: Side) -> Vec<&'a [Stop]> {
    let all: Tally = atlas.seats.iter().map(|seat| seat.result).collect();
    let Some(usual) = all.score(side) else { return Vec::new() };
    let least = LEAST_GAMES.max(all.finished() / RAREST);
    let weigh = |place: &'a [Stop]| {
        let tally = Some(atlas.tally(place)).filter(|tally| tally.finished() >= least)?;
        let shortfall = Some(usual - tally.score(side)?).filter(|&gap| gap >= LEAST_SHORTFALL)?;
        let ply = place.iter().map(|stop| stop.ply).min()?;
        Some((shortfall * f64::from(tally.finished()).sqrt(), ply, place))
    };
    let frequent = atlas.places().filter(|place| place.len() >= least as usize);
    let mut ranked: Vec<_> = frequent.filter_map(weigh).collect();
    // Of the places along a stretch that the same games share, the first is the one to aim for.
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));

    let (mut chosen, mut is_told) = (Vec::new(), vec![false; atlas.seats.len()]);
    for (.., place) in ranked {
        let untold: Tally = place
            .iter()
            .filter(|stop| !is_told[stop.game()])
            .map(|stop| atlas.seats[stop.game()].result)
            .collect();
        let is_news = 2 * untold.games as usize > place.len()
            && untold.score(side).is_some_and(|score| usual - score >= LEAST_SHORTFALL);
        if is_news && chosen.len() < MOST_PLACES {
            place.iter().for_each(|stop| is_told[stop.game()] = true);
            chosen.push(place);
        }
    }
    chosen
}
