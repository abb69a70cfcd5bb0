//! Prints random games of janggi with every position's legal moves, one JSON object a line.
//!
//! Usage: `janggi_games COUNT SEED`. `scripts/compare_janggi.py` reads the output.

use std::io::Write;

use chuhe_rules::referee::Game;
use chuhe_rules::{Formation, Move, Position, RuleSet, Variant};
use fastrand::Rng;
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [count, seed] = &arguments[..] else { return Err("usage: janggi_games COUNT SEED".into()) };
    let mut random = Rng::with_seed(seed.parse()?);
    let mut out = std::io::stdout().lock();
    for number in 0..count.parse::<u32>()? {
        let scoring = if number % 4 == 3 { "traditional" } else { "points" };
        let rules = RuleSet::parse(Variant::Janggi, &format!("scoring={scoring}"))?;
        let [cho, han] = [(); 2].map(|()| Formation::ALL[random.usize(..4)]);
        let mut game = Game::from_position(rules.position(&Formation::setup(cho, han))?);
        let style = random.u8(..4);
        while !game.is_over() {
            game.play(choose(&game, style, &mut random))?;
        }
        let positions = game.positions().iter();
        let positions: Vec<_> =
            positions.map(|p| json!({"fen": p.fen(), "legal": p.legal_moves()[..]})).collect();
        let line = json!({
            "scoring": scoring, "moves": game.moves(), "positions": positions,
            "outcome": game.outcome(),
        });
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Purely random games seldom mate or repeat, so each style leans towards one kind of move.
fn choose(game: &Game, style: u8, random: &mut Rng) -> Move {
    let (position, legal) = (game.position(), game.legal_moves());
    let own_last = game.moves().iter().rev().nth(1);
    let returns = |mv: Move| own_last.is_some_and(|last| last.from() == Some(mv.to()));
    let late = game.moves().len() > 40;
    let mut favoured = legal.clone();
    favoured.retain(|mv| match style {
        0 => true,
        1 => position.captured_by(mv).is_some(),
        2 => position.gives_check(mv) || late && position.is_check() && returns(mv),
        _ => late && returns(mv),
    });
    let pool = if favoured.is_empty() || random.u8(..5) == 0 { legal } else { favoured };
    pool[random.usize(..pool.len())]
}
