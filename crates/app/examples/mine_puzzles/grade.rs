//! How hard a puzzle is: by how many of the computer's lower levels miss it, and by what makes a
//! line hard for people to see. No people's results went into it.

use chuhe_engine::{Control, Engine, Level, Limits};
use chuhe_rules::Position;
use chuhe_rules::referee::Game;

use crate::table::{Kind, Puzzle};

const EASIEST: u32 = 500;
const LEVELS: usize = 8;
const FOR_A_LEVEL_THAT_MISSES: u32 = 70;
const FOR_A_FURTHER_MOVE: u32 = 140;
/// For a move that neither checks nor captures.
const FOR_A_QUIET_MOVE: u32 = 100;
/// For a piece that the reply captures.
const FOR_A_SACRIFICE: u32 = 60;
/// Nothing says which piece is to be won.
const FOR_AN_OPEN_GOAL: u32 = 100;

pub fn rating(engine: &mut Engine, puzzle: &Puzzle) -> u32 {
    let mut rating = EASIEST + FOR_AN_OPEN_GOAL * u32::from(puzzle.kind == Kind::Material);
    let mut game = Game::from_position(puzzle.position.clone());
    let mut solvers = Level::ALL[..LEVELS].to_vec();
    engine.clear();
    for pair in puzzle.solution.chunks(2) {
        let (position, mv) = (game.position(), pair[0]);
        solvers.retain(|&level| {
            let seed = position.hash() ^ u64::from(level.number());
            let report = engine.play(&game, level, &Limits::default(), &Control::new(), seed);
            report.best_move() == Some(mv)
        });
        let is_quiet = !position.gives_check(mv) && position.captured_by(mv).is_none();
        rating += FOR_A_QUIET_MOVE * u32::from(is_quiet && !position.is_check());
        if let Some(reply) = pair.get(1) {
            rating += FOR_A_FURTHER_MOVE + FOR_A_SACRIFICE * u32::from(reply.to() == mv.to());
        }
        pair.iter().for_each(|&mv| game.play(mv).expect("a solution is legal"));
    }
    rating + FOR_A_LEVEL_THAT_MISSES * (LEVELS - solvers.len()) as u32
}
