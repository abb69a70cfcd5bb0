//! Holds every puzzle to its promises.

use std::collections::HashSet;

use chuhe_engine::{Control, MateSearch};
use chuhe_rules::{AnyPosition, Move, Position, RuleSet, Variant};
use chuhe_store::progress::FirstTry;
use serde_json::json;

use super::choice::Solver;
use super::collection::{Collection, PUZZLES, Puzzle, PuzzleSummary, PuzzleTheme};
use super::tagging::{after, is_mate, themes};
use crate::learn::attempt::{Attempt, AttemptStatus};
use crate::learn::goal::Goal;

/// Up to this length every move is tried, and beyond it every check.
const EXHAUSTIVE_MOVES: u32 = 3;

fn puzzles() -> &'static Collection {
    PUZZLES.get().unwrap()
}

fn solution(puzzle: &Puzzle) -> &[Move] {
    let Goal::Line { moves, .. } = &puzzle.exercise.goal else { unreachable!() };
    moves
}

#[test]
fn each_game_has_its_number_of_puzzles_and_none_twice() {
    for (variant, least) in
        [(Variant::Xiangqi, 1000), (Variant::Asakura, 300), (Variant::Janggi, 300)]
    {
        let own = puzzles().all.iter().filter(|puzzle| puzzle.summary.variant == variant);
        assert!(own.count() >= least, "{variant}");
    }
    let ids: HashSet<_> = puzzles().all.iter().map(|puzzle| &puzzle.summary.id).collect();
    assert_eq!(ids.len(), puzzles().all.len());
}

/// Progress is kept by ids, so a released puzzle must never go.
#[test]
fn the_released_puzzles_are_all_there() {
    for id in include_str!("released-ids.txt").split_whitespace() {
        assert!(puzzles().find(id).is_some(), "{id}");
    }
}

#[test]
fn each_solution_is_accepted_and_tagged_as_it_is_played() {
    for puzzle in &puzzles().all {
        let PuzzleSummary { fen, themes: tagged, .. } = &puzzle.summary;
        let own: Vec<_> = solution(puzzle).iter().step_by(2).copied().collect();
        let end = Attempt::of(&puzzle.exercise, &own).unwrap();
        assert_eq!((end.status, &end.line[..]), (AttemptStatus::Solved, solution(puzzle)), "{fen}");
        assert_eq!(
            json!(tagged),
            json!(themes(&puzzle.exercise.start(), solution(puzzle))),
            "{fen}"
        );
    }
}

/// A janggi win on points is no rival to a mate.
fn without_points(position: &AnyPosition) -> AnyPosition {
    RuleSet::parse(Variant::Janggi, "scoring=traditional")
        .unwrap()
        .position(&position.setup())
        .unwrap()
}

/// The miner proves the short ones with a search of its own.
#[test]
fn every_mate_has_one_solution_and_any_last_move_that_mates_will_do() {
    for puzzle in &puzzles().all {
        let Some(length) = puzzle.summary.mate_in else { continue };
        let (mut position, mut own) = (puzzle.exercise.start(), Vec::new());
        for (left, pair) in (1..=length).rev().zip(solution(puzzle).chunks(2)) {
            let search = MateSearch::new(left).checks_only(length > EXHAUSTIVE_MOVES);
            let find =
                |position: &AnyPosition| search.nodes(1 << 22).keys(position, &Control::new()).keys;
            let mut keys = find(&position);
            if keys.len() > 1 && puzzle.summary.variant == Variant::Janggi {
                let plain = without_points(&position);
                let mates: Vec<_> = find(&plain).iter().map(|key| key.line[0]).collect();
                keys.retain(|key| key.line[0] == pair[0] || mates.contains(&key.line[0]));
            }
            let keys: Vec<_> = keys.iter().map(|key| (key.line[0], key.moves)).collect();
            let fen = position.fen();
            if left > 1 {
                assert_eq!(keys, [(pair[0], left)], "{fen}");
            }
            for (last, _) in keys.into_iter().filter(|_| left == 1) {
                let end = Attempt::of(&puzzle.exercise, &[&own[..], &[last]].concat()).unwrap();
                assert_eq!(end.status, AttemptStatus::Solved, "{last} in {fen}");
            }
            position = pair.iter().fold(position, |position, &mv| after(&position, mv));
            own.push(pair[0]);
        }
        assert!(is_mate(&position), "{}", puzzle.summary.fen);
    }
}

