//! The positions of a game that a network learns from, and what it is to learn of each.

use chuhe_engine::network::{Buckets, Inputs};
use chuhe_engine::{Odds, Score};
use chuhe_rules::{AnyPosition, IllegalMove, Position, Side};

use crate::Recipe;
use crate::chunk::ScoredGame;

/// Beyond this a position is won whatever its details.
const LARGEST_SCORE: u16 = 2_500;

/// A position as the side to move sees it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    /// Where its inputs are among those of all [`Samples`].
    first: u32,
    count: u8,
    head: u8,
    /// The mover's and the other side's.
    pub buckets: [u8; 2],
    /// The expected result.
    pub target: f32,
}

impl Sample {
    pub fn head(&self) -> usize {
        self.head.into()
    }
}

/// Games differ in their number of pieces, so all the inputs lie in one list.
#[derive(Default)]
pub(crate) struct Samples {
    inputs: Vec<u16>,
    pub list: Vec<Sample>,
}

impl Samples {
    pub fn add(&mut self, position: &AnyPosition, inputs: &Inputs, buckets: &Buckets, target: f32) {
        let (first, mover) = (self.inputs.len(), position.turn());
        inputs.list_active(position, mover, &mut self.inputs);
        self.list.push(Sample {
            first: first as u32,
            count: (self.inputs.len() - first) as u8,
            head: inputs.head(position) as u8,
            buckets: [mover, !mover].map(|side| buckets.of(position.board(), side)),
            target,
        });
    }

    pub fn clear(&mut self) {
        self.inputs.clear();
        self.list.clear();
    }

    /// Adds these of `source`'s, with their inputs side by side.
    pub fn extend(&mut self, source: &Samples, chosen: &[Sample]) {
        for sample in chosen {
            self.list.push(Sample { first: self.inputs.len() as u32, ..*sample });
            self.inputs.extend_from_slice(source.inputs(sample));
        }
    }

    #[inline(always)]
    pub fn inputs(&self, sample: &Sample) -> &[u16] {
        &self.inputs[sample.first as usize..][..sample.count.into()]
    }
}

/// Passes on each quiet position with its TD(λ) target. One in check or in mid-exchange is left
/// to the search, and so out of the data.
pub(crate) fn for_quiet_positions(
    mut position: AnyPosition,
    game: &ScoredGame,
    recipe: &Recipe,
    mut visit: impl FnMut(&AnyPosition, f32),
) -> Result<(), IllegalMove> {
    let evened = (recipe.red_bonus != 0).then(|| with_bonus(&position, game, recipe.red_bonus));
    let evened = evened.transpose()?;
    let game = evened.as_ref().unwrap_or(game);
    let sequels = sequels(game, position.turn(), recipe.lambda);
    for (&(mv, score), sequel) in game.plies.iter().zip(sequels) {
        let is_quiet = !position.is_check() && position.captured_by(mv).is_none();
        if let Some(score) = score.filter(|score| is_quiet && score.unsigned_abs() <= LARGEST_SCORE)
        {
            let searched = expected_result(score);
            visit(&position, searched + recipe.result_weight * (sequel - searched));
        }
        position.play(mv)?;
    }
    Ok(())
}

fn with_bonus(
    start: &AnyPosition,
    game: &ScoredGame,
    bonus: i16,
) -> Result<ScoredGame, IllegalMove> {
    let (mut position, mut game) = (start.clone(), game.clone());
    for (mv, score) in &mut game.plies {
        let share = i32::from(bonus) * Odds::force(&position) as i32 / Odds::FULL_FORCE as i32;
        let add =
            if position.turn() == Side::Red { i16::saturating_add } else { i16::saturating_sub };
        *score = score.map(|score| add(score, share as i16));
        position.play(*mv)?;
    }
    Ok(game)
}

fn expected_result(score: i16) -> f32 {
    Score::Centipawns(score.into()).expected_result() as f32
}

/// For each ply, how the game went on for the mover: the later scores and at last the result, the
/// nearest counting most. It sees further than the ply's own search, with less of the result's luck.
fn sequels(game: &ScoredGame, first_mover: Side, lambda: f32) -> Vec<f32> {
    let mut for_red = f32::from(game.red_half_points) / 2.0;
    let mut sequels = vec![0.0; game.plies.len()];
    for (ply, &(_, score)) in game.plies.iter().enumerate().rev() {
        let is_red = ply % 2 == first_mover.index();
        let turn = |share: f32| if is_red { share } else { 1.0 - share };
        sequels[ply] = turn(for_red);
        if let Some(score) = score {
            for_red = lambda * for_red + (1.0 - lambda) * turn(expected_result(score));
        }
    }
    sequels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chunk::Start;

    #[test]
    fn a_bonus_moves_both_sides_scores_towards_red_and_shrinks_with_the_material() {
        let plies = ["b2b9", "a9b9", "a0a1"].map(|mv| (mv.parse().unwrap(), Some(10))).into();
        let game = ScoredGame { red_half_points: 1, start: Start::Usual(0), plies };
        let evened = with_bonus(&chuhe_rules::RuleSet::default().start(), &game, 84).unwrap();
        let scores: Vec<_> = evened.plies.iter().filter_map(|ply| ply.1).collect();
        assert_eq!(scores, [10 + 84, 10 - 80, 10 + 76]);
    }

    #[test]
    fn a_sequel_blends_the_later_scores_and_the_result_for_the_mover() {
        let mv = "a0a1".parse().unwrap();
        let plies = vec![(mv, None), (mv, Some(0)), (mv, Some(10_000))];
        let drawn = ScoredGame { red_half_points: 1, start: Start::Usual(0), plies };
        let expected = [0.605, 0.35, 0.5];
        for (sequel, expected) in sequels(&drawn, Side::Red, 0.7).into_iter().zip(expected) {
            assert!((sequel - expected).abs() < 1e-4, "{sequel} is not {expected}");
        }
        assert_eq!(sequels(&drawn, Side::Red, 1.0), [0.5; 3]);
    }
}
