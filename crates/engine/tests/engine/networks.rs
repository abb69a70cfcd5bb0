use chuhe_engine::network::{Buckets, parameter_count};
use chuhe_engine::{Engine, Network, NetworkError, Odds, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position, RuleSet, Variant};

fn random_network() -> Network {
    let mut rng = fastrand::Rng::with_seed(1);
    let parameters: Vec<_> = (0..parameter_count(32)).map(|_| rng.f32() - 0.5).collect();
    Network::from_parameters(Variant::Xiangqi, 32, &parameters).unwrap()
}

fn random_mirrored_network(variant: Variant) -> Network {
    let (mut rng, buckets) = (fastrand::Rng::with_seed(1), Buckets::new(variant, 12).unwrap());
    let parameters: Vec<_> = (0..buckets.parameter_count(32)).map(|_| rng.f32() - 0.5).collect();
    Network::mirrored(variant, 32, buckets, &parameters).unwrap()
}

/// The positions of a random game, each with its mirror image.
fn positions_and_mirrors(variant: Variant) -> impl Iterator<Item = [AnyPosition; 2]> {
    let (rules, mut rng) = (RuleSet::new(variant), fastrand::Rng::with_seed(2));
    let next = move |position: &AnyPosition| {
        let mut next = position.clone();
        next.make(rng.choice(position.legal_moves().to_vec())?);
        Some(next)
    };
    let mirror = move |position: &AnyPosition| rules.position(&position.setup().mirrored()).ok();
    let positions = std::iter::successors(Some(rules.start()), next).take(200);
    positions.filter_map(move |position| Some([mirror(&position)?, position]))
}

#[test]
fn a_mirrored_network_gives_mirror_images_one_score() {
    for &variant in Variant::ALL {
        let network = random_mirrored_network(variant);
        assert_eq!(Network::from_bytes(&network.to_bytes()).unwrap(), network);
        let mut scores = std::collections::HashSet::new();
        for [mirror, position] in positions_and_mirrors(variant) {
            assert_eq!(network.evaluate(&position), network.evaluate(&mirror), "{position:?}");
            scores.insert(network.evaluate(&position));
        }
        assert!(scores.len() > 10, "{variant}");
    }
}

#[test]
fn the_embedded_networks_give_mirror_images_one_score_and_neither_side_the_start() {
    for &variant in Variant::ALL {
        let network = Network::embedded(variant).unwrap();
        for [mirror, position] in positions_and_mirrors(variant) {
            assert_eq!(network.evaluate(&mirror), network.evaluate(&position));
        }
        let start = RuleSet::new(variant).start();
        let chances = Odds::of(&start).expected_result(Score::Centipawns(network.evaluate(&start)));
        assert!((0.45..0.57).contains(&chances), "{variant}: {chances}");
    }
}

#[test]
fn a_plain_network_becomes_a_mirrored_one_that_gives_its_mean_score() {
    let (plain, variant) = (random_network(), Variant::Xiangqi);
    let with_buckets = |network: &Network, count| {
        let buckets = Buckets::new(variant, count).unwrap();
        Network::mirrored(variant, 32, buckets.clone(), &network.parameters(&buckets)).unwrap()
    };
    let mirrored = with_buckets(&plain, 4);
    let coarse = with_buckets(&random_mirrored_network(variant), 4);
    let fine = with_buckets(&coarse, 12);
    for [mirror, position] in positions_and_mirrors(variant) {
        let twice_the_mean = plain.evaluate(&position) + plain.evaluate(&mirror);
        assert!((2 * mirrored.evaluate(&position) - twice_the_mean).abs() <= 20, "{position:?}");
        assert_eq!(fine.evaluate(&position), coarse.evaluate(&position));
    }
}

#[test]
fn a_file_with_a_sound_checksum_and_any_other_header_is_read_or_refused() {
    let (bytes, mut rng) =
        (random_mirrored_network(Variant::Xiangqi).to_bytes(), fastrand::Rng::with_seed(3));
    let mut refused = 0;
    for _ in 0..100 {
        let mut body =
            bytes[..if rng.bool() { bytes.len() - 4 } else { rng.usize(50..900) }].to_vec();
        body[rng.usize(28..50)] = if rng.bool() { rng.u8(..) } else { rng.u8(..14) };
        body.extend(crc32fast::hash(&body).to_le_bytes());
        match Network::from_bytes(&body) {
            Ok(network) => assert_eq!(network.to_bytes(), body),
            Err(why) => refused += usize::from(matches!(why, NetworkError::Shape)),
        }
    }
    assert!((50..100).contains(&refused), "{refused}");
}

#[test]
fn a_file_reads_back_and_replaces_the_network_of_its_own_game_only() {
    let network = Network::from_bytes(&random_network().to_bytes()).unwrap();
    assert_eq!(network, random_network());
    let [xiangqi, asakura] =
        [Variant::Xiangqi, Variant::Asakura].map(|v| Game::new(RuleSet::new(v)));
    let expected = Score::Centipawns(network.evaluate(xiangqi.position()));
    let mut engine = Engine::new();
    engine.set_network(network);
    assert_eq!(engine.evaluate(&xiangqi), expected);
    assert_eq!(engine.evaluate(&asakura), Engine::new().evaluate(&asakura));
}

#[test]
fn wrong_and_damaged_files_are_refused() {
    let bytes = random_network().to_bytes();
    let changed = |at: usize| {
        let mut copy = bytes.clone();
        copy[at] ^= 2;
        Network::from_bytes(&copy).unwrap_err()
    };
    assert!(matches!(changed(0), NetworkError::NotANetwork));
    assert!(matches!(changed(9), NetworkError::Version(513)));
    for at in [12, 28, 5000, bytes.len() - 1] {
        assert!(matches!(changed(at), NetworkError::Checksum));
    }
    for length in (0..50).chain([bytes.len() - 1]) {
        assert!(Network::from_bytes(&bytes[..length]).is_err());
    }
    assert!(matches!(Network::load("no such file"), Err(NetworkError::Io(_))));
    assert!(matches!(Network::load("."), Err(NetworkError::NotANetwork)));
}

#[test]
fn every_game_has_a_network_that_finds_the_start_playable_and_a_chariot_worth_having() {
    for &variant in Variant::ALL {
        let (network, rules) = (Network::embedded(variant).unwrap(), RuleSet::new(variant));
        assert_eq!(network.variant(), variant);
        let chances = |position: &AnyPosition| {
            Odds::of(position).expected_result(Score::Centipawns(network.evaluate(position)))
        };
        let chariot_up = rules.parse_fen(&rules.start().fen().replacen('r', "1", 1)).unwrap();
        let level = chances(&rules.start());
        assert!((0.4..0.6).contains(&level), "{variant}");
        // It counts least in Asakura, where it scores 65% (61 to 70) in 400 games at 1,000 nodes.
        assert!(chances(&chariot_up) > level.max(0.5) + 0.1, "{variant}");
    }
}
