//! JSON, after a first game that settles the format.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chuhe_fuzz::check_file(
    &[br#"{"moves":0}"#, &b"\n"[..], bytes].concat()
));
