//! Writing XQF, in the unscrambled version that every program reads.

use chuhe_rules::{Move, Point, Position, Setup, Side};

use super::{Loss, Losses};
use crate::layout::{Slots, rank_of, x_of};
use crate::read::xqf::{
    FIELDS, FROM_BIAS, HEADER_BYTES, PIECES_AT, PLAIN_VERSION, RESULT_AT, RESULTS, TO_BIAS, TURN_AT,
};
use crate::tags::result_text;
use crate::{Encoding, NodeId, Record};

const KIND_AT: usize = 64;
const WHOLE_GAME: u8 = 0;
const ENDGAME: u8 = 3;
const ABSENT: u8 = 0xFF;

fn code_of(point: Point) -> u8 {
    (10 * x_of(point) + rank_of(point)) as u8
}

pub(super) fn write(record: &Record, slots: &Slots, losses: &mut Losses) -> Vec<u8> {
    let mut file = header(record, slots, losses);
    for node in [NodeId::ROOT].into_iter().chain(record.nodes()) {
        let mv = record.move_at(node);
        let (from, to) =
            (mv.and_then(Move::from).map_or(0, code_of), mv.map_or(0, |mv| code_of(mv.to())));
        let continuation = record.tree.first_child(node).map_or(0, |_| 0xF0);
        let alternative = record.tree.next_sibling(node).map_or(0, |_| 0x0F);
        file.extend([from + FROM_BIAS, to + TO_BIAS, continuation | alternative, 0]);

        let mut comment = losses.plain_comment(record.notes(node)).replace('\n', "\r\n");
        if comment.contains('\0') {
            losses.add(Loss::CommentSigns);
            comment = comment.replace('\0', " ");
        }
        let bytes = losses.encode(Encoding::Gbk, &comment);
        file.extend((bytes.len() as u32).to_le_bytes());
        file.extend_from_slice(&bytes);
    }
    file
}

fn header(record: &Record, slots: &Slots, losses: &mut Losses) -> Vec<u8> {
    let start = record.start();
    let mut header = vec![0; HEADER_BYTES];
    header[..3].copy_from_slice(&[b'X', b'Q', PLAIN_VERSION]);
    header[PIECES_AT..][..slots.len()]
        .copy_from_slice(&slots.map(|point| point.map_or(ABSENT, code_of)));
    header[TURN_AT] = u8::from(start.turn() == Side::Black);
    let result = RESULTS.iter().position(|&text| text == result_text(record.result()));
    header[RESULT_AT] = result.unwrap_or(0) as u8;
    header[KIND_AT] = if *start.board() == Setup::default().board { WHOLE_GAME } else { ENDGAME };

    if (start.move_number(), start.quiet_plies()) != (1, 0) {
        losses.add(Loss::Counters);
    }
    if !record.rule_set().changed_switches().is_empty() {
        losses.add(Loss::RuleSwitches);
    }
    let filled =
        |&(name, value): &(&str, &str)| !value.is_empty() && !name.eq_ignore_ascii_case("Result");
    for (name, value) in losses.writable_tags(record).into_iter().filter(filled) {
        let Some(&(_, at, room)) = FIELDS.iter().find(|field| field.0.eq_ignore_ascii_case(name))
        else {
            losses.add(Loss::Tag(name.to_owned()));
            continue;
        };
        let kept = fitting(value.split('\0').next().unwrap_or_default().trim(), room);
        if kept != value {
            losses.add(Loss::TagValue(name.to_owned()));
        }
        let bytes = losses.encode(Encoding::Gbk, kept);
        header[at] = bytes.len() as u8;
        header[at + 1..][..bytes.len()].copy_from_slice(&bytes);
    }
    header
}

/// The whole characters at the start of `text` that fit in `room` bytes of GBK.
fn fitting(text: &str, room: usize) -> &str {
    let mut used = 0;
    let overflow = text.char_indices().find(|&(_, c)| {
        used += if c.is_ascii() { 1 } else { 2 };
        used > room
    });
    &text[..overflow.map_or(text.len(), |(at, _)| at)]
}
