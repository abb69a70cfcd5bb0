//! CBF and PFC.

use chuhe_records::limits;

use crate::{assert_problem, clean, move_text};

fn cbf(head: &str, moves: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<ChineseChessRecord Version=\"1.0\"><Head>{head}</Head>\n<MoveList>{moves}</MoveList></ChineseChessRecord>"
    )
}

#[test]
fn cbf_has_fields_and_comments() {
    let head =
        "<Name>A &amp; B</Name><Site /><RedRating>9</RedRating><RecordResult>3</RecordResult>";
    let moves = "<Move value=\"00-00\"><![CDATA[ <go> ]]></Move><Move value=\"77-47\" end=\"1\">中炮</Move>";
    let expected = "[Title \"A & B\"][RedElo \"9\"] {<go>} h2e2 {中炮} 1/2-1/2";
    assert_eq!(clean(cbf(head, moves)), clean(expected));
    assert_eq!(clean(encoding_rs::GBK.encode(&cbf(head, moves)).0), clean(expected));
}

#[test]
fn the_default_child_continues_a_pfc_line() {
    let text = "<n win=\"0-1\" c=\"a < b\" create-time=\"2020\"><n m=\"h2e2\"><n m=\"h9g7\" c=\"x\ny\"/><n m=\"h7e7\" default=\"true\"/></n></n>";
    assert_eq!(move_text(&clean(text)), "{a < b} 1. h2e2 h7e7 (1... h9g7 {x y}) 0-1");
    assert_eq!(clean(text).tags().get("Date"), Some("2020"));
}

#[test]
fn a_long_pfc_game_needs_no_stack() {
    let round = ["h0g2", "h9g7", "g2h0", "g7h9"].map(|mv| format!("<n m=\"{mv}\">")).concat();
    let text =
        format!("<n>{}{}</n>", round.repeat(limits::NESTING), "</n>".repeat(4 * limits::NESTING));
    assert_eq!(clean(text).move_count(), 4 * limits::NESTING);
}

#[test]
fn damage_and_what_is_unknown_are_reported() {
    let first = "<Move value=\"77-47\"/>";
    for (more, message) in [
        ("<Move value=\"7-47\"/>", "error: game 1, ply 2, line 3: `7-47`: not a move"),
        ("<Branch><Move value=\"70-62\"/></Branch>", "warning: game 1, line 3: skipped `Branch`"),
        ("</Head>", "error: game 1, line 3: the XML is broken"),
    ] {
        let text = cbf("", &format!("{first}{more}")) + &cbf("", first);
        assert_problem(text, &["h2e2", "h2e2"], message);
    }
    assert_problem("<n m=\"\"><n m=\"h2e2\">", &["h2e2"], "error: game 1, line 1: the file ends");
    assert_problem("<?xml version=\"1.0\"?><svg>h2e2</svg>", &[], "error: this is an XML document");
}
