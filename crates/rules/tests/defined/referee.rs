use chuhe_rules::referee::{Game, Reason};
use chuhe_rules::{Move, Position, RuleSet, Side, Variant};
use fastrand::Rng;

use crate::random::lively_move;
use crate::{defined, shipped};

/// The outcome after the moves, none of which may come too late.
fn ending(rules: RuleSet, fen: &str, moves: &str) -> Option<(Option<Side>, Reason)> {
    let start = if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() };
    let mut game = Game::from_position(start);
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text).unwrap()).unwrap();
    }
    assert_eq!(game.explanation().map(|explanation| explanation.outcome), game.outcome());
    game.outcome().map(|outcome| (outcome.winner(), outcome.reason()))
}

#[test]
fn chess_ends_in_its_own_ways() {
    let chess = |fen, moves| ending(shipped("chess"), fen, moves);
    assert_eq!(chess("", "f2f3 e7e5 g2g4 d8h4"), Some((Some(Side::Black), Reason::Checkmate)));
    assert_eq!(chess("7k/8/8/6Q1/8/8/8/K7 w", "g5g6"), Some((None, Reason::Stalemate)));
    assert_eq!(chess("7k/8/8/8/8/n7/1r6/K7 w", "a1b2"), Some((None, Reason::DeadPosition)));
    let checks = "h5e8 g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8";
    assert_eq!(chess("6k1/6p1/8/7Q/8/8/8/K7 w", checks), Some((None, Reason::Repetition)));
    assert_eq!(chess("7k/8/8/8/8/8/P7/K7 w - - 99 80", "a1b1"), Some((None, Reason::MoveLimit)));
    assert_eq!(chess("7k/8/8/8/8/8/P7/K7 w - - 99 80", "a2a3"), None);
    // The first position had the right to castle, so it has not occurred three times.
    assert_eq!(chess("4k3/8/8/8/8/8/8/4K2R w K", &"h1h2 e8e7 h2h1 e7e8 ".repeat(2)), None);
}

#[test]
fn shogi_rules_on_the_fourth_occurrence() {
    let (rules, fen, checks) =
        (shipped("shogi"), "8k/9/9/9/9/9/9/9/K6R1 w", "h1i1 i9h9 i1h1 h9i9 ");
    assert_eq!(ending(rules, fen, &checks.repeat(2)), None);
    assert_eq!(
        ending(rules, fen, &checks.repeat(3)),
        Some((Some(Side::Black), Reason::PerpetualCheck))
    );
}

#[test]
fn a_prince_plays_on_when_the_king_is_taken() {
    let rules = shipped("asakura-shogi");
    let mut position = rules.parse_fen("4k3+e/9/9/9/9/9/9/9/K3R4 w").unwrap();
    for text in ["e1e9", "i9i8"] {
        position.play(position.read_move(text).unwrap()).unwrap();
    }
    assert_eq!(position.fen(), "4R4/8+e/9/9/9/9/9/9/K8[] w - - 1 2");
}

#[test]
fn stalemate_can_win_and_a_king_can_be_taken() {
    let rules = defined("extends = 'chess'\nrules.stalemate = 'win'");
    assert_eq!(
        ending(rules, "7k/8/8/6Q1/8/8/8/K7 w", "g5g6"),
        Some((Some(Side::Black), Reason::Stalemate))
    );
    let rules = defined("extends = 'chess'\nrules.ending = 'capture'");
    assert_eq!(
        ending(rules, "", "e2e4 f7f6 d1h5 a7a6 h5e8"),
        Some((Some(Side::Red), Reason::NoRoyal))
    );
}

#[test]
fn a_game_that_extends_xiangqi_bans_chases() {
    let (fen, chase) = ("3k5/9/9/c8/9/1R7/9/9/9/5K3 w", "b4a4 a6b6 a4b4 b6a6 ".repeat(2));
    let rules = defined("extends = 'xiangqi'\npieces.N.moves = 'N'");
    assert_eq!(ending(rules, fen, &chase), Some((Some(Side::Black), Reason::PerpetualChase)));
    // Here the chariot on c6 protects the cannon.
    assert_eq!(
        ending(rules, "3k5/9/9/c1r6/9/1R7/9/9/9/5K3 w", &chase),
        Some((None, Reason::Repetition))
    );
}

#[test]
fn outcomes_use_the_names_of_the_sides() {
    let game = Game::from_position(shipped("chess").parse_fen("R6k/8/7K/8/8/8/8/8 b").unwrap());
    assert_eq!(game.outcome().unwrap().text_under(game.rule_set()), "White wins by checkmate");
}

/// The players often take a move back, so that games end by repetition too.
#[test]
fn the_twins_are_refereed_like_the_built_in_games() {
    let mut reasons = Vec::new();
    for &variant in Variant::ALL {
        for seed in 0..60 {
            let mut rng = Rng::with_seed(seed);
            let (mut game, mut twin) =
                (Game::new(RuleSet::new(variant)), Game::new(shipped(variant.name())));
            while !game.is_over() {
                let legal = game.legal_moves();
                let last = game
                    .moves()
                    .iter()
                    .rev()
                    .nth(1)
                    .filter(|_| game.moves().len() > 30 && rng.u8(..4) > 0);
                let back = last
                    .and_then(|mv| Some(Move::new(mv.to(), mv.from()?)))
                    .filter(|mv| legal.contains(mv));
                let mv = back.or_else(|| lively_move(game.position(), &legal, &mut rng)).unwrap();
                game.play(mv).unwrap();
                twin.play(twin.position().read_move(&mv.to_string()).unwrap()).unwrap();
            }
            assert_eq!(game.position().board(), twin.position().board());
            assert_eq!(game.outcome(), twin.outcome(), "{variant} {:?}", game.moves());
            reasons.extend(game.outcome().map(|outcome| outcome.reason()));
        }
    }
    for reason in [Reason::PerpetualCheck, Reason::RepetitionPoints, Reason::TwoPasses] {
        assert!(reasons.contains(&reason), "{reason}");
    }
}
