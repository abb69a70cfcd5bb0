//! The network file. All numbers are little-endian. A mirrored network has version 2, or 4 if it
//! has a layer for relations, or 5 if it has a policy. One for a game from a file has version 3.
//!
//! | bytes | content |
//! |---|---|
//! | 8 | `CHUHENET` |
//! | 4 | the format's version, from 1 to 5 |
//! | 16 | the game's name, padded with zeros |
//! | 8 | in version 3, the definition's fingerprint |
//! | 4 + any, twice | in version 3, the length and text of its file, and of its changed switches |
//! | 4 | the hidden layer's width |
//! | 4 | from version 2, the integer that stands for an output weight of 1 |
//! | 819 | in versions 2, 4 and 5, the bucket for each general's point, count of advisors and of elephants |
//! | 2 each | weights, in the order of [`Inputs::parameter_count`] |
//! | 4 each | the heads' biases |
//! | 4 | from version 4, the width of the layer for relations, which in version 5 may be 0 |
//! | 4 | if it has that layer, its integer for an output weight of 1 |
//! | 2 each | its weights, in the order of [`relations::parameter_count`] |
//! | 2 each | in version 5, the policy's weights, in the order of [`policy::PARAMETERS`] |
//! | 4 | CRC-32 of all that comes before |

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chuhe_rules::RuleSet;

use super::features::HEADS;
use super::policy::{self, Policy};
use super::relations::{self, Relations};
use super::rounding::split;
use super::{
    Buckets, Inputs, Integers, MAX_OUTPUT_ONE, MAX_OUTPUT_WEIGHT, MAX_WIDTH, Network, OUTPUT_ONE,
    is_allowed_width, parameter_count,
};

const MAGIC: &[u8; 8] = b"CHUHENET";
const VERSION: u32 = 5;
const NAME_BYTES: usize = 16;
/// A little more than the largest network takes.
const MOST_BYTES: usize = 2
    * (Buckets::MAX_COUNT * parameter_count(MAX_WIDTH)
        + relations::parameter_count(relations::MAX_WIDTH)
        + policy::PARAMETERS);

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
    #[error("the network has format version {0}, and this release reads up to {VERSION}")]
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
    /// It was trained on another game than the one that it is to play.
    #[error("the network is for {own}, not {wanted}")]
    OtherGame {
        /// The name of its game.
        own: String,
        /// That of the other.
        wanted: String,
    },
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
        File::open(path)?.take(MOST_BYTES as u64).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes)
    }

    /// Reads the contents of a network file.
    ///
    /// # Errors
    /// As for [`Network::load`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let mut rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let version = take(&mut rest).map(u32::from_le_bytes).ok_or(NetworkError::Checksum)?;
        if !(1..=VERSION).contains(&version) {
            return Err(NetworkError::Version(version));
        }
        let (mut rest, &checksum) = rest.split_last_chunk().ok_or(NetworkError::Checksum)?;
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(checksum) {
            return Err(NetworkError::Checksum);
        }
        let name = take::<NAME_BYTES>(&mut rest).ok_or(NetworkError::Shape)?;
        let name = String::from_utf8_lossy(&name).trim_end_matches('\0').to_owned();
        let rules = match version {
            3 => read_definition(&mut rest),
            _ => name.parse().ok().map(RuleSet::new),
        };
        let inputs = Inputs::of(rules.ok_or(NetworkError::UnknownGame(name))?);
        read_layers(rest, version, inputs).ok_or(NetworkError::Shape)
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
        let rules = self.rules();
        let version: u32 = match self.buckets() {
            _ if rules.is_defined() => 3,
            None => 1,
            Some(_) if self.has_policy() => 5,
            Some(_) if self.relations.is_some() => 4,
            Some(_) => 2,
        };
        bytes.extend(version.to_le_bytes());
        bytes.extend(rules.name().bytes().chain([0; NAME_BYTES]).take(NAME_BYTES));
        #[cfg(feature = "definitions")]
        if let RuleSet::Defined(definition) = rules {
            bytes.extend(definition.fingerprint().to_le_bytes());
            for text in [definition.text(), &rules.changed_switches()] {
                bytes.extend((text.len() as u32).to_le_bytes().into_iter().chain(text.bytes()));
            }
        }
        bytes.extend((self.width() as u32).to_le_bytes());
        if version >= 2 {
            bytes.extend(self.output_one.to_le_bytes());
        }
        if matches!(version, 2 | 4 | 5) {
            bytes.extend(self.buckets.table());
        }
        bytes.extend(self.weights(0..self.buckets.count()).flat_map(i16::to_le_bytes));
        bytes.extend(self.output_biases.into_iter().flat_map(i32::to_le_bytes));
        if version >= 4 {
            bytes.extend((self.relations_width() as u32).to_le_bytes());
        }
        if let Some(layer) = &self.relations {
            bytes.extend(layer.output_one.to_le_bytes());
            bytes.extend(layer.weights().flat_map(i16::to_le_bytes));
        }
        bytes.extend(self.policy.iter().flat_map(Policy::weights).flat_map(i16::to_le_bytes));
        bytes
    }
}

