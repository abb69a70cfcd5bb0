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
use crate::sample::{Sample, Samples};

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

    /// The expected result of each.
    fn predict(&mut self, batch: &Samples) -> Vec<f32> {
        self.slices.par_iter_mut().for_each(|slice| slice::forward(slice, &self.wiring, batch));
        let predict = |(index, sample): (usize, &Sample)| {
            let logit: f32 = self.slices.iter().map(|slice| slice.logits[index]).sum();
            1.0 / (1.0 + (-logit - self.output_biases.value.0[sample.head()]).exp())
        };
        batch.list.iter().enumerate().map(predict).collect()
    }

    /// The summed squared error of the expected results.
    pub fn loss(&mut self, batch: &Samples) -> f64 {
        squared_error(&self.predict(batch), batch)
    }

    /// Takes a step against the gradient, and returns the loss from before it.
    pub fn learn(&mut self, batch: &Samples, rate: f32, decay: f32) -> f64 {
        let predictions = self.predict(batch);
        let mut bias_gradient = Lanes::ZERO;
        let slope = |(predicted, sample): (&f32, &Sample)| {
            let slope = (predicted - sample.target) * predicted * (1.0 - predicted);
            bias_gradient.0[sample.head()] += slope;
            slope
        };
        let slopes: Vec<_> = predictions.iter().zip(&batch.list).map(slope).collect();
        self.output_biases.step(&bias_gradient, rate);
        self.slices
            .par_iter_mut()
            .for_each(|slice| slice::learn(slice, &self.wiring, batch, &slopes, rate, decay));
        squared_error(&predictions, batch)
    }
}

fn squared_error(predictions: &[f32], batch: &Samples) -> f64 {
    predictions
        .iter()
        .zip(&batch.list)
        .map(|(p, sample)| f64::from(p - sample.target).powi(2))
        .sum()
}

#[cfg(test)]
mod tests {
    use chuhe_engine::Score;
    use chuhe_rules::defined::Definition;
    use chuhe_rules::{Position, RuleSet, Variant};

    use super::*;

    #[test]
    fn training_and_inference_agree_before_and_after_learning() {
        let built_in = Variant::ALL.iter().map(|&variant| (RuleSet::new(variant), 4));
        // Mirrored with hands, not mirrored, and unfair to one side.
        let defined = ["minishogi", "chess", "janggi"]
            .map(|name| (RuleSet::Defined(Definition::shipped(name).unwrap()), 1));
        for (rules, buckets) in built_in.chain(defined) {
            let (inputs, mut rng) = (Inputs::of(rules), fastrand::Rng::with_seed(1));
            let buckets = Buckets::new(rules.variant(), buckets).unwrap();
            let (mut positions, mut batch) = (Vec::new(), Samples::default());
            for _ in 0..12 {
                let mut position = rules.start();
                for _ in 0..rng.usize(20..80) {
                    rng.choice(position.legal_moves().to_vec()).map(|mv| position.make(mv));
                }
                batch.add(&position, &inputs, &buckets, (position.hash() % 8) as f32 / 8.0);
                positions.push(position);
            }
            let agrees = |model: &mut Model, network: &Network| {
                for (position, predicted) in positions.iter().zip(model.predict(&batch)) {
                    let played = Score::Centipawns(network.evaluate(position));
                    assert!((played.expected_result() - f64::from(predicted)).abs() < 0.02);
                }
            };
            let mut model = Model::new(32, inputs.clone(), buckets.clone(), None, &mut rng);
            let losses: Vec<_> = (0..30).map(|_| model.learn(&batch, 0.001, 0.3)).collect();
            assert!(losses[29] < losses[0] / 2.0, "{rules}: {losses:?}");
            let network = model.network();
            agrees(&mut model, &network);
            agrees(&mut Model::new(64, inputs, buckets, Some(&network), &mut rng), &network);
        }
    }
}
