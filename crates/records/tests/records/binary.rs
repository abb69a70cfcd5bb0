//! XQF, CBR and CBL files, built here byte by byte from the formats' descriptions.

use std::io::Write;

use chuhe_records::{Format, Notation};
use flate2::write::ZlibEncoder;

use crate::{assert_problem, clean, entries, move_text, outcome, written};

const GAME: &str = "[Red \"张三\"]\n{开局} 1. h2e2 {中炮} (1. c3c4) h9g7 1-0";
const ENDING: &str = "3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1";

/// Turns a version 10 file into a later one.
fn scrambled(plain: &[u8], version: u8) -> Vec<u8> {
    let (mask, or_bytes, seeds) = (0xAB, [0x11, 0x22, 0x44, 0x88], [0x50, 0xE1, 0x9D, 0x32]);
    let f = |seed: u8| 54 * u32::from(seed).pow(2) + 221;
    let piece_key = f(seeds[1]) * u32::from(seeds[1]) % 256;
    let from_key = f(seeds[2]) * piece_key % 256;
    let to_key = f(seeds[3]) * from_key % 256;
    let comment_key = (256 * u32::from(seeds[0]) + u32::from(seeds[1])) % 32000 + 767;

    let mut file = plain[..1024].to_vec();
    (file[2], file[3]) = (version, mask);
    file[8..16].copy_from_slice(&[or_bytes, seeds].concat());
    for i in 0..32 {
        let slot = if version >= 12 { (i + piece_key as usize + 1) % 32 } else { i };
        file[16 + i] = plain[16 + slot].wrapping_add(piece_key as u8);
    }
    let mut nodes = &plain[1024..];
    while let Some((&[from, to, flags, _, length, ..], rest)) = nodes.split_first_chunk::<8>() {
        let flags = flags & 0x80 | (flags & 1) << 6 | u8::from(length > 0) << 5 | 0x15;
        file.extend([from.wrapping_add(from_key as u8), to.wrapping_add(to_key as u8), flags, 9]);
        file.extend(
            (length > 0).then(|| (u32::from(length) + comment_key).to_le_bytes()).iter().flatten(),
        );
        file.extend(&rest[..length.into()]);
        nodes = &rest[length.into()..];
    }
    for (at, byte) in file.iter_mut().enumerate().skip(1024) {
        let key = b"[(C) Copyright Mr. Dong Shiwei.]"[at % 32]
            & (seeds[at % 4] & mask | or_bytes[at % 4]);
        *byte = byte.wrapping_add(key);
    }
    file
}

fn xqf(text: &str) -> Vec<u8> {
    written(&clean(text), Format::Xqf, Notation::Iccs).0
}

