//! The same text, however it was saved.

use chuhe_records::{Charset, Encoding, Flaw, Reader};
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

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
        (SHIFT_JIS, "山田太郎"),
        (EUC_KR, "김철수"),
        (WINDOWS_1251, "Иван Петров"),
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
fn joined_files_are_told_apart_by_their_names_alone() {
    let players =
        [(SHIFT_JIS, "山田太郎"), (EUC_KR, "김철수"), (GBK, "北京王天一"), (BIG5, "台北吳貴臨")];
    let game = |&(encoding, name)| encoded(encoding, &format!("[Red \"{name}\"]\n1. h2e2 *\n"));
    let entries = entries(players.iter().flat_map(game).collect::<Vec<_>>());
    let names =
        entries.iter().map(|entry| entry.record.as_ref().unwrap().tags().get("Red").unwrap());
    assert_eq!(Vec::from_iter(names), players.map(|player| player.1));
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
fn a_bad_byte_is_reported_and_spoils_nothing_else() {
    for game in [GAME.as_bytes().to_vec(), encoded(GBK, GAME), encoded(BIG5, GAME)] {
        let entry = entries([b"[Site \"\xFF\"]\n", &*game].concat()).remove(0);
        assert_eq!(entry.problems.len(), 1);
        assert_eq!(entry.problems[0].cause, Flaw::BadBytes.into());
        let mut record = entry.record.unwrap();
        assert_eq!(record.tags_mut().remove("Site").as_deref(), Some("\u{FFFD}"));
        assert_eq!(record, clean(GAME));
    }
}

#[test]
fn any_label_names_an_encoding() {
    for label in ["shift_jis", "Shift-JIS", "sjis", "cp932", "windows-31j"] {
        let file = encoded(SHIFT_JIS, "[Red \"龍\"] h2e2");
        let entry = Reader::from_bytes(&file).charset(label.parse().unwrap()).next().unwrap();
        assert_eq!(entry.record.unwrap().tags().get("Red"), Some("龍"), "{label}");
    }
    let file = encoded(encoding_rs::ISO_2022_JP, "[Red \"山田\"] h2e2");
    let entry = Reader::from_bytes(&file).charset("iso-2022-jp".parse().unwrap()).next().unwrap();
    assert_eq!(entry.record.unwrap().tags().get("Red"), Some("山田"));
    assert!(
        ["cp949", "cp1258", "latin-1", "utf-16be"].iter().all(|l| l.parse::<Charset>().is_ok())
    );
    assert!("klingon".parse::<Charset>().is_err());
}

#[test]
fn the_encoding_can_be_stated() {
    let file = encoded(BIG5, "[Red \"鷓鴣\"] h2e2");
    let entry = Reader::from_bytes(&file).encoding(Encoding::Big5).next().unwrap();
    assert_eq!(entry.record.unwrap().tags().get("Red"), Some("鷓鴣"));
}
