//! Files of endgame tables: whatever one holds, it is refused, made again, or read with no panic.
#![no_main]

use chuhe_rules::Xiangqi;
use chuhe_rules::referee::Game;
use chuhe_tables::{Shelf, Tables};

struct OneFile(Vec<u8>);

impl Shelf for OneFile {
    fn has(&self, _: &str) -> bool {
        true
    }

    fn read(&self, _: &str) -> std::io::Result<Vec<u8>> {
        Ok(self.0.clone())
    }

    fn write(&self, _: &str, _: &[u8]) -> std::io::Result<()> {
        Ok(())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With the right checksum, so that the rest is reached.
    let body = &bytes[..bytes.len().saturating_sub(4)];
    let file = [body, &crc32fast::hash(body).to_le_bytes()].concat();
    let position: Xiangqi = "9/4k4/9/9/9/9/2N6/9/9/3K5 w".parse().expect("a position");
    if let Ok(probe) = Tables::on_shelf(OneFile(file)).make(&position, 1, |_| false) {
        probe.ending(&Game::from_position(position)).expect("a table has every position");
    }
});
