//! A table as bytes. `docs/tables.md` has the format.

use std::ops::Range;
use std::sync::OnceLock;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::TableError;
use crate::table::Key;
use crate::work::Work;

const MAGIC: &[u8; 8] = b"chuhe-et";
const VERSION: u32 = 1;
/// Values are compressed so many at a time, so that a probe unpacks little.
const BLOCK: usize = 1 << 15;
const COMPRESSION_LEVEL: u8 = 2;

fn header(key: Key) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes()[..], key.file_name().as_bytes(), b"\n"].concat()
}

pub(crate) fn write(key: Key, values: &[u16], work: &mut Work) -> Result<Vec<u8>, TableError> {
    let blocks: Vec<_> = values.chunks(BLOCK).collect();
    let pack = |n: usize, packed: &mut Vec<_>| {
        // The high bytes are nearly all zero, and cost nothing if they are kept together.
        let plane = |byte: usize| blocks[n].iter().map(move |value| value.to_le_bytes()[byte]);
        let planes: Vec<u8> = plane(0).chain(plane(1)).collect();
        packed.push((n, compress_to_vec(&planes, COMPRESSION_LEVEL)));
    };
    let mut packed = Vec::new();
    work.begin_stage(0.95..1.0, blocks.len());
    work.share_in(1, blocks.len(), pack, |more| packed.extend(more))?;
    packed.sort_unstable_by_key(|&(n, _)| n);

    let mut bytes = header(key);
    for (_, block) in packed {
        bytes.extend((block.len() as u32).to_le_bytes());
        bytes.extend(block);
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(bytes)
}

/// A file's values, each block unpacked when it is first read.
pub(crate) struct Packed {
    bytes: Vec<u8>,
    blocks: Vec<(Range<usize>, OnceLock<Vec<u8>>)>,
}

impl Packed {
    /// Checks that `bytes` are the table `key`, which has `length` values.
    pub fn read(key: Key, length: usize, bytes: Vec<u8>) -> Result<Packed, TableError> {
        let damaged = || TableError::Damaged(key.file_name());
        let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
        let end = bytes.len().checked_sub(4).ok_or_else(damaged)?;
        if !bytes.starts_with(MAGIC) || number(end) != Some(crc32fast::hash(&bytes[..end])) {
            return Err(damaged());
        } else if number(MAGIC.len()).is_some_and(|version| version > VERSION) {
            return Err(TableError::Newer(key.file_name()));
        }
        let (header, mut blocks) = (header(key), Vec::new());
        let mut at = header.len();
        for _ in 0..length.div_ceil(BLOCK) {
            let next = number(at).and_then(|size| (at + 4).checked_add(size as usize));
            let next = next.filter(|&next| next <= end).ok_or_else(damaged)?;
            blocks.push((at + 4..next, OnceLock::new()));
            at = next;
        }
        if bytes.starts_with(&header) && at == end {
            Ok(Packed { bytes, blocks })
        } else {
            Err(damaged())
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> u16 {
        let (range, planes) = &self.blocks[index / BLOCK];
        // The checksum was right, so only a forged block fails to unpack. It reads as draws.
        let planes = planes.get_or_init(|| {
            decompress_to_vec_with_limit(&self.bytes[range.clone()], 2 * BLOCK).unwrap_or_default()
        });
        let (low, high) = planes.split_at(planes.len() / 2);
        let byte = |plane: &[u8]| plane.get(index % BLOCK).copied().unwrap_or_default();
        u16::from_le_bytes([byte(low), byte(high)]).min(u16::MAX - 2)
    }
}
