//! One game of self-play for training.

use chuhe_engine::{Control, Engine, Level, Limits, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Position, Side};

use super::chunk::ScoredGame;

/// A game opens with up to this many random plies, which show the network what a lead is.
const MOST_RANDOM_PLIES: usize = 9;
/// A fallible player goes on to here, so that games with few random plies differ too.
const OPENING_PLIES: usize = 12;
const OPENING_LEVEL: u8 = 7;
/// An opening that leaves a greater lead is thrown away.
const MOST_OPENING_LEAD: i32 = 450;

const MOST_PLIES: usize = 360;
/// Games are called early, since their last stretch would teach little for its cost.
const WINNING_LEAD: i32 = 1_100;
const PLIES_TO_CALL_A_WIN: usize = 6;
const LEVEL_SCORE: i32 = 20;
const PLIES_TO_CALL_A_DRAW: usize = 24;
const LONGEST_LULL: u32 = 60;
/// One game in this many is played out to mate, so that the network learns to finish.
const PLAYED_OUT: u8 = 4;
const MATE_SCORE: i32 = 10_000;

/// The game depends only on the engine's evaluation, `starts`, `nodes` and `rng`.
pub fn play(
    engine: &mut Engine,
    starts: &[AnyPosition],
    nodes: u64,
    rng: &mut fastrand::Rng,
) -> ScoredGame {
    engine.clear();
    let limits = Limits::default().soft_nodes(nodes).nodes(nodes.saturating_mul(8));
    let start = rng.usize(..starts.len());
    let mut game = loop {
        if let Some(game) = opening(engine, &starts[start], &limits, rng) {
            break game;
        }
    };
    let mut plies: Vec<_> = game.moves().iter().map(|&mv| (mv, None)).collect();
    let mut leads = Vec::new();
    let calls_wins = rng.u8(..PLAYED_OUT) != 0;
    let winner = loop {
        if let Some(winner) = verdict(&game, &leads, calls_wins) {
            break winner;
        }
        let report = engine.search(&game, &limits, &Control::new(), |_| {});
        let line = &report.lines[0];
        let score = centipawns(line.score);
        leads.push(if game.turn() == Side::Red { score } else { -score });
        plies.push((line.moves[0], Some(score as i16)));
        game.play(line.moves[0]).expect("the engine's move is legal");
    };
    let red_half_points = winner.map_or(1, |side| 2 * u8::from(side == Side::Red));
    ScoredGame { red_half_points, start: start as u8, plies }
}

fn opening(
    engine: &mut Engine,
    start: &AnyPosition,
    limits: &Limits,
    rng: &mut fastrand::Rng,
) -> Option<Game> {
    let mut game = Game::from_position(start.clone());
    for _ in 0..rng.usize(..=MOST_RANDOM_PLIES) {
        game.play(rng.choice(game.legal_moves().to_vec())?).ok()?;
    }
    let (level, seed) = (Level::new(OPENING_LEVEL)?, rng.u64(..));
    while game.moves().len() < OPENING_PLIES && !game.is_over() {
        let report = engine.play(&game, level, limits, &Control::new(), seed);
        if centipawns(report.score()?).abs() > MOST_OPENING_LEAD {
            return None;
        }
        game.play(report.best_move()?).ok()?;
    }
    Some(game)
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(lead) => lead.clamp(-MATE_SCORE, MATE_SCORE),
        Score::Mate(moves) => {
            if moves > 0 {
                MATE_SCORE
            } else {
                -MATE_SCORE
            }
        }
    }
}

/// The winner, or `Some(None)` for a draw, given Red's lead at each move so far.
fn verdict(game: &Game, leads: &[i32], calls_wins: bool) -> Option<Option<Side>> {
    let has_held = |plies: usize, test: fn(i32) -> bool| {
        leads.len() >= plies && leads.iter().rev().take(plies).copied().all(test)
    };
    let count = game.no_capture_count();
    let has_dragged = count.plies() >= LONGEST_LULL || game.moves().len() >= MOST_PLIES;
    if let Some(outcome) = game.outcome() {
        Some(outcome.winner())
    } else if calls_wins && has_held(PLIES_TO_CALL_A_WIN, |lead| lead >= WINNING_LEAD) {
        Some(Some(Side::Red))
    } else if calls_wins && has_held(PLIES_TO_CALL_A_WIN, |lead| lead <= -WINNING_LEAD) {
        Some(Some(Side::Black))
    } else if let Some(leader) = count.leader(game.position().board()) {
        has_dragged.then_some(Some(leader))
    } else {
        let is_level = leads.len() > 3 * PLIES_TO_CALL_A_DRAW
            && has_held(PLIES_TO_CALL_A_DRAW, |lead| lead.abs() <= LEVEL_SCORE);
        (is_level || has_dragged).then_some(None)
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{RuleSet, Variant};

    use super::*;
    use crate::training::chunk;

    #[test]
    fn janggi_games_use_many_set_ups_and_are_never_drawn() {
        let starts = RuleSet::new(Variant::Janggi).starts();
        let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
        engine.set_hash_megabytes(1);
        let games: Vec<_> = (0..30).map(|_| play(&mut engine, &starts, 1, &mut rng)).collect();
        for game in &games {
            assert_ne!(game.red_half_points, 1);
            let mut replay = Game::from_position(starts[usize::from(game.start)].clone());
            assert!(game.plies.iter().all(|&(mv, _)| replay.play(mv).is_ok()));
        }
        let used: std::collections::HashSet<_> = games.iter().map(|game| game.start).collect();
        assert!(used.len() > 8);
        assert_eq!(chunk::decode(&chunk::encode(&games)), Some(games));
    }
}
