//! XQF, the format of XQStudio: a header of 1,024 bytes and a tree, scrambled from version 11.

use chuhe_rules::{Point, Side};

use super::Cause;
pub(crate) use super::binary::RESULTS;
use super::binary::{Node, gbk_text, read_array, read_tree, read_u32, split_off};
use super::draft::{Draft, Step};
use crate::layout::point;

pub(crate) const HEADER_BYTES: usize = 1024;
pub(crate) const PLAIN_VERSION: u8 = 10;
pub(crate) const PIECES_AT: usize = 16;
pub(crate) const TURN_AT: usize = 50;
pub(crate) const RESULT_AT: usize = 51;
/// What is added to the points of a move.
pub(crate) const FROM_BIAS: u8 = 24;
pub(crate) const TO_BIAS: u8 = 32;

/// Each tag with the offset of its length byte and the room for its text.
pub(crate) const FIELDS: [(&str, usize, usize); 12] = [
    ("Title", 80, 63),
    ("Subtitle", 144, 63),
    ("Event", 208, 63),
    ("Date", 272, 15),
    ("Site", 288, 15),
    ("Red", 304, 15),
    ("Black", 320, 15),
    ("TimeControl", 336, 63),
    ("RedTime", 400, 15),
    ("BlackTime", 416, 15),
    ("Annotator", 464, 15),
    ("Author", 480, 15),
];

/// The version is a control character, which tells the file from a text that begins with `XQ`.
pub(super) fn is_xqf(head: &[u8]) -> bool {
    head.starts_with(b"XQ")
        && head.get(2).is_some_and(|&version| version < b' ')
        && head.iter().take(HEADER_BYTES).any(|&byte| byte == 0)
}

#[derive(Default)]
struct Keys {
    piece: u8,
    from: u8,
    to: u8,
    comment: usize,
    stream: [u8; 32],
}

impl Keys {
    fn of(header: &[u8]) -> Self {
        let (mask, or_bytes, seeds) = (header[3], &header[8..12], &header[12..16]);
        let mix = |seed: u8, factor: u8| {
            seed.wrapping_mul(seed).wrapping_mul(54).wrapping_add(221).wrapping_mul(factor)
        };
        let piece = mix(seeds[1], seeds[1]);
        let from = mix(seeds[2], piece);
        let phrase = b"[(C) Copyright Mr. Dong Shiwei.]";
        Self {
            piece,
            from,
            to: mix(seeds[3], from),
            comment: usize::from(u16::from_be_bytes([seeds[0], seeds[1]])) % 32000 + 767,
            stream: std::array::from_fn(|i| phrase[i] & (seeds[i % 4] & mask | or_bytes[i % 4])),
        }
    }
}

fn point_of(code: u8) -> Option<Point> {
    point((code / 10).into(), (code % 10).into())
}

pub(super) fn parse(mut file: Vec<u8>) -> Result<Draft, Cause> {
    let (header, body) = file.split_at_mut_checked(HEADER_BYTES).ok_or(Cause::Truncated)?;
    let version = header[2];
    let is_plain = version <= PLAIN_VERSION;
    let keys = if is_plain { Keys::default() } else { Keys::of(header) };
    for (byte, key) in body.iter_mut().zip(keys.stream.iter().cycle()) {
        *byte = byte.wrapping_sub(*key);
    }

    let mut draft = Draft::default();
    for (name, at, room) in FIELDS {
        draft.set_field(name, &gbk_text(&header[at + 1..][..room.min(header[at].into())]));
    }
    let result = match header[RESULT_AT] {
        4 => "1/2-1/2",
        code => RESULTS.get(usize::from(code)).unwrap_or(&"*"),
    };
    draft.set_tag("Result", result);

    let mut slots =
        std::array::from_fn(|i| point_of(header[PIECES_AT + i].wrapping_sub(keys.piece)));
    if version >= 12 {
        slots.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    draft.set_up(&slots, if header[TURN_AT] == 1 { Side::Black } else { Side::Red });

    let read_node = |bytes: &mut &[u8]| {
        let [from, to, flags, _] = read_array(&mut *bytes)?;
        let [continuation, alternative] = if is_plain { [0xF0, 0x0F] } else { [0x80, 0x40] };
        let has_comment = is_plain || flags & 0x20 != 0;
        let length =
            if has_comment { read_u32(&mut *bytes)?.saturating_sub(keys.comment) } else { 0 };
        Ok(Node {
            step: Step::stored(
                point_of(from.wrapping_sub(FROM_BIAS).wrapping_sub(keys.from)),
                point_of(to.wrapping_sub(TO_BIAS).wrapping_sub(keys.to)),
            ),
            has_continuation: flags & continuation != 0,
            has_alternative: flags & alternative != 0,
            comment: gbk_text(split_off(bytes, length)?),
        })
    };
    read_tree(&mut draft, body, read_node);
    Ok(draft)
}
