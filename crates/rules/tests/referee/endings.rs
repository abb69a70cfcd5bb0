//! Mates, dead positions, the no-capture limit, resignation and agreed draws in xiangqi.

use chuhe_rules::referee::{Game, PlayError, Reason, is_dead_position};
use chuhe_rules::{Piece, Point, Position, Role, RuleSet, Setup, Side, Variant};

use crate::support::{ending, game, mv, result, twice, xiangqi};

const DRAW: &str = "1/2-1/2";

#[test]
fn stalemate_loses() {
    let game = xiangqi("3k5/R8/9/9/9/9/9/9/9/4K4 b", "");
    assert_eq!(ending(&game), Some(("1-0", Reason::Stalemate)));
}

#[test]
fn a_fen_needs_no_counters_but_must_be_a_possible_position() {
    assert_eq!(xiangqi("3k5/9/9/9/9/9/9/9/R8/4K4 w", "").legal_moves().len(), 19);
    assert!(RuleSet::new(Variant::Xiangqi).parse_fen("3k5/9/9/9/9/9/9/9/3R5/4K4 w").is_err());
}

#[test]
fn checkmate_names_the_checkers() {
    let game = xiangqi("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1d1");
    assert_eq!(
        game.explanation().unwrap().to_string(),
        "Red wins by checkmate. Black's general on d9 is in check from the chariot on d1, and \
         Black has no legal move."
    );
}

#[test]
fn only_hopeless_material_is_dead() {
    for (fen, dead) in [
        ("3k5/9/9/9/9/9/9/9/9/4K4 w", true),
        ("2bakab2/9/9/9/9/9/9/4B4/4A4/2B1KA3 w", true),
        ("3k5/9/9/9/9/9/9/C8/9/4K4 w", true),
        ("3k5/4a4/9/9/9/9/9/C8/9/5K3 w", true),
        ("2bk2b2/9/9/9/9/9/9/C8/9/4K4 w", true),
        ("3k5/9/c8/9/9/9/9/B8/9/4K4 w", true),
        ("3k1a3/4a4/9/9/9/9/9/C8/9/5K3 w", false),
        ("2bk5/4a4/9/9/9/9/9/C8/9/5K3 w", false),
        ("3k5/9/9/9/9/9/9/C8/4A4/5K3 w", false),
        ("3k5/9/c8/9/9/9/9/1C7/9/4K4 w", false),
        ("3k5/9/9/9/9/9/9/N8/9/4K4 w", false),
        ("P2k5/9/9/9/9/9/9/9/9/4K4 w", false),
        ("2bakab2/9/9/9/9/9/9/R8/9/3K5 w", false),
    ] {
        assert_eq!(
            ending(&xiangqi(fen, "")),
            dead.then_some((DRAW, Reason::DeadPosition)),
            "{fen}"
        );
    }
    let last_capture = xiangqi("3k5/9/9/9/9/9/9/9/4p4/4K4 w", "e0e1");
    assert_eq!(ending(&last_capture), Some((DRAW, Reason::DeadPosition)));
}

/// Captures only lead from one of these endings to a smaller one, so this proves them dead.
#[test]
fn no_placement_of_a_lone_cannon_ending_is_a_mate() {
    let points =
        |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect::<Vec<Point>>();
    let elephants = points("c9 g9 a7 e7 i7 c5 g5");
    let mut guards = vec![vec![]];
    guards.extend(points("d9 f9 e8 d7 f7").into_iter().map(|point| vec![(point, Role::Advisor)]));
    for (index, &first) in elephants.iter().enumerate() {
        let pair = |&second| vec![(first, Role::Elephant), (second, Role::Elephant)];
        guards.extend(elephants[index..].iter().map(pair));
    }

    let rules = RuleSet::new(Variant::Xiangqi);
    let empty: Setup = "9/9/9/9/9/9/9/9/9/9 w".parse().unwrap();
    let mut positions = 0;
    for red in points("d0 e0 f0 d1 e1 f1 d2 e2 f2") {
        for black in points("d9 e9 f9 d8 e8 f8 d7 e7 f7") {
            for guards in guards.iter().filter(|guards| guards.iter().all(|g| g.0 != black)) {
                let mut setup = empty.clone();
                setup.board.put(red, Piece::new(Side::Red, Role::General));
                setup.board.put(black, Piece::new(Side::Black, Role::General));
                for &(point, role) in guards {
                    setup.board.remove(point);
                    setup.board.put(point, Piece::new(Side::Black, role));
                }
                for cannon in !setup.board.occupied() {
                    for turn in [Side::Red, Side::Black] {
                        let mut setup = Setup::new(setup.board.clone(), turn);
                        setup.board.put(cannon, Piece::new(Side::Red, Role::Cannon));
                        let Ok(position) = rules.position(&setup) else { continue };
                        positions += 1;
                        assert!(is_dead_position(&position), "{}", position.fen());
                        assert_eq!(position.winner(), None, "{}", position.fen());
                    }
                }
            }
        }
    }
    assert!(positions > 300_000, "{positions}");
}

