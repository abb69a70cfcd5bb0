//! Prints random games of janggi with every position's legal moves, one JSON object a line.
//!
//! Usage: `janggi_games COUNT SEED [kakao]`. `scripts/compare_janggi.py` reads the output.

use std::io::Write;

use chuhe_rules::referee::Game;
use chuhe_rules::{Formation, Move, Position, Role, RuleSet, Variant};
use fastrand::Rng;
use serde_json::json;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (count, seed, kakao) = match &arguments[..] {
        [count, seed] => (count, seed, false),
        [count, seed, book] if book == "kakao" => (count, seed, true),
        _ => return Err("usage: janggi_games COUNT SEED [kakao]".into()),
    };
    let mut random = Rng::with_seed(seed.parse()?);
    let mut out = std::io::stdout().lock();
    for number in 0..count.parse::<u32>()? {
        let usual = if number % 4 == 3 { "janggitraditional" } else { "janggi" };
        let variant = if kakao { "janggimodern" } else { usual };
        let named = RuleSet::FAIRY_NAMES.iter().find(|(name, ..)| *name == variant);
        let rules = RuleSet::parse(Variant::Janggi, named.map_or("", |(.., switches)| switches))?;
        let [cho, han] = [(); 2].map(|()| Formation::ALL[random.usize(..4)]);
        let mut game = Game::from_position(rules.position(&Formation::setup(cho, han))?);
        let style = random.u8(..4);
        while !game.is_over() {
            let shuffle = kakao.then(|| shuffle(&game, style, &mut random)).flatten();
            game.play(shuffle.unwrap_or_else(|| choose(&game, style, &mut random)))?;
        }
        let positions = game.positions().iter();
        let positions: Vec<_> =
            positions.map(|p| json!({"fen": p.fen(), "legal": p.legal_moves()[..]})).collect();
        let line = json!({
            "variant": variant, "moves": game.moves(), "positions": positions,
            "outcome": game.outcome(),
        });
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Often the move that takes back the mover's last, and now and then a pass.
fn shuffle(game: &Game, style: u8, random: &mut Rng) -> Option<Move> {
    let last = game.moves().iter().rev().skip(1).step_by(2).find(|mv| !mv.is_pass())?;
    let back = Move::new(last.to(), last.from()?);
    let is_guard = game.position().board().piece_at(last.to())?.role() <= Role::Advisor;
    let eagerness = if style == 0 && is_guard { 19 } else { 8 + style };
    match random.u8(..20) {
        0 if !game.moves().last()?.is_pass() => game.position().pass(),
        roll if roll < eagerness => game.position().is_legal(back).then_some(back),
        _ => None,
    }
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
