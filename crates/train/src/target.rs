//! What a network is to learn of each position: its TD(λ) target.

use chuhe_rules::Side;

use crate::Recipe;
use crate::lesson::Lesson;

/// Sets the target of each of a lesson's samples, given what the network now predicts for them.
///
/// It lies between the search's score and how the game went on: the later scores and at last the
/// result, the nearest counting most. That sees further than the search, with less of the result's luck.
pub(crate) fn aim(lesson: &Lesson, predictions: &[f32], recipe: &Recipe, targets: &mut [f32]) {
    let mut sequel_for_red = lesson.result;
    for ((sample, &predicted), target) in lesson.samples.iter().zip(predictions).zip(targets).rev()
    {
        let turn = |share: f32| if sample.mover == Side::Red { share } else { 1.0 - share };
        let sequel = turn(sequel_for_red);
        *target = between(sample.searched, sequel, recipe.result_weight);
        let rescoring = if sample.is_settled { 0.0 } else { recipe.rescoring };
        let score = between(sample.searched, predicted, rescoring);
        sequel_for_red = turn(between(score, sequel, recipe.lambda));
    }
}

fn between(from: f32, to: f32, share: f32) -> f32 {
    from + share * (to - from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Sample;

    /// In a drawn game whose last score is settled, and whose network predicts 0.9 throughout.
    fn assert_targets(recipe: Recipe, expected: [f32; 3]) {
        let sample = |mover, searched, is_settled| Sample { mover, head: 0, is_settled, searched };
        let samples = vec![
            sample(Side::Red, 0.2, false),
            sample(Side::Black, 0.5, false),
            sample(Side::Red, 1.0, true),
        ];
        let (lesson, mut targets) = (
            Lesson { samples, stays: Default::default(), relations: Vec::new(), result: 0.5 },
            [0.0; 3],
        );
        aim(&lesson, &[0.9; 3], &recipe, &mut targets);
        assert!(targets.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4), "{targets:?}");
    }

    #[test]
    fn blends_the_later_scores_and_the_result_for_the_mover() {
        let recipe =
            Recipe { result_weight: 1.0, lambda: 0.7, rescoring: 0.0, ..Recipe::default() };
        assert_targets(recipe, [0.605, 0.35, 0.5]);
        assert_targets(Recipe { lambda: 1.0, ..recipe }, [0.5; 3]);
        assert_targets(Recipe { lambda: 1.0, result_weight: 0.5, ..recipe }, [0.35, 0.5, 0.75]);
    }

    #[test]
    fn rescoring_replaces_the_later_scores_that_are_not_settled() {
        let recipe =
            Recipe { result_weight: 1.0, lambda: 0.7, rescoring: 1.0, ..Recipe::default() };
        assert_targets(recipe, [0.485, 0.35, 0.5]);
    }
}
