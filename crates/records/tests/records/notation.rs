//! Single moves as text.

use chuhe_records::{MoveError, Notation};
use chuhe_rules::{AnyPosition, Position, RuleSet, Variant};
use fastrand::Rng;
use proptest::prelude::*;

use crate::random;

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
const TWO_CANNONS: &str = "3k5/9/9/9/9/4C4/9/4C4/9/5K3 w";
const THREE_SOLDIERS: &str = "3k5/9/2P6/2P6/2P6/9/9/9/9/5K3 w";
const TWO_FILES: &str = "3k5/9/9/2P3P2/2P3P2/9/9/9/9/5K3 w";

fn position(fen: &str) -> AnyPosition {
    let variant = if fen.contains('[') { Variant::Asakura } else { Variant::Xiangqi };
    RuleSet::new(variant).parse_fen(fen).unwrap()
}

#[track_caller]
fn assert_reads(fen: &str, texts: &str, mv: &str) {
    for text in texts.split(' ') {
        assert_eq!(Notation::read(&position(fen), text), Ok(mv.parse().unwrap()), "{text}");
    }
}

#[track_caller]
fn assert_writes(fen: &str, mv: &str, expected: &[(Notation, &str)]) {
    for &(notation, text) in expected {
        assert_eq!(notation.write(&position(fen), mv.parse().unwrap()), text);
    }
}

/// Reading back also shows that no two moves share a text.
fn assert_every_move_reads_back(position: &AnyPosition) {
    for &notation in Notation::ALL {
        for &mv in position.legal_moves().iter() {
            let text = notation.write(position, mv);
            assert_eq!(Notation::read(position, &text), Ok(mv), "{text} in {}", position.fen());
        }
    }
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn every_move_of_a_game_reads_back(seed: u64) {
        assert_every_move_reads_back(&random::played_position(&mut Rng::with_seed(seed)));
    }

    #[test]
    fn every_move_among_like_pieces_reads_back(seed: u64) {
        assert_every_move_reads_back(&random::crowded_position(&mut Rng::with_seed(seed)));
    }
}

#[test]
fn one_move_has_many_spellings() {
    assert_reads(
        START,
        "h2e2 H2-E2 H2E2 ｈ２ｅ２ h2–e2 Che2 CHE2 Ch2-e2 che2 C2.5 C2=5 c2=5 Ｃ２＝５",
        "h2e2",
    );
    assert_reads(
        START,
        "炮二平五 砲二平五 包二平五 炮2平5 炮２平５ 炮贰平伍 炮二平五！ ５八炮右",
        "h2e2",
    );
    assert_reads(START, "马二进三 馬二進三 傌二進三 㐷二进三 H2+3 N2+3 Hg2 Ng2 Nhg2", "h0g2");
    assert_reads(START, "车一进一 車一進一 俥一進一 硨一進一 伡一进一 R1+1 Ri1", "i0i1");
    assert_reads(START, "相三进五 象三进五 E3+5 B3+5 Ege2 Bge2", "g0e2");
    assert_reads(START, "仕四进五 士四进五 A4+5 Afe1", "f0e1");
    assert_reads(START, "兵七进一 卒七进一 P7+1 c4 Pc4", "c3c4");
    assert_reads(&START.replace(" w", " b"), "马８进７ 馬八進七 h8+7 h10g8 Hg7", "h9g7");
}

#[test]
fn two_pieces_on_a_file_are_front_and_rear() {
    use Notation::*;
    assert_writes(TWO_CANNONS, "e4e6", &[(Chinese, "前炮进二"), (Wxf, "+C+2"), (Algebraic, "Ce6")]);
    assert_writes(
        TWO_CANNONS,
        "e2e3",
        &[(Chinese, "后炮进一"), (Traditional, "後炮進一"), (Algebraic, "C2e3")],
    );
    assert_reads(TWO_CANNONS, "前炮平六 +C=6 +C.6 C+.6 C+=6", "e4d4");
    assert_reads(TWO_CANNONS, "后炮退一 後炮退一 -C-1 C--1", "e2e1");
}

