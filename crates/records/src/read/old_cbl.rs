//! The library of CCBridge 2: all its games in one zlib stream.

use std::io::{BufReader, Read, Take};

use chuhe_rules::Side;
use flate2::read::ZlibDecoder;

use super::binary::{RESULTS, gbk_text, read_array, read_u32, read_up_to, skip, split_off};
use super::draft::{Draft, Place, Step};
use super::{Cause, Flaw, Input};
use crate::layout::point_in_row;
use crate::{NodeId, limits};

pub(super) const SIGNATURE: &[u8] = b"CCBridge\x15";

const INFLATED_SIZE_AT: u64 = 16;
/// The times of creation and of the last change.
const STAMPS_BYTES: u64 = 38;
const MOVE_BYTES: usize = 6;

const TOO_LARGE: Cause = Cause::OverLimit { most: limits::INFLATED_BYTES, unit: "inflated bytes" };

pub(super) struct Library<'a> {
    input: Take<BufReader<ZlibDecoder<Input<'a>>>>,
    games_left: usize,
}

impl<'a> Library<'a> {
    pub fn open(mut input: Input<'a>) -> Result<Self, Cause> {
        skip(&mut input, INFLATED_SIZE_AT)?;
        if read_u32(&mut input)? > limits::INFLATED_BYTES {
            return Err(TOO_LARGE);
        }
        let input = BufReader::new(ZlibDecoder::new(input)).take(limits::INFLATED_BYTES as u64);
        let mut library = Self { input, games_left: 0 };
        library.games_left = library.read_header().map_err(|cause| library.explain(cause))?;
        Ok(library)
    }

    /// Returns the number of games.
    fn read_header(&mut self) -> Result<usize, Cause> {
        skip_texts(&mut self.input, 5)?;
        skip(&mut self.input, STAMPS_BYTES)?;
        let games = read_u32(&mut self.input)?;
        skip_texts(&mut self.input, 1)?;
        if games > limits::LIBRARY_ENTRIES {
            return Err(Cause::OverLimit {
                most: limits::LIBRARY_ENTRIES,
                unit: "library entries",
            });
        }
        Ok(games)
    }

    /// `None` for a game that is too large, and has been stepped over.
    fn read_game_bytes(&mut self) -> Result<Option<Vec<u8>>, Cause> {
        let length = read_u32(&mut self.input)?.saturating_sub(4);
        if length > limits::GAME_BYTES {
            return skip(&mut self.input, length as u64)
                .map(|()| None)
                .or(Err(Cause::game_too_large()));
        }
        let bytes = read_up_to(&mut self.input, length)?;
        if bytes.len() < length { Err(Cause::Truncated) } else { Ok(Some(bytes)) }
    }

    /// The stream ends at the limit, whatever size the header claimed.
    fn explain(&self, cause: Cause) -> Cause {
        if self.input.limit() == 0 { TOO_LARGE } else { cause }
    }
}

impl Iterator for Library<'_> {
    type Item = Draft;

    fn next(&mut self) -> Option<Draft> {
        self.games_left = self.games_left.checked_sub(1)?;
        let draft = match self.read_game_bytes() {
            Ok(None) => Err(Cause::game_too_large()),
            Ok(Some(bytes)) => parse_game(&bytes).map_err(|_| Flaw::GameSize.into()),
            Err(cause) => {
                self.games_left = 0;
                Err(self.explain(cause))
            }
        };
        Some(draft.unwrap_or_else(Draft::failed))
    }
}

fn skip_texts(mut input: impl Read, count: usize) -> Result<(), Cause> {
    (0..count)
        .try_for_each(|_| read_u32(&mut input).and_then(|bytes| skip(&mut input, bytes as u64)))
}

fn read_text(bytes: &mut &[u8]) -> Result<String, Cause> {
    let length = read_u32(&mut *bytes)?;
    Ok(gbk_text(split_off(bytes, length)?))
}

/// Reads a string for each name; those with an empty name are not kept.
fn read_fields(draft: &mut Draft, bytes: &mut &[u8], names: &[&str]) -> Result<(), Cause> {
    for name in names {
        let text = read_text(bytes)?;
        if !name.is_empty() {
            draft.set_field(name, &text);
        }
    }
    Ok(())
}

fn parse_game(mut bytes: &[u8]) -> Result<Draft, Cause> {
    let (bytes, mut draft) = (&mut bytes, Draft::default());
    let pieces: [u8; 32] = read_array(&mut *bytes)?;
    split_off(bytes, 4)?;
    read_fields(&mut draft, bytes, &["Event"])?;
    split_off(bytes, 4)?;
    read_fields(&mut draft, bytes, &["Title", "", "", "Site", "Date", "Red", "Black"])?;
    draft.set_tag("Result", RESULTS.get(read_u32(&mut *bytes)?).unwrap_or(&"*"));
    read_fields(&mut draft, bytes, &["Annotator", "", "Author", ""])?;
    draft.add_comment(NodeId::ROOT, &read_text(bytes)?.replace("||", "\n"));

    let [turn] = read_array(&mut *bytes)?;
    let slots =
        pieces.map(|code| point_in_row((code / 16).checked_sub(1)?, (code % 16).checked_sub(1)?));
    draft.set_up(&slots, if turn == 0 { Side::Black } else { Side::Red });
    skip(&mut *bytes, STAMPS_BYTES)?;
    let count = read_u32(&mut *bytes)?;
    let moves = split_off(bytes, count.saturating_mul(MOVE_BYTES))?;
    add_moves(&mut draft, moves, &gbk_text(bytes));
    Ok(draft)
}

fn add_moves(draft: &mut Draft, moves: &[u8], comments: &str) {
    let point_of = |code: u8| point_in_row(code / 16, code % 16);
    let mut comments = comments.split("\r\n");
    // The latest node at each depth.
    let mut path = vec![NodeId::ROOT];
    for fields in moves.chunks_exact(MOVE_BYTES) {
        let ply = usize::from(u16::from_le_bytes([fields[0], fields[1]]));
        let Some(&parent) = path.get(ply.wrapping_sub(1)) else {
            let place = Place { ply: Some(path.len()), ..Place::GAME };
            return draft.log.fail(place, Flaw::OrphanMove(ply).into());
        };
        let step = Step::stored(point_of(fields[2]), point_of(fields[3]));
        let Some(node) = draft.push(parent, step) else { return };
        draft.add_comment(node, &comments.next().unwrap_or_default().replace("||", "\n"));
        path.truncate(ply);
        path.push(node);
    }
}
