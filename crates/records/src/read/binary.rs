//! What the binary formats share: fields, strings, and a tree stored depth first.

use std::io::{self, Read};

use encoding_rs::{GB18030, UTF_16LE};

use super::Cause;
use super::draft::{Draft, Place, Step};
use crate::{NodeId, limits};

/// The result of a game by its code in XQF, CBR and CBL.
pub(crate) const RESULTS: [&str; 4] = ["*", "1-0", "0-1", "1/2-1/2"];

/// Reads a file that holds one game.
pub(super) fn read_game_file(input: impl Read) -> Result<Vec<u8>, Cause> {
    let bytes = read_up_to(input, limits::GAME_BYTES + 1)?;
    if bytes.len() > limits::GAME_BYTES { Err(Cause::game_too_large()) } else { Ok(bytes) }
}

/// Memory is taken as the bytes come, whatever length a file claims.
pub(super) fn read_up_to(input: impl Read, length: usize) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    input.take(length as u64).read_to_end(&mut bytes).map_err(Cause::from_io)?;
    Ok(bytes)
}

pub(super) fn read_array<const N: usize>(mut input: impl Read) -> Result<[u8; N], Cause> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map_err(Cause::from_io)?;
    Ok(bytes)
}

pub(super) fn read_u32(input: impl Read) -> Result<usize, Cause> {
    Ok(u32::from_le_bytes(read_array(input)?) as usize)
}

pub(super) fn skip(input: impl Read, length: u64) -> Result<(), Cause> {
    let skipped = io::copy(&mut input.take(length), &mut io::sink()).map_err(Cause::from_io)?;
    if skipped < length { Err(Cause::Truncated) } else { Ok(()) }
}

pub(super) fn split_off<'a>(bytes: &mut &'a [u8], length: usize) -> Result<&'a [u8], Cause> {
    bytes.split_off(..length).ok_or(Cause::Truncated)
}

/// Text that ends at a zero, or may have been cut in the middle of a character.
pub(super) fn gbk_text(bytes: &[u8]) -> String {
    let bytes = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    GB18030.decode_without_bom_handling(bytes).0.trim_end_matches('\u{FFFD}').to_owned()
}

pub(super) fn utf16_text(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).take_while(|unit| unit != &[0, 0]).count();
    UTF_16LE.decode_without_bom_handling(&bytes[..2 * units]).0.into_owned()
}

pub(super) struct Node {
    pub step: Step,
    pub has_continuation: bool,
    pub has_alternative: bool,
    pub comment: String,
}

/// Reads a root, which holds only a comment, and the nodes after it.
pub(super) fn read_tree(
    draft: &mut Draft,
    mut bytes: &[u8],
    read_node: impl Fn(&mut &[u8]) -> Result<Node, Cause>,
) {
    let root = match read_node(&mut bytes) {
        Ok(root) => root,
        Err(cause) => return draft.log.fail(Place::START, cause),
    };
    draft.add_comment(NodeId::ROOT, &root.comment);
    // Some files that hold only a position announce a move and then end.
    if !root.has_continuation || bytes.is_empty() {
        return;
    }
    let mut in_variation = false;
    // The nodes that have a child still to come, each with its depth.
    let mut parents = vec![(NodeId::ROOT, 0)];
    while let Some((parent, depth)) = parents.pop() {
        let node = match read_node(&mut bytes) {
            Ok(node) => node,
            Err(cause) => {
                let place = Place { ply: Some(depth + 1), in_variation, offset: None };
                return draft.log.fail(place, cause);
            }
        };
        let Some(child) = draft.push(parent, node.step) else { return };
        draft.add_comment(child, &node.comment);
        parents.extend(node.has_alternative.then_some((parent, depth)));
        parents.extend(node.has_continuation.then_some((child, depth + 1)));
        in_variation |= !node.has_continuation;
    }
}
