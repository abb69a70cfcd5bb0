//! CBR.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chuhe_fuzz::check_file(
    &[b"CCBridge Record\0", bytes.get(16..).unwrap_or_default()].concat()
));
