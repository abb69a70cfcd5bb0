//! Holds every lesson to the rules.

use std::sync::LazyLock;

use chuhe_rules::referee::Game;
use chuhe_rules::{IllegalMove, Move, Position};
use chuhe_tables::Tables;

use super::attempt::{Attempt, AttemptStatus};
use super::catalogue::{Exercise, STEPS};
use super::ending::{Distance, EndingGoal};
use super::goal::{Aim, Goal};
use crate::error::ErrorCode;

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn attempt(id: &str, played: &str) -> Attempt {
    judge(&STEPS[id], &moves(played))
}

fn judge(exercise: &Exercise, moves: &[Move]) -> Attempt {
    static TABLES: LazyLock<Tables> = LazyLock::new(Tables::new);
    let Goal::Ending(_) = exercise.goal else { return Attempt::of(exercise, moves).unwrap() };
    let probe = TABLES.make_if_small(&exercise.start(), 2, || true).unwrap();
    Attempt::of_ending(exercise, moves, &probe).unwrap()
}

/// Follows the hints to the end, and counts the learner's moves.
fn solve(exercise: &Exercise) -> (Attempt, u32) {
    let mut played = Vec::new();
    loop {
        let attempt = judge(exercise, &played);
        match attempt.hint {
            Some(hint) => played.push(hint),
            None => return (attempt, played.len() as u32),
        }
    }
}

#[test]
fn the_hints_solve_every_exercise_as_it_promises() {
    for (id, exercise) in &*STEPS {
        let (end, length) = solve(exercise);
        assert_eq!(end.status, AttemptStatus::Solved, "{id}");
        match exercise.goal {
            Goal::Stars(_) => assert_eq!(end.par, Some(length), "{id}"),
            Goal::Ending(EndingGoal::Win) => {
                assert_eq!(judge(exercise, &[]).distance, Some(Distance::MateIn(length)), "{id}");
                assert_eq!(end.outcome.unwrap().winner(), Some(exercise.start().turn()), "{id}");
            }
            Goal::Ending(EndingGoal::Hold) => {
                assert_eq!(end.outcome.and_then(|outcome| outcome.winner()), None, "{id}");
            }
            Goal::Line { outcome: Some(outcome), .. } => {
                assert_eq!(end.outcome, Some(outcome), "{id}");
                let mut game = Game::from_position(exercise.start());
                assert!(end.line.iter().all(|&mv| game.play(mv).is_ok()), "{id} ends early");
            }
            _ => {}
        }
    }
}

#[test]
fn no_lesson_turns_down_a_winning_move() {
    for (id, exercise) in &*STEPS {
        if let Goal::OneMove(Aim::Win(_)) = exercise.goal {
            for mv in exercise.start().legal_moves() {
                let end = Attempt::of(exercise, &[mv]).unwrap();
                let wins = end.outcome.is_some_and(|outcome| outcome.winner().is_some());
                assert_eq!(end.status == AttemptStatus::Solved, wins, "{id}: {mv}");
            }
        }
    }
}

#[test]
fn a_fork_wins_a_royal_piece_against_every_reply() {
    for id in ["fork-horse", "fork-chariot"] {
        let start = STEPS[id].start();
        let mut forks = start.legal_moves();
        forks.retain(|mv| Aim::Fork.is_met_by(&start, mv));
        assert!(!forks.is_empty(), "{id}");
        for fork in forks {
            let mut forked = start.clone();
            forked.make(fork);
            for reply in forked.legal_moves() {
                let mut position = forked.clone();
                position.make(reply);
                let royals = position.royals(!position.turn());
                let captures = position.legal_moves().iter().any(|mv| royals.contains(mv.to()));
                assert!(captures, "{id}: {fork} {reply}");
            }
        }
    }
}

#[test]
fn what_the_lessons_forbid_is_illegal() {
    let point = |name: &str| name.parse().unwrap();
    for (id, line, refusal) in [
        ("horse-leg", "e4f6", IllegalMove::LegBlocked { point: point("e5") }),
        ("elephant-eye", "c0e2", IllegalMove::EyeBlocked { point: point("d1") }),
        ("soldier-river", "e4f4", IllegalMove::SoldierSidesteps),
        ("drunk-elephant", "e2e1", IllegalMove::ElephantStepsBack),
        ("facing-file", "a1a2 d9e9", IllegalMove::GeneralsFace),
        ("facing-pin", "a1a2 e8d9", IllegalMove::GeneralsFace),
        ("push-back-escape", "e5e4", IllegalMove::OnlyPrinceGoesHome),
    ] {
        let mut position = STEPS[id].start();
        let played = moves(line).into_iter().try_for_each(|mv| position.play(mv).map(drop));
        assert_eq!(played, Err(refusal), "{id}");
    }
}

#[test]
fn a_move_that_misses_the_goal_is_wrong_and_ends_the_attempt() {
    for (id, played) in [
        ("soldier-river", "e4e5 e5e6"),
        ("stalemate-horse", "g5e6"),
        ("drop-block", "e0f0"),
        ("ending-hold-chariot", "e7c5"),
        ("chase-loses", "b4a4 a4a5"),
    ] {
        assert_eq!(attempt(id, played).status, AttemptStatus::Wrong, "{id}");
    }
    let refusal = Attempt::of(&STEPS["drop-block"], &moves("e0f0 d9d8"));
    assert_eq!(refusal.err().unwrap().code, ErrorCode::GameOver);
}

#[test]
fn a_contrast_shows_each_game_s_own_moves() {
    for (id, expected) in [
        ("contrast-elephant", ["a2 e2", "a1 e1 f2 f6 a7 e7"]),
        ("contrast-cannon", ["c0 c1 a2 b2 d2 e2 f2 g2 h2 i2", "c4 c5 c6 c7 c8 c9"]),
        ("contrast-soldier", ["c4", "b3 d3 c4"]),
    ] {
        for (mut reach, expected) in attempt(id, "").contrast.into_iter().zip(expected) {
            reach.points.sort_by_key(|point| (point.rank(), point.file()));
            let names: Vec<_> = reach.points.iter().map(ToString::to_string).collect();
            assert_eq!(names.join(" "), expected, "{id}");
        }
    }
}

#[test]
fn a_check_during_a_star_hunt_is_answered() {
    let checked = attempt("chariot-lines", "b0b9");
    assert_eq!((checked.status, checked.line), (AttemptStatus::Playing, moves("b0b9 d9d8")));
    assert_eq!(attempt("chariot-lines", "b0d0").status, AttemptStatus::Wrong);
}
