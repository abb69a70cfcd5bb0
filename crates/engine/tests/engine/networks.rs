use chuhe_engine::network::{Buckets, parameter_count, policy, relations};
use chuhe_engine::{Engine, Limits, Network, NetworkError, Odds, Score};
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

fn with_random_relations(network: Network) -> Result<Network, NetworkError> {
    let mut rng = fastrand::Rng::with_seed(4);
    let weight = |_| 0.4 * rng.f32() - 0.2;
    network.with_relations(64, &Vec::from_iter((0..relations::parameter_count(64)).map(weight)))
}

fn with_random_policy(network: Network) -> Result<Network, NetworkError> {
    let mut rng = fastrand::Rng::with_seed(5);
    network.with_policy(&Vec::from_iter((0..policy::PARAMETERS).map(|_| 250.0 * (rng.f32() - 0.5))))
}

/// Whether a file of this body and a sound checksum is read. If so, it must be written back the
/// same; if not, it must be refused for its shape.
fn is_read(mut bytes: Vec<u8>) -> bool {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let read = Network::from_bytes(&bytes);
    match &read {
        Ok(network) => assert!(network.to_bytes() == bytes),
        Err(why) => assert!(matches!(why, NetworkError::Shape), "{why}"),
    }
    read.is_ok()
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
fn relations_change_the_scores_alike_in_a_mirror_and_for_either_colour() {
    let plain = random_mirrored_network(Variant::Xiangqi);
    let network = with_random_relations(plain.clone()).unwrap();
    assert_eq!(Network::from_bytes(&network.to_bytes()).unwrap(), network);
    let mut changes = std::collections::HashSet::new();
    for [mirror, position] in positions_and_mirrors(Variant::Xiangqi) {
        let flipped = position.rule_set().position(&position.setup().with_sides_swapped()).unwrap();
        let score = network.evaluate(&position);
        assert_eq!([&mirror, &flipped].map(|it| network.evaluate(it)), [score; 2], "{position:?}");
        changes.insert(score - plain.evaluate(&position));
    }
    assert!(changes.len() > 20);
}

#[test]
fn only_a_mirrored_network_for_xiangqi_has_relations_or_a_policy() {
    for network in [random_network(), random_mirrored_network(Variant::Janggi)] {
        assert!(matches!(with_random_policy(network.clone()), Err(NetworkError::Shape)));
        assert!(matches!(with_random_relations(network), Err(NetworkError::Shape)));
    }
    for add in [with_random_relations, with_random_policy] {
        let mut body = add(random_mirrored_network(Variant::Xiangqi)).unwrap().to_bytes();
        body[12..19].copy_from_slice(b"asakura");
        body.truncate(body.len() - 4);
        assert!(!is_read(body));
    }
}

#[test]
fn a_policy_is_stored_with_or_without_relations_and_read_only_whole() {
    let plain = random_mirrored_network(Variant::Xiangqi);
    for network in [plain.clone(), with_random_relations(plain).unwrap()] {
        let network = with_random_policy(network).unwrap();
        let mut body = network.to_bytes();
        assert_eq!((body[8], Network::from_bytes(&body).unwrap()), (5, network));
        body.truncate(body.len() - 4);
        for missing in [1, 2, 2 * policy::PARAMETERS] {
            assert!(!is_read(body[..body.len() - missing].to_vec()));
        }
        body[8] = 4;
        assert!(!is_read(body[..body.len() - 2].to_vec()) && !is_read(body));
    }
}

#[test]
fn a_policy_with_the_wildest_weights_changes_the_search_but_no_evaluation() {
    let (plain, start) = (random_mirrored_network(Variant::Xiangqi), Game::new(RuleSet::default()));
    let [without, with] = [plain.clone(), with_random_policy(plain).unwrap()].map(|network| {
        let mut engine = Engine::new();
        engine.set_network(network);
        let report = crate::search(&mut engine, &start, Limits::default().depth(5));
        (engine.evaluate(&start), report.nodes)
    });
    assert!(with.0 == without.0 && with.1 != without.1);
}

#[test]
fn a_file_with_a_sound_checksum_and_other_relations_is_read_or_refused() {
    let plain = random_mirrored_network(Variant::Xiangqi);
    let (start, mut rng) = (plain.to_bytes().len() - 4, fastrand::Rng::with_seed(3));
    let bytes = with_random_relations(plain).unwrap().to_bytes();
    let end = bytes.len() - 4;
    let mut read = 0;
    for at in (start..start + 12).chain(end - 8..end) {
        assert!(!is_read(bytes[..at].to_vec()));
        let mut body = bytes[..end].to_vec();
        body[at] = rng.u8(..);
        read += usize::from(is_read(body));
    }
    assert!((4..14).contains(&read), "{read}");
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
        refused += usize::from(!is_read(body));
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
fn a_search_remembers_no_evaluation_of_the_network_before() {
    let network = with_random_relations(random_mirrored_network(Variant::Xiangqi)).unwrap();
    let (start, mut used) = (Game::new(RuleSet::default()), Engine::new());
    let search =
        |engine: &mut Engine| crate::search(engine, &start, Limits::default().nodes(3_000));
    search(&mut used);
    let [again, fresh] = [used, Engine::new()].map(|mut engine| {
        engine.set_network(network.clone());
        search(&mut engine).lines
    });
    assert_eq!(again, fresh);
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