#[test]
fn the_plain_form_names_the_one_of_a_pair_that_can_move() {
    assert_reads(TWO_CANNONS, "炮五进二 C5+2", "e4e6");
    assert!(matches!(
        Notation::read(&position(TWO_CANNONS), "炮五进一"),
        Err(MoveError::Ambiguous(_))
    ));
    let elephants = "3k5/9/9/9/9/6B2/9/9/9/5KB2 w";
    assert_writes(elephants, "g4e2", &[(Notation::Chinese, "相三退五"), (Notation::Wxf, "E3-5")]);
    assert_reads(elephants, "E+-5 前相退五", "g4e2");
}

#[test]
fn three_soldiers_are_front_middle_and_rear() {
    assert_writes(
        THREE_SOLDIERS,
        "c6d6",
        &[(Notation::Chinese, "中兵平六"), (Notation::Wxf, "2P=6")],
    );
    assert_reads(THREE_SOLDIERS, "前兵平六 一兵平六 前七平六 +7.6 17=6 Pa.6 1P=6", "c7d7");
    assert_reads(THREE_SOLDIERS, "中兵平六 中七平六 二七平六 P..6 .P.6 27=6 Pb.6", "c6d6");
    assert_reads(THREE_SOLDIERS, "后兵平六 后兵七平六 -7.6 P-.6 Pc.6", "c5d5");
    assert_reads("3k5/2P6/2P6/2P6/2P6/9/9/9/9/5K3 w", "后兵平六 四兵平六", "c5d5");
}

#[test]
fn soldiers_on_two_files_are_counted_from_the_right() {
    assert_writes(TWO_FILES, "g6g7", &[(Notation::Chinese, "一兵进一"), (Notation::Wxf, "1P+1")]);
    assert_writes(TWO_FILES, "c6c7", &[(Notation::Chinese, "三兵进一"), (Notation::Wxf, "3P+1")]);
    assert_every_move_reads_back(&position(TWO_FILES));
    assert_reads(TWO_FILES, "三兵平六 前七平六 前兵七平六 前兵平六 3P=6 17=6", "c6d6");
    let black = "3k5/9/9/9/9/2p3p2/2p3p2/9/9/5K3 b";
    assert_writes(black, "g3f3", &[(Notation::Chinese, "三卒平６")]);
}

#[test]
fn an_ambiguous_move_is_refused_naming_both_pieces() {
    let error = Notation::read(&position("3k5/9/9/9/9/9/9/9/R7R/5K3 w"), "Re1").unwrap_err();
    assert_eq!(error.to_string(), "ambiguous: it could be a1e1 or i1e1");
}

#[test]
fn case_tells_a_soldier_from_a_cannon() {
    let fen = "4k4/9/9/9/2P6/9/9/3C5/9/5K3 w";
    assert_reads(fen, "cd5 Pcd5 Pd5", "c5d5");
    assert_reads(fen, "Cd5", "d2d5");
}

#[test]
fn asakura_has_drops_and_shogi_words() {
    use Notation::*;
    let hand = "3k5/9/9/9/9/9/9/9/9/4K4[B] w";
    assert_writes(
        hand,
        "B@e6",
        &[(Iccs, "B@e6"), (Algebraic, "E@e6"), (Chinese, "E@e6"), (Japanese, "５四相打")],
    );
    assert_reads(hand, "B@e6 E@e6 b@e6 B*e6 ５四相打 5四相 ▲５四酔象打", "B@e6");
    let chariots = "3k5/9/9/9/9/9/9/9/R7R/5K3[] w";
    assert_writes(chariots, "a1e1", &[(Japanese, "５九俥左"), (Algebraic, "Rae1")]);
    assert_writes(chariots, "i1d1", &[(Algebraic, "Rid1+")]);
}

#[test]
fn a_refusal_says_why() {
    let why = |text| Notation::read(&position(START), text).unwrap_err().to_string();
    assert_eq!(why("马二进四"), "h0f1 is illegal: the horse's leg on g0 is blocked");
    assert_eq!(why("炮三平五"), "no piece of the side to move fits this move");
    assert_eq!(why("炮二平"), "not a move in any known notation");
    assert_eq!(why("h2e2 h9g7"), "not a move in any known notation");
}
