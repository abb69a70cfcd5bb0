//! DhtmlXQ.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chuhe_fuzz::check_file(&[b"[DhtmlXQ]", bytes].concat()));
