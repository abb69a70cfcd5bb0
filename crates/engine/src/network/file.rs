//! The network file. All numbers are little-endian.
//!
//! | bytes | content |
//! |---|---|
//! | 8 | `CHUHENET` |
//! | 4 | the format's version, 1 |
//! | 16 | the game's name, padded with zeros |
//! | 4 | the hidden layer's width |
//! | 2 each | weights, in the order of [`parameter_count`] |
//! | 4 each | the heads' biases |
//! | 4 | CRC-32 of all that comes before |

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::features::{HEADS, INPUTS};
use super::{MAX_OUTPUT_WEIGHT, MAX_WIDTH, Network, is_allowed_width, parameter_count};

const MAGIC: &[u8; 8] = b"CHUHENET";
const VERSION: u32 = 1;
const NAME_BYTES: usize = 16;
const HEADER_BYTES: usize = 32;

const fn file_bytes(width: usize) -> usize {
    HEADER_BYTES + 2 * (parameter_count(width) - HEADS) + 4 * HEADS + 4
}

/// Why a network was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other kind of file.
    #[error("this is not a Chuhe network file")]
    NotANetwork,
    /// A later release wrote it.
    #[error("the network has format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    /// It was cut short or changed.
    #[error("the network file is damaged: its checksum does not match")]
    Checksum,
    /// Its game is unknown.
    #[error("the network is for an unknown game, {0:?}")]
    UnknownGame(String),
    /// Its width, length or weights are not a network's.
    #[error("the network's width, length or weights are out of range")]
    Shape,
}

impl Network {
    /// Reads a network file.
    ///
    /// # Errors
    /// If it cannot be read, is no network, is damaged, or comes from a later release.
    pub fn load(path: impl AsRef<Path>) -> Result<Network, NetworkError> {
        // Opening a pipe would wait for a writer.
        if !path.as_ref().metadata()?.is_file() {
            return Err(NetworkError::NotANetwork);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(file_bytes(MAX_WIDTH) as u64 + 1).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes)
    }

    /// Reads the contents of a network file.
    ///
    /// # Errors
    /// As for [`Network::load`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (&version, _) = rest.split_first_chunk().ok_or(NetworkError::Checksum)?;
        if u32::from_le_bytes(version) != VERSION {
            return Err(NetworkError::Version(u32::from_le_bytes(version)));
        }
        let (body, &checksum) = bytes.split_last_chunk().ok_or(NetworkError::Checksum)?;
        if body.len() < HEADER_BYTES || crc32fast::hash(body) != u32::from_le_bytes(checksum) {
            return Err(NetworkError::Checksum);
        }

        let (name, rest) = rest[4..].split_at(NAME_BYTES);
        let name = String::from_utf8_lossy(name).trim_end_matches('\0').to_owned();
        let variant = name.parse().map_err(|_| NetworkError::UnknownGame(name))?;
        let width = u32::from_le_bytes(rest.as_chunks().0[0]) as usize;
        if !is_allowed_width(width) || bytes.len() != file_bytes(width) {
            return Err(NetworkError::Shape);
        }
        let (weights, biases) = body[HEADER_BYTES..].split_at(2 * (parameter_count(width) - HEADS));
        let weights: Vec<_> =
            weights.as_chunks().0.iter().map(|&w| i16::from_le_bytes(w)).collect();
        let allowed = -MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT;
        if !weights[(INPUTS + 1) * width..].iter().all(|weight| allowed.contains(weight)) {
            return Err(NetworkError::Shape);
        }
        let biases = std::array::from_fn(|head| i32::from_le_bytes(biases.as_chunks().0[head]));
        Ok(Network::assemble(variant, width, &weights, biases))
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.body();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The checksum in its file, which tells networks apart.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.body())
    }

    fn body(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        bytes.extend(VERSION.to_le_bytes());
        bytes.extend(self.variant.name().bytes().chain([0; NAME_BYTES]).take(NAME_BYTES));
        bytes.extend((self.width() as u32).to_le_bytes());
        let (inputs, zeros_and_biases) = self.rows.split_at(INPUTS * self.blocks);
        let blocks = inputs.iter().chain(&zeros_and_biases[self.blocks..]).chain(&self.outputs);
        bytes.extend(blocks.flat_map(|block| block.0).flat_map(i16::to_le_bytes));
        bytes.extend(self.output_biases.into_iter().flat_map(i32::to_le_bytes));
        bytes
    }
}
