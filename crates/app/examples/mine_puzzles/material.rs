//! Wins of material, as far as a search can tell. At each of the solver's turns no other move comes
//! near the right one; at the last, no other capture does.

use chuhe_engine::{Control, Engine, Limits, Line, Odds, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Move, Position, Side, Variant};

use crate::table::Puzzle;
use crate::{after, start_after};

/// Each search is made only if the one before has found a puzzle.
const NODES: [u64; 4] = [600, 5_000, 40_000, 150_000];
/// Expected results: the least after the right move, and how much less any other must give.
const WINNING: f64 = 0.7;
const CLEAR_GAP: f64 = 0.17;
/// The last moves that are tried in each position of a game.
const LAST_MOVES: usize = 14;
const GLANCE_DEPTH: u32 = 2;
const FIRST_PLY: usize = 14;
/// The solver's moves. One would only take what is left hanging.
const LENGTHS: std::ops::RangeInclusive<usize> = 2..=4;
/// What has been won must still be there after this many more plies of best play.
const SETTLING_PLIES: usize = 3;

/// The punishment of a move that could have been made while the game was still open.
pub fn find(engine: &mut Engine, game: &Game) -> Option<Puzzle> {
    let mut random = fastrand::Rng::with_seed(game.position().hash());
    engine.clear();
    game.positions().iter().skip(FIRST_PLY).rev().find_map(|before| {
        let odds = Odds::of(before);
        let standing = odds.expected_result(engine.evaluate(&Game::from_position(before.clone())));
        if !(1.0 - WINNING..0.85).contains(&standing) {
            return None;
        }
        random.choose_multiple(before.legal_moves(), LAST_MOVES).into_iter().find_map(|last_move| {
            let position = start_after(before, last_move)?;
            let game = Game::from_position(position.clone());
            let glance = search(engine, &game, &Limits::default().depth(GLANCE_DEPTH))?;
            let chances = odds.expected_result(glance.score);
            if chances < WINNING.max(1.0 - standing + CLEAR_GAP)
                || glance.moves[0].to() == last_move.to()
            {
                return None;
            }
            let solve = |_, nodes| only_solution(engine, &position, nodes);
            let solution = NODES.into_iter().try_fold(Vec::new(), solve)?;
            Some(Puzzle::new(position, last_move, solution))
        })
    })
}

/// The puzzle with the solution of the longest search, if that still finds only one.
pub fn check(engine: &mut Engine, puzzle: Puzzle) -> Option<Puzzle> {
    engine.clear();
    let solution = only_solution(engine, &puzzle.position, NODES[NODES.len() - 1])?;
    Some(Puzzle::new(puzzle.position, puzzle.last_move, solution))
}

fn only_solution(engine: &mut Engine, start: &AnyPosition, nodes: u64) -> Option<Vec<Move>> {
    let (mut game, side) = (Game::from_position(start.clone()), start.turn());
    let enough = balance(start, side) + worth(start)[3] - worth(start)[6] / 2;
    for moves in 1..=*LENGTHS.end() {
        let limits = Limits::default().nodes(nodes);
        let best = search(engine, &game, &limits)?;
        let odds = Odds::of(game.position());
        let chances = odds.expected_result(best.score);
        let mut ahead = best.moves.iter().scan(game.position().clone(), |position, &mv| {
            *position = after(position, mv);
            Some(balance(position, side) >= enough)
        });
        let has_won = ahead.clone().step_by(2).take(SETTLING_PLIES).all(|is_ahead| is_ahead)
            && ahead.nth(1).is_some();
        let is_mate = matches!(best.score, Score::Mate(_));
        if is_mate || chances < WINNING || has_won && !LENGTHS.contains(&moves) {
            return None;
        }
        let captures = |mv| game.position().captured_by(mv).is_some();
        let is_last = has_won && captures(best.moves[0]);
        let mut others = game.position().legal_moves();
        others.retain(|mv| mv != best.moves[0] && (!is_last || captures(mv)));
        // A turn with one legal move has no rival, but is no way to begin.
        let has_rival = match others.is_empty() {
            true => moves == 1,
            false => {
                let rival = search(engine, &game, &limits.only(others))?;
                odds.expected_result(rival.score) > chances - CLEAR_GAP
            }
        };
        if has_rival {
            return None;
        }
        game.play(best.moves[0]).ok()?;
        if is_last {
            return Some(game.moves().to_vec());
        }
        game.play(*best.moves.get(1).filter(|reply| !reply.is_pass())?).ok()?;
    }
    None
}

fn search(engine: &mut Engine, game: &Game, limits: &Limits) -> Option<Line> {
    engine.search(game, limits, &Control::new(), |_| {}).lines.into_iter().next()
}

/// The players' own rough values, in the order of `Role::ALL`.
fn worth(position: &AnyPosition) -> [i32; 7] {
    match position.rule_set().variant() {
        Variant::Janggi => [0, 6, 6, 10, 26, 14, 4],
        Variant::Asakura => [18, 5, 11, 8, 14, 9, 3],
        _ => [0, 4, 4, 8, 18, 9, 2],
    }
}

/// The lead of `side` on the board and in hand.
fn balance(position: &AnyPosition, side: Side) -> i32 {
    let total = |side| {
        let owned = |role| {
            position.board().pieces(side, role).count() as i32
                + position.hand(side).count(role) as i32
        };
        chuhe_rules::Role::ALL
            .into_iter()
            .map(|role| owned(role) * worth(position)[role.index()])
            .sum::<i32>()
    };
    total(side) - total(!side)
}
