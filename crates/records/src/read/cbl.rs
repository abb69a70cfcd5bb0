//! CBL, the library of CCBridge 3: an index, then CBR records in blocks.

use std::io::BufReader;

use super::binary::{read_u32, read_up_to, skip};
use super::draft::Draft;
use super::{Cause, Input, cbr};
use crate::limits;

pub(super) const SIGNATURE: &[u8] = b"CCBridgeLibrary\0";

const CAPACITY_AT: u64 = 60;
const INDEX_AT: u64 = 66624;
const ENTRY_BYTES: u64 = 276;
const BLOCK_BYTES: u64 = 4096;
/// An entry is in use if it has this bit, and has been deleted if it lacks the other.
const USED: usize = 1;
const LIVE: usize = 2;

/// The blocks of one record.
struct Extent {
    is_live: bool,
    bytes: u64,
}

pub(super) struct Library<'a> {
    input: BufReader<Input<'a>>,
    extents: std::vec::IntoIter<Extent>,
    /// The bytes of deleted records before the next live one.
    gap: u64,
}

impl<'a> Library<'a> {
    pub fn open(input: Input<'a>) -> Result<Self, Cause> {
        let mut input = BufReader::new(input);
        skip(&mut input, CAPACITY_AT)?;
        let capacity = read_u32(&mut input)?;
        if capacity > limits::LIBRARY_ENTRIES {
            return Err(Cause::OverLimit {
                most: limits::LIBRARY_ENTRIES,
                unit: "library entries",
            });
        }
        skip(&mut input, INDEX_AT - CAPACITY_AT - 4)?;
        let mut extents = Vec::new();
        for _ in 0..capacity {
            let (state, _, blocks) =
                (read_u32(&mut input)?, read_u32(&mut input)?, read_u32(&mut input)?);
            skip(&mut input, ENTRY_BYTES - 12)?;
            if state & USED != 0 {
                extents.push(Extent {
                    is_live: state & LIVE != 0,
                    bytes: blocks as u64 * BLOCK_BYTES,
                });
            }
        }
        Ok(Self { input, extents: extents.into_iter(), gap: 0 })
    }

    fn read_blocks(&mut self, length: u64) -> Result<Vec<u8>, Cause> {
        skip(&mut self.input, std::mem::take(&mut self.gap))?;
        if length > limits::GAME_BYTES as u64 {
            self.gap = length;
            return Err(Cause::game_too_large());
        }
        // The last record may lack the padding of its last block.
        let bytes = read_up_to(&mut self.input, length as usize)?;
        if bytes.is_empty() && length > 0 { Err(Cause::Truncated) } else { Ok(bytes) }
    }
}

impl Iterator for Library<'_> {
    type Item = Draft;

    fn next(&mut self) -> Option<Draft> {
        let mut extent = self.extents.next()?;
        while !extent.is_live {
            self.gap = self.gap.saturating_add(extent.bytes);
            extent = self.extents.next()?;
        }
        let blocks = self.read_blocks(extent.bytes);
        if matches!(blocks, Err(Cause::Truncated | Cause::Io(_))) {
            self.extents = Vec::new().into_iter();
        }
        Some(blocks.and_then(|bytes| cbr::parse(&bytes)).unwrap_or_else(Draft::failed))
    }
}
