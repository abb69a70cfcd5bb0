//! Mines the app's puzzles from self-play, and grades them.
//!
//! `cargo run --release -p chuhe-app --example mine_puzzles -- crates/app/data/puzzles.tsv [SEED]`
//!
//! A puzzle is a position of a game, or one that a different last move would have led to.
//!
//! The puzzles already in the file stay, since progress is kept by their positions. More are added
//! until each kind has its number. The same engine, file and seed always give the same puzzles.

mod grade;
mod material;
mod mates;
mod proof;
mod table;
#[path = "../../src/learn/puzzles/tagging.rs"]
mod tagging;

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;

use chuhe_engine::{Control, Engine, Level, Limits};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Variant};
use table::{Kind, Puzzle};
use tagging::after;

/// Games of each variant between two savings of the file.
const BATCH: u64 = 50;
const MOST_GAMES: u64 = 12_000;
const MOST_PLIES: usize = 130;
/// With fewer, it is a routine ending.
const FEWEST_PIECES: u32 = 12;
/// Unequal players, so that games are decided with pieces still on the board.
const PAIRINGS: [[u8; 2]; 4] = [[6, 4], [6, 6], [6, 5], [5, 4]];

fn wanted(variant: Variant, kind: Kind) -> usize {
    // With pieces in hand, few long mates or wins of material have one solution.
    let [xiangqi, asakura, janggi] = match kind {
        Kind::Mate(1) => [90, 57, 35],
        Kind::Mate(2) => [210, 185, 65],
        Kind::Mate(3) => [230, 30, 65],
        Kind::Mate(4) => [160, 22, 40],
        Kind::Mate(_) => [110, 2, 35],
        Kind::Material => [250, 6, 65],
    };
    match variant {
        Variant::Xiangqi => xiangqi,
        Variant::Asakura => asakura,
        _ => janggi,
    }
}

/// The position after a move as a puzzle's start.
fn start_after(before: &AnyPosition, last_move: Move) -> Option<AnyPosition> {
    let mut setup = after(before, last_move).setup();
    (setup.quiet_plies, setup.move_number) = (0, 1);
    let position = before.rule_set().position(&setup).ok()?;
    // A FEN does not say that the last move was a pass, and another would end the game.
    (!last_move.is_pass() && is_full(&position)).then_some(position)
}

fn is_full(position: &AnyPosition) -> bool {
    position.board().occupied().count() >= FEWEST_PIECES
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let path = PathBuf::from(args.next().ok_or("name the file of puzzles")?);
    let first_seed: u64 = args.next().map_or(Ok(1), |seed| seed.parse())?;
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    let check = |puzzle: Puzzle| match (puzzle.kind, puzzle.rating) {
        (Kind::Material, None) => material::check(&mut engine, puzzle),
        _ => Some(puzzle),
    };
    let mut puzzles: Vec<_> = table::read(&path)?.into_iter().filter_map(check).collect();
    for games in (0..MOST_GAMES).step_by(BATCH as usize) {
        for &variant in Variant::ALL {
            for seed in games..games + BATCH {
                mine(&mut engine, variant, first_seed + seed, &mut puzzles);
            }
            let counts = Kind::ALL.map(|kind| count(&puzzles, variant, kind));
            eprintln!("{variant} after {} games: {counts:?}", games + BATCH);
        }
        for puzzle in puzzles.iter_mut().filter(|puzzle| puzzle.rating.is_none()) {
            puzzle.rating = Some(grade::rating(&mut engine, puzzle));
        }
        table::write(&path, &mut puzzles)?;
        if Variant::ALL.iter().all(|&variant| lacking(&puzzles, variant).is_empty()) {
            break;
        }
    }
    Ok(())
}

fn count(puzzles: &[Puzzle], variant: Variant, kind: Kind) -> usize {
    puzzles.iter().filter(|puzzle| puzzle.variant() == variant && puzzle.kind == kind).count()
}

fn lacking(puzzles: &[Puzzle], variant: Variant) -> HashSet<Kind> {
    let is_lacking = |&kind: &Kind| count(puzzles, variant, kind) < wanted(variant, kind);
    Kind::ALL.into_iter().filter(is_lacking).collect()
}

/// Adds at most one mate and one win of material from a game, so that no two are alike.
fn mine(engine: &mut Engine, variant: Variant, seed: u64, puzzles: &mut Vec<Puzzle>) {
    let lacking = lacking(puzzles, variant);
    if lacking.is_empty() {
        return;
    }
    let game = self_play(engine, variant, seed);
    let mate = mates::find(engine, &game, &lacking);
    let material = lacking.contains(&Kind::Material).then(|| material::find(engine, &game));
    for found in mate.into_iter().chain(material.flatten()) {
        if puzzles.iter().all(|puzzle| puzzle.position.hash() != found.position.hash()) {
            puzzles.push(found);
        }
    }
}

fn self_play(engine: &mut Engine, variant: Variant, seed: u64) -> Game {
    let pairing = PAIRINGS[(seed / 2) as usize % PAIRINGS.len()];
    let mut levels = pairing.map(|number| Level::new(number).expect("there is such a level"));
    levels.rotate_left(seed as usize % 2);
    let mut game = Game::new(RuleSet::new(variant));
    engine.clear();
    while !game.is_over() && game.moves().len() < MOST_PLIES && is_full(game.position()) {
        let level = levels[game.turn().index()];
        let report = engine.play(&game, level, &Limits::default(), &Control::new(), seed);
        let mv = report.best_move().expect("a running game has a move");
        game.play(mv).expect("the engine plays legal moves");
    }
    game
}
