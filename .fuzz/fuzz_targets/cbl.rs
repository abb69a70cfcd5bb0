//! CBL: the input is the start of each of three index entries, then the blocks.
#![no_main]

use chuhe_fuzz::{check_file, padded};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((index, blocks)) = bytes.split_at_checked(3 * 12) else { return };
    let mut file = padded(b"CCBridgeLibrary\0", 66624);
    file[60] = 3;
    file.extend(index.chunks(12).flat_map(|entry| padded(entry, 276)));
    file.extend(blocks);
    check_file(&file);
});
