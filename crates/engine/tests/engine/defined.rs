//! Games from files.

use chuhe_engine::network::{Buckets, Inputs};
use chuhe_engine::{Control, Engine, Level, Limits, Network};
use chuhe_rules::defined::Definition;
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Side};

#[test]
fn a_stronger_level_beats_the_weakest_in_every_shipped_game() {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    for (seed, name) in (0..).zip(Definition::shipped_names()) {
        let mut game = Game::new(RuleSet::Defined(Definition::shipped(name).unwrap()));
        while !game.is_over() && game.moves().len() < 300 {
            let level = Level::new(if game.turn() == Side::Black { 8 } else { 1 }).unwrap();
            let report = engine.play(&game, level, &Limits::default(), &Control::new(), seed);
            game.play(report.best_move().unwrap()).unwrap();
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        assert_eq!(winner, Some(Side::Black), "{name}: {}", game.position().fen());
    }
}

fn changed(name: &str, changes: &str) -> RuleSet {
    let text = format!("format = 1\nname = {name:?}\nextends = {name:?}\n{changes}");
    RuleSet::Defined(Definition::parse(&text).unwrap())
}

fn random_network(rules: RuleSet) -> Network {
    let (inputs, mut rng) = (Inputs::of(rules), fastrand::Rng::with_seed(1));
    let buckets = Buckets::new(rules.variant(), 1).unwrap();
    let parameters: Vec<_> =
        (0..inputs.parameter_count(32, &buckets)).map(|_| rng.f32() * 0.6 - 0.3).collect();
    Network::with_inputs(inputs, 32, buckets, &parameters).unwrap()
}

#[test]
fn lopsided_moves_zones_and_counting_are_noticed() {
    let of = |name, changes| {
        let RuleSet::Defined(game) = changed(name, changes) else { unreachable!() };
        [game.symmetry().of_wings, game.symmetry().of_sides]
    };
    for name in Definition::game_names() {
        assert_eq!(of(name, ""), [true, true], "{name}");
    }
    assert_eq!(of("janggi", ""), [true, false]);
    assert_eq!(of("xiangqi", "pieces.R.moves = 'vRlRrpR'"), [false, true]);
    assert_eq!(of("xiangqi", "zones.palace = 'd0-g2'"), [false, true]);
    assert!(Inputs::of(changed("chess", "")).mirrors().is_none(), "castling is lopsided");
}

#[test]
fn a_network_is_as_symmetric_as_its_game() {
    let scores = |rules: RuleSet| {
        let fens = ["k4/2p2/5/1R3/2K2[G] w", "4k/2p2/5/3R1/2K2[G] w", "2k2/3r1/5/2P2/4K[g] b"];
        let network = random_network(rules);
        let [plain, mirrored, turned] =
            fens.map(|fen| network.evaluate(&rules.parse_fen(fen).unwrap()));
        [plain == mirrored, plain == turned]
    };
    assert_eq!(scores(changed("minishogi", "")), [true, true]);
    assert_eq!(scores(changed("minishogi", "pieces.G.moves = 'WflF'")), [false, true]);
    assert_eq!(scores(changed("minishogi", "zones.camp = ['*5', '*1-*2']")), [true, false]);
}

#[test]
fn a_network_file_knows_its_game_and_survives_any_damage() {
    let plain = RuleSet::Defined(Definition::shipped("asakura-shogi").unwrap());
    let rules = plain.with_switches("elephant-drops=on").unwrap();
    let bytes = random_network(rules).to_bytes();
    let network = Network::from_bytes(&bytes).unwrap();
    assert_eq!((network.rules(), &network), (rules, &random_network(rules)));
    assert_eq!(
        network.check_game(plain).unwrap_err().to_string(),
        "the network is for asakura-shogi (elephant-drops=on), not asakura-shogi"
    );
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..100 {
        let mut body = bytes[..bytes.len() - 4].to_vec();
        body[rng.usize(28..520)] ^= 1 << rng.u8(..8);
        body.extend(crc32fast::hash(&body).to_le_bytes());
        assert!(Network::from_bytes(&body).ok().is_none_or(|network| network.suits(rules)));
    }
}

#[test]
fn a_shipped_network_knows_a_chariot_and_serves_no_namesake() {
    for (name, fen) in [
        ("minixiangqi", "1cnkncr/p1ppp1p/7/7/7/P1PPP1P/RCNKNCR"),
        ("xiangqihouse", "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR[R]"),
    ] {
        let rules = RuleSet::Defined(Definition::shipped(name).unwrap());
        let score = |turn| {
            let position = rules.parse_fen(&format!("{fen} {turn}")).unwrap();
            Network::embedded_for(rules).unwrap().evaluate(&position)
        };
        assert!(score("w") > 100 && score("b") < -100, "{name}: {} {}", score("w"), score("b"));
        assert_eq!(Network::embedded_for(changed(name, "pieces.N.moves = 'N'")), None);
    }
}
