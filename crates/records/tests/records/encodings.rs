//! The same text, however it was saved.

use chuhe_records::{Encoding, Reader};
use encoding_rs::{BIG5, GBK, WINDOWS_1252};

use crate::{clean, entries};

/// In Big5, the second bytes of 許 and 功 are backslashes, and that of 因 is a bracket.
const GAME: &str = "[Red \"許\"]\n[Black \"成功\"]\n1. 炮二平五 {因\n此} 馬８進７\n";

fn encoded(encoding: &'static encoding_rs::Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text).0.into_owned()
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let expected = clean(GAME);
    for line_end in ["\n", "\r\n", "\r"] {
        let text = GAME.replace('\n', line_end);
        let marked = format!("\u{FEFF}{text}");
        let mut files =
            vec![marked.clone().into_bytes(), encoded(GBK, &text), encoded(BIG5, &text)];
        for text in [&text, &marked] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for file in files {
            assert_eq!(clean(file), expected);
        }
    }
}

#[test]
fn tags_alone_show_the_encoding() {
    for (encoding, name) in [
        (GBK, "北京王天一"),
        (GBK, "胡榮華"),
        (BIG5, "台北吳貴臨"),
        (BIG5, "呂欽"),
        (WINDOWS_1252, "José Müller"),
    ] {
        let record = clean(encoded(encoding, &format!("[Red \"{name}\"]\n1. h2e2")));
        assert_eq!(record.tags().get("Red"), Some(name));
    }
}

#[test]
fn files_joined_end_to_end_keep_their_own_encodings() {
    let plain = "[Red \"a\"]\n1. h2e2 *\n".repeat(5000).into_bytes();
    let file = [
        plain,
        encoded(GBK, GAME),
        encoded(BIG5, GAME),
        format!("\u{FEFF}{GAME}").into_bytes(),
        encoded(GBK, GAME),
    ]
    .concat();
    let records: Vec<_> =
        entries(file).into_iter().skip(5000).map(|entry| entry.into_record().unwrap()).collect();
    assert_eq!(records, vec![clean(GAME); 4]);
}

#[test]
fn a_line_longer_than_any_buffer_is_not_cut_within_a_character() {
    let comment = "退一步海闊天空".repeat(40_000);
    let text = format!("炮二平五 {{{comment}}} 馬８進７");
    for file in [text.clone().into_bytes(), encoded(BIG5, &text), encoded(GBK, &text)] {
        let record = clean(file);
        assert!(record.notes(record.main_line().next().unwrap()).comment == comment);
    }
}

#[test]
fn a_bad_byte_is_replaced() {
    let file = [b"[Site \"\xFF\"]\n", GAME.as_bytes()].concat();
    assert_eq!(clean(file).tags().get("Site"), Some("\u{FFFD}"));
}

#[test]
fn the_encoding_can_be_stated() {
    let file = encoded(BIG5, "[Red \"鷓鴣\"] h2e2");
    let entry = Reader::from_bytes(&file).encoding(Encoding::Big5).next().unwrap();
    assert_eq!(entry.record.unwrap().tags().get("Red"), Some("鷓鴣"));
}
