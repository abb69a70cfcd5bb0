//! What is written reads back, or its loss is reported.

use chuhe_records::{Encoding, Format, Loss, Notation, Record, WriteError, Writer};
use chuhe_rules::{RuleSet, Variant};
use fastrand::Rng;
use proptest::prelude::*;

use crate::{assert_round_trip, clean, entries, random, written};

proptest! {
    #![proptest_config(random::config(150))]

    #[test]
    fn every_format_keeps_a_record_or_reports_the_loss(seed: u64) {
        let record = random::record(&mut Rng::with_seed(seed));
        for &notation in Notation::ALL {
            assert_round_trip(&record, Format::Pgn, notation);
        }
        if record.rule_set().variant() == Variant::Xiangqi {
            assert_round_trip(&record, Format::Xqf, Notation::Iccs);
            assert_round_trip(&record, Format::DhtmlXq, Notation::Iccs);
        }
        assert_round_trip(&record, Format::Json, Notation::Iccs);
    }

    #[test]
    fn games_written_to_one_file_stay_apart(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let format = *rng.choice(&[Format::Pgn, Format::DhtmlXq, Format::Json]).unwrap();
        let mut writer = Writer::new(Vec::new(), format);
        let records = (0..4).map(|_| random::record(rng));
        let kept: Vec<_> = records.filter(|record| writer.write(record).is_ok()).map(|record| record.move_count()).collect();
        let read = entries(writer.into_inner()).into_iter().flat_map(|entry| entry.record);
        prop_assert_eq!(read.map(|record| record.move_count()).collect::<Vec<_>>(), kept);
    }
}

const ANNOTATED: &str = r#"[Game "Chinese Chess"]
[Event "A \"quoted\" cup"]
[Result "0-1"]
[Variant "xiangqi"]
[SetUp "1"]
[FEN "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 7"]
[Format "WXF"]

{Before} 7... H8+7 $1 {Solid} ({Or} 7... C8=5 8. H2+3 (8. R1+1)) (7... H2+3)
8. H2+3 0-1
"#;

#[test]
fn pgn_is_written_in_its_standard_form() {
    assert_eq!(clean(ANNOTATED).to_pgn(Notation::Wxf), ANNOTATED);
}

#[test]
fn each_format_names_what_it_loses() {
    let mut record = clean(ANNOTATED);
    record.tags_mut().set("Round", "3");
    record.tags_mut().set("Red", "一二三四五六七八");
    let losses = |format| written(&record, format, Notation::Iccs).1;
    assert_eq!(losses(Format::Pgn), []);
    assert_eq!(losses(Format::Json), []);
    assert_eq!(losses(Format::DhtmlXq), [Loss::Annotations, Loss::LeadIns]);
    let [round, red] = [Loss::Tag("Round".into()), Loss::TagValue("Red".into())];
    assert_eq!(losses(Format::Xqf), [Loss::Counters, round, red, Loss::Annotations, Loss::LeadIns]);
    assert_eq!(
        clean(written(&record, Format::Xqf, Notation::Iccs).0).tags().get("Red"),
        Some("一二三四五六七")
    );
}

#[test]
fn old_encodings_are_written_and_what_they_lack_is_reported() {
    let record = clean("[Red \"刘\"]\n1. 炮二平五 马８进７");
    let write = |encoding| {
        let mut writer =
            Writer::new(Vec::new(), Format::Pgn).notation(Notation::Chinese).encoding(encoding);
        (writer.write(&record).unwrap(), writer.into_inner())
    };
    let (losses, gbk) = write(Encoding::Gbk);
    assert_eq!((losses, clean(&gbk)), (vec![], record.clone()));
    assert!(encoding_rs::GBK.decode(&gbk).0.contains("\r\n1. 炮二平五 马８进７ *\r\n"));
    let (losses, big5) = write(Encoding::Big5);
    assert_eq!(losses, [Loss::Characters { encoding: Encoding::Big5, first: '刘' }]);
    assert!(encoding_rs::BIG5.decode(&big5).0.contains("馬８進７"));
}

#[test]
fn a_game_that_a_format_cannot_hold_is_refused_whole() {
    let mut writer = Writer::new(Vec::new(), Format::Xqf);
    let asakura = Record::new(RuleSet::new(Variant::Asakura).start());
    assert!(matches!(writer.write(&asakura), Err(WriteError::Variant { .. })));
    writer.write(&clean("h2e2")).unwrap();
    assert!(matches!(writer.write(&clean("b2e2")), Err(WriteError::OneGameOnly(_))));
    assert_eq!(clean(writer.into_inner()), clean("h2e2"));
}
