//! The engine, through its public interface.

mod beginner;
#[cfg(feature = "definitions")]
mod defined;
mod endings;
mod history;
mod levels;
mod mates;
mod networks;
mod protocol;
mod searches;

use chuhe_engine::{Control, Engine, Limits, Report};
use chuhe_rules::referee::Game;
use chuhe_rules::{Move, RuleSet, Variant};

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(RuleSet::new(variant).parse_fen(fen).unwrap());
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn search(engine: &mut Engine, game: &Game, limits: Limits) -> Report {
    engine.search(game, &limits, &Control::new(), |_| {})
}

fn to_depth(game: &Game, depth: u32) -> Report {
    search(&mut Engine::new(), game, Limits::default().depth(depth))
}
