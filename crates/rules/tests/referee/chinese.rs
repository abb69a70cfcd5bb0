//! The mainland Chinese rule book.

use chuhe_rules::referee::{Conduct, Game, Offence, Reason, RepetitionRule};
use chuhe_rules::{Position, Side, Variant};

use crate::support::{Case, cycle, ending, game, published, twice, xiangqi};

/// The book's rulings that the referee does not reach. `docs/endings.md` says why.
const MISSED: [&str; 1] = ["cxa-ref-34"];

fn chinese(fen: &str, moves: &str) -> Game {
    game(Variant::Xiangqi, "repetition=cxa", fen, moves)
}

fn played() -> impl Iterator<Item = (String, Case, Game)> {
    published("xiangqi-repetitions-cxa.tsv").into_iter().map(|(id, case)| {
        let game = chinese(&case.fen, &case.moves);
        (id, case, game)
    })
}

#[test]
fn the_books_diagrams_are_ruled_alike_in_every_symmetry_and_none_early() {
    let wrong: Vec<_> = played()
        .filter(|(id, case, game)| {
            let is_right = game.outcome().map(|outcome| outcome.result()) == Some(case.result);
            is_right == MISSED.contains(&id.as_str())
        })
        .map(|(id, case, _)| (id, case.fen))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_explanation_adds_up_to_its_ruling_and_its_lines_can_be_played() {
    for (id, _, game) in played().step_by(4) {
        let cycle = cycle(&game);
        let graver = |&side: &Side| cycle.charge(side).offence > cycle.charge(!side).offence;
        assert_eq!(game.outcome().unwrap().loser(), Side::ALL.into_iter().find(graver), "{id}");
        for judged in &cycle.moves {
            let (line, mates) = match &judged.conduct {
                Conduct::MateThreat { line, .. } => (line, true),
                Conduct::Chase { gain, .. } => (&gain.as_ref().unwrap().line, false),
                _ => continue,
            };
            let mut position = game.positions()[judged.index + 1].clone();
            position.make_null();
            line.iter().for_each(|&mv| assert!(position.play(mv).is_ok(), "{id}: {line:?}"));
            assert!(!mates || position.winner() == Some(judged.side), "{id}: {line:?}");
        }
    }
}

#[test]
fn the_loser_is_warned_of_its_last_move() {
    for (id, _, mut game) in played().step_by(4) {
        let (outcome, mut last) = (game.outcome().unwrap(), game.undo().unwrap());
        let mut warnings = game.warnings();
        if outcome.winner() == Some(game.turn()) {
            last = game.undo().unwrap();
            warnings = game.reply_warnings();
        }
        assert!(warnings.iter().any(|warning| warning.mv == last), "{id}");
    }
}

#[test]
fn a_check_and_a_chase_in_turn_lose_here_and_draw_under_wxf() {
    let (fen, moves) = ("3k5/9/9/9/c8/9/9/9/R8/5K3 w", twice("a1d1 d9e9 d1a1 e9d9"));
    assert_eq!(ending(&xiangqi(fen, &moves)), Some(("1/2-1/2", Reason::Repetition)));
    let game = chinese(fen, &moves);
    assert_eq!(ending(&game), Some(("0-1", Reason::PerpetualAttack)));
    let cycle = cycle(&game);
    assert_eq!((cycle.red.offence, cycle.rule), (Offence::Attack, RepetitionRule::PerpetualAttack));
    assert_eq!(cycle.moves[2].conduct.to_string(), "chase: a1a5 would win material");
}

#[test]
fn nine_chases_among_three_points_lose_once_a_position_recurs() {
    let fen = "3k5/9/9/c8/9/1R7/9/9/9/5K3 w";
    let moves =
        "b4a4 a6b6 a4b4 b6c6 b4c4 c6g6 c4g4 g6h6 g4h4 h6i6 h4i4 i6a6 i4a4 a6c6 a4c4 c6i6 c4i4";
    let recurring = format!("{moves} i6a6");
    assert_eq!(ending(&xiangqi(fen, &recurring)), None);
    assert_eq!(ending(&chinese(fen, &format!("{moves} i6i7"))), None);
    let game = chinese(fen, &recurring);
    assert_eq!(ending(&game), Some(("0-1", Reason::PerpetualChase)));
    assert_eq!((cycle(&game).rule, cycle(&game).moves.len()), (RepetitionRule::NineAttacks, 18));
}
