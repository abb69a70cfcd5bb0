//! Games from files.

use chuhe_engine::{Control, Engine, Level, Limits};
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
