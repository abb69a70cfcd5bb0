use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use chuhe_engine::{BENCH_DEPTH, Control, Engine, Evaluation, Limits, Score, TimeLeft, bench};
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Variant};

use crate::{game, mv, search, to_depth};

fn start() -> Game {
    Game::new(RuleSet::default())
}

/// Only a change that is meant to alter the search or a network may alter these.
#[test]
fn the_bench_counts_are_as_pinned() {
    let nodes = |&variant| bench(variant, Evaluation::default(), BENCH_DEPTH, |_, _| {}).nodes;
    assert_eq!(Variant::ALL.iter().map(nodes).collect::<Vec<_>>(), [230_982, 2_180_371, 598_002]);
}

#[test]
fn a_watcher_is_asked_until_it_stops_an_endless_search() {
    let asked = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&asked);
    let control = Control::watching(move || counter.fetch_add(1, Ordering::Relaxed) == 2);
    let report = Engine::new().search(&start(), &Limits::default(), &control, |_| {});
    assert!(report.best_move().is_some() && control.is_stopped());
    assert_eq!(asked.load(Ordering::Relaxed), 3);
}

#[test]
fn a_cleared_engine_repeats_its_search_exactly() {
    let mut engine = Engine::new();
    let first = search(&mut engine, &start(), Limits::default().nodes(20_000));
    engine.clear();
    let second = search(&mut engine, &start(), Limits::default().nodes(20_000));
    assert_eq!((first.nodes, first.lines), (20_000, second.lines));
}

#[test]
fn some_moves_of_a_game_get_more_of_the_usual_nodes_than_of_the_soft_ones() {
    const PLIES: usize = 30;
    let (mut engine, mut game, mut hard_moves) = (Engine::new(), start(), 0);
    engine.set_hash_megabytes(1);
    for _ in 0..PLIES {
        let limits = [Limits::default().usual_nodes(1_000), Limits::default().soft_nodes(1_000)];
        let [usual, soft] = limits.map(|limits| {
            engine.clear();
            search(&mut engine, &game, limits)
        });
        hard_moves += usize::from(usual.nodes > soft.nodes);
        game.play(soft.best_move().unwrap()).unwrap();
    }
    assert!((1..PLIES).contains(&hard_moves), "{hard_moves}");
}

#[test]
fn a_forced_move_gets_few_of_the_usual_nodes_but_all_of_the_soft_ones() {
    let spent = |limits| search(&mut Engine::new(), &start(), limits).nodes;
    let forced = Limits::default().only([mv("h2e2")]).usual_nodes(5_000);
    assert!(spent(forced.clone()) < 1_000);
    assert!(spent(forced.soft_nodes(5_000)) >= 5_000);
}

#[test]
fn lines_are_distinct_legal_and_in_order() {
    let report = search(&mut Engine::new(), &start(), Limits::default().depth(6).lines(100));
    let mut first_moves: Vec<_> = report.lines.iter().map(|line| line.moves[0].to_bits()).collect();
    first_moves.sort();
    first_moves.dedup();
    assert_eq!(first_moves.len(), 44);
    assert!(report.lines.is_sorted_by(|a, b| a.score >= b.score));
    for line in report.lines {
        let mut game = start();
        line.moves.into_iter().for_each(|mv| game.play_on(mv).unwrap());
    }
}

#[test]
fn keeps_to_the_allowed_moves() {
    let limits = Limits::default().depth(4).only([mv("b2b9"), mv("a0a1"), mv("a0a9")]);
    let mut engine = Engine::new();
    let report = search(&mut engine, &start(), limits.clone().banned([mv("a0a1")]));
    assert_eq!(report.best_move(), Some(mv("b2b9")));
    let report = search(&mut engine, &start(), limits.banned([mv("a0a1"), mv("b2b9")]));
    assert_eq!(report.best_move(), None);
}

#[test]
fn has_a_legal_move_even_with_no_time_at_all() {
    let stopped = Control::new();
    stopped.stop();
    let no_time = Limits::default().clock(TimeLeft::new(Duration::ZERO));
    for (limits, control) in [
        (Limits::default(), stopped),
        (no_time, Control::new()),
        (Limits::default().nodes(0), Control::new()),
        (Limits::default().depth(0), Control::new()),
    ] {
        let report = Engine::new().search(&start(), &limits, &control, |_| {});
        assert!(start().position().is_legal(report.best_move().unwrap()));
    }
}

#[test]
fn pondering_ignores_the_clock_until_the_hit() {
    let control = Control::pondering();
    let limits = Limits::default().clock(TimeLeft::new(Duration::ZERO));
    let hit_at_depth_8 = |report: &chuhe_engine::Report| {
        if report.depth == 8 {
            control.ponder_hit();
        }
    };
    assert_eq!(Engine::new().search(&start(), &limits, &control, hit_at_depth_8).depth, 8);
}

#[test]
fn any_number_of_threads_finds_the_same_mate() {
    let mut engine = Engine::new();
    let game = game(Variant::Xiangqi, "4k4/9/9/9/9/9/9/9/R8/1R1K5 w", "");
    for threads in [3, 3, 1, 4, 2] {
        engine.set_threads(threads);
        let report = search(&mut engine, &game, Limits::default().depth(12));
        assert_eq!(report.score(), Some(Score::Mate(2)));
    }
}

#[test]
fn a_search_with_helpers_leaves_no_trace_after_clearing() {
    let limits = Limits::default().nodes(20_000);
    let mut engine = Engine::new();
    engine.set_threads(2);
    search(&mut engine, &start(), limits.clone());
    engine.set_threads(1);
    engine.clear();
    let fresh = search(&mut Engine::new(), &start(), limits.clone());
    assert_eq!(search(&mut engine, &start(), limits).lines, fresh.lines);
}