fn quiet_for(plies: u32, switches: &str, moves: &str) -> Game {
    let fen = format!("3k5/9/9/c8/9/9/6P2/9/R8/4K4 w - - {plies} 90");
    game(Variant::Xiangqi, switches, &fen, moves)
}

#[test]
fn the_limit_follows_its_switch() {
    for (switches, plies) in [("", 120), ("limit=50", 100), ("limit=1", 2)] {
        assert_eq!(result(&quiet_for(plies - 2, switches, "a1b1")), "*");
        let game = quiet_for(plies - 2, switches, "a1b1 a6b6");
        assert_eq!(ending(&game), Some((DRAW, Reason::MoveLimit)));
    }
    assert_eq!(result(&quiet_for(5000, "limit=off", "a1b1")), "*");
}

#[test]
fn only_a_capture_resets_the_count() {
    assert_eq!(quiet_for(119, "", "a1a6").no_capture_count().plies(), 0);
    assert_eq!(result(&quiet_for(119, "", "a1a6")), "*");
    assert_eq!(result(&quiet_for(119, "", "g3g4")), DRAW);
}

#[test]
fn mate_and_repetition_come_before_the_limit() {
    let mate = xiangqi("3k5/9/9/9/9/9/9/9/R8/4K4 w - - 119 90", "a1d1");
    assert_eq!(ending(&mate), Some(("1-0", Reason::Checkmate)));
    let checks = xiangqi("3k5/R8/9/9/9/9/9/9/9/5K3 w - - 112 90", &twice("a8a9 d9d8 a9a8 d8d9"));
    assert_eq!(ending(&checks), Some(("0-1", Reason::PerpetualCheck)));
}

#[test]
fn checks_past_the_tenth_do_not_count() {
    // Four checks from each of three files, so that no position comes a third time.
    let from = |file| "x8x9 d9d8 x9x8 d8d7 x8x7 d7d8 x7x8 d8d9".replace('x', file);
    let checks = format!("{} a8b8 i3h3 {} b8c8 h3g3 {}", from("a"), from("b"), from("c"));
    let mut game = game(Variant::Xiangqi, "limit=13", "3k5/R8/9/9/9/9/8p/9/9/5K3 w", &checks);
    let count = game.no_capture_count();
    assert_eq!((count.plies(), count.counted_plies(), result(&game)), (28, 24, "*"));
    game.play(mv("f0f1")).unwrap();
    game.play(mv("g3h3")).unwrap();
    assert_eq!(
        game.explanation().unwrap().to_string(),
        "Draw at the no-capture limit. The limit is 13 moves by each side, and 30 plies have \
         passed without a capture, of which 26 count: only ten of a side's checks do."
    );
}

#[test]
fn the_side_ahead_in_material_can_win_at_the_limit() {
    for (board, expected, words) in [
        (
            "3k5/9/c8/9/9/9/9/1N7/9/4K4",
            ("0-1", Reason::Material),
            "Red has 4 points and Black 4.5.",
        ),
        ("3k5/9/cc7/9/9/9/9/8R/9/4K4", (DRAW, Reason::MoveLimit), "Red has 9 points and Black 9."),
        ("3k5/9/9/p8/8P/9/9/9/9/4K4", ("1-0", Reason::Material), "Red has 2 points and Black 1."),
        (
            "2bk5/4a4/9/9/9/9/9/1N7/9/4K4",
            (DRAW, Reason::MoveLimit),
            "Red has 4 points and Black 4.",
        ),
    ] {
        let fen = format!("{board} w - - 119 90");
        let game = game(Variant::Xiangqi, "limit-result=material", &fen, "e0e1");
        assert_eq!(ending(&game), Some(expected), "{board}");
        assert!(game.explanation().unwrap().to_string().ends_with(words), "{board}");
    }
}

#[test]
fn a_resignation_or_agreed_draw_ends_the_game_for_good() {
    let start = Game::new(RuleSet::new(Variant::Xiangqi));
    let (mut resigned, mut drawn) = (start.clone(), start);
    let outcome = resigned.resign(Side::Black).unwrap();
    drawn.agree_draw().unwrap();
    assert_eq!(ending(&resigned), Some(("1-0", Reason::Resignation)));
    assert_eq!(ending(&drawn), Some((DRAW, Reason::Agreement)));

    assert!(resigned.legal_moves().is_empty());
    assert_eq!(resigned.play(mv("h2e2")), Err(PlayError::GameOver(outcome)));
    assert_eq!(resigned.resign(Side::Red), Err(PlayError::GameOver(outcome)));
    assert_eq!(resigned.agree_draw(), Err(PlayError::GameOver(outcome)));
    assert_eq!(resigned.time_out(Side::Red), Err(PlayError::GameOver(outcome)));
}

#[test]
fn a_reason_has_one_name_everywhere() {
    for &reason in Reason::ALL {
        assert_eq!(Reason::from_name(reason.name()), Some(reason));
        assert_eq!(serde_json::to_value(reason).unwrap(), reason.name());
    }
}
