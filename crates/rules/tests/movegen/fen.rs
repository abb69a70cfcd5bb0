use chuhe_rules::{Asakura, Fault, Position, PositionError, RuleSet, Side, Variant, Xiangqi};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR";

#[test]
fn dialects_read_like_the_standard() {
    let other_letters =
        START.replace('n', "h").replace('b', "e").replace('N', "H").replace('B', "E");
    for board in [START, &other_letters] {
        for tail in [
            "",
            " w",
            " r",
            " w 0 1",
            " r - - 0 0",
            " -b",
            "[] w - - 0 1",
            "\tw\r\n",
            "  W  -  -  0  1 ",
        ] {
            assert_eq!(format!(" {board}{tail}").parse(), Ok(Xiangqi::default()), "{tail:?}");
        }
    }
    assert_eq!(format!("\u{feff}{START} b").parse::<Xiangqi>().unwrap().turn(), Side::Black);
}

#[test]
fn hands_are_read_in_any_order_and_written_in_one() {
    let position: Asakura = "8k/9/9/9/9/9/9/9/9/K8[pPbRNr] b - - 7 30".parse().unwrap();
    assert_eq!(position.fen(), "8k/9/9/9/9/9/9/9/9/K8[RNPrbp] b - - 7 30");
    assert_eq!(START.parse::<Asakura>().unwrap().fen(), format!("{START}[] w - - 0 1"));
}

#[test]
fn hashes_never_change() {
    // Stored libraries are indexed by them.
    assert_eq!(Xiangqi::default().hash(), 1_860_377_149_115_735_429);
    assert_eq!(
        "8k/9/9/9/9/9/9/9/9/K8[RPPb] b".parse::<Asakura>().unwrap().hash(),
        16603805512757457952
    );
}

fn faults(variant: Variant, fen: &str) -> Vec<String> {
    match RuleSet::new(variant).parse_fen(fen) {
        Err(PositionError::Setup(error)) => error.faults().iter().map(Fault::to_string).collect(),
        other => panic!("{fen}: {other:?}"),
    }
}

#[test]
fn an_impossible_set_up_names_all_its_faults() {
    let found = faults(Variant::Xiangqi, "9/9/9/9/B8/9/9/RRR6/4P4/A3K4[P] w");
    for expected in [
        "Black's general is missing",
        "3 chariots",
        "a0 is outside",
        "reach a5",
        "reach e1",
        "in hand",
    ] {
        assert!(found.iter().any(|fault| fault.contains(expected)), "{expected} in {found:?}");
    }
    let waiting = faults(Variant::Xiangqi, "3k5/9/9/9/9/9/9/9/3R5/4K4 w");
    assert_eq!(waiting, ["Black is in check but is not the side to move"]);
    assert_eq!(faults(Variant::Asakura, "8k/9/9/9/9/9/9/9/9/KR7[RRrr] w").len(), 1);
}

#[test]
fn malformed_text_says_where() {
    for (fen, expected) in [
        ("", "empty"),
        ("9/9 w", "has 2"),
        (&START.replace("1c5c1", "1c5x1"), "row 3 of the FEN has 'x'"),
        (&START.replace("1c5c1", "1c5c2"), "covers 10 points"),
    ] {
        let error = fen.parse::<Xiangqi>().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn sparse_positions_have_all_their_moves() {
    assert_eq!("3k5/9/9/9/9/9/9/9/R8/4K4 w".parse::<Xiangqi>().unwrap().legal_moves().len(), 19);
    assert_eq!(
        "8k/9/9/9/9/9/9/9/9/K8[RNCABP] w".parse::<Asakura>().unwrap().legal_moves().len(),
        544
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

    #[test]
    fn an_edited_fen_is_refused_or_gives_a_position_that_works(
        edits in prop::collection::vec((0..72usize, "[kabnrcpKABNRCP0-9/\\[\\] w将-]{0,2}"), 1..4),
    ) {
        let mut letters: Vec<_> = format!("{START}[] w - - 0 1").chars().map(String::from).collect();
        for (at, text) in edits {
            let last = letters.len() - 1;
            letters[at.min(last)] = text;
        }
        for &variant in Variant::ALL {
            let rules = RuleSet::new(variant);
            if let Ok(position) = rules.parse_fen(&letters.concat()) {
                prop_assert_eq!(position.legal_moves().len(), position.count_legal_moves());
                prop_assert_eq!(rules.parse_fen(&position.fen()), Ok(position));
            }
        }
    }
}
