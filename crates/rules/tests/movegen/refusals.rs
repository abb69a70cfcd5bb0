use chuhe_rules::{Position, RuleSet, Variant};

fn assert_refusals(variant: Variant, switches: &str, fen: &str, cases: &[(&str, &str)]) {
    let before = RuleSet::parse(variant, switches).unwrap().parse_fen(fen).unwrap();
    for (mv, reason) in cases {
        let mut position = before.clone();
        assert_eq!(position.play(mv.parse().unwrap()).unwrap_err().to_string(), *reason, "{mv}");
        assert_eq!(position, before);
    }
}

#[test]
fn each_xiangqi_piece_says_what_stops_it() {
    let fen = "3ak4/4a4/1n7/1c7/1n7/2B6/P8/1C1A5/1N1R5/1NB1K4 w";
    assert_refusals(
        Variant::Xiangqi,
        "",
        fen,
        &[
            ("b0c2", "the horse's leg on b1 is blocked"),
            ("c0e2", "the elephant's eye on d1 is blocked"),
            ("c4e6", "the elephant cannot cross the river"),
            ("d2c3", "the advisor cannot leave the palace"),
            ("d1d5", "the chariot's way is blocked on d2"),
            ("b2b5", "the cannon needs a piece to jump over"),
            ("b2b7", "the cannon can jump only one piece"),
            ("a3a2", "a soldier cannot move backwards"),
            ("a3b3", "a soldier cannot move sideways until it has crossed the river"),
            ("d1e2", "the chariot does not move that way"),
            ("d1d2", "your own piece stands on d2"),
            ("e0e0", "you cannot pass"),
            ("i5i6", "there is no piece on i5"),
            ("b5b4", "the piece on b5 is not yours: it is Red's turn"),
            ("P@e5", "these rules have no drops"),
        ],
    );
}

#[test]
fn a_move_that_exposes_the_general_names_the_danger() {
    assert_refusals(
        Variant::Xiangqi,
        "",
        "3kr4/9/9/9/9/9/9/4N4/9/4K4 w",
        &[
            ("e2g3", "your general would be in check from the chariot on e9"),
            ("e0d0", "the generals would face each other"),
        ],
    );
    assert_refusals(
        Variant::Xiangqi,
        "",
        "3kr4/9/9/9/9/9/9/9/R8/4K4 w",
        &[("a1a2", "your general would still be in check from the chariot on e9")],
    );
}

#[test]
fn asakura_explains_princes_and_drops() {
    assert_refusals(
        Variant::Asakura,
        "",
        "k8/5r3/9/9/4B4/9/9/9/2B6/9[P] w",
        &[
            ("e5e4", "your only prince cannot go home"),
            ("e5f5", "your only prince would be in check from the chariot on f8"),
            ("c1c0", "an elephant on its own side of the river cannot step straight back"),
            ("R@a0", "you have no chariot in hand"),
            ("P@c1", "a drop needs an empty point, and c1 is taken"),
        ],
    );
    assert_refusals(
        Variant::Asakura,
        "cannon=janggi",
        "k8/9/4c4/9/4p4/9/9/n1c1C4/9/8K w",
        &[
            ("e2e3", "the cannon needs a piece to jump over"),
            ("e2a2", "the cannon cannot jump the cannon on c2"),
            ("e2e7", "a cannon cannot capture a cannon"),
        ],
    );
}
