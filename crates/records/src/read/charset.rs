//! Which encoding a text is in.

use std::collections::HashMap;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::notation::{Cursor, Pattern};

/// How much of a file, and of one game in it, the detector is shown.
const FILE_SAMPLE: usize = 16 << 10;
const GAME_SAMPLE: usize = 256;
/// Enough for a game's tags and first moves.
const GLANCE_BYTES: usize = 1024;
/// With fewer bytes outside ASCII, a guess at one game is weaker than the guess at its file.
const TELLING_BYTES: usize = 64;

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A sample may end within a character.
    detector.feed(bytes, false);
    detector.guess(None, Utf8Detection::Allow)
}

/// The likeliest encoding of a file that begins with `bytes`.
pub(super) fn of_file(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() { UTF_8 } else { guess(bytes, FILE_SAMPLE) }
}

fn guess(bytes: &[u8], most: usize) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().take(most).copied().collect();
    let whole = detect(&sample);
    if !whole.is_single_byte() {
        return whole;
    }
    // One damaged character rules out its encoding, so each line is asked alone.
    let mut shares = HashMap::new();
    for line in sample.split_inclusive(|&byte| byte == b'\n') {
        *shares.entry(detect(line)).or_insert(0) += high_bytes(line);
    }
    let held = shares.into_iter().filter(|(encoding, _)| !encoding.is_single_byte());
    let most_held = held.max_by_key(|&(encoding, share)| (share, encoding.name()));
    most_held.filter(|&(_, share)| 3 * share > high_bytes(&sample)).map_or(whole, |held| held.0)
}

/// The encoding of each game in a part of a file that has so far been in `usual`. Files are often
/// joined end to end, whatever the encoding of each.
pub(super) fn of_games(games: &[&[u8]], mut usual: &'static Encoding) -> Vec<&'static Encoding> {
    let own = |game: &&[u8]| match game.is_ascii() {
        true => None,
        false if shows_move(game, usual) => Some(usual),
        false => Some(guess(game, GAME_SAMPLE)),
    };
    let guesses: Vec<_> = games.iter().map(own).collect();
    // One guess in some fifty at a few names is wrong, so a lone dissenter needs more to show.
    let telling: Vec<&Encoding> = guesses.iter().copied().flatten().collect();
    let changes = telling.windows(2).filter(|two| two[0] != two[1]).count();
    let is_mixed = 4 * changes > telling.len();
    let mut later = telling.iter().skip(1);
    let settle = |(game, own): (&&[u8], Option<&'static Encoding>)| {
        if let Some(own) = own {
            let is_seconded = later.next() == Some(&own) || is_mixed;
            if own != usual && is_better(game, own, usual, is_seconded) {
                usual = own;
            }
        }
        usual
    };
    games.iter().zip(guesses).map(settle).collect()
}

fn is_better(
    game: &[u8],
    own: &'static Encoding,
    usual: &'static Encoding,
    is_seconded: bool,
) -> bool {
    let (text, has_errors) = usual.decode_without_bom_handling(game);
    if own.is_single_byte() {
        return 3 * text.matches(char::REPLACEMENT_CHARACTER).count() > high_bytes(game);
    }
    // A few characters of GBK can be valid UTF-8 by chance, but hardly as ones of three bytes.
    let is_utf8 = own == UTF_8 && game.iter().any(|&byte| byte >= 0xE0);
    let is_garbled = has_errors || text.contains(|c| ('\u{E000}'..='\u{F8FF}').contains(&c));
    is_seconded
        || is_utf8
        || is_garbled
        || usual.is_single_byte()
        || high_bytes(game) >= TELLING_BYTES
        || shows_move(game, own)
}

fn high_bytes(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// No wrong decoding yields a move in Chinese, Japanese or Korean.
fn shows_move(game: &[u8], encoding: &'static Encoding) -> bool {
    let (text, _) = encoding.decode_without_bom_handling(&game[..game.len().min(GLANCE_BYTES)]);
    let starts = text.char_indices().filter(|&(_, c)| !c.is_ascii() || c.is_ascii_digit());
    starts.map(|(at, _)| Cursor::new(&text[at..])).any(|start| {
        let mut end = start;
        Pattern::scan(&mut end).is_some()
            && start.until(end).contains(char::is_alphabetic)
            && !start.until(end).is_ascii()
    })
}

/// The kind of UTF-16 that a file begins in, if it does.
pub(super) fn utf16_of(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return (encoding != UTF_8).then_some(encoding);
    }
    // Without a mark, the ASCII characters show the order of the bytes.
    let ascii_units = |unit: fn([u8; 2]) -> u16| {
        let units = head.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        units.filter(|unit| matches!(unit, 0x0A | 0x20..0x7F)).count()
    };
    let (little, big) = (ascii_units(u16::from_le_bytes), ascii_units(u16::from_be_bytes));
    let shows = |these: usize, others: usize| these > 4 * others && these > head.len() / 16;
    (shows(little, big).then_some(UTF_16LE)).or(shows(big, little).then_some(UTF_16BE))
}

/// The text of a file in whatever encoding a [`Reader`](crate::Reader) would find, without a byte
/// order mark and with every line ending in LF.
///
/// ```
/// assert_eq!(chuhe_records::decode_text(b"\xC5\xDA\xB6\xFE\xC6\xBD\xCE\xE5\r\n"), "炮二平五\n");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    let encoding = utf16_of(bytes).unwrap_or_else(|| of_file(bytes));
    encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