#[cfg(feature = "definitions")]
fn read_definition(rest: &mut &[u8]) -> Option<RuleSet> {
    let fingerprint = u64::from_le_bytes(take(rest)?);
    let mut text = || {
        let length = u32::from_le_bytes(take(rest)?) as usize;
        str::from_utf8(rest.split_off(..length)?).ok()
    };
    let definition = chuhe_rules::defined::Definition::parse(text()?).ok()?;
    let rules = RuleSet::Defined(definition).with_switches(text()?).ok()?;
    (super::inputs::identity(rules).1 == Some(fingerprint)).then_some(rules)
}

#[cfg(not(feature = "definitions"))]
fn read_definition(_: &mut &[u8]) -> Option<RuleSet> {
    None
}

/// Reads all that lies between the game and the checksum.
fn read_layers(mut rest: &[u8], version: u32, inputs: Inputs) -> Option<Network> {
    let rest = &mut rest;
    let width = read_width(rest, is_allowed_width)?;
    let (output_one, buckets) = match version {
        1 => (OUTPUT_ONE, None),
        3 => (read_output_one(rest)?, Some(Buckets::ONE)),
        _ => (read_output_one(rest)?, Some(Buckets::from_table(take(rest)?)?)),
    };
    let count = inputs.parameter_count(width, buckets.as_ref().unwrap_or(&Buckets::ONE)) - HEADS;
    let weights = read_weights(rest, count, width)?;
    let biases = take::<{ 4 * HEADS }>(rest)?;
    let output_biases = std::array::from_fn(|head| i32::from_le_bytes(biases.as_chunks().0[head]));
    let integers = Integers { weights, output_biases, output_one };
    let mut network = Network::assemble(inputs, width, buckets, integers);
    if version >= 4 {
        read_additions(rest, version == 5, &mut network)?;
    }
    rest.is_empty().then_some(network)
}

/// Reads what versions 4 and 5 add to version 2.
fn read_additions(rest: &mut &[u8], has_policy: bool, network: &mut Network) -> Option<()> {
    let width = read_width(rest, |width| width == 0 || relations::is_allowed_width(width))?;
    if width > 0 {
        let output_one = read_output_one(rest)?;
        let weights = read_weights(rest, relations::parameter_count(width), width)?;
        network.relations = Some(Relations::new(width, &weights, output_one));
    }
    if has_policy {
        network.policy = Some(Policy::new(&read_numbers(rest, policy::PARAMETERS)?));
    }
    (network.is_mirrored_xiangqi() && (width > 0 || has_policy)).then_some(())
}

fn read_width(rest: &mut &[u8], is_allowed: fn(usize) -> bool) -> Option<usize> {
    Some(u32::from_le_bytes(take(rest)?) as usize).filter(|&width| is_allowed(width))
}

fn read_output_one(rest: &mut &[u8]) -> Option<i32> {
    take(rest).map(i32::from_le_bytes).filter(|one| (OUTPUT_ONE..=MAX_OUTPUT_ONE).contains(one))
}

fn read_weights(rest: &mut &[u8], count: usize, width: usize) -> Option<Vec<i16>> {
    let weights = read_numbers(rest, count)?;
    let allowed = -MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT;
    split(&weights, width).1.iter().all(|weight| allowed.contains(weight)).then_some(weights)
}

fn read_numbers(rest: &mut &[u8], count: usize) -> Option<Vec<i16>> {
    let pairs = rest.split_off(..2 * count)?.as_chunks().0;
    Some(pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