#[test]
fn a_panic_in_the_callback_ends_the_helpers_and_spares_the_engine() {
    let mut engine = Engine::new();
    engine.set_threads(3);
    let endless = || engine.search(&start(), &Limits::default(), &Control::new(), |_| panic!());
    assert!(catch_unwind(AssertUnwindSafe(endless)).is_err());
    assert_eq!(search(&mut engine, &start(), Limits::default().depth(6)).depth, 6);
}

#[test]
fn a_stalemated_side_has_no_move_and_stalemating_wins() {
    assert_eq!(to_depth(&game(Variant::Xiangqi, "3k5/R8/9/9/9/9/9/9/9/4K4 b", ""), 3).lines, []);
    let report = to_depth(&game(Variant::Xiangqi, "3k5/9/2P6/9/9/9/9/9/9/4K4 w", ""), 4);
    assert_eq!(report.score(), Some(Score::Mate(1)));
}

#[test]
fn plays_whole_games_under_every_switch() {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(1);
    for &variant in Variant::ALL {
        for switch in RuleSet::new(variant).switches() {
            for value in switch.choices {
                let rules = RuleSet::parse(variant, &format!("{}={value}", switch.name)).unwrap();
                let mut game = Game::new(rules);
                while !game.is_over() && game.moves().len() < 400 {
                    let report = search(&mut engine, &game, Limits::default().nodes(600));
                    assert_eq!(game.play(report.best_move().unwrap()), Ok(()), "{rules}");
                }
            }
        }
    }
}

#[test]
fn evaluations_treat_both_colours_alike() {
    let pairs = [
        (
            Variant::Xiangqi,
            "2bak4/4a4/2n1b4/p3C4/9/6P2/9/4B4/r8/3AK2R1 w",
            "3ak2r1/R8/4b4/9/6p2/9/P3c4/2N1B4/4A4/2BAK4 b",
        ),
        (
            Variant::Asakura,
            "2bak4/9/2n6/p3B4/9/9/9/9/r8/3AK4[CPb] w",
            "3ak4/R8/9/9/9/9/P3b4/2N6/9/2BAK4[Bcp] b",
        ),
    ];
    for evaluation in [Evaluation::Network, Evaluation::HandWritten] {
        let mut engine = Engine::new();
        engine.set_evaluation(evaluation);
        for (variant, fen, swapped) in pairs {
            let score = |fen| engine.evaluate(&game(variant, fen, ""));
            assert_eq!(score(fen), score(swapped));
        }
    }
}

#[test]
fn scores_order_and_convert() {
    let rising = [
        Score::Mate(-1),
        Score::Mate(-9),
        Score::Centipawns(-5),
        Score::Centipawns(900),
        Score::Mate(9),
        Score::Mate(1),
    ];
    assert!(rising.is_sorted_by(|a, b| a < b && a.expected_result() <= b.expected_result()));
    assert!(rising.iter().all(|score| score.wdl().iter().sum::<u32>() == 1000));
}

#[test]
fn a_shallow_search_does_not_count_on_the_opponent_throwing_a_piece_away() {
    let fen = "r1Ca2k2/6a2/3P2p1r/p3p3p/3n5/2p6/P3P3P/6N1C/1R1B5/1NK2AB1R[BBccnap] b";
    let mut engine = Engine::new();
    engine.set_evaluation(Evaluation::HandWritten);
    let game = game(Variant::Asakura, fen, "");
    engine.search(&game, &Limits::default().depth(5), &Control::new(), |report| {
        assert!(report.score() < Some(Score::Centipawns(300)), "{report:?}");
    });
}

#[test]
fn a_table_larger_than_the_machine_costs_only_what_is_used() {
    let mut engine = Engine::new();
    engine.set_hash_megabytes(usize::MAX);
    assert!(search(&mut engine, &start(), Limits::default().nodes(20)).best_move().is_some());
}

#[test]
fn in_janggi_the_leader_accepts_bikjang_or_a_pass_and_the_other_side_does_not() {
    let cho_leads = "4k4/9/9/p8/9/9/9/9/9/R3K4";
    let report = to_depth(&game(Variant::Janggi, &format!("{cho_leads} w"), ""), 4);
    assert_eq!((report.best_move(), report.score()), (Some(mv("e0e0")), Some(Score::Mate(1))));
    let report = to_depth(&game(Variant::Janggi, &format!("{cho_leads} b"), ""), 4);
    assert!(!report.best_move().unwrap().is_pass());

    let start = RuleSet::new(Variant::Janggi).start().fen();
    let report = to_depth(&game(Variant::Janggi, &start, "e1e1"), 4);
    assert_eq!((report.best_move(), report.score()), (Some(mv("e8e8")), Some(Score::Mate(1))));
}

#[test]
fn near_the_no_capture_limit_a_lead_on_points_grows_and_one_that_would_be_drawn_fades() {
    let score = |variant, fen: &str, quiet_plies| {
        let mut engine = Engine::new();
        engine.set_evaluation(Evaluation::HandWritten);
        let game = game(variant, &format!("{fen} w - - {quiet_plies} 60"), "");
        search(&mut engine, &game, Limits::default().depth(2)).score().unwrap()
    };
    let han_leads = "3a1a3/4k4/9/4p4/9/9/4P4/9/4K4/3A1A3";
    assert!(score(Variant::Janggi, han_leads, 80) < score(Variant::Janggi, han_leads, 0));
    let red_leads = "3aka3/9/9/9/9/9/9/2R6/9/3K5";
    assert!(score(Variant::Xiangqi, red_leads, 80) < score(Variant::Xiangqi, red_leads, 0));
}
