//! The network in floating point: its loss, and a step of learning.
//!
//! The hidden layer is cut into [`Slice`]s that meet only in the output's sum. Each thread works on
//! whole slices, so no gradient is copied or merged, and a slice's rows fit in the cache.

mod adam;
mod lanes;
mod sharing;
mod slice;
mod wiring;

use chuhe_engine::Network;
use chuhe_engine::network::features::HEADS;
use chuhe_engine::network::{Buckets, Inputs, WIDTH_STEP};
use rayon::prelude::*;

use self::adam::Learner;
use self::lanes::Lanes;
use self::slice::Slice;
use self::wiring::Wiring;
use crate::lesson::{Lesson, Sample};
use crate::{Recipe, target};

pub struct Model {
    inputs: Inputs,
    buckets: Buckets,
    wiring: Wiring,
    slices: Vec<Slice>,
    /// One for each head, in the first lanes.
    output_biases: Learner,
}

impl Model {
    /// Units that `network` does not have start at random, and at first change none of its scores.
    pub fn new(
        width: usize,
        inputs: Inputs,
        buckets: Buckets,
        network: Option<&Network>,
        rng: &mut fastrand::Rng,
    ) -> Self {
        let parameters = network.map(|network| network.parameters(&buckets)).unwrap_or_default();
        let (rows, biases) = parameters.as_chunks::<WIDTH_STEP>();
        const { assert!(HEADS < WIDTH_STEP) };
        let known = network.map_or(0, Network::width) / WIDTH_STEP;
        let output_spread = if known == 0 { 1.0 / (width as f32).sqrt() } else { 0.0 };
        let wiring = Wiring::new(&inputs, &buckets);
        let slice = |index: usize| match index < known {
            true => Slice::from_rows(
                rows[index..].iter().step_by(known).copied().map(Lanes).collect(),
                &wiring,
            ),
            false => Slice::random(&wiring, buckets.count(), output_spread, rng),
        };
        let slices = (0..width / WIDTH_STEP).map(slice).collect();
        let biases = Lanes(std::array::from_fn(|head| biases.get(head).copied().unwrap_or(0.0)));
        Self { inputs, buckets, wiring, slices, output_biases: Learner::new(biases) }
    }

    pub fn network(&self) -> Network {
        let slices: Vec<_> = self.slices.iter().map(Slice::to_rows).collect();
        let row = |row: usize| slices.iter().flat_map(move |slice: &Vec<Lanes>| slice[row].0);
        let mut parameters: Vec<_> = (0..slices[0].len()).flat_map(row).collect();
        parameters.extend(&self.output_biases.value.0[..HEADS]);
        Network::with_inputs(
            self.inputs.clone(),
            WIDTH_STEP * slices.len(),
            self.buckets.clone(),
            &parameters,
        )
        .expect("the recipe has been checked")
    }

    /// The expected result of each sample.
    fn predict(&mut self, batch: &[Lesson]) -> Vec<f32> {
        self.slices.par_iter_mut().for_each(|slice| slice::forward(slice, &self.wiring, batch));
        let predict = |(index, sample): (usize, &Sample)| {
            let logit: f32 = self.slices.iter().map(|slice| slice.logits[index]).sum();
            1.0 / (1.0 + (-logit - self.output_biases.value.0[usize::from(sample.head)]).exp())
        };
        samples(batch).enumerate().map(predict).collect()
    }

    /// The summed squared error of the expected results.
    pub fn loss(&mut self, batch: &[Lesson], recipe: &Recipe) -> f64 {
        let predictions = self.predict(batch);
        squared_error(&predictions, &targets(batch, &predictions, recipe))
    }

    /// Takes a step against the gradient, and returns the loss from before it.
    pub fn learn(&mut self, batch: &[Lesson], recipe: &Recipe, rate: f32) -> f64 {
        let predictions = self.predict(batch);
        let targets = targets(batch, &predictions, recipe);
        let mut bias_gradient = Lanes::ZERO;
        let slope = |((predicted, target), sample): ((&f32, &f32), &Sample)| {
            let slope = (predicted - target) * predicted * (1.0 - predicted);
            bias_gradient.0[usize::from(sample.head)] += slope;
            slope
        };
        let slopes: Vec<_> =
            predictions.iter().zip(&targets).zip(samples(batch)).map(slope).collect();
        self.output_biases.step(&bias_gradient, rate);
        self.slices.par_iter_mut().for_each(|slice| {
            slice::learn(slice, &self.wiring, batch, &slopes, rate, recipe.weight_decay);
        });
        squared_error(&predictions, &targets)
    }
}

fn samples(batch: &[Lesson]) -> impl Iterator<Item = &Sample> {
    batch.iter().flat_map(|lesson| &lesson.samples)
}

fn targets(batch: &[Lesson], predictions: &[f32], recipe: &Recipe) -> Vec<f32> {
    let (mut targets, mut first) = (vec![0.0; predictions.len()], 0);
    for lesson in batch {
        let own = first..first + lesson.samples.len();
        first = own.end;
        target::aim(lesson, &predictions[own.clone()], recipe, &mut targets[own]);
    }
    targets
}

fn squared_error(predictions: &[f32], targets: &[f32]) -> f64 {
    predictions.iter().zip(targets).map(|(p, target)| f64::from(p - target).powi(2)).sum()
}

#[cfg(test)]
mod tests {
    use chuhe_engine::Score;
    use chuhe_rules::defined::Definition;
    use chuhe_rules::{RuleSet, Variant};

    use super::*;
    use crate::lesson::tests::random_game;

    #[test]
    fn training_and_inference_agree_before_and_after_learning() {
        let built_in = Variant::ALL.iter().map(|&variant| (RuleSet::new(variant), 4));
        // Mirrored with hands, not mirrored, and unfair to one side.
        let defined = ["minishogi", "chess", "janggi"]
            .map(|name| (RuleSet::Defined(Definition::shipped(name).unwrap()), 1));
        for (rules, buckets) in built_in.chain(defined) {
            let (inputs, mut rng) = (Inputs::of(rules), fastrand::Rng::with_seed(1));
            let buckets = Buckets::new(rules.variant(), buckets).unwrap();
            let (mut positions, mut batch) = (Vec::new(), Vec::new());
            for _ in 0..3 {
                let (game, quiet) = random_game(rules, &mut rng);
                batch.push(Lesson::new(rules.start(), &game, &inputs, &buckets, 0).unwrap());
                positions.extend(quiet);
            }
            let agrees = |model: &mut Model, network: &Network| {
                for (position, predicted) in positions.iter().zip(model.predict(&batch)) {
                    let played = Score::Centipawns(network.evaluate(position));
                    assert!((played.expected_result() - f64::from(predicted)).abs() < 0.02);
                }
            };
            let mut model = Model::new(32, inputs.clone(), buckets.clone(), None, &mut rng);
            let recipe = Recipe { result_weight: 0.0, ..Recipe::default() };
            let losses: Vec<_> = (0..80).map(|_| model.learn(&batch, &recipe, 0.002)).collect();
            assert!(losses[79] < losses[0] / 2.0, "{rules}: {losses:?}");
            let network = model.network();
            agrees(&mut model, &network);
            agrees(&mut Model::new(64, inputs, buckets, Some(&network), &mut rng), &network);
        }
    }
}
