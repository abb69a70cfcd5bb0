//! Mates with one solution. Up to three moves that is proved by trying every move. A longer mate is
//! by checks: until the last move no other check mates in time, and a search finds no quiet move
//! that does.

use std::cmp::Reverse;
use std::collections::HashSet;

use chuhe_engine::{Control, Engine, Limits, MateSearch, Score, Solution};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position};

use crate::proof::{EXHAUSTIVE_MOVES, Prover};
use crate::table::{Kind, Puzzle};
use crate::{after, start_after};

const LONGEST: u32 = 7;
/// Mates are looked for after this many of the loser's last moves, and this many others for each.
const LAST_MOVES: u32 = 12;
const OTHER_DEFENCES: usize = 8;
const NODES_FOR_A_GLANCE: u64 = 3_000;
const NODES_FOR_THE_KEYS: u64 = 60_000;
const NODES_FOR_A_QUIET_RIVAL: u64 = 20_000;
const POSITIONS_IN_A_PROOF: u64 = 2_000_000;
/// Of a game's mates, this many of the longest are tried.
const TRIES: usize = 10;

/// The longest mate of a kind that is lacking, of those that the game's last mover could have had.
pub fn find(engine: &mut Engine, game: &Game, lacking: &HashSet<Kind>) -> Option<Puzzle> {
    let mut random = fastrand::Rng::with_seed(game.position().hash());
    let mut mates = Vec::new();
    let turns = game.positions().iter().zip(game.moves()).rev().skip(1).step_by(2);
    for (back, (before, &played)) in (1..=LAST_MOVES).zip(turns) {
        let others = random.choose_multiple(before.legal_moves(), OTHER_DEFENCES);
        for last_move in others.into_iter().filter(|&mv| mv != played).chain([played]) {
            let Some(position) = start_after(before, last_move) else { continue };
            // The game's own mate may have had quiet moves.
            let as_played = (last_move == played && back <= EXHAUSTIVE_MOVES).then_some(back);
            let moves = length_by_checks(&position).or(as_played.filter(|_| game.is_over()));
            if let Some(moves) =
                moves.filter(|&moves| lacking.contains(&Kind::mate(moves as usize)))
            {
                mates.push((moves, last_move == played, position, last_move));
            }
        }
    }
    mates.sort_by_key(|&(moves, was_played, ..)| Reverse((moves, was_played)));
    mates.into_iter().take(TRIES).find_map(|(moves, _, position, last_move)| {
        let by_checks = only_checks(&position, moves);
        let solution = match moves {
            // The quick test goes first, unless the mate is not by checks at all.
            ..=EXHAUSTIVE_MOVES if by_checks.is_some() || length_by_checks(&position).is_none() => {
                Prover::new(POSITIONS_IN_A_PROOF).only_solution(&position, moves)?
            }
            _ => by_checks.filter(|line| !has_quiet_rival(engine, &position, line))?,
        };
        Some(Puzzle::new(position, last_move, solution))
            .filter(|found| found.kind != Kind::Material)
    })
}

fn length_by_checks(position: &AnyPosition) -> Option<u32> {
    let glance = MateSearch::new(LONGEST).checks_only(true).nodes(NODES_FOR_A_GLANCE);
    match glance.solve(position, &Control::new(), |_| {}) {
        Solution::Mate { moves, .. } => Some(moves),
        _ => None,
    }
}

/// The line of a mate by checks in exactly `moves`, in which only the last may have a rival.
fn only_checks(position: &AnyPosition, moves: u32) -> Option<Vec<Move>> {
    let search = MateSearch::new(moves).checks_only(true).nodes(NODES_FOR_THE_KEYS);
    let listing = search.keys(position, &Control::new());
    let key = listing.keys.first().filter(|key| key.moves == moves)?.line[0];
    if moves == 1 {
        return Some(vec![key]);
    } else if listing.keys.len() > 1 || !listing.is_complete {
        return None;
    }
    let checked = after(position, key);
    checked.legal_moves().into_iter().find_map(|reply| {
        Some([vec![key, reply], only_checks(&after(&checked, reply), moves - 1)?].concat())
    })
}

fn has_quiet_rival(engine: &mut Engine, start: &AnyPosition, line: &[Move]) -> bool {
    let mut game = Game::from_position(start.clone());
    let moves = line.len().div_ceil(2) as u32;
    engine.clear();
    (2..=moves).rev().zip(line.chunks(2)).any(|(left, pair)| {
        let others = Limits::default().nodes(NODES_FOR_A_QUIET_RIVAL).mate(left).banned([pair[0]]);
        let rival = engine.search(&game, &others, &Control::new(), |_| {}).score();
        rival >= Some(Score::Mate(left as i32)) || pair.iter().any(|&mv| game.play(mv).is_err())
    })
}