#[test]
fn the_classic_patterns_get_their_names() {
    for (fen, line, expected) in [
        ("4k4/9/4N4/9/9/C8/9/9/9/3K5 w", "a4e4", "mate-in-one horse-and-cannon"),
        ("3aka3/9/9/9/4C4/C8/9/9/9/3K5 w", "a4e4", "mate-in-one double-cannons"),
        ("3k5/9/9/8p/9/9/9/9/R8/4K4 w", "a1d1", "mate-in-one facing-generals"),
        ("4k4/R8/9/9/9/9/9/9/9/1R1K5 w", "b0b9", "mate-in-one double-chariots"),
        ("3aka3/4c4/9/9/9/9/9/9/C8/3K5 w", "a1a9", "mate-in-one smothered"),
        ("3k5/9/9/r8/9/3N5/9/9/9/4K4 w", "d4b5", "material quiet-move"),
        ("r3k4/9/9/3N5/9/9/9/9/9/3K5 w", "d6c8 e9f9 c8a9", "material fork"),
        ("4k4/9/r8/9/4N4/9/9/9/4R4/3K5 w", "e5c6 e9f9 c6a7", "material discovered-check"),
    ] {
        let line: Vec<Move> = line.split(' ').map(|mv| mv.parse().unwrap()).collect();
        let start = RuleSet::default().parse_fen(fen).unwrap();
        assert_eq!(themes(&start, &line).join(" "), expected, "{fen}");
    }
}

/// Takes `count` puzzles as they are served, and solves those that are no harder than `ability`.
fn practise(ability: i32, count: usize) -> Vec<FirstTry> {
    let mut tries: Vec<FirstTry> = Vec::new();
    for _ in 0..count {
        let solver = Solver::new(puzzles(), Variant::Xiangqi, Vec::new(), tries.clone());
        let next = solver.choices(tries.last().map(|last| &*last.puzzle)).themes[0].next;
        tries.push(FirstTry { puzzle: next.id.clone(), is_clean: next.rating <= ability });
    }
    tries
}

#[test]
fn the_rating_finds_the_solver_s_level_in_that_game_alone_and_no_puzzle_comes_twice() {
    for ability in [700, 1500] {
        let tries = practise(ability, 30);
        assert_eq!(tries.iter().map(|tried| &tried.puzzle).collect::<HashSet<_>>().len(), 30);
        let choices =
            |variant| Solver::new(puzzles(), variant, vec![], tries.clone()).choices(None);
        let own = choices(Variant::Xiangqi);
        assert!(own.rating.abs_diff(ability) < 100, "{} for {ability}", own.rating);
        assert!(own.themes[0].next.rating.abs_diff(ability) < 150);
        assert_eq!(choices(Variant::Janggi).rating, 800);
    }
}

#[test]
fn a_theme_serves_its_own_puzzles_and_the_solved_ones_last() {
    let theme = PuzzleTheme::DoubleCannons;
    let own = puzzles().all.iter().map(|puzzle| &puzzle.summary);
    let own = own.filter(|each| each.variant == Variant::Xiangqi && each.themes.contains(&theme));
    let mut ids: Vec<_> = own.map(|puzzle| puzzle.id.clone()).collect();
    let choice = |solved: &[String], after: Option<&str>| {
        let choices =
            Solver::new(puzzles(), Variant::Xiangqi, solved.into(), vec![]).choices(after);
        choices.themes.into_iter().find(|choice| choice.theme == theme).unwrap()
    };
    let skip = |id: &String| Some(choice(&[], Some(id)).next.id.clone());
    let skipped: HashSet<_> = std::iter::successors(skip(&ids[0]), skip).take(8).collect();
    assert!(skipped.len() == 8 && skipped.iter().all(|id| ids.contains(id)));

    let left = ids.pop().unwrap();
    let last = choice(&ids, None);
    assert_eq!((&last.next.id, last.solved, last.total), (&left, ids.len(), ids.len() + 1));
    assert!(ids.contains(&choice(&ids, Some(&left)).next.id));
}
