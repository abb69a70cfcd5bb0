//! What a score is worth: chances fitted to the results of real games.

use chuhe_rules::{Position, Role, Variant};

use crate::Score;

/// As `chuhe lab odds` prints them. Fit them again whenever a network or its search changes.
const XIANGQI: Stages = [Odds::new(239.0, 60.0), Odds::new(95.0, 71.0), Odds::new(137.0, 156.0)];
const ASAKURA: Stages = [Odds::new(0.0, 160.0), Odds::new(0.0, 155.0), Odds::new(1.0, 183.0)];
const JANGGI: Stages = [Odds::new(0.0, 171.0), Odds::new(0.0, 194.0), Odds::new(0.0, 192.0)];

/// The odds with no attacking material on the board, with half, and with all of it.
type Stages = [Odds; 3];

/// How the embedded network's scores turn into results in one position. The same lead wins more
/// surely in some games than in others, and draws grow likelier as the board empties.
///
/// Both sides have the same odds, so the chances are those of the side whose score is given.
///
/// ```
/// use chuhe_engine::{Odds, Score};
/// use chuhe_rules::RuleSet;
///
/// let rules = RuleSet::default();
/// let draws = |position| Odds::of(&position).wdl(Score::Centipawns(0))[1];
/// assert!(draws(rules.parse_fen("3k5/4a4/9/9/9/9/9/9/9/2N1K4 w")?) > draws(rules.start()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The lead at which a win is as likely as not.
    margin: f64,
    /// The centipawns that multiply the odds of a win by e.
    scale: f64,
}

impl Odds {
    /// The odds in a position of this game with this much material.
    pub fn of(position: &impl Position) -> Odds {
        let stages = match position.rule_set().variant() {
            Variant::Asakura => ASAKURA,
            Variant::Janggi => JANGGI,
            _ => XIANGQI,
        };
        Odds::at(&stages, Odds::force(position))
    }

    /// The points that a side can expect, from 0 for a loss to 1 for a win.
    pub fn expected_result(self, score: Score) -> f64 {
        let [win, _, loss] = self.chances(score);
        0.5 + (win - loss) / 2.0
    }

    /// The chances of a win, a draw and a loss, in thousandths that add up to 1,000.
    pub fn wdl(self, score: Score) -> [u32; 3] {
        let [win, _, loss] = self.chances(score).map(|chance| (1000.0 * chance).round() as u32);
        [win, 1000u32.saturating_sub(win + loss), loss.min(1000 - win)]
    }
}

/// For fitting.
#[doc(hidden)]
impl Odds {
    /// The [`Odds::force`] of a start.
    pub const FULL_FORCE: u32 = 42;

    pub const fn new(margin: f64, scale: f64) -> Odds {
        Odds { margin, scale }
    }

    /// The attacking material on the board, up to that of a start.
    pub fn force(position: &impl Position) -> u32 {
        let weights = [(Role::Chariot, 4), (Role::Cannon, 2), (Role::Horse, 2), (Role::Soldier, 1)];
        let weigh = |(role, weight)| weight * position.board().by_role(role).count();
        weights.into_iter().map(weigh).sum::<u32>().min(Odds::FULL_FORCE)
    }

    pub fn at(stages: &Stages, force: u32) -> Odds {
        let place = f64::from(2 * force) / f64::from(Odds::FULL_FORCE);
        let [low, high] = if place < 1.0 { [stages[0], stages[1]] } else { [stages[1], stages[2]] };
        let share = if place < 1.0 { place } else { place - 1.0 };
        let between = |low: f64, high: f64| low + share * (high - low);
        Odds::new(between(low.margin, high.margin), between(low.scale, high.scale))
    }

    /// Of a win, a draw and a loss.
    pub fn chances(self, score: Score) -> [f64; 3] {
        let wins = |lead: f64| 1.0 / (1.0 + ((self.margin - lead) / self.scale).exp());
        let (win, loss) = match score {
            Score::Centipawns(lead) => (wins(lead.into()), wins(-f64::from(lead))),
            Score::Mate(moves) => (f64::from(moves > 0), f64::from(moves <= 0)),
        };
        [win, (1.0 - win - loss).max(0.0), loss]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_add_up_rise_with_the_score_and_are_alike_for_both_sides() {
        for (stages, force) in [XIANGQI, ASAKURA, JANGGI]
            .into_iter()
            .flat_map(|stages| (0..=Odds::FULL_FORCE).map(move |force| (stages, force)))
        {
            let odds = Odds::at(&stages, force);
            let leads = [-i32::MAX, -900, -150, -1, 0, 1, 150, 900, i32::MAX];
            let expected = leads.map(|lead| odds.expected_result(Score::Centipawns(lead)));
            assert!(expected.is_sorted_by(|a, b| a < b), "{odds:?}");
            for (ours, theirs) in expected.iter().zip(expected.iter().rev()) {
                assert!((ours + theirs - 1.0).abs() < 1e-12);
            }
            let total = |lead| odds.wdl(Score::Centipawns(lead)).iter().sum::<u32>();
            assert_eq!(leads.map(total), [1000; 9]);
            assert_eq!(odds.wdl(Score::Mate(-3)), [0, 0, 1000]);
        }
    }
}
