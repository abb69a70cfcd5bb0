//! CBF and PFC.
#![no_main]

const STARTS: [&str; 3] = ["<ChineseChessRecord><Head>", "<ChineseChessRecord><MoveList>", "<n "];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in STARTS {
        chuhe_fuzz::check_file(&[start.as_bytes(), bytes].concat());
    }
});
