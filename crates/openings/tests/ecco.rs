//! Codes from moves, and as text.

use chuhe_openings::{Ecco, EccoRange};
use chuhe_records::Record;
use chuhe_rules::{Point, RuleSet, Variant};

fn record(moves: &str) -> Record {
    moves.parse().unwrap()
}

const EXCHANGE: &str = "1. C2=5 H8+7 2. H2+3 R9=8 3. R1=2 H2+3 4. P7+1 P7+1 5. R2+6 C8=9 \
    6. R2=3 C9-1 7. H8+7 A4+5 8. C8=9 R1=2 9. R9=8 C9=7";

#[test]
fn openings_and_their_mirror_images_have_one_code() {
    for (moves, code) in [
        ("1. K5+1", "A00"),
        ("1. P5+1 C8=5", "A00"),
        ("1. A4+5", "A01"),
        ("1. P1+1", "A08"),
        ("1. E3+5 E7+5", "A11"),
        ("1. E3+5 E3+5", "A12"),
        ("1. H2+3 P7+1 2. P7+1", "A45"),
        ("1. C2=5 H2+3 2. H2+3 C8=6 3. R1=2 H8+7 4. C8=6", "B40"),
        ("1. C2=5 H8+7 2. P3+1 R9=8 3. H2+3 C8=9 4. H8+7 H2+3 5. P7+1", "B25"),
        ("1. C2=5 H2+3 2. H2+3 H8+7", "C00"),
        (EXCHANGE, "C45"),
        ("1. C2=5 C8=5 2. H2+3 H8+7 3. R1=2 R9+1", "D20"),
        ("1. C2=5 C2=5", "D50"),
        ("1. P7+1 C2=3 2. C2=5 E3+5 3. H2+3 P3+1 4. R1=2 P3+1", "E31"),
        ("1. P7+1 P7+1 2. H8+7 H8+7", "E42"),
        ("1. P7+1 H8+7 2. H8+7 P7+1", "E42"),
    ] {
        let record = record(moves);
        let mirrored = record.main_moves().map(|mv| mv.map_points(Point::mirrored));
        assert_eq!(Ecco::of_record(&record), code.parse().ok(), "{moves}");
        assert_eq!(Ecco::of(record.start(), mirrored), code.parse().ok(), "{moves}, mirrored");
    }
}

#[test]
fn an_unfinished_opening_has_the_code_that_fits_so_far() {
    let record = record(EXCHANGE);
    let after = |plies| Ecco::of(record.start(), record.main_moves().take(plies));
    let mut codes: Vec<_> = (1..=18).map(|plies| after(plies).unwrap().to_string()).collect();
    codes.dedup();
    assert_eq!(codes, ["B00", "B05", "C00", "C30", "C40", "C41", "C42", "C43", "C45"]);
    assert_eq!(after(0), None);
}

#[test]
fn only_legal_xiangqi_from_its_start_has_a_code() {
    let line = |text: &str| text.split(' ').map(|mv| mv.parse().unwrap()).collect::<Vec<_>>();
    let usual = RuleSet::default();
    let odds = usual.parse_fen("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w");
    assert_eq!(Ecco::of(&odds.unwrap(), line("h2e2")), None);
    assert_eq!(
        Ecco::of(&RuleSet::parse(Variant::Asakura, "").unwrap().start(), line("h2e2")),
        None
    );
    assert_eq!(Ecco::of(&usual.start(), line("h2e2 h2e2 h7e7")), "B00".parse().ok());
}

#[test]
fn ranges_are_read_as_people_type_them() {
    for (text, span) in [
        ("c", "C00-C99"),
        ("C4", "C40-C49"),
        (" c45 ", "C45-C45"),
        ("B30 - B56", "B30-B56"),
        ("A–B", "A00-B99"),
    ] {
        assert_eq!(text.parse::<EccoRange>().unwrap().to_string(), span);
    }
    for text in ["", "-", "F00", "C456", "C49-C00", "C4x", "中炮", "45"] {
        assert!(text.parse::<EccoRange>().is_err(), "{text}");
    }
}
