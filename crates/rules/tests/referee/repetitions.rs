//! Rulings on xiangqi repetitions, one small position for each rule.

use chuhe_rules::referee::{Reason, RepetitionRule, rule_repetition};

use crate::support::{Case, cycle, ending, result, twice, xiangqi};

/// Checks the ruling on a loop played twice, in every symmetry, and on the loop played once.
#[track_caller]
fn assert_ruling(fen: &str, moves: &str, result: &str, rule: RepetitionRule) {
    for case in Case::new(fen, &twice(moves), result).symmetries() {
        let game = case.play();
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.result(), cycle(&game).rule), (case.result, rule), "{case:?}");
        let one_loop = &game.moves()[..game.moves().len() / 2];
        assert_eq!(rule_repetition(game.position(), one_loop), outcome, "{case:?}");
    }
}

#[track_caller]
fn assert_red_chases(fen: &str, moves: &str) {
    assert_ruling(fen, moves, "0-1", RepetitionRule::PerpetualChase);
}

#[track_caller]
fn assert_blameless(fen: &str, moves: &str) {
    assert_ruling(fen, moves, "1/2-1/2", RepetitionRule::NoOffence);
}

/// A red chariot follows a black piece between the a-file and the b-file.
const PURSUIT: &str = "b4a4 a6b6 a4b4 b6a6";

#[test]
fn perpetual_check_loses_at_the_third_occurrence_and_not_the_second() {
    let (fen, checks) = ("3k5/R8/9/9/9/9/9/9/9/5K3 w", "a8a9 d9d8 a9a8 d8d9");
    assert_eq!(result(&xiangqi(fen, checks)), "*");
    assert_eq!(ending(&xiangqi(fen, &twice(checks))), Some(("0-1", Reason::PerpetualCheck)));
    assert_ruling(fen, checks, "0-1", RepetitionRule::PerpetualCheck);
}

#[test]
fn a_soldier_may_chase_for_ever_but_not_check() {
    assert_blameless("3k5/9/9/c8/1P7/9/9/9/9/5K3 w", "b5a5 a6b6 a5b5 b6a6");
    let rule = RepetitionRule::PerpetualCheck;
    assert_ruling("9/3k5/4P4/9/9/9/9/9/9/5K3 w", "e7d7 d8e8 d7e7 e8d8", "0-1", rule);
}

#[test]
fn mutual_perpetual_check_draws() {
    let fen = "4k4/3c5/9/3r5/9/9/4C4/9/4R4/3K5 w";
    assert_ruling(fen, "e3d3 d6e6 d3e3 e6d6", "1/2-1/2", RepetitionRule::MutualCheck);
}

#[test]
fn chasing_loses_unless_the_victim_is_really_protected() {
    assert_red_chases("3k5/9/9/c8/9/1R7/9/9/9/5K3 w", PURSUIT);
    assert_blameless("3k5/9/9/c7r/9/1R7/9/9/9/5K3 w", PURSUIT);
    assert_red_chases("3k5/9/9/c2r5/9/1R7/9/9/3R5/5K3 w", PURSUIT);
}

#[test]
fn a_chariot_is_chased_by_a_cannon_even_if_protected() {
    assert_red_chases("3k5/9/9/r7r/PP7/9/9/1C7/9/5K3 w", "b2a2 a6b6 a2b2 b6a6");
}

#[test]
fn a_soldier_across_the_river_can_be_a_victim() {
    assert_red_chases("3k5/9/9/9/9/9/p8/9/1R7/5K3 w", "b1a1 a3b3 a1b1 b3a3");
}

#[test]
fn an_exchange_offer_is_no_chase_unless_it_cannot_be_accepted() {
    assert_blameless("3k5/9/9/r8/9/1R7/9/9/9/5K3 w", PURSUIT);
    assert_red_chases("4k4/9/9/9/4r4/R8/9/9/4R4/3K5 w", "a4a5 e5e4 a5a4 e4e5");
}

#[test]
fn a_pinned_attacker_does_not_chase() {
    let moves = "e4e5 a5a4 e5e4 a4a5";
    assert_blameless("3k5/4r4/9/9/c8/4R4/9/9/9/4K4 w", moves);
    assert_red_chases("3k5/9/9/9/c8/4R4/9/9/9/4K4 w", moves);
}

