use std::collections::HashSet;

use chuhe_engine::{Control, Engine, Level, Limits};
use chuhe_rules::referee::Game;
use chuhe_rules::{RuleSet, Side, Variant};

use crate::beginner;

fn play(engine: &mut Engine, game: &mut Game, level: u8, seed: u64) {
    let limits = Limits::default().nodes(10_000);
    let report = engine.play(game, Level::new(level).unwrap(), &limits, &Control::new(), seed);
    game.play(report.best_move().unwrap()).unwrap();
}

#[test]
fn a_middle_level_beats_the_lowest() {
    let mut engine = Engine::new();
    for &variant in Variant::ALL {
        for stronger in Side::ALL {
            let mut game = Game::new(RuleSet::new(variant));
            while !game.is_over() {
                let level = if game.turn() == stronger { 7 } else { 1 };
                play(&mut engine, &mut game, level, 3);
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(stronger), "{variant}");
        }
    }
}

#[test]
fn a_beginner_mostly_beats_the_lowest_level() {
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
    let beginner_wins = |&seed: &u64| {
        let (mut game, side) = (Game::new(RuleSet::default()), Side::ALL[seed as usize % 2]);
        while !game.is_over() {
            if game.turn() == side {
                game.play(beginner::choose(&game, &mut rng)).unwrap();
            } else {
                play(&mut engine, &mut game, 1, seed);
            }
        }
        game.outcome().unwrap().winner() == Some(side)
    };
    let wins = (0..100).filter(beginner_wins).count();
    assert!(wins > 60, "{wins} of 100");
}

#[test]
fn openings_vary_with_the_seed_even_at_full_strength() {
    let mut engine = Engine::new();
    let opening = |seed| {
        engine.clear();
        let mut game = Game::new(RuleSet::default());
        (0..6).for_each(|_| play(&mut engine, &mut game, Level::STRONGEST.number(), seed));
        game.moves().to_vec()
    };
    let openings: Vec<_> = (0..24).map(opening).collect();
    for (seeds, least) in [(8, 6), (24, 12)] {
        let distinct = openings[..seeds].iter().collect::<HashSet<_>>().len();
        assert!(distinct >= least, "{distinct} of {seeds}");
    }
}
