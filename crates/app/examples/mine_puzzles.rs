//! Mines the app's mate puzzles from self-play. The same engine always gives the same puzzles.
//!
//! `cargo run --release -p chuhe-app --example mine_puzzles -- crates/app/src/learn/puzzles.tsv`

#[path = "../src/learn/proof.rs"]
mod proof;

use std::collections::HashSet;
use std::error::Error;

use chuhe_engine::{Control, Engine, Evaluation, Level, Limits};
use chuhe_rules::referee::{Game, Reason};
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Setup, Variant};
use proof::Prover;

/// The most puzzles of each game with a mate in one, in two, and so on.
const WANTED: [usize; 3] = [30, 40, 30];
const MOST_GAMES: u64 = 700;
const MOST_PLIES: usize = 200;
/// Keeps the tests, which repeat every proof, quick.
const POSITIONS_IN_A_PROOF: u64 = 3_000_000;
/// With fewer, the mate is a routine ending.
const FEWEST_PIECES: u32 = 12;

struct Puzzle {
    position: AnyPosition,
    last_move: Move,
    solution: Vec<Move>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write the puzzles to")?;
    let mut table = String::from("variant\tfen\tlast_move\tsolution\n");
    for &variant in Variant::ALL {
        for Puzzle { position, last_move, solution } in mine(variant) {
            let solution: Vec<_> = solution.iter().map(Move::to_string).collect();
            table +=
                &format!("{variant}\t{}\t{last_move}\t{}\n", position.fen(), solution.join(" "));
        }
    }
    Ok(std::fs::write(path, table)?)
}

/// At most one puzzle from each game, the shortest first.
fn mine(variant: Variant) -> Vec<Puzzle> {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    engine.set_evaluation(Evaluation::HandWritten);
    let mut sets = WANTED.map(|_| Vec::new());
    let mut seen = HashSet::new();
    for seed in 1..=MOST_GAMES {
        let is_wanted = |moves: usize| sets[moves - 1].len() < WANTED[moves - 1];
        let Some(longest) = (1..=WANTED.len()).rfind(|&moves| is_wanted(moves)) else { break };
        let game = self_play(&mut engine, variant, seed);
        let puzzles = (1..=longest).map_while(|moves| Some((moves, puzzle(&game, moves)?)));
        if let Some((moves, puzzle)) = puzzles.filter(|&(moves, _)| is_wanted(moves)).last()
            && seen.insert(puzzle.position.hash())
        {
            sets[moves - 1].push(puzzle);
        }
        eprint!("\r{variant}: {seed} games, {:?} of {WANTED:?}", sets.each_ref().map(Vec::len));
    }
    eprintln!();
    sets.into_iter().flatten().collect()
}

/// Unequal players, so that games end in mates with pieces still on the board.
fn self_play(engine: &mut Engine, variant: Variant, seed: u64) -> Game {
    let mut levels = [6, 4].map(|number| Level::new(number).expect("there is such a level"));
    levels.rotate_left(seed as usize % 2);
    let mut game = Game::new(RuleSet::new(variant));
    engine.clear();
    while !game.is_over() && game.moves().len() < MOST_PLIES {
        let level = levels[game.turn().index()];
        let report = engine.play(&game, level, &Limits::default(), &Control::new(), seed);
        let mv = report.best_move().expect("a running game has a move");
        game.play(mv).expect("the engine plays legal moves");
    }
    game
}

/// The position `moves` moves before the game's mate, if it has one solution of that length.
fn puzzle(game: &Game, moves: usize) -> Option<Puzzle> {
    if !ends_in_mate(game) || game.position().board().occupied().count() < FEWEST_PIECES {
        return None;
    }
    let before = game.moves().len().checked_sub(2 * moves)?;
    // A FEN does not say that the last move was a pass, and another would end the game.
    let last_move = Some(game.moves()[before]).filter(|mv| !mv.is_pass())?;
    let mut setup: Setup = game.positions()[before + 1].setup();
    (setup.quiet_plies, setup.move_number) = (0, 1);
    let position = game.rule_set().position(&setup).ok()?;
    let solution = Prover::new(POSITIONS_IN_A_PROOF).only_solution(&position, moves as u32)?;
    let mut replay = Game::from_position(position.clone());
    solution.iter().try_for_each(|&mv| replay.play(mv)).ok()?;
    ends_in_mate(&replay).then_some(Puzzle { position, last_move, solution })
}

fn ends_in_mate(game: &Game) -> bool {
    game.outcome()
        .is_some_and(|end| matches!(end.reason(), Reason::Checkmate | Reason::PushBackMate))
}
