//! Janggi: its notations, and `.gib` files.

use chuhe_records::{Encoding, Format, Notation, Reader, WriteError, Writer};
use chuhe_rules::referee::GameResult;
use chuhe_rules::{Position, RuleSet, Side, Variant};

use crate::{assert_problem, clean, main_line, outcome};

const GIB: &str = "[대회명 \"친선\"]\r\n[초대국자 \"갑\"]\r\n[초차림 \"상마상마\"]\r\n[한차림 \"상마상마\"]\r\n[대국결과 \"한 시간승\"]\r\n\r\n\
    1. 79楚卒78 2. 12漢象44 {좋은 수} 3. 한수쉼 4. 19漢車29\r\n";

#[track_caller]
fn assert_texts(fen: &str, mv: &str, korean: &str, algebraic: &str, also_read: &[&str]) {
    let rules = RuleSet::new(Variant::Janggi);
    let position = if fen.is_empty() { rules.start() } else { rules.parse_fen(fen).unwrap() };
    let mv = mv.parse().unwrap();
    assert_eq!(Notation::Korean.write(&position, mv), korean);
    assert_eq!(Notation::Algebraic.write(&position, mv), algebraic);
    assert_eq!(Notation::Chinese.write(&position, mv), algebraic);
    for text in [korean, algebraic].iter().chain(also_read) {
        assert_eq!(Notation::read(&position, text), Ok(mv), "{text}");
    }
}

#[test]
fn moves_passes_and_palace_diagonals_have_their_texts() {
    assert_texts("", "i3h3", "79졸78", "ih3", &["79卒78", "79楚卒78", "７９졸７８", "P79-78"]);
    assert_texts("", "b0c2", "02마83", "Hc2", &["H02-83"]);
    assert_texts("", "e1e1", "한수쉼", "Ke1", &["e1e1", "K95-95", "@@@@"]);
    let palace = "5k3/3Pa4/3P5/9/9/9/9/9/9/3K5 w";
    assert_texts(palace, "d7e8", "34졸25사장군", "d7xe8#", &["34楚卒25士장군", "34졸25"]);
    assert_texts(palace, "d8e8", "24졸25사장군", "d8xe8#", &[]);
}

#[test]
fn a_pass_is_shown_as_a_word_that_reads_back() {
    let (start, pass) = (RuleSet::new(Variant::Janggi).start(), "e1e1".parse().unwrap());
    for &notation in Notation::ALL {
        let text = notation.show(&start, pass);
        assert!(["pass", "한수쉼"].contains(&&*text));
        assert_eq!(Notation::read(&start, &text), Ok(pass));
    }
}

#[test]
fn a_gib_file_reads_in_either_encoding() {
    let record = clean(GIB);
    assert_eq!(
        record.start().fen(),
        "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w - - 0 1"
    );
    assert_eq!(main_line(&record), "i3h3 b9d6 e1e1 i9i8");
    assert_eq!(
        (record.rule_set().variant(), record.result()),
        (Variant::Janggi, Some(GameResult::BlackWins))
    );
    let expected =
        [("Event", "친선"), ("Red", "갑"), ("Result", "0-1"), ("ResultText", "한 시간승")];
    assert_eq!(record.tags().iter().collect::<Vec<_>>(), expected);
    assert_eq!(clean(encoding_rs::EUC_KR.encode(GIB).0), record);
    assert_eq!(outcome(GIB.repeat(3) + "\x1A").0.len(), 3);
}

#[test]
fn a_gib_file_may_give_a_whole_board() {
    let record = clean("[판 \"차2장/////////3士將 한 접장기\"]\n1. 15漢將25");
    assert_eq!(record.start().board().to_string(), "3ak4/9/9/9/9/9/9/9/9/R2K5");
    assert_eq!(record.start().turn(), Side::Black);
}

#[test]
fn korean_moves_or_a_tag_show_the_game() {
    for text in ["1. 79졸78 2. 41병42", "[Variant \"Janggi\"] 1. Pih4 Pab7"] {
        assert!(outcome(text).0[0].starts_with("i3h3 a6b6"), "{text}");
    }
    assert_eq!(
        clean("[Variant \"janggimodern\"] i3h3").rule_set().changed_switches(),
        "bikjang=off,repetition=kakao,limit=100"
    );
    assert_eq!(
        clean("[Variant \"janggitraditional\"] i3h3").rule_set().changed_switches(),
        "scoring=traditional"
    );
}

#[test]
fn a_gib_game_that_ignores_bikjang_was_played_without_it() {
    let moves = "1. 75졸74 2. 45병44 3. 79졸78";
    assert_eq!(clean(moves).rule_set().changed_switches(), "bikjang=off");
    assert_eq!(clean(GIB).rule_set().changed_switches(), "");
    assert_problem(format!("[Variant \"janggi\"] {moves}"), &["e3d3 e6d6"], "error: game 1, ply 3");
}

#[test]
fn damage_is_told_in_janggis_words() {
    assert_problem(
        GIB.replace("12漢象", "12漢馬"),
        &["i3h3"],
        "error: game 1, ply 2, line 7: `12漢馬44`: no piece",
    );
    assert_problem(
        GIB.replace("상마상마", "마마마마"),
        &[],
        "error: game 1, ply 0: bad start: `마마마마`",
    );
    assert!(outcome("1. 79졸78 2. 71졸72").1[0].contains("it is Han's turn"));
}

#[test]
fn formats_and_encodings_that_cannot_hold_janggi_refuse_it() {
    let write = |format, encoding| {
        let mut writer =
            Writer::new(Vec::new(), format).notation(Notation::Korean).encoding(encoding);
        writer.write(&clean(GIB)).map(|losses| (losses, writer.into_inner()))
    };
    assert!(matches!(write(Format::Xqf, Encoding::Utf8), Err(WriteError::Variant { .. })));
    assert!(matches!(write(Format::DhtmlXq, Encoding::Utf8), Err(WriteError::Variant { .. })));
    assert!(matches!(write(Format::Pgn, Encoding::Gbk), Err(WriteError::Notation { .. })));
    let (losses, file) = write(Format::Pgn, Encoding::Cp949).unwrap();
    assert_eq!((losses, clean(file)), (vec![], clean(GIB)));
}

#[test]
fn a_problem_names_the_sides_cho_and_han_and_leaves_quoted_text_alone() {
    let tags = "[Variant \"janggi\"]\n[Red \"Blackwell\"]\n[Red \"Redfern\"]\n";
    let file = format!("{tags}\n1. a3a4 a4a5");
    let entry = Reader::from_bytes(file.as_bytes()).next().unwrap();
    let said: Vec<_> = entry.problems.iter().map(ToString::to_string).collect();
    let said = said.join("\n");
    assert!(said.contains("the tag Red is given twice; dropped `Blackwell`"), "{said}");
    assert!(said.contains("it is Han's turn"), "{said}");
}
