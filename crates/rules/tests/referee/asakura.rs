//! The endings of Asakura xiangqi.

use chuhe_rules::referee::{Game, Reason};
use chuhe_rules::{Position, Variant};

use crate::support::{ending, game, mv, result, rows, twice};

fn asakura(switches: &str, fen: &str, moves: &str) -> Game {
    game(Variant::Asakura, switches, fen, moves)
}

#[test]
fn every_rule_case_holds() {
    for row in rows(include_str!("../cases/asakura-rules.tsv")) {
        let [what, switches, fen, moves, board, score, count, legal, illegal] = row[..] else {
            panic!("a short row: {row:?}")
        };
        let game = asakura(switches.trim_start_matches('-'), fen, moves);
        assert_eq!(game.position().fen().split(' ').next(), Some(board), "{what}");
        assert_eq!(result(&game), score, "{what}");
        assert_eq!(game.legal_moves().len().to_string(), count, "{what}");
        for text in legal.split_whitespace() {
            assert_eq!(game.clone().play(mv(text)), Ok(()), "{what}: {text}");
        }
        for text in illegal.split_whitespace() {
            assert!(!text.parse().is_ok_and(|mv| game.clone().play(mv).is_ok()), "{what}: {text}");
        }
    }
}

#[test]
fn a_full_hand_has_every_drop() {
    assert_eq!(asakura("", "8k/9/9/9/9/9/9/9/9/K8[RNCABP] w", "").legal_moves().len(), 544);
}

#[test]
fn push_back_mate_is_named() {
    let game = asakura("", "k6r1/9/9/8r/4B4/9/9/9/9/9[] b", "h9h5");
    assert_eq!(
        game.explanation().unwrap().to_string(),
        "Black wins by push-back mate. Red's sole prince on e5 is in check from the chariot on h5. \
         Its only unattacked ways out (d4, e4 and f4) lie back across the river, where it would \
         no longer be royal."
    );
}

#[test]
fn a_prince_with_no_way_out_at_all_is_plainly_checkmated() {
    let guarded_bank = asakura("", "7r1/9/9/8r/4B4/k8/9/9/9/9[] b", "h9h5");
    assert_eq!(ending(&guarded_bank), Some(("0-1", Reason::Checkmate)));
    let far_from_the_river = asakura("", "4B4/8r/7r1/9/9/k8/9/9/9/9[] b", "h7h9");
    assert_eq!(ending(&far_from_the_river), Some(("0-1", Reason::Checkmate)));
}

#[test]
fn the_literal_ending_is_the_loss_of_the_last_royal() {
    let game = asakura("ending=capture", "k8/9/9/9/4B4/9/9/9/9/9[] w", "e5e4");
    assert_eq!(ending(&game), Some(("0-1", Reason::NoRoyal)));
}

#[test]
fn there_is_no_chase_rule() {
    let game = asakura("", "3k5/9/9/c8/9/1R7/9/9/9/5K3[] w", &twice("b4a4 a6b6 a4b4 b6a6"));
    assert_eq!(ending(&game), Some(("1/2-1/2", Reason::Repetition)));
}

#[test]
fn a_repetition_can_run_through_captures_and_drops() {
    let swap = "P@a5 a6a5 a4a5 P@a6 a5a6 a7a6 P@a4 P@a7";
    let game = asakura("", "8k/9/p8/p8/9/P8/9/9/9/3K5[Pp] w", &twice(swap));
    assert_eq!(ending(&game), Some(("1/2-1/2", Reason::Repetition)));
    assert_eq!(crate::support::cycle(&game).occurrences, [0, 8, 16]);
}

#[test]
fn the_limit_counts_drops_and_every_check_but_yields_to_mate() {
    let drop = asakura("", "8k/9/9/9/9/9/9/9/9/K8[P] w - - 119 90", "P@e4");
    assert_eq!(ending(&drop), Some(("1/2-1/2", Reason::MoveLimit)));
    let mate = asakura("", "kc7/1p7/2N6/9/9/p8/9/9/9/R2K5[P] w - - 119 90", "P@a8");
    assert_eq!(ending(&mate), Some(("1-0", Reason::Checkmate)));

    let checks = "h0i0 i9h9 i0h0 h9g9 h0g0 g9f9 g0f0 f9e9 f0e0 e9d9 e0d0 d9c9 \
                  d0c0 c9d8 c0d0 d8e8 d0e0 e8f8 e0f0 f8g8 f0g0 g8h8 g0h0 h8i8";
    let checked = asakura("", "8k/9/9/9/9/9/9/9/9/K6R1[] w - - 96 90", checks);
    assert_eq!(ending(&checked), Some(("1/2-1/2", Reason::MoveLimit)));
}

#[test]
fn bare_generals_play_on() {
    assert_eq!(result(&asakura("", "8k/9/9/9/9/9/9/9/9/K8[] w", "")), "*");
}
