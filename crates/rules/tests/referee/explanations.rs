//! What the referee says about each move of a repetition.

use chuhe_rules::referee::{Acquittal, Explanation};
use serde_json::json;

use crate::support::{cycle, twice, xiangqi};

/// The words for the first move of a loop.
fn first_move(fen: &str, moves: &str) -> String {
    cycle(&xiangqi(fen, &twice(moves))).moves[0].conduct.to_string()
}

/// The words for a red move that is taken back again while a black soldier on i3 marks time.
fn lone_move(fen: &str, mv: &str) -> String {
    first_move(fen, &format!("{mv} i3h3 {}{} h3i3", &mv[2..], &mv[..2]))
}

#[test]
fn each_kind_of_false_protection_is_named() {
    for (fen, mv, flaw) in [
        ("3k5/9/9/c2r5/9/1R7/8p/9/3R5/5K3 w", "b4a4", "the chariot on d6 is pinned"),
        ("3k5/9/9/n8/9/1R7/8p/c8/9/5K3 w", "b4a4", "the cannon on a2 would lose its screen"),
        ("9/3ck4/R8/9/9/9/8p/9/9/3K5 w", "a7a8", "the general on e8 would face the other general"),
        ("9/3ck4/R8/9/9/9/8p/9/3R5/5K3 w", "a7a8", "the general on e8 would recapture into check"),
        (
            "r3k4/9/4b4/9/c8/4R4/8p/9/4C4/3K5 w",
            "e4e5",
            "the chariot on a9 cannot recapture, because the capture would give check",
        ),
    ] {
        let words = lone_move(fen, mv);
        assert!(words.contains(&format!("whose protection is false ({flaw})")), "{words}");
    }
}

#[test]
fn a_refused_exchange_says_why_it_is_none() {
    assert_eq!(
        lone_move("4k4/9/9/4n4/4p4/9/1N6p/9/9/3K5 w", "b3d4"),
        "chase: the horse on d4 attacks the horse on e6, which cannot take first because its leg \
         is blocked, and which is unprotected"
    );
    assert_eq!(
        lone_move("4k4/9/9/9/4r4/R8/8p/9/4R4/3K5 w", "a4a5"),
        "chase: the chariot on a5 attacks the chariot on e5, which cannot take first because it \
         is pinned, and which is unprotected"
    );
}

#[test]
fn an_attack_that_is_no_chase_says_why() {
    for (fen, mv, excuse) in [
        ("3k5/9/9/c7r/9/1R7/8p/9/9/5K3 w", "b4a4", "which the chariot on i6 protects"),
        ("9/3ck4/R8/9/9/9/8p/9/9/5K3 w", "a7a8", "which the general on e8 protects"),
        ("2rk5/9/9/9/9/2r6/8p/9/9/5KB2 w", "g0e2", "which the chariot on c9 protects"),
        ("3k5/9/9/r8/9/1R7/8p/9/9/5K3 w", "b4a4", "which is an offer to exchange"),
        ("3k5/9/9/p8/9/1R7/8p/9/9/5K3 w", "b4a4", "which has not crossed the river"),
        ("3k5/9/9/c8/1P7/9/8p/9/9/5K3 w", "b5a5", "but generals and soldiers may attack for ever"),
        ("3k5/4r4/9/9/c8/4R4/8p/9/9/4K4 w", "e4e5", "but could not legally take it"),
        ("3k5/9/9/c8/R8/9/8p/9/9/5K3 w", "a5a4", "which was under threat already"),
    ] {
        let words = lone_move(fen, mv);
        assert!(words.starts_with("idle: ") && words.contains(excuse), "{words}");
    }
}

#[test]
fn the_attacker_need_not_be_the_piece_that_moved() {
    assert_eq!(
        first_move("3k5/r8/9/9/1P7/9/9/9/CC7/5K3 w", "b5a5 a8b8 a5b5 b8a8"),
        "chase: the cannon on a1 attacks the chariot on a8, which counts as unprotected against a \
         horse or cannon"
    );
}

#[test]
fn a_side_that_does_not_offend_is_told_why() {
    for (fen, moves, acquittal) in [
        ("3k5/9/9/c8/9/R8/9/9/9/5K3 w", "f0f1 d9d8 f1f0 d8d9", Acquittal::AllIdle),
        ("3k5/9/9/c8/9/1R7/9/9/9/5K3 w", "b4a4 d9d8 a4b4 d8d9", Acquittal::SomeIdle),
        ("3k5/9/9/c8/9/R8/9/9/9/5K3 w", "a4d4 d9e9 d4a4 e9d9", Acquittal::CheckAndChase),
        ("3k5/9/c8/1c7/9/1R7/9/9/9/5K3 w", "b4a4 d9d8 a4b4 d8d9", Acquittal::DifferentVictims),
    ] {
        assert_eq!(cycle(&xiangqi(fen, &twice(moves))).red.acquittal, Some(acquittal), "{fen}");
    }
}

fn chase() -> Explanation {
    xiangqi("3k5/9/9/c8/9/1R7/9/9/9/5K3 w", &twice("b4a4 a6b6 a4b4 b6a6")).explanation().unwrap()
}

#[test]
fn a_ruling_reads_as_sentences() {
    assert_eq!(
        chase().to_string(),
        "Black wins: Red chased perpetually. The position has occurred three times. Red chased the \
         cannon on a6 on every move. Black made only idle moves. Perpetual chase loses."
    );
}

#[test]
fn a_ruling_keeps_its_json_form() {
    let value = serde_json::to_value(chase()).unwrap();
    assert_eq!(value["outcome"], json!({"result": "0-1", "reason": "perpetual-chase"}));
    assert_eq!(value["details"]["kind"], "repetition");
    assert_eq!(value["details"]["rule"], "perpetual-chase");
    assert_eq!(
        value["details"]["moves"][2],
        json!({
            "index": 2, "number": 2, "side": "red", "role": "chariot", "move": "a4b4",
            "conduct": {"kind": "chase", "attacks": [], "chases": [{
                "attacker": {"side": "red", "role": "chariot", "point": "b4"},
                "victim": {"side": "black", "role": "cannon", "point": "b6"},
                "victim_origin": "a6", "perpetual": true, "horse_pinned": false,
                "exposure": {"kind": "unprotected"}, "no_exchange": null,
            }]},
        })
    );
    assert_eq!(serde_json::from_value::<Explanation>(value).unwrap(), chase());
}
