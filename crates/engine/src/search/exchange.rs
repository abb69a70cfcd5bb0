//! Counting out the captures on one point.

use chuhe_rules::{Bitboard, Move, Point, Role};

use crate::searchable::Searchable;

/// Losing the last royal outweighs any material.
const LAST_ROYAL: i32 = 10_000;

const CHEAPEST_FIRST: [Role; 7] = [
    Role::Soldier,
    Role::Advisor,
    Role::Elephant,
    Role::Horse,
    Role::Cannon,
    Role::Chariot,
    Role::General,
];

/// Whether `mv` gains at least `threshold` when both sides go on capturing on its point, cheapest
/// piece first, for as long as that pays. Pins are ignored.
#[inline]
pub(super) fn gains_at_least<P: Searchable>(position: &P, mv: Move, threshold: i32) -> bool {
    if mv.is_pass() {
        return threshold <= 0;
    }
    let (board, to, us) = (position.board(), mv.to(), position.turn());
    // What the side that captured last would be left with above its need, if play stopped here.
    let promotion = position.promotion_gain(mv);
    let mut surplus = worth(position, to) + promotion - threshold;
    if surplus < 0 {
        return false;
    }
    let (mut at_stake, mut remaining) = match mv.from() {
        Some(from) => (worth(position, from) + promotion, board.occupied() - from.into()),
        None => (position.gain_of_dropped(mv), board.occupied()),
    };
    remaining = remaining - to.into();
    let mut ahead = us;
    while at_stake > surplus {
        // Screens and legs change with every capture, so the attackers are found afresh.
        let attackers = position.attackers_among(to, !ahead, remaining);
        let Some(from) = cheapest(position, attackers) else { break };
        surplus = at_stake - surplus - 1;
        at_stake = worth(position, from);
        remaining = remaining - from.into();
        ahead = !ahead;
    }
    ahead == us
}

#[inline(always)]
fn cheapest<P: Searchable>(position: &P, pieces: Bitboard) -> Option<Point> {
    if !pieces.has_several() {
        return pieces.first();
    }
    if !P::ROLES_RANK_PIECES {
        return pieces.into_iter().min_by_key(|&point| worth(position, point));
    }
    CHEAPEST_FIRST.iter().find_map(|&role| (pieces & position.board().by_role(role)).first())
}

/// What capturing on a point gains.
#[inline(always)]
pub(super) fn worth<P: Searchable>(position: &P, point: Point) -> i32 {
    let Some(piece) = position.board().piece_at(point) else { return 0 };
    let is_last_royal = if P::HAS_SEVERAL_ROYALS {
        position.royals(piece.side()) == point.into()
    } else {
        piece.role() == Role::General
    };
    if is_last_royal { LAST_ROYAL } else { position.gain_on(point, piece.role()) }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::Xiangqi;

    use super::*;

    fn assert_gain(fen: &str, mv: &str, gain: i32) {
        let (position, mv): (Xiangqi, _) = (fen.parse().unwrap(), mv.parse().unwrap());
        assert!(gains_at_least(&position, mv, gain) && !gains_at_least(&position, mv, gain + 1));
    }

    #[cfg(feature = "definitions")]
    #[test]
    fn counts_promotions_and_drops_by_the_values_of_a_game_from_a_file() {
        use chuhe_rules::Position;

        let game = chuhe_rules::defined::Definition::shipped("crazyhouse").unwrap();
        let value = |letters| game.kinds().iter().find(|k| k.letters() == letters).unwrap().value();
        let position = game.parse_fen("7k/P7/8/2p5/8/8/8/K7[B] w").unwrap();
        for (mv, gain) in [("a7a8q", value("Q") - value("P")), ("B@d4", -2 * value("B"))] {
            let gains = |gain| gains_at_least(&position, position.read_move(mv).unwrap(), gain);
            assert!(gains(gain) && !gains(gain + 1), "{mv}");
        }
    }

    #[test]
    fn counts_recaptures_and_screens_that_come_and_go() {
        let [chariot, horse, soldier] =
            [Role::Chariot, Role::Horse, Role::Soldier].map(Xiangqi::gain);
        assert_gain("3k5/9/9/n8/9/9/9/9/R8/4K4 w", "a1a6", horse);
        assert_gain("r2k5/9/9/n8/9/9/9/9/R8/4K4 w", "a1a6", horse - chariot);
        // The cannon backs up the chariot over the soldier.
        assert_gain("r2k5/9/9/p8/9/9/R8/9/N8/C3K4 w", "a3a6", soldier);
        // The chariot was the cannon's only screen.
        assert_gain("r2k5/9/9/p8/9/9/R8/9/9/C3K4 w", "a3a6", soldier - chariot);
    }
}
