//! Detection, decoding, PGN, WXF files, move lists and FEN lists.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chuhe_fuzz::check_file(bytes));
