use std::collections::HashSet;

use chuhe_engine::{Control, Engine, Level, Limits};
use chuhe_rules::referee::Game;
use chuhe_rules::{RuleSet, Side, Variant};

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
fn openings_vary_with_the_seed_even_at_full_strength() {
    let mut engine = Engine::new();
    let opening = |seed| {
        engine.clear();
        let mut game = Game::new(RuleSet::default());
        (0..6).for_each(|_| play(&mut engine, &mut game, Level::STRONGEST.number(), seed));
        game.moves().to_vec()
    };
    assert!((0..8).map(opening).collect::<HashSet<_>>().len() >= 6);
}
