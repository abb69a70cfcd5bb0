//! Between a trainer's real numbers and a network's integers.

use chuhe_rules::{RuleSet, Variant};

use super::features::HEADS;
use super::policy::{self, Policy};
use super::relations::{self, Relations};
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
        let mut parameters = to_reals(self.weights(nearest), self.width(), self.output_one);
        let bias_one = (HIDDEN_ONE * self.output_one) as f32;
        parameters.extend(self.output_biases.map(|bias| bias as f32 / bias_one));
        parameters
    }

    /// Gives it a layer for relations, laid out as [`relations::parameter_count`] says.
    ///
    /// # Errors
    /// As for [`Network::from_parameters`], and unless it is a mirrored network for xiangqi.
    #[doc(hidden)]
    pub fn with_relations(self, width: usize, parameters: &[f32]) -> Result<Network, NetworkError> {
        let is_sound = self.is_mirrored_xiangqi()
            && relations::is_allowed_width(width)
            && parameters.len() == relations::parameter_count(width);
        if !is_sound {
            return Err(NetworkError::Shape);
        }
        let output_one = finest_output_one(parameters, width);
        let weights = to_integers(parameters, width, output_one);
        Ok(Network { relations: Some(Relations::new(width, &weights, output_one)), ..self })
    }

    /// Undoes [`Network::with_relations`]. There are none if it has no such layer.
    #[doc(hidden)]
    pub fn relations_parameters(&self) -> Vec<f32> {
        let reals = |layer: &Relations| to_reals(layer.weights(), layer.width(), layer.output_one);
        self.relations.as_ref().map(reals).unwrap_or_default()
    }

    /// Gives it a policy, laid out as [`policy::PARAMETERS`] says.
    ///
    /// # Errors
    /// If the parameters are not that many, and unless it is a mirrored network for xiangqi.
    #[doc(hidden)]
    pub fn with_policy(self, parameters: &[f32]) -> Result<Network, NetworkError> {
        if !self.is_mirrored_xiangqi() || parameters.len() != policy::PARAMETERS {
            return Err(NetworkError::Shape);
        }
        let weights = Vec::from_iter(parameters.iter().map(|&it| scaled(it, HIDDEN_ONE) as i16));
        Ok(Network { policy: Some(Policy::new(&weights)), ..self })
    }

    /// Undoes [`Network::with_policy`].
    #[doc(hidden)]
    pub fn policy_parameters(&self) -> Option<Vec<f32>> {
        let weights = self.policy.as_ref()?.weights();
        Some(weights.map(|weight| f32::from(weight) / HIDDEN_ONE as f32).collect())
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
    let output_one = if buckets.is_some() { finest_output_one(weights, width) } else { OUTPUT_ONE };
    let output_biases =
        std::array::from_fn(|head| scaled(biases[head], HIDDEN_ONE * output_one) as i32);
    let weights = to_integers(weights, width, output_one);
    Ok(Network::assemble(inputs, width, buckets, Integers { weights, output_biases, output_one }))
}

fn finest_output_one(weights: &[f32], width: usize) -> i32 {
    let largest = split(weights, width).1.iter().fold(0.0, |most, weight| weight.abs().max(most));
    ((f32::from(MAX_OUTPUT_WEIGHT) / largest) as i32).clamp(OUTPUT_ONE, MAX_OUTPUT_ONE)
}

fn to_integers(weights: &[f32], width: usize, output_one: i32) -> Vec<i16> {
    let (hidden, outputs) = split(weights, width);
    let hidden = hidden.iter().map(|&weight| scaled(weight, HIDDEN_ONE));
    let outputs = outputs.iter().map(|it| scaled(it.clamp(-MAX_WEIGHT, MAX_WEIGHT), output_one));
    hidden.chain(outputs).map(|weight| weight as i16).collect()
}

fn to_reals(weights: impl Iterator<Item = i16>, width: usize, output_one: i32) -> Vec<f32> {
    let weights: Vec<_> = weights.map(f32::from).collect();
    let (hidden, outputs) = split(&weights, width);
    let hidden = hidden.iter().map(|weight| weight / HIDDEN_ONE as f32);
    hidden.chain(outputs.iter().map(|weight| weight / output_one as f32)).collect()
}

/// A layer's weights into its units, and those out of them.
pub(super) fn split<T>(weights: &[T], width: usize) -> (&[T], &[T]) {
    weights.split_at(weights.len() - 2 * HEADS * width)
}

fn scaled(value: f32, one: i32) -> f32 {
    (value * one as f32).round()
}
