//! The weighted mean of two networks.

use chuhe_engine::Network;
use chuhe_engine::network::{Buckets, Inputs};
use chuhe_rules::Variant;

use crate::TrainingError;

/// The network whose weights lie `share` of the way from those of `first` to those of `second`.
///
/// A fit forgets some of what earlier games taught, and learns some of its own games' luck. So
/// between a network and a refit of it there can be a better one than either. The mean of networks
/// that have no common ancestor is useless.
///
/// # Errors
/// If they differ in game or shape, or `share` is not from 0 to 1.
pub fn blend(first: &Network, second: &Network, share: f32) -> Result<Network, TrainingError> {
    let refuse = |problem| Err(TrainingError::Settings(problem));
    if !(0.0..=1.0).contains(&share) {
        return refuse(format!("the share must be from 0 to 1, not {share}"));
    }
    TrainingError::check_game(Some(second), first.rules())?;
    let [one, other] = [first, second].map(shape);
    if one != other {
        return refuse(format!("the first network has {one}, but the second has {other}"));
    }
    let mean = |one: Vec<f32>, other: Vec<f32>| -> Vec<f32> {
        one.iter().zip(other).map(|(one, other)| one + share * (other - one)).collect()
    };
    let buckets = first.buckets().cloned().unwrap_or_else(|| one_bucket(first.variant()));
    let pieces = mean(first.parameters(&buckets), second.parameters(&buckets));
    let mut blend =
        Network::with_inputs(Inputs::of(first.rules()), first.width(), buckets, &pieces);
    if let width @ 1.. = first.relations_width() {
        let relations = mean(first.relations_parameters(), second.relations_parameters());
        blend = blend.and_then(|blend| blend.with_relations(width, &relations));
    }
    if let Some((one, other)) = first.policy_parameters().zip(second.policy_parameters()) {
        blend = blend.and_then(|blend| blend.with_policy(&mean(one, other)));
    }
    Ok(blend.expect("it has the shape of the first"))
}

fn one_bucket(variant: Variant) -> Buckets {
    Buckets::new(variant, 1).expect("any game can have one bucket")
}

fn shape(network: &Network) -> String {
    format!(
        "width {}, buckets {}, relations {} and {} policy",
        network.width(),
        network.buckets().map_or(1, Buckets::count),
        network.relations_width(),
        if network.has_policy() { "a" } else { "no" },
    )
}

#[cfg(test)]
mod tests {
    use chuhe_engine::network::{policy, relations};

    use super::*;

    /// Every parameter is `weight`.
    fn flat(weight: f32) -> Network {
        let all = |count| vec![weight; count];
        Network::mirrored(
            Variant::Xiangqi,
            32,
            one_bucket(Variant::Xiangqi),
            &all(one_bucket(Variant::Xiangqi).parameter_count(32)),
        )
        .and_then(|network| network.with_relations(32, &all(relations::parameter_count(32))))
        .and_then(|network| network.with_policy(&all(policy::PARAMETERS)))
        .unwrap()
    }

    #[test]
    fn every_layer_lies_the_share_of_the_way_to_the_second() {
        let (first, second) = (flat(-0.2), flat(0.2));
        for (share, weight) in [(0.0, -0.2), (0.5, 0.0), (1.0, 0.2)] {
            let blend = blend(&first, &second, share).unwrap();
            let layers = [
                blend.parameters(&one_bucket(Variant::Xiangqi)),
                blend.relations_parameters(),
                blend.policy_parameters().unwrap(),
            ];
            for layer in layers {
                assert!(!layer.is_empty() && layer.iter().all(|it| (it - weight).abs() < 0.003));
            }
        }
    }

    #[test]
    fn refuses_another_game_another_shape_and_a_share_out_of_range() {
        let embedded = |variant| Network::embedded(variant).unwrap();
        let refusal = |second, share| blend(&flat(0.1), second, share).unwrap_err().to_string();
        assert_eq!(
            refusal(embedded(Variant::Janggi), 0.5),
            "the network is for janggi, not xiangqi"
        );
        let other_shape = refusal(embedded(Variant::Xiangqi), 0.5);
        assert!(other_shape.contains("width 32") && other_shape.contains("width 448"));
        let same = flat(0.1);
        for share in [-0.1, 1.1, f32::NAN] {
            assert!(refusal(&same, share).starts_with("the share must be from 0 to 1"));
        }
    }
}
