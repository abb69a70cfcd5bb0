use chuhe_rules::referee::GameResult;
use chuhe_rules::{RuleSet, Variant};

use super::*;
use crate::Score;

const NODES: u64 = 10_000;
const PERPETUAL: &str = "3k5/R8/9/9/9/9/9/9/9/5K3 w";
const CHECKS: &str = "a8a9 d9d8 a9a8 d8d9 a8a9 d9d8 a9a8 d8d9";

fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let rules = RuleSet::new(variant);
    let start = if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() };
    let mut game = Game::from_position(start);
    for mv in moves.split_whitespace() {
        game.play_on(mv.parse().unwrap()).unwrap();
    }
    game
}

fn review(game: &Game) -> Review {
    Engine::new().review(game, NODES, &Control::new(), |_, _| ()).unwrap()
}

#[test]
fn giving_a_chariot_away_is_a_blunder_for_either_side() {
    for &variant in Variant::ALL {
        for (moves, side) in [
            ("a0a1 h9g7 a1d1 g6g5 d1d9", Side::Red),
            ("h0g2 a9a8 g3g4 a8d8 b0c2 d8d0", Side::Black),
        ] {
            let game = game(variant, "", moves);
            let review = review(&game);
            let last = review.moves.last().unwrap();
            assert_eq!((last.side, last.verdict), (side, Some(Verdict::Blunder)), "{variant}");
            assert_ne!(last.better[0], last.played);
            assert!((5..=9).contains(&last.better.len()), "{last:?}");
            assert!(review.accuracy(side) < review.accuracy(!side), "{variant}: {review:?}");
        }
    }
}

#[test]
fn a_missed_mating_drop_is_shown() {
    let fen = "k1ba1r3/4a2Cn/n5pp1/p3p4/1P4r1p/n3P4/8P/2KC1A1RP/3B4R/1c1B5[CBAnp] w";
    let missed = &review(&game(Variant::Asakura, fen, "i3i4")).moves[0];
    assert_eq!(missed.before, Standing::Estimate(Score::Mate(1)));
    assert_eq!(missed.better, ["B@a8".parse().unwrap()]);
}

#[test]
fn the_move_that_makes_a_check_perpetual_is_the_blunder() {
    let review = review(&game(Variant::Xiangqi, PERPETUAL, CHECKS));
    assert_eq!(review.moves[6].verdict, Some(Verdict::Blunder));
    assert_eq!(review.moves[7].after, Standing::Over(GameResult::BlackWins));
    assert_eq!(review.count(Side::Black, Verdict::Blunder), 0);
}

#[test]
fn an_unclaimed_repetition_does_not_end_the_review() {
    let review = review(&game(Variant::Xiangqi, PERPETUAL, &format!("{CHECKS} a8a7")));
    assert!(review.moves[7].after.chances(Side::Red) > 0.8);
}

#[test]
fn resigning_does_not_change_the_standing() {
    let mut game = game(Variant::Xiangqi, "", "h2e2");
    game.resign(Side::Red).unwrap();
    let only = &review(&game).moves[0];
    assert!(matches!(only.after, Standing::Estimate(_)));
    assert_ne!(only.verdict, Some(Verdict::Blunder));
}

#[test]
fn a_review_repeats_and_reports_every_position() {
    let game = game(Variant::Xiangqi, "", "h2e2 h9g7 h0g2");
    let mut engine = Engine::new();
    let mut seen = Vec::new();
    let first = engine.review(&game, NODES, &Control::new(), |ply, _| seen.push(ply));
    assert_eq!(seen, [3, 2, 1, 0]);
    assert_eq!(first, engine.review(&game, NODES, &Control::new(), |_, _| ()));
    let last = engine.review_last_move(&game, NODES, &Control::new());
    assert_eq!(last, first.unwrap().moves.pop());
}

#[test]
fn a_very_long_game_is_reviewed_whole() {
    let game = game(Variant::Xiangqi, "", &"h0g2 h9g7 g2h0 g7h9 ".repeat(400));
    let mut seen = Vec::new();
    let review = Engine::new().review(&game, 1, &Control::new(), |ply, _| seen.push(ply)).unwrap();
    assert!(seen.into_iter().eq((0..=1600).rev()));
    for (reviewed, before) in review.moves.iter().zip(game.positions()) {
        assert!(reviewed.better.first().is_none_or(|&better| before.is_legal(better)));
    }
    assert!(review.moves.iter().map(|reviewed| &reviewed.played).eq(game.moves()));
}

#[test]
fn a_stopped_review_gives_nothing() {
    let control = Control::new();
    let game = game(Variant::Xiangqi, "", "h2e2 h9g7");
    assert_eq!(Engine::new().review(&game, NODES, &control, |_, _| control.stop()), None);
}

#[test]
fn a_game_without_moves_has_no_accuracy() {
    let game = game(Variant::Xiangqi, "", "");
    assert_eq!(review(&game).accuracy(Side::Red), None);
    assert_eq!(Engine::new().review_last_move(&game, NODES, &Control::new()), None);
}

#[test]
fn verdicts_follow_chances_and_missed_wins() {
    let odds = Odds::of(&RuleSet::default().start());
    let red = |value| Standing::Estimate(Score::Centipawns(value));
    let mate = |moves| Standing::Estimate(Score::Mate(moves));
    assert_eq!(Verdict::of(Side::Red, odds, red(0), red(-500)), Some(Verdict::Blunder));
    assert_eq!(Verdict::of(Side::Black, odds, red(0), red(-500)), None);
    assert_eq!(Verdict::of(Side::Red, odds, red(3000), red(2500)), None);
    assert_eq!(Verdict::of(Side::Black, odds, mate(-2), red(-3000)), Some(Verdict::Inaccuracy));
    assert_eq!(Verdict::of(Side::Black, odds, mate(-2), mate(-6)), None);
    assert_eq!(Verdict::of(Side::Red, odds, mate(12), red(3000)), None);
}

#[test]
fn standings_are_written_from_reds_side() {
    let text = |score| Standing::from_score(score, Side::Black).to_string();
    assert_eq!(text(Score::Centipawns(-35)), "+0.35");
    assert_eq!(text(Score::Centipawns(0)), "0.00");
    assert_eq!(text(Score::Mate(2)), "#-2");
    for text in ["+0.29", "-12.57", "0.00", "#3", "#-2", "1-0", "1/2-1/2"] {
        assert_eq!(Standing::from_text(text).unwrap().to_string(), text);
    }
    assert!(["", "#", "NaN", "inf", "good"].iter().all(|bad| Standing::from_text(bad).is_none()));
}

#[test]
fn accuracy_is_full_without_loss_and_feels_one_blunder() {
    let even = Standing::Estimate(Score::Centipawns(0));
    let losing = |loss, forced| MoveReview {
        side: Side::Red,
        played: "h2e2".parse().unwrap(),
        forced,
        before: even,
        after: even,
        odds: Odds::of(&RuleSet::default().start()),
        loss,
        verdict: None,
        better: Vec::new(),
    };
    let mut moves = vec![losing(0.0, false); 19];
    assert_eq!(accuracy::of(moves.iter()), Some(100.0));
    moves.push(losing(0.45, false));
    assert_eq!(accuracy::of(moves.iter()).map(f64::round), Some(85.0));
    assert_eq!(accuracy::of([losing(0.0, true)].iter()), None);
}
