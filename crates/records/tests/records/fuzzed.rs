//! What fuzzing has found.

use chuhe_records::{Format, Notation};

use crate::{assert_round_trip, clean};

#[test]
fn control_characters_in_a_tag_do_not_make_a_file_binary() {
    let mut record = clean("h2e2");
    record.tags_mut().set("Event", "\x01\x0E".repeat(30));
    for &format in Format::ALL {
        assert_round_trip(&record, format, Notation::Iccs);
    }
}

#[test]
fn every_format_gives_tags_their_usual_names() {
    let json = r#"{"tags":{"White":"x"},"moves":[]}"#;
    for text in ["[White \"x\"]", "[DhtmlXQ_white]x[/DhtmlXQ_white]", json] {
        assert_eq!(clean(text).tags().get("Red"), Some("x"));
    }
}

#[test]
fn a_second_result_under_another_name_survives_every_format() {
    let record = clean("[Result \"1-0\"]\n[结果 \"超时\"]\n\n1. h2e2");
    assert_eq!(record.tags().get("结果"), Some("超时"));
    for &format in Format::ALL {
        assert_round_trip(&record, format, Notation::Iccs);
    }
}

#[test]
fn a_tag_named_like_a_field_of_dhtmlxq_is_a_tag() {
    assert_eq!(
        clean("[Red \"a\"]\n[DhtmlXQ_title \"b\"]\nh2e2").tags().get("DhtmlXQ_title"),
        Some("b")
    );
}
