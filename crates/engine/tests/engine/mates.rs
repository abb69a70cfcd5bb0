use chuhe_engine::review::{Standing, USUAL_NODES};
use chuhe_engine::{Control, Engine, Evaluation, Limits, MateSearch, Score, Solution};
use chuhe_rules::referee::Game;
use chuhe_rules::{Position, RuleSet, Variant};

use crate::{game, search};

struct Problem {
    game: Game,
    moves: u32,
    keys: String,
}

fn asakura_problems() -> Vec<Problem> {
    let problem = |row: &str| {
        let [fen, moves, keys] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let game = game(Variant::Asakura, fen, "");
        Problem { game, moves: moves.parse().unwrap(), keys: keys.to_owned() }
    };
    include_str!("asakura-mates.tsv").lines().skip(1).map(problem).collect()
}

fn classic_problems() -> Vec<Problem> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/cases/xiangqi-problems.tsv");
    let Ok(table) = std::fs::read_to_string(path) else {
        eprintln!("skipped the classic mates: no shared folder");
        return Vec::new();
    };
    let problem = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        let moves = cells[2].strip_prefix("mate in ").unwrap().parse().unwrap();
        Problem { game: game(Variant::Xiangqi, cells[1], ""), moves, keys: cells[3].to_owned() }
    };
    table.lines().filter(|row| row.starts_with("classic")).map(problem).collect()
}

fn problems() -> impl Iterator<Item = Problem> {
    asakura_problems().into_iter().chain(classic_problems())
}

#[test]
fn the_search_finds_every_mate_with_either_evaluation() {
    for evaluation in [Evaluation::Network, Evaluation::HandWritten] {
        let mut engine = Engine::new();
        engine.set_evaluation(evaluation);
        for Problem { game, moves, keys } in problems() {
            engine.clear();
            let report = search(&mut engine, &game, Limits::default().mate(moves).nodes(2_000_000));
            let (fen, best) = (game.position().fen(), report.best_move().unwrap().to_string());
            assert_eq!(report.score(), Some(Score::Mate(moves as i32)), "{fen}");
            assert!(keys.contains(&best), "{best} in {fen}");
        }
    }
}

#[test]
fn the_solver_proves_each_length_and_its_line_ends_in_mate() {
    for Problem { mut game, moves: expected, keys } in problems() {
        let (attacker, fen) = (game.turn(), game.position().fen());
        let is_classic = game.rule_set().variant() == Variant::Xiangqi;
        let solver = MateSearch::new(20).checks_only(is_classic && expected > 4);
        let solution = solver.solve(game.position(), &Control::new(), |_| {});
        let Solution::Mate { moves, line, is_shortest: true, .. } = solution else {
            panic!("{fen}")
        };
        assert_eq!((moves, line.len() as u32), (expected, 2 * expected - 1), "{fen}");
        assert!(keys.contains(&line[0].to_string()), "{fen}");
        line.into_iter().for_each(|mv| game.play(mv).unwrap());
        assert_eq!(game.position().winner(), Some(attacker), "{fen}");
    }
}

#[test]
fn checks_only_passes_over_a_win_by_stalemate() {
    let game = game(Variant::Xiangqi, "3k5/9/9/9/9/9/9/9/9/4K4 w", "");
    let none = MateSearch::new(3).solve(game.position(), &Control::new(), |_| {});
    assert!(matches!(none, Solution::NoMate { within: 3, .. }));

    let position = RuleSet::default().parse_fen("3k5/9/2P6/9/9/9/9/9/9/4K4 w").unwrap();
    let solve =
        |checks| MateSearch::new(1).checks_only(checks).solve(&position, &Control::new(), |_| {});
    assert!(matches!(solve(false), Solution::Mate { moves: 1, .. }));
    assert!(matches!(solve(true), Solution::NoMate { within: 1, .. }));
}

#[test]
fn where_check_may_be_ignored_the_win_is_the_capture() {
    let rules = RuleSet::parse(Variant::Asakura, "ending=capture").unwrap();
    let game = Game::from_position(rules.parse_fen("k8/9/9/9/9/9/9/9/R8/4K4[] w").unwrap());
    let solution = MateSearch::new(2).solve(game.position(), &Control::new(), |_| {});
    assert!(matches!(solution, Solution::Mate { moves: 1, .. }));
    assert_eq!(crate::to_depth(&game, 3).score(), Some(Score::Mate(1)));
}

