//! Reviews in comments: whatever a record holds, a new review keeps its game and is found again.
#![no_main]

use chuhe_annotation::{Finding, Findings, SavedReview};
use chuhe_engine::Score;
use chuhe_engine::review::Standing;
use chuhe_records::{Language, Notation, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(mut record) = Reader::from_bytes(bytes).next().and_then(|entry| entry.record) else {
        return;
    };
    let line: Vec<_> = record.main_moves().collect();
    let standing = Standing::Estimate(Score::Centipawns(0));
    let finding = |&played| Finding { played, standing, verdict: None, better: Vec::new() };
    let moves = line.iter().map(finding).collect();
    let findings = Findings { start: standing, moves, accuracy: [None; 2] };
    findings.write(&mut record, Notation::Iccs, Language::English).expect("the moves are legal");
    assert!(record.main_moves().eq(line.iter().copied()));
    let found = SavedReview::find(&record).map_or(1, |saved| saved.positions.len());
    assert_eq!(found, line.len() + 1);
});
