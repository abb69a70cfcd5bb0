//! What must hold for whatever a reader makes of any bytes.

use chuhe_records::{Format, Notation, Reader, Record, Writer};
use chuhe_rules::Position;

/// Every move read is legal, and every game reads back from every format that takes it.
pub fn check_file(bytes: &[u8]) {
    for entry in Reader::from_bytes(bytes).take(8) {
        for problem in &entry.problems {
            assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
        }
        let Some(record) = entry.record else {
            assert!(!entry.problems.is_empty());
            continue;
        };
        record.visit(|_, position, mv| assert!(position.is_legal(mv)));
        let notation = Notation::ALL[bytes.len() % Notation::ALL.len()];
        for &format in Format::ALL {
            check_round_trip(&record, format, notation);
        }
    }
}

fn check_round_trip(record: &Record, format: Format, notation: Notation) {
    let mut writer = Writer::new(Vec::new(), format).notation(notation);
    let Ok(losses) = writer.write(record) else { return };
    let bytes = writer.into_inner();
    let text = String::from_utf8_lossy(&bytes);
    let entries: Vec<_> = Reader::from_bytes(&bytes).collect();
    assert!(entries.len() == 1 && entries[0].problems.is_empty(), "{entries:?}\n{text}");
    let mut copy = entries[0].record.clone().expect("a game without problems has a record");
    let moves =
        |record: &Record| record.nodes().map(|node| record.move_at(node)).collect::<Vec<_>>();
    assert_eq!(moves(&copy), moves(record), "{text}");
    if losses.is_empty() {
        // An empty field and an empty tag are the same to the formats that have fields.
        for (name, value) in record.tags().iter().filter(|(_, value)| value.is_empty()) {
            copy.tags_mut().set(name, value);
        }
        assert!(copy == *record, "{format}: {:?}\n{:?}\n{text}", record.tags(), copy.tags());
    }
}

/// `bytes` padded with zeros to at least `length`.
pub fn padded(bytes: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes.resize(length.max(bytes.len()), 0);
    bytes
}