#[test]
fn a_stopped_solver_claims_only_what_it_has_proved() {
    let control = Control::new();
    control.stop();
    let solution = MateSearch::new(30).solve(&RuleSet::default().start(), &control, |_| {});
    assert!(matches!(solution, Solution::NoMate { within: ..5, .. }));
}

const TWENTY_CHECKS: &str = "3a2b2/1P1k5/2Pab4/7RC/9/9/2P2c3/2NA5/3KAr3/cnn1r4 w";

/// The moves in which the side to move is said to mate, by a line that the referee agrees with.
fn announced(engine: &mut Engine, game: &Game) -> Option<i32> {
    let report = search(engine, game, Limits::default().mate(60).nodes(USUAL_NODES));
    let Some(Score::Mate(moves @ 1..)) = report.score() else { return None };
    let mut end = game.clone();
    report.lines[0].moves.iter().for_each(|&mv| end.play(mv).unwrap());
    assert_eq!(
        end.outcome().and_then(|end| end.winner()),
        Some(game.turn()),
        "{}",
        game.position().fen()
    );
    Some(moves)
}

#[test]
fn the_search_announces_every_classic_mate_by_checks() {
    let shared = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    if !shared.exists() {
        return eprintln!("skipped the classics: no shared folder");
    }
    let table = std::fs::read_to_string(shared.join("cases/xiangqi-classics.tsv")).unwrap();
    let mut engine = Engine::new();
    for cells in table.lines().map(|row| row.split('\t').collect::<Vec<_>>()) {
        let Ok(moves) = cells[2].parse() else { continue };
        engine.clear();
        let found = announced(&mut engine, &game(Variant::Xiangqi, cells[0], ""));
        assert_eq!(found, Some(moves), "{}", cells[0]);
    }
}

#[test]
fn a_long_mate_is_played_out_in_time_and_both_sides_and_a_review_see_it() {
    let mut game = game(Variant::Xiangqi, TWENTY_CHECKS, "");
    let (attacker, mut engine) = (game.turn(), Engine::new());
    assert_eq!(announced(&mut engine, &game), Some(20));
    let mut short = game.clone();
    while !game.is_over() {
        let mut defender = Engine::new();
        let mover = if game.turn() == attacker { &mut engine } else { &mut defender };
        let report = search(mover, &game, Limits::default().nodes(100_000));
        assert!(matches!(report.score(), Some(Score::Mate(_))), "{}", game.position().fen());
        game.play(report.best_move().unwrap()).unwrap();
    }
    assert!(game.outcome().unwrap().winner() == Some(attacker) && game.moves().len() <= 39);

    short.play(game.moves()[0]).unwrap();
    let review = engine.review(&short, USUAL_NODES, &Control::new(), |_, _| ()).unwrap();
    assert_eq!(review.start, Standing::from_score(Score::Mate(20), attacker));
    assert_eq!(review.moves[0].after, Standing::from_score(Score::Mate(-19), !attacker));
}

#[test]
fn a_long_mate_is_not_announced_where_the_limit_on_moves_comes_first() {
    let late = game(Variant::Xiangqi, "4k4/9/9/9/9/9/9/9/9/R2K5 w - - 119 90", "");
    assert_eq!(announced(&mut Engine::new(), &late), None);
}

#[test]
fn the_listing_has_exactly_the_known_keys_and_each_dual_mates() {
    for Problem { game, moves, keys } in
        asakura_problems().into_iter().filter(|each| each.moves <= 2)
    {
        let listing = MateSearch::new(moves).list(game.position(), &Control::new(), |_| {});
        let mut found: Vec<_> = listing.keys.iter().map(|key| key.line[0].to_string()).collect();
        let mut known: Vec<_> = keys.split([' ', ',']).collect();
        found.sort_unstable();
        known.sort_unstable();
        assert!(listing.is_complete && found == known, "{found:?} in {}", game.position().fen());
        for dual in listing.duals {
            let mut turn = game.clone();
            dual.after.iter().for_each(|&mv| turn.play(mv).unwrap());
            let mut mates = turn.position().legal_moves();
            mates.retain(|mv| {
                let mut end = turn.position().clone();
                end.make(mv);
                end.winner() == Some(game.turn())
            });
            assert!(mates.len() > 1 && mates.len() == dual.choices.len());
            assert!(dual.choices.iter().all(|mv| mates.contains(mv)));
        }
    }
}
