//! Between a trainer's real numbers and a network's integers.

use chuhe_rules::{RuleSet, Variant};

use super::features::HEADS;
use super::{
    Buckets, HIDDEN_ONE, Inputs, Integers, MAX_OUTPUT_ONE, MAX_OUTPUT_WEIGHT, MAX_WEIGHT, Network,
    NetworkError, OUTPUT_ONE, is_allowed_width,
};

impl Network {
    /// Rounds trained parameters, laid out as [`parameter_count`](super::parameter_count) says, to
    /// a network that is not mirrored. Their output is the log-odds of winning.
    ///
    /// # Errors
    /// If the width is not allowed, or the parameters are not as many as it needs.
    pub fn from_parameters(
        variant: Variant,
        width: usize,
        parameters: &[f32],
    ) -> Result<Network, NetworkError> {
        round(built_in(variant)?, width, None, parameters)
    }

    /// The same for a mirrored network, laid out as [`Buckets::parameter_count`] says.
    ///
    /// # Errors
    /// As for [`Network::from_parameters`].
    pub fn mirrored(
        variant: Variant,
        width: usize,
        buckets: Buckets,
        parameters: &[f32],
    ) -> Result<Network, NetworkError> {
        round(built_in(variant)?, width, Some(buckets), parameters)
    }

    /// The same for any game, laid out as [`Inputs::parameter_count`] says. It is mirrored if its
    /// inputs have [mirrors](Inputs::mirrors).
    ///
    /// # Errors
    /// As for [`Network::from_parameters`], and if a game from a file is given several buckets.
    pub fn with_inputs(
        inputs: Inputs,
        width: usize,
        buckets: Buckets,
        parameters: &[f32],
    ) -> Result<Network, NetworkError> {
        if inputs.rules().is_defined() && buckets.count() > 1 {
            return Err(NetworkError::Shape);
        }
        round(inputs, width, Some(buckets), parameters)
    }

    /// The parameters of the mirrored network with these buckets that is most like this one.
    pub fn parameters(&self, buckets: &Buckets) -> Vec<f32> {
        let nearest = (0..buckets.count()).map(|bucket| self.buckets.nearest(buckets, bucket));
        let mut parameters: Vec<_> = self.weights(nearest).map(f32::from).collect();
        let hidden = parameters.len() - 2 * HEADS * self.width();
        let (hidden, outputs) = parameters.split_at_mut(hidden);
        hidden.iter_mut().for_each(|weight| *weight /= HIDDEN_ONE as f32);
        outputs.iter_mut().for_each(|weight| *weight /= self.output_one as f32);
        let bias_one = (HIDDEN_ONE * self.output_one) as f32;
        parameters.extend(self.output_biases.map(|bias| bias as f32 / bias_one));
        parameters
    }
}

fn built_in(variant: Variant) -> Result<Inputs, NetworkError> {
    let rules = RuleSet::parse(variant, "");
    rules.map(Inputs::of).map_err(|_| NetworkError::UnknownGame(variant.to_string()))
}

fn round(
    inputs: Inputs,
    width: usize,
    buckets: Option<Buckets>,
    parameters: &[f32],
) -> Result<Network, NetworkError> {
    let count = || inputs.parameter_count(width, buckets.as_ref().unwrap_or(&Buckets::ONE));
    if !is_allowed_width(width) || parameters.len() != count() {
        return Err(NetworkError::Shape);
    }
    let (weights, biases) = parameters.split_at(parameters.len() - HEADS);
    let (hidden, outputs) = weights.split_at(weights.len() - 2 * HEADS * width);
    let largest = outputs.iter().fold(0.0, |most, weight| weight.abs().max(most));
    let finest =
        ((f32::from(MAX_OUTPUT_WEIGHT) / largest) as i32).clamp(OUTPUT_ONE, MAX_OUTPUT_ONE);
    let output_one = if buckets.is_some() { finest } else { OUTPUT_ONE };

    let round = |value: f32, one: i32| (value * one as f32).round();
    let hidden = hidden.iter().map(|&weight| round(weight, HIDDEN_ONE) as i16);
    let outputs =
        outputs.iter().map(|w| round(w.clamp(-MAX_WEIGHT, MAX_WEIGHT), output_one) as i16);
    let output_biases =
        std::array::from_fn(|head| round(biases[head], HIDDEN_ONE * output_one) as i32);
    let integers = Integers { weights: hidden.chain(outputs).collect(), output_biases, output_one };
    Ok(Network::assemble(inputs, width, buckets, integers))
}
