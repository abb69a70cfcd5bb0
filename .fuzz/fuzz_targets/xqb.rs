//! Opening books: whatever a file holds, it is refused or gives legal moves.
#![no_main]

use chuhe_openings::{BookFile, BookMove};
use chuhe_rules::{Position, RuleSet};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(book) = BookFile::from_bytes(bytes) else { return };
    let mut position = RuleSet::default().start();
    for seed in 0..20 {
        let moves = book.moves(&position).unwrap_or_default();
        let Some(mv) = BookMove::choose(&moves, seed) else { return };
        position.play(mv).expect("a book's move is legal");
    }
});
