//! The network in floating point: its loss, and a step of learning.
//!
//! Each hidden layer is cut into [`Slice`]s that meet only in the output's sum. Each thread works on
//! whole slices, so no gradient is copied or merged, and a slice's rows fit in the cache.

mod adam;
pub mod lanes;
mod layer;
mod sharing;
mod slice;
mod wiring;

use chuhe_engine::Network;
use chuhe_engine::network::features::HEADS;
use chuhe_engine::network::{Buckets, Inputs, WIDTH_STEP};
use rayon::prelude::*;

use self::adam::Learner;
use self::lanes::Lanes;
use self::layer::{Known, Layer};
use self::slice::Slice;
use self::wiring::Wiring;
use crate::lesson::{Lesson, Sample};
use crate::{Recipe, target};

/// Many relations are rare, so whatever the recipe says, they are drawn firmly to like ones.
const RELATIONS_DECAY: f32 = 2.0;
/// They take longer steps, since each row has to make up for that.
const RELATIONS_PACE: f32 = 1.5;

pub struct Model {
    inputs: Inputs,
    buckets: Buckets,
    /// The one for pieces, and any for relations.
    layers: Vec<Layer>,
    /// One for each head, in the first lanes.
    output_biases: Learner,
}

impl Model {
    /// Units that `network` does not have start at random, and at first change none of its scores.
    pub fn new(
        recipe: &Recipe,
        inputs: Inputs,
        buckets: Buckets,
        network: Option<&Network>,
        rng: &mut fastrand::Rng,
    ) -> Self {
        let parameters = network.map(|network| network.parameters(&buckets)).unwrap_or_default();
        const { assert!(HEADS < WIDTH_STEP) };
        let biases = parameters.as_chunks::<WIDTH_STEP>().1;
        let biases = Lanes(std::array::from_fn(|head| biases.get(head).copied().unwrap_or(0.0)));

        let spread = if network.is_none() { 1.0 / (recipe.width as f32).sqrt() } else { 0.0 };
        let known = Known { width: network.map_or(0, Network::width), parameters: &parameters };
        let shape = (recipe.width, buckets.count());
        let pieces = Layer::new(Wiring::new(&inputs, &buckets), shape, known, spread, rng);

        let parameters = &network.map(Network::relations_parameters).unwrap_or_default();
        let known = Known { width: network.map_or(0, Network::relations_width), parameters };
        let relations = (recipe.relations > 0)
            .then(|| Layer::new(Wiring::for_relations(), (recipe.relations, 1), known, 0.0, rng));
        let layers = [pieces].into_iter().chain(relations).collect();
        Self { inputs, buckets, layers, output_biases: Learner::new(biases) }
    }

    pub fn network(&self) -> Network {
        let pieces = &self.layers[0];
        let mut parameters = pieces.parameters();
        parameters.extend(&self.output_biases.value.0[..HEADS]);
        let (inputs, buckets) = (self.inputs.clone(), self.buckets.clone());
        Network::with_inputs(inputs, pieces.width(), buckets, &parameters)
            .and_then(|network| match self.layers.get(1) {
                Some(layer) => network.with_relations(layer.width(), &layer.parameters()),
                None => Ok(network),
            })
            .expect("the recipe has been checked")
    }

    /// The expected result of each sample.
    fn predict(&mut self, batch: &[Lesson]) -> Vec<f32> {
        let forward = |slice: &mut Slice, wiring: &Wiring| slice::forward(slice, wiring, batch);
        self.layers.par_iter_mut().for_each(|layer| layer.for_slices(forward));
        let predict = |(index, sample): (usize, &Sample)| {
            let slices = self.layers.iter().flat_map(|layer| &layer.slices);
            let logit: f32 = slices.map(|slice| slice.logits[index]).sum();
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
        let steps = [(rate, recipe.weight_decay), (RELATIONS_PACE * rate, RELATIONS_DECAY)];
        self.layers.par_iter_mut().zip(steps).for_each(|(layer, (rate, decay))| {
            layer.for_slices(|slice, wiring| {
                slice::learn(slice, wiring, batch, &slopes, rate, decay)
            });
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
    use crate::lesson::tests::{lesson, random_game};

    #[test]
    fn training_and_inference_agree_before_and_after_learning() {
        let built_in = Variant::ALL.iter().map(|&variant| (RuleSet::new(variant), 4));
        // Mirrored with hands, not mirrored, and unfair to one side.
        let defined = ["minishogi", "chess", "janggi"]
            .map(|name| (RuleSet::Defined(Definition::shipped(name).unwrap()), 1));
        for (rules, buckets) in built_in.chain(defined) {
            let (inputs, mut rng) = (Inputs::of(rules), fastrand::Rng::with_seed(1));
            let buckets = Buckets::new(rules.variant(), buckets).unwrap();
            let relations = if rules.variant() == Variant::Xiangqi { 32 } else { 0 };
            let recipe = Recipe { width: 32, relations, result_weight: 0.0, ..Recipe::default() };
            let (mut positions, mut batch) = (Vec::new(), Vec::new());
            for _ in 0..3 {
                let (game, quiet) = random_game(rules, &mut rng);
                batch.push(lesson(&game, &inputs, &buckets, &recipe));
                positions.extend(quiet);
            }
            let agrees = |model: &mut Model, network: &Network| {
                for (position, predicted) in positions.iter().zip(model.predict(&batch)) {
                    let played = Score::Centipawns(network.evaluate(position));
                    assert!((played.expected_result() - f64::from(predicted)).abs() < 0.02);
                }
            };
            let mut model = Model::new(&recipe, inputs.clone(), buckets.clone(), None, &mut rng);
            let losses: Vec<_> = (0..80).map(|_| model.learn(&batch, &recipe, 0.002)).collect();
            assert!(losses[79] < losses[0] / 2.0, "{rules}: {losses:?}");
            let network = model.network();
            agrees(&mut model, &network);
            assert_eq!(network.relations_width(), relations);
            let wider = Recipe { width: 64, relations: 2 * relations, ..recipe };
            agrees(&mut Model::new(&wider, inputs, buckets, Some(&network), &mut rng), &network);
        }
    }
}
