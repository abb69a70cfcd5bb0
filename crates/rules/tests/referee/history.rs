//! Playing, playing on and taking back.

use chuhe_rules::referee::{Game, PlayError, Reason};
use chuhe_rules::{Position, RuleSet, Variant};

use crate::support::{cycle, ending, game, mv, twice, xiangqi};

const CHECKER: &str = "3k5/R8/9/9/9/9/9/9/9/5K3 w";
const CHECKS: &str = "a8a9 d9d8 a9a8 d8d9";

#[test]
fn a_record_may_play_on_past_a_ruling_with_legal_moves() {
    let mut game = xiangqi(CHECKER, &twice(CHECKS));
    let ruling = game.outcome().unwrap();
    assert_eq!(game.play(mv("a8b8")), Err(PlayError::GameOver(ruling)));
    assert!(game.play_on(mv("a8b7")).is_err());
    assert_eq!((game.moves().len(), game.outcome()), (8, Some(ruling)));

    game.play_on(mv("a8b8")).unwrap();
    assert_eq!(game.outcome(), None);
    game.undo();
    assert_eq!(game.outcome(), Some(ruling));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_later_occurrence_is_judged_on_the_last_two_loops() {
    let mut game = game(Variant::Xiangqi, "limit=off", CHECKER, "f0f1 d9e9 f1f0 e9d9");
    for text in CHECKS.split(' ').cycle().take(10_000) {
        game.play_on(mv(text)).unwrap();
    }
    assert_eq!(ending(&game), Some(("0-1", Reason::PerpetualCheck)));
    assert_eq!(cycle(&game).occurrences, [9996, 10_000, 10_004]);
    assert_eq!(game.occurrences(), 2502);
}

/// Plays at random, but half of the time moves a piece straight back, so that positions repeat.
fn shuffle(game: &mut Game, random: &mut fastrand::Rng) {
    let legal = game.legal_moves();
    let own_last = game.moves().iter().rev().nth(1);
    let back = own_last.and_then(|last| Some(chuhe_rules::Move::new(last.to(), last.from()?)));
    let back = back.filter(|back| legal.contains(back) && random.u8(..8) > 0);
    game.play(back.unwrap_or_else(|| legal[random.usize(..legal.len())])).unwrap();
}

#[test]
fn random_games_agree_with_a_plain_count_and_take_back_cleanly() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut repetitions = 0;
    for variant in Variant::ALL.repeat(100) {
        let mut game = Game::new(RuleSet::new(variant));
        let mut seen = Vec::new();
        while !game.is_over() {
            seen.push((game.position().fen(), game.no_capture_count(), game.warnings()));
            shuffle(&mut game, &mut random);
            let hash = game.position().hash();
            let occurrences = game.positions().iter().filter(|p| p.hash() == hash).count();
            assert_eq!(game.occurrences(), occurrences);
            assert!(occurrences < 3 || game.is_over());
            repetitions += usize::from(occurrences == 3);
        }
        assert_eq!(game.explanation().map(|explanation| explanation.outcome), game.outcome());
        while game.undo().is_some() {
            let now = (game.position().fen(), game.no_capture_count(), game.warnings());
            assert_eq!((seen.pop(), game.outcome()), (Some(now), None));
        }
    }
    assert!(repetitions > 100, "{repetitions}");
}
