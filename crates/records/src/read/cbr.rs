//! CBR, the record format of CCBridge.

use chuhe_rules::{Board, Piece, Role, Setup, Side};

use super::binary::{Node, RESULTS, read_array, read_tree, read_u32, split_off, utf16_text};
use super::draft::{Draft, Start, Step};
use super::{Cause, Flaw};
use crate::layout::point_in_row;

pub(super) const SIGNATURE: &[u8] = b"CCBridge Record\0";

/// Each tag with its bytes and its offset in versions 1 and 2.
const FIELDS: [(&str, usize, [usize; 2]); 11] = [
    ("Title", 128, [52, 180]),
    ("Event", 64, [564, 692]),
    ("Round", 64, [628, 756]),
    ("Date", 64, [756, 884]),
    ("Site", 64, [820, 948]),
    ("Red", 64, [948, 1076]),
    ("RedTeam", 64, [1012, 1140]),
    ("Black", 64, [1172, 1300]),
    ("BlackTeam", 64, [1236, 1364]),
    ("Annotator", 64, [1396, 1652]),
    ("Author", 64, [1524, 1780]),
];
const VERSION_AT: usize = 19;
const RESULT_AT: [usize; 2] = [1820, 2076];
const POSITION_AT: [usize; 2] = [1856, 2112];
const POSITION_BYTES: usize = 102;

const ROLES: [Role; 7] = {
    use Role::*;
    [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier]
};

pub(super) fn parse(mut file: &[u8]) -> Result<Draft, Cause> {
    let version = match *file.get(VERSION_AT).ok_or(Cause::Truncated)? {
        _ if !file.starts_with(SIGNATURE) => {
            return Err(Flaw::IndexEntry.into());
        }
        known @ (1 | 2) => usize::from(known - 1),
        other => return Err(Flaw::Version { format: "CBR", version: other.into() }.into()),
    };
    let header = split_off(&mut file, POSITION_AT[version])?;
    let setup = read_setup(split_off(&mut file, POSITION_BYTES)?)?;
    let mut draft = Draft { start: Start::Given(setup.into()), ..Draft::default() };
    for (name, length, at) in FIELDS {
        draft.set_field(name, &utf16_text(&header[at[version]..][..length]));
    }
    draft.set_tag("Result", RESULTS.get(usize::from(header[RESULT_AT[version]])).unwrap_or(&"*"));

    let point_of = |code: u8| match version {
        0 => point_in_row(code / 16, code % 16),
        _ => point_in_row(code % 9, code / 9),
    };
    let read_node = |bytes: &mut &[u8]| {
        let [flags, _, from, to] = read_array(&mut *bytes)?;
        let length = if flags & 4 != 0 { read_u32(&mut *bytes)? } else { 0 };
        Ok(Node {
            step: Step::stored(point_of(from), point_of(to)),
            has_continuation: flags & 1 == 0,
            has_alternative: flags & 2 != 0,
            comment: utf16_text(split_off(bytes, length)?),
        })
    };
    read_tree(&mut draft, file, read_node);
    Ok(draft)
}

fn read_setup(block: &[u8]) -> Result<Setup, Cause> {
    let mut board = Board::empty();
    for (index, &code) in (0..90).zip(&block[8..]).filter(|&(_, &code)| code != 0) {
        let side = Side::ALL.get(usize::from(code >> 4).wrapping_sub(1));
        let role = ROLES.get(usize::from(code & 15).wrapping_sub(1));
        let (Some(point), Some(&side), Some(&role)) =
            (point_in_row(index % 9, index / 9), side, role)
        else {
            return Err(Flaw::PieceCode(code).into());
        };
        board.put(point, Piece::new(side, role));
    }
    let mut setup = Setup::new(board, if block[0] == 2 { Side::Black } else { Side::Red });
    setup.move_number = u16::from_le_bytes([block[4], block[5]]).max(1).into();
    Ok(setup)
}
