//! The old CBL: the input is what the zlib stream inflates to.
#![no_main]

use std::io::Write;

use chuhe_fuzz::{check_file, padded};
use flate2::Compression;
use flate2::write::ZlibEncoder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut file = ZlibEncoder::new(padded(b"CCBridge\x15", 20), Compression::none());
    file.write_all(bytes).unwrap();
    check_file(&file.finish().unwrap());
});
