//! The engine with endgame tables.

use chuhe_engine::review::Verdict;
use chuhe_engine::{Control, Engine, Level, Limits, Score};
use chuhe_rules::referee::Game;
use chuhe_rules::{Side, Variant};
use chuhe_tables::Tables;

use crate::{game, mv, search};

/// Mate in 15, far beyond these searches.
const HORSE_AND_ADVISOR: &str = "3ak4/9/9/9/9/4N4/9/9/9/3K5 w";
const HORSE_AND_TWO_ADVISORS: &str = "3ak4/4a4/9/9/9/4N4/9/9/9/4K4 w";

fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_tables(Some(Tables::new()));
    engine
}

fn xiangqi(fen: &str, moves: &str) -> Game {
    game(Variant::Xiangqi, fen, moves)
}

fn shallow() -> Limits {
    Limits::default().depth(3)
}

#[test]
fn a_won_ending_is_converted_by_the_shortest_way() {
    let (mut engine, mut game) = (engine(), xiangqi(HORSE_AND_ADVISOR, ""));
    assert_eq!(search(&mut engine, &game, shallow()).score(), Some(Score::Mate(15)));
    while !game.is_over() {
        game.play(search(&mut engine, &game, shallow()).best_move().unwrap()).unwrap();
    }
    assert_eq!((game.moves().len(), game.outcome().unwrap().winner()), (29, Some(Side::Red)));
}

#[test]
fn every_line_of_a_drawn_ending_scores_nothing() {
    let report = search(&mut engine(), &xiangqi(HORSE_AND_TWO_ADVISORS, ""), shallow().lines(3));
    let scores: Vec<_> = report.lines.iter().map(|line| line.score).collect();
    assert_eq!(scores, [Score::Centipawns(0); 3]);
}

#[test]
fn a_search_sees_a_capture_that_leads_into_a_table() {
    // With the chariot, the ending is too large to be made unasked.
    let game = xiangqi("3ak4/9/9/3r5/9/4N4/9/9/4A4/3A1K3 w", "");
    let report = search(&mut engine(), &game, shallow());
    assert_eq!(report.best_move(), Some(mv("e4d6")));
    assert!(matches!(report.score(), Some(Score::Mate(4..))), "{report:?}");
}

#[test]
fn only_the_moves_that_are_asked_for_are_looked_up() {
    let game = xiangqi(HORSE_AND_ADVISOR, "");
    let report = search(&mut engine(), &game, shallow().only([mv("d0d1")]).lines(5));
    assert_eq!((report.lines.len(), report.best_move()), (1, Some(mv("d0d1"))));
}

#[test]
fn a_win_that_the_no_capture_limit_would_cut_short_is_no_mate() {
    let late = xiangqi(&format!("{HORSE_AND_ADVISOR} - - 117 90"), "");
    assert_eq!(search(&mut engine(), &late, shallow()).score(), Some(Score::Centipawns(1)));
}

#[test]
fn the_levels_below_the_strongest_play_without_tables() {
    let (game, level) = (xiangqi(HORSE_AND_ADVISOR, ""), Level::ALL[3]);
    let report = engine().play(&game, level, &Limits::default(), &Control::new(), 1);
    assert!(matches!(report.score(), Some(Score::Centipawns(_))), "{report:?}");
}

#[test]
fn a_review_marks_the_moves_that_throw_away_a_win_or_a_draw() {
    let verdict = |fen, played| {
        let review = engine().review(&xiangqi(fen, played), 100_000, &Control::new(), |_, _| ());
        review.unwrap().moves[0].verdict
    };
    let (won, drawn) = ("9/2P1k4/9/9/9/9/9/9/9/3K5 w", "3k5/9/8b/9/4N4/9/9/9/9/4K4 b");
    assert_eq!([verdict(won, "c8c9"), verdict(drawn, "d9d8")], [Some(Verdict::Blunder); 2]);
    assert_eq!([verdict(won, "c8b8"), verdict(drawn, "d9e9")], [None; 2]);
}
