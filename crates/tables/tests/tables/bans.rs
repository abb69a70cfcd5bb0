//! Results that rest on the ban on perpetual check and chase.

use chuhe_rules::referee::{Game, Reason};
use chuhe_rules::{Piece, Point, Position, Setup};
use chuhe_tables::{Probe, Wdl};

use crate::{game_under, probe};

/// Random positions with the pieces of `model` that are won only thanks to the ban.
fn wins_by_ban(model: &Game, probe: &Probe, rng: &mut fastrand::Rng, wanted: usize) -> Vec<Game> {
    let pieces: Vec<(Point, Piece)> = model.position().board().iter().collect();
    let mut setup = Setup::new(model.position().board().clone(), model.turn());
    let (mut found, mut points): (Vec<_>, Vec<_>) =
        (Vec::new(), pieces.iter().map(|piece| piece.0).collect());
    for _ in 0..30_000_000 {
        let (moved, to) = (rng.usize(..pieces.len()), Point::from_index(rng.usize(..90)).unwrap());
        if points.contains(&to) {
            continue;
        }
        let mut next = setup.clone();
        next.board.remove(points[moved]);
        next.board.put(to, pieces[moved].1);
        next.turn = !next.turn;
        let Ok(position) = model.rule_set().position(&next) else { continue };
        (setup, points[moved]) = (next, to);
        let chuhe_rules::AnyPosition::Xiangqi(xiangqi) = &position else { unreachable!() };
        if probe.look_up(xiangqi) == Some((Wdl::Win, None)) {
            found.push(Game::from_position(position));
            if found.len() == wanted {
                break;
            }
        }
    }
    found
}

/// The loser mostly holds out as long as it can, and otherwise tries anything not plainly lost.
fn play_out(mut game: Game, probe: &Probe, rng: &mut fastrand::Rng) -> Reason {
    let winner = game.turn();
    while !game.is_over() {
        let mut ending = probe.ending(&game).unwrap();
        if game.turn() != winner && rng.u8(..4) == 0 {
            ending.best = ending.moves.iter().filter(|mv| mv.rests_on_ban).count().max(1);
        }
        // A person would stop short of the ruling, but here the referee is to have its say.
        let fatal = ending.moves.iter().find(|mv| game.turn() != winner && mv.line.len() == 1);
        game.play(fatal.unwrap_or(&ending.moves[rng.usize(..ending.best)]).line[0]).unwrap();
    }
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.winner(), Some(winner), "{} {:?}", game.start().fen(), game.moves());
    outcome.reason()
}

fn reasons(switches: &str, fen: &str, games: usize) -> Vec<Reason> {
    let model = game_under(&format!("limit=off,{switches}"), fen);
    let (probe, mut rng) = (probe(&model), fastrand::Rng::with_seed(1));
    let starts = wins_by_ban(&model, &probe, &mut rng, games);
    starts.into_iter().map(|game| play_out(game, &probe, &mut rng)).collect()
}

#[test]
fn a_defence_by_perpetual_check_loses_before_the_referee() {
    for switches in ["", "repetition=cxa"] {
        let reasons = reasons(switches, "3k5/9/9/9/9/r8/9/9/9/1N2K4 w", 10);
        assert_eq!(reasons, [Reason::PerpetualCheck; 10], "{switches}");
    }
}
