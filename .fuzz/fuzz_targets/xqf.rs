//! XQF.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chuhe_fuzz::check_file(
    &[b"XQ", bytes.get(2..).unwrap_or_default()].concat()
));