#[test]
fn a_soldier_that_works_a_cannons_screen_chases() {
    assert_red_chases("3k5/r8/9/9/1P7/9/9/9/CC7/5K3 w", "b5a5 a8b8 a5b5 b8a8");
}

#[test]
fn check_and_chase_in_turn_is_allowed() {
    assert_blameless("3k5/9/9/c8/9/R8/9/9/9/5K3 w", "a4d4 d9e9 d4a4 e9d9");
}

#[test]
fn two_victims_in_turn_are_allowed() {
    assert_blameless("3k5/9/c8/1c7/9/1R7/9/9/9/5K3 w", "b4a4 d9d8 a4b4 d8d9");
}

#[test]
fn a_threat_that_is_left_standing_is_no_chase() {
    assert_blameless("3k5/9/9/c8/9/R8/9/9/9/5K3 w", "a4a3 d9d8 a3a4 d8d9");
}

#[test]
fn both_loops_are_judged_together() {
    let fen = "3k5/9/9/c8/9/1R7/9/9/9/5K3 w";
    let idle = "f0f1 d9d8 f1f0 d8d9";
    for moves in [format!("{PURSUIT} {idle}"), format!("{idle} {PURSUIT}")] {
        assert_eq!(ending(&xiangqi(fen, &moves)), Some(("1/2-1/2", Reason::Repetition)));
    }
    let longer = "b4a4 a6c6 a4c4 c6b6 c4b4 b6a6";
    let game = xiangqi(fen, &format!("{PURSUIT} {longer}"));
    assert_eq!(ending(&game), Some(("0-1", Reason::PerpetualChase)));
}

#[test]
fn moves_before_the_first_occurrence_do_not_count() {
    let game = xiangqi("3k5/9/9/c8/9/1R7/9/9/9/5K3 w", &format!("f0f1 d9d8 {}", twice(PURSUIT)));
    assert_eq!(ending(&game), Some(("0-1", Reason::PerpetualChase)));
    assert_eq!(cycle(&game).occurrences, [2, 6, 10]);
}

#[test]
fn mutual_chase_draws_unless_one_victim_is_a_horse_pinned_chariot() {
    let fen = "2C3b2/5k3/9/2R1n4/3r5/3C5/9/9/2r6/2BK5 b";
    assert_ruling(fen, "d5c5 c6d6 c5d5 d6c6", "1/2-1/2", RepetitionRule::MutualChase);
    let fen = "4kN3/1R1C1rN2/4c4/9/9/9/9/9/9/3K5 w";
    assert_ruling(fen, "d8d5 e7e8 d5d8 e8e7", "0-1", RepetitionRule::PinnedChariotOutranksChase);
}

#[test]
fn perpetual_check_loses_to_perpetual_chase() {
    let fen = "4k4/9/3n5/4N4/2b3b2/9/6n2/3K5/7N1/3A1RB2 b";
    assert_ruling(fen, "g3e4 d2e2 e4g3 e2d2", "1-0", RepetitionRule::CheckOutranksChase);
}

#[test]
fn a_generals_move_chases_if_it_unpins_an_attacker() {
    let fen = "9/5k3/4b4/9/2C6/5N3/9/9/4K4/9 w";
    assert_ruling(fen, "f4e6 f8e8 e6f4 e8f8", "1-0", RepetitionRule::PerpetualChase);
}

#[test]
fn a_check_is_no_chase_even_if_it_attacks_the_victim() {
    assert_blameless("9/3k5/9/9/2c6/9/1C7/9/n8/2B1K4 w", "e0e1 a1c2 e1e0 c2a1");
}

#[test]
fn answering_a_check_does_not_renew_a_threat_that_stood_during_it() {
    let game = xiangqi("3k5/9/9/c8/9/R8/9/9/4K4/8r b", &twice("i0i1 e1e0 i1i0 e0e1"));
    assert_eq!(cycle(&game).rule, RepetitionRule::PerpetualCheck, "Red does not chase the cannon");
}
