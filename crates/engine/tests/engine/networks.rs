use chuhe_engine::network::parameter_count;
use chuhe_engine::{Engine, Network, NetworkError, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Variant};

fn random_network() -> Network {
    let mut rng = fastrand::Rng::with_seed(1);
    let parameters: Vec<_> = (0..parameter_count(32)).map(|_| rng.f32() - 0.5).collect();
    Network::from_parameters(Variant::Xiangqi, 32, &parameters).unwrap()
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
    assert!(matches!(changed(8), NetworkError::Version(3)));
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
        let level = network.evaluate(&rules.start());
        let chariot_up = rules.parse_fen(&rules.start().fen().replacen('r', "1", 1)).unwrap();
        assert!(level.abs() < 200 && network.evaluate(&chariot_up) > level + 100, "{variant}");
    }
}