#[test]
fn xqf_is_laid_out_as_described() {
    let file = xqf("h2e2 0-1");
    assert_eq!((&file[..3], file[51]), (&b"XQ\x0A"[..], 2));
    assert_eq!(file[16..32], [80, 70, 60, 50, 40, 30, 20, 10, 0, 72, 12, 83, 63, 43, 23, 3]);
    assert_eq!(file[1024..], [24, 32, 0xF0, 0, 0, 0, 0, 0, 72 + 24, 42 + 32, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn every_xqf_version_reads_alike() {
    for version in [11, 12, 13, 15, 16, 18] {
        assert_eq!(clean(scrambled(&xqf(GAME), version)), clean(GAME));
    }
}

#[test]
fn an_xqf_field_is_clamped_to_its_room_and_to_whole_characters() {
    let mut file = xqf("h2e2");
    file[304] = 200;
    file[305..320].copy_from_slice(&encoding_rs::GBK.encode("一二三四五六七八").0[..15]);
    assert_eq!(clean(file).tags().get("Red"), Some("一二三四五六七"));
}

#[test]
fn a_short_xqf_file_keeps_the_moves_that_it_has() {
    let file = xqf("h2e2 h9g7");
    assert_problem(&file[..1043], &["h2e2"], "error: game 1, ply 2: the file ends");
    assert_problem(&file[..500], &[], "error: game 1: the file ends");
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Two generals; Red's steps to `e1` (or `f0`), and Black's to `d8`.
fn cbr(version: u8, title: &str) -> Vec<u8> {
    let (title_at, result_at, block) =
        if version == 1 { (52, 1820, 1856) } else { (180, 2076, 2112) };
    let point = |x: u8, row: u8| if version == 1 { 16 * x + row } else { 9 * row + x };
    let mut file = b"CCBridge Record\0".to_vec();
    file.resize(block + 102, 0);
    let title = utf16(&format!("{title}\0junk"));
    file[title_at..][..title.len()].copy_from_slice(&title);
    (file[19], file[result_at], file[block], file[block + 4]) = (version, 3, 1, 1);
    (file[block + 8 + 3], file[block + 8 + 85]) = (0x25, 0x15);
    file.extend([0, 0, 0, 0, 2 | 4, 0, point(4, 9), point(4, 8), 2, 0, 0, 0]);
    file.extend(utf16("好"));
    file.extend([1, 0, point(3, 0), point(3, 1), 1, 0, point(4, 9), point(5, 9)]);
    file
}

#[test]
fn both_cbr_versions_read_alike() {
    for version in [1, 2] {
        let record = clean(cbr(version, "残局"));
        assert_eq!(
            record,
            clean(format!("[Title \"残局\"][FEN \"{ENDING}\"] e0e1 {{好}} (e0f0) d9d8 1/2-1/2"))
        );
    }
}

#[test]
fn a_library_steps_over_deleted_and_broken_records() {
    let records = [
        (7, cbr(2, "a")),
        (5, cbr(2, "deleted")),
        (7, b"broken".repeat(9)),
        (7, cbr(1, "b")),
        (0, vec![]),
    ];
    let mut file = b"CCBridgeLibrary\0".to_vec();
    file.resize(66624 + 276 * records.len(), 0);
    file[60] = records.len() as u8;
    for (index, (state, mut record)) in records.into_iter().enumerate() {
        let blocks = if state == 0 { 0 } else { index + 1 };
        (file[66624 + 276 * index], file[66624 + 276 * index + 8]) = (state, blocks as u8);
        record.resize(4096 * blocks, 0);
        file.extend(record);
    }
    assert_problem(&file, &["e0e1 d9d8"; 2], "error: game 2: the library's index points");
    assert_eq!(entries(&file)[2].record.as_ref().unwrap().tags().get("Title"), Some("b"));
    assert_problem(&file[..file.len() - 8 * 4096], &["e0e1 d9d8"], "error: game 2: the file ends");
}

/// A library of CCBridge 2 that announces `count` games, and then has `games`.
pub fn old_library(count: u32, games: &[u8]) -> Vec<u8> {
    let body = [&[0; 5 * 4 + 38][..], &count.to_le_bytes(), &[0; 4], games].concat();
    let header = [&b"CCBridge\x15\0\0\0\0\0\0\0"[..], &(body.len() as u32).to_le_bytes()].concat();
    let mut file = ZlibEncoder::new(header, flate2::Compression::fast());
    file.write_all(&body).unwrap();
    file.finish().unwrap()
}

#[test]
fn an_old_library_has_numbered_moves_and_a_line_for_each_comment() {
    let text = |text: &str| [&(text.len() as u32).to_le_bytes(), text.as_bytes()].concat();
    let mut game = vec![0; 32 + 4];
    (game[4], game[20]) = (0x5A, 0x41);
    game.extend([text("cup"), vec![1, 0, 0, 0]].concat());
    game.extend(["title", "", "", "", "", "red", "black"].map(text).concat());
    game.extend([2, 0, 0, 0]);
    game.extend(["", "", "", "", "one||two"].map(text).concat());
    game.extend([&[1][..], &[0; 38], &[3, 0, 0, 0]].concat());
    game.extend(
        [[1, 0, 0x49, 0x48, 0, 0], [2, 0, 0x30, 0x31, 0, 0], [1, 0, 0x49, 0x59, 0, 0]].concat(),
    );
    game.extend(b"\r\nreply\r\n\r\n");
    let game = [&(game.len() as u32 + 4).to_le_bytes()[..], &game].concat();

    let record = clean(old_library(1, &game));
    assert_eq!(move_text(&record), "{one two} 1. e0e1 (1. e0f0) 1... d9d8 {reply} 0-1");
    assert_eq!(
        (record.tags().get("Event"), record.tags().get("Black")),
        (Some("cup"), Some("black"))
    );
    assert_eq!(outcome(old_library(2, &game.repeat(2))).0.len(), 2);
    assert_problem(old_library(3, &game), &["e0e1 d9d8"], "error: game 2: the file ends");
}
