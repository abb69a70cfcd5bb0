//! Janggi's `.gib` files.
#![no_main]

/// Tags that make a game janggi. Those left open take their value from the input.
const STARTS: [&str; 3] = ["[초차림 \"마상상마\"]\n", "[한차림 \"", "[판 \""];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in STARTS {
        chuhe_fuzz::check_file(&[start.as_bytes(), bytes].concat());
    }
});
