use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Side, Variant};
use chuhe_tables::{TableError, Tables, Wdl};

use crate::{TABLES, ending, game, game_under, probe};

const HORSE_AGAINST_ADVISOR: &str = "5k3/4a4/9/9/9/4N4/9/9/9/4K4 w";

#[test]
fn every_value_follows_from_the_legal_moves() {
    for (switches, fen) in [
        ("", "3k5/4a4/8b/9/9/9/9/9/9/N3K4 w"),
        ("", "3k5/9/9/9/9/9/9/9/4A4/C3K4 w"),
        ("", "3k5/9/9/9/2P3P2/9/9/9/9/4K4 w"),
        ("", "P2k4P/9/9/9/9/9/9/9/9/1C2K4 w"),
        ("", "3k5/9/9/p8/9/9/9/9/9/1N2K4 w"),
        ("repetition=cxa", "3k5/9/9/p8/9/9/8P/9/9/4K4 w"),
    ] {
        let verified = probe(&game_under(switches, fen)).verify(2, |_| true);
        assert!(verified.unwrap() > 10_000, "{fen}");
    }
}

#[test]
fn the_line_is_legal_and_ends_in_mate() {
    let mut game = game(HORSE_AGAINST_ADVISOR);
    let ending = ending(&game);
    assert_eq!(ending.moves.len(), game.legal_moves().len());
    assert_eq!(ending.verdict.plies(), Some(29));
    ending.verdict.line.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.outcome().unwrap().winner(), Some(Side::Red));
    assert_eq!(crate::ending(&game).verdict.plies(), Some(0));
}

#[test]
fn mirror_images_and_swapped_sides_have_the_same_verdict() {
    let mut walk = game("3k5/9/8b/p8/9/9/9/9/9/1N2K4 w");
    let mut rng = fastrand::Rng::with_seed(1);
    while let Some(mv) = rng.choice(walk.legal_moves().to_vec()) {
        let (setup, own) =
            (walk.position().setup(), ending(&Game::from_position(walk.position().clone())));
        for image in [setup.mirrored(), setup.with_sides_swapped()] {
            let other = ending(&Game::from_position(walk.rule_set().position(&image).unwrap()));
            assert_eq!(other.verdict.result, own.verdict.result, "{setup}");
            assert!(
                own.verdict.rests_on_ban || other.verdict.plies() == own.verdict.plies(),
                "{setup}"
            );
        }
        walk.play(mv).unwrap();
    }
    assert!(walk.moves().len() > 10);
}

#[test]
fn it_says_when_the_no_capture_limit_would_come_first() {
    let comes_first = |switches, quiet: u32| {
        let fen = format!("9/4k4/9/9/9/9/2N6/9/9/3K5 w - - {quiet} 70");
        let verdict = ending(&game_under(switches, &fen)).verdict;
        assert_eq!(verdict.plies(), Some(7));
        verdict.limit_comes_first
    };
    assert!(!comes_first("", 113) && comes_first("", 114) && !comes_first("limit=off", 114));
}

#[test]
fn a_winner_who_has_dithered_is_kept_from_a_third_repetition() {
    let mut game = game("3k5/9/9/9/9/9/9/9/9/N3K4 w");
    "a0b2 d9d8 b2a0 d8d9 a0b2 d9d8"
        .split(' ')
        .for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let ending = ending(&game);
    let back = ending.moves.iter().find(|verdict| verdict.line[0].to_string() == "b2a0").unwrap();
    assert_eq!((ending.verdict.result, back.result), (Wdl::Win, Wdl::Draw));
}

#[test]
fn what_cannot_have_a_table_is_refused_at_once() {
    let refusal =
        |game: Game| TABLES.make(game.position(), 1, |_| panic!("it has begun")).unwrap_err();
    assert!(matches!(refusal(Game::new(RuleSet::default())), TableError::TooLarge(_)));
    assert!(matches!(refusal(Game::new(RuleSet::new(Variant::Janggi))), TableError::OtherRules));
    let by_material = game_under("limit-result=material", HORSE_AGAINST_ADVISOR);
    assert!(matches!(refusal(by_material), TableError::OtherRules));
}

#[test]
fn making_tells_of_its_progress_and_can_be_stopped_and_taken_up_again() {
    let (tables, game) = (Tables::new(), game("3k5/4a4/8b/9/9/9/9/9/9/N3K4 w"));
    let whole = tables.plan(game.position()).unwrap().positions();
    let mut shares = Vec::new();
    let stopped = tables.make(game.position(), 2, |progress| {
        shares.push(progress.share);
        progress.share < 0.6
    });
    assert!(matches!(stopped, Err(TableError::Stopped)) && shares.is_sorted());
    assert!((1..whole).contains(&tables.plan(game.position()).unwrap().positions()));
    assert_eq!(
        tables.make(game.position(), 1, |_| true).unwrap().ending(&game),
        Some(ending(&game))
    );
}
