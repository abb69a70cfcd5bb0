//! Counts the xiangqi positions in which the engine announces a mate within a time.
//!
//! `cargo run --release -p chuhe-engine --example announce_mates -- 500 < fens.txt`
//!
//! Each line of the input starts with a FEN. What follows a tab is passed over.

use std::error::Error;
use std::time::Duration;

use chuhe_engine::{Control, Engine, Limits, MateSearch, Score};
use chuhe_rules::RuleSet;
use chuhe_rules::referee::Game;

fn main() -> Result<(), Box<dyn Error>> {
    let milliseconds = std::env::args().nth(1).ok_or("give the time in milliseconds")?.parse()?;
    let limits = Limits::default().move_time(Duration::from_millis(milliseconds));
    let (limits, mut engine) = (limits.mate(MateSearch::MAX_MOVES), Engine::new());
    let (mut mates, mut positions, mut slowest) = (0, 0, Duration::ZERO);
    for row in std::io::stdin().lines() {
        let row = row?;
        let fen = row.split('\t').next().unwrap_or_default();
        let game = Game::from_position(RuleSet::default().parse_fen(fen)?);
        engine.clear();
        engine.prepare();
        let report = engine.search(&game, &limits, &Control::new(), |_| {});
        let score = report.score().ok_or_else(|| format!("{fen} has no legal move"))?;
        println!("{fen}\t{score}\t{} ms", report.elapsed.as_millis());
        positions += 1;
        if matches!(score, Score::Mate(1..)) {
            (mates, slowest) = (mates + 1, slowest.max(report.elapsed));
        }
    }
    println!("mates in {mates} of {positions}, the slowest after {} ms", slowest.as_millis());
    Ok(())
}
